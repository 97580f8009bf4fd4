import type { Data } from "../../../shared/objects.ts";
import type { ActiveEffect } from "../../documents/active-effect.ts";
import type { ClientDocument } from "../../documents/client-document.ts";
import type { Item } from "../../documents/item.ts";
import { Hooks } from "../../hooks.ts";
import { fromUuid } from "../../uuid.ts";
import type { RenderOptions } from "../api/application-options.ts";
import type { DocumentSheetV2 } from "../api/document-sheet.ts";
import { DragDrop, setDragData } from "../ux/drag-drop.ts";
import { TextEditor } from "../ux/text-editor.ts";

/** The drag and drop that actor sheets have in both generations, and item sheets from v14. */
export function DropSheetMixin<D extends ClientDocument & Pick<Item, "effects">>(
  Base: typeof DocumentSheetV2<D>,
  hook: string,
) {
  return class DropSheet extends Base {
    override async _onRender(context: Data, options: RenderOptions): Promise<void> {
      await super._onRender(context, options);
      new DragDrop.implementation({
        dragSelector: ".draggable",
        permissions: {
          dragstart: (selector) => this._canDragStart(selector),
          drop: (selector) => this._canDragDrop(selector),
        },
        callbacks: {
          dragstart: (event) => this._onDragStart(event),
          dragover: (event) => this._onDragOver(event),
          drop: (event) => this._onDrop(event),
        },
      }).bind(this.element);
    }

    _canDragStart(_selector: string): boolean {
      return this.isEditable;
    }

    _canDragDrop(_selector: string): boolean {
      return this.isEditable;
    }

    _onDragOver(_event: DragEvent): void {}

    async _onDragStart(event: DragEvent): Promise<void> {
      const effect = this.document.effects.get((event.currentTarget as HTMLElement).dataset.effectId ?? "");
      if (effect) setDragData(event, effect.toDragData());
    }

    async _onDrop(event: DragEvent): Promise<void> {
      const data = TextEditor.implementation.getDragEventData(event);
      if (!Hooks.call(hook, this.document, this, data) || typeof data.uuid !== "string") return;
      const dropped = await fromUuid(data.uuid);
      if (!dropped) throw new Error(`The dropped document ${data.uuid} does not exist`);
      await this._onDropDocument(event, dropped);
    }

    async _onDropDocument(event: DragEvent, dropped: ClientDocument): Promise<ClientDocument | null> {
      return dropped.documentName === "ActiveEffect" ? this._onDropActiveEffect(event, dropped as ActiveEffect) : null;
    }

    async _onDropActiveEffect(_event: DragEvent, effect: ActiveEffect): Promise<ClientDocument | null> {
      const { document } = this;
      if (!document.isOwner || effect.parent === document || effect.parent?.parent === document) return null;
      const [created] = await document.createEmbeddedDocuments("ActiveEffect", [effect.toObject()]);
      return created ?? null;
    }
  };
}
