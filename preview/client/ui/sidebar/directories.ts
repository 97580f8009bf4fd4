import type { Data } from "../../../shared/objects.ts";
import { canvas } from "../../canvas/canvas.ts";
import type { WorldCollection } from "../../collections/world.ts";
import { getDocumentClass } from "../../config.ts";
import type { FiledDocument } from "../../documents/client-document.ts";
import type { Scene } from "../../documents/scene.ts";
import { game } from "../../game.ts";
import { fromUuid } from "../../uuid.ts";
import { typeLabel } from "../api/document-sheet.ts";
import { closest, h, icon } from "../dom.ts";
import { coalesce, onDocumentChange } from "../redraw.ts";
import { t } from "../text.ts";
import { type ContextMenuEntry, menuEntry } from "../ux/context-menu.ts";
import { DragDrop, setDragData } from "../ux/drag-drop.ts";
import { TextEditor } from "../ux/text-editor.ts";
import * as dialogs from "../windows/document-dialogs.ts";
import { directoryList, searchBox } from "./directory-list.ts";
import { AbstractSidebarTab } from "./sidebar-tab.ts";

function createEntry(this: DocumentDirectory) {
  return getDocumentClass(this.documentName).createDialog();
}

function activateEntry(this: DocumentDirectory, _event: Event, target: HTMLElement) {
  return this._onClickEntry(this.entryAt(target));
}

export class DocumentDirectory extends AbstractSidebarTab {
  static override DEFAULT_OPTIONS: Data = { classes: ["directory"], actions: { createEntry, activateEntry } };

  #shown = "";

  get documentName(): string {
    return String(this.options.collection);
  }

  get collection(): WorldCollection<FiledDocument> {
    return game.collections.get(this.documentName, { strict: true });
  }

  get #mayCreate(): boolean {
    return getDocumentClass(this.documentName).canUserCreate(game.user);
  }

  entryAt(element: HTMLElement): FiledDocument {
    const entry = this.collection.get(element.closest<HTMLElement>("[data-entry-id]")?.dataset.entryId ?? "");
    if (!entry) throw new Error(`This ${this.documentName} no longer exists`);
    return entry;
  }

  async _onClickEntry(entry: FiledDocument): Promise<void> {
    await entry.sheet?.render({ force: true });
  }

  override async _renderHTML(): Promise<HTMLElement[]> {
    const visible = this.collection.contents.filter((entry) => entry.visible);
    const entries = visible.map(({ id, uuid, name, img, sort, folder }) => ({
      _id: id,
      uuid,
      name,
      img: img ?? "",
      sort,
      folder: folder?.id,
    }));
    const list = directoryList(
      entries,
      game.folders.contents.filter(({ type }) => type === this.documentName),
    );
    const label = `${t("create")} ${typeLabel(this.documentName).toLowerCase()}`;
    const create =
      this.#mayCreate && h("button", { type: "button", "data-action": "createEntry" }, icon("plus"), label);
    const search = searchBox(list, this.element.querySelector("input")?.value);
    return [
      h(
        "header",
        { class: "directory-header" },
        h("div", { class: "header-actions action-buttons flexrow" }, create),
        search,
      ),
      list,
    ];
  }

  override async _onFirstRender(): Promise<void> {
    const { documentName } = this;
    const hook = { hookName: `get${documentName}ContextOptions`, parentClassHooks: false };
    this._createContextMenu(() => this._getEntryContextOptions(), "[data-entry-id]", hook);
    this.element.addEventListener("dragstart", (event) => {
      setDragData(event, { type: documentName, uuid: closest(event, "[data-uuid]")?.dataset.uuid });
    });
    new DragDrop({ callbacks: { drop: (event) => this._onDrop(event) } }).bind(this.element);
    onDocumentChange(
      [documentName, "Folder"],
      coalesce(() => this.#refresh()),
    );
  }

  /** Most updates, such as damage, change no row. */
  #refresh(): void {
    const rows = this.collection.contents.map((entry) => [
      entry.id,
      entry.name,
      entry.img,
      entry.visible,
      entry.folder?.name,
    ]);
    const shown = JSON.stringify(rows);
    if (shown !== this.#shown) void this.render();
    this.#shown = shown;
  }

  async _onDrop(event: DragEvent): Promise<void> {
    const { type, uuid } = TextEditor.getDragEventData(event);
    if (type !== this.documentName || typeof uuid !== "string" || !this.#mayCreate) return;
    const dropped = await fromUuid(uuid);
    const pack = game.packs.get(dropped?.pack ?? "");
    if (dropped?.parent) await getDocumentClass(this.documentName).create(dropped.toObject());
    else if (dropped && pack) await this.collection.importFromCompendium(pack, dropped.id);
  }

  _getEntryContextOptions(): ContextMenuEntry[] {
    const { isGM } = game.user;
    const owned = (row: HTMLElement) => this.entryAt(row).isOwner;
    return [
      menuEntry(t("ownership"), "lock", (row) => dialogs.configureOwnership(this.entryAt(row)), isGM),
      menuEntry(t("exportJson"), "file-export", (row) => dialogs.exportDocument(this.entryAt(row)), owned),
      menuEntry(t("importJson"), "file-import", (row) => dialogs.importDocument(this.entryAt(row)), owned),
      menuEntry(t("duplicate"), "copy", (row) => dialogs.duplicateDocument(this.entryAt(row)), isGM),
      menuEntry(t("delete"), "trash", (row) => dialogs.deleteDocument(this.entryAt(row)), isGM),
    ];
  }
}

export class ActorDirectory extends DocumentDirectory {
  static override tabName = "actors";
  static override DEFAULT_OPTIONS: Data = { collection: "Actor" };
}

export class ItemDirectory extends DocumentDirectory {
  static override tabName = "items";
  static override DEFAULT_OPTIONS: Data = { collection: "Item" };
}

export class JournalDirectory extends DocumentDirectory {
  static override tabName = "journal";
  static override DEFAULT_OPTIONS: Data = { collection: "JournalEntry" };
}

export class RollTableDirectory extends DocumentDirectory {
  static override tabName = "tables";
  static override DEFAULT_OPTIONS: Data = { collection: "RollTable" };
}

export class SceneDirectory extends DocumentDirectory {
  static override tabName = "scenes";
  static override DEFAULT_OPTIONS: Data = { collection: "Scene" };

  override async _onClickEntry(scene: FiledDocument): Promise<void> {
    await canvas.draw(scene as Scene);
  }

  override _getEntryContextOptions(): ContextMenuEntry[] {
    return [
      menuEntry(t("activate"), "bullseye", (row) => this.entryAt(row).update({ active: true })),
      menuEntry(t("configure"), "gears", (row) => this.entryAt(row).sheet?.render({ force: true })),
      ...super._getEntryContextOptions(),
    ];
  }
}
