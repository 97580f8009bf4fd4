import type { Data } from "../../../shared/objects.ts";
import type { CompendiumCollection } from "../../collections/compendium.ts";
import { getDocumentClass } from "../../config.ts";
import { game } from "../../game.ts";
import { ApplicationV2 } from "../api/application.ts";
import { closest, h } from "../dom.ts";
import { directoryList, searchBox } from "../sidebar/directory-list.ts";
import { t } from "../text.ts";
import { menuEntry } from "../ux/context-menu.ts";
import { setDragData } from "../ux/drag-drop.ts";
import { openDocument } from "../ux/text-editor.ts";

function activateEntry(_event: Event, target: HTMLElement) {
  return openDocument(target.closest<HTMLElement>("[data-uuid]")?.dataset.uuid ?? "");
}

export class Compendium extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["compendium-directory", "directory", "sidebar-popout"],
    window: { icon: "fa-solid fa-book-atlas", resizable: true },
    position: { top: 60, left: 20, width: 320, height: 600 },
    actions: { activateEntry },
  };

  get collection(): CompendiumCollection {
    return this.options.collection as CompendiumCollection;
  }

  override get id(): string {
    return `compendium-${this.collection.collection.replaceAll(".", "_")}`;
  }

  override get title(): string {
    return this.collection.title;
  }

  override async _renderHTML(): Promise<HTMLElement[]> {
    const list = directoryList((await this.collection.getIndex()).contents, this.collection.folders.contents);
    return [h("div", { class: "directory-header" }, searchBox(list)), list];
  }

  override _replaceHTML(elements: HTMLElement[], content: HTMLElement): void {
    content.replaceChildren(...elements);
  }

  override async _onFirstRender(): Promise<void> {
    const { documentName } = this.collection;
    const world = game.collections.get(documentName);
    const mayImport = world !== undefined && getDocumentClass(documentName).canUserCreate(game.user);
    const importEntry = (entry: HTMLElement) =>
      world?.importFromCompendium(this.collection, entry.dataset.entryId ?? "");
    this._createContextMenu(() => [menuEntry(t("import"), "download", importEntry, mayImport)], "[data-entry-id]");
    this.element.addEventListener("dragstart", (event) => {
      setDragData(event, { type: documentName, uuid: closest(event, "[data-uuid]")?.dataset.uuid });
    });
  }
}
