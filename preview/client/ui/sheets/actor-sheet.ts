import type { Data } from "../../../shared/objects.ts";
import type { Actor } from "../../documents/actor.ts";
import type { ClientDocument } from "../../documents/client-document.ts";
import type { Item } from "../../documents/item.ts";
import type { TokenDocument } from "../../documents/token.ts";
import type { HeaderControl } from "../api/application-options.ts";
import { DocumentSheetV2 } from "../api/document-sheet.ts";
import { closest } from "../dom.ts";
import { t } from "../text.ts";
import { setDragData } from "../ux/drag-drop.ts";
import { DropSheetMixin } from "./drop-sheet.ts";
import { PrototypeTokenConfig } from "./token-config.ts";

const SORT_GAP = 100_000;

function configureToken(this: ActorSheetV2) {
  return this.token?.sheet?.render({ force: true });
}

function configurePrototypeToken(this: ActorSheetV2) {
  return new PrototypeTokenConfig({ document: this.actor }).render({ force: true });
}

export class ActorSheetV2 extends DropSheetMixin(DocumentSheetV2<Actor>, "dropActorSheetData") {
  static override DEFAULT_OPTIONS: Data = {
    position: { width: 600 },
    actions: { configureToken, configurePrototypeToken },
  };

  get actor(): Actor {
    return this.document;
  }

  get token(): TokenDocument | null {
    return this.actor.token;
  }

  override _getHeaderControls(): HeaderControl[] {
    const [action, label] = this.token
      ? ["configureToken", t("Token")]
      : ["configurePrototypeToken", t("prototypeToken")];
    return [
      ...super._getHeaderControls(),
      { action, label, icon: "fa-solid fa-circle-user", visible: this.isEditable },
    ];
  }

  override async _onDragStart(event: DragEvent): Promise<void> {
    if (closest(event, "[data-link]")) return;
    const item = this.actor.items.get((event.currentTarget as HTMLElement).dataset.itemId ?? "");
    if (item) setDragData(event, item.toDragData());
    await super._onDragStart(event);
  }

  override async _onDropDocument(event: DragEvent, dropped: ClientDocument): Promise<ClientDocument | null> {
    if (dropped.documentName === "Item") return this._onDropItem(event, dropped as Item);
    if (dropped.documentName === "Actor") return this._onDropActor(event, dropped);
    if (dropped.documentName === "Folder") return this._onDropFolder(event, dropped);
    return super._onDropDocument(event, dropped);
  }

  async _onDropActor(_event: DragEvent, _actor: ClientDocument): Promise<ClientDocument | null> {
    return null;
  }

  async _onDropFolder(_event: DragEvent, _folder: ClientDocument): Promise<ClientDocument | null> {
    return null;
  }

  async _onDropItem(event: DragEvent, item: Item): Promise<ClientDocument | null> {
    if (!this.actor.isOwner) return null;
    if (item.parent?.uuid === this.actor.uuid) return (await this._onSortItem(event, item))?.length ? item : null;
    const keepId = !this.actor.items.has(item.id);
    const [created] = await this.actor.createEmbeddedDocuments("Item", [item.toObject()], { keepId });
    return created ?? null;
  }

  /** Sorts among the rows that share a parent element with the row under the pointer. */
  _onSortItem(event: DragEvent, item: Item): Promise<ClientDocument[]> | undefined {
    const row = closest(event, "[data-item-id]");
    if (!row || row.dataset.itemId === item.id) return undefined;
    const listed = [...(row.parentElement?.children ?? [])].map((sibling) => sibling.getAttribute("data-item-id"));
    const ids = listed.filter((id) => id !== null);
    const order = ids.filter((id) => id !== item.id).toSpliced(ids.indexOf(row.dataset.itemId ?? ""), 0, item.id);
    return this.actor.updateEmbeddedDocuments(
      "Item",
      order.map((_id, index) => ({ _id, sort: (index + 1) * SORT_GAP })),
    );
  }
}
