import type { Data } from "../../../shared/objects.ts";
import { Macro } from "../../documents/macro.ts";
import { game } from "../../game.ts";
import { Hooks } from "../../hooks.ts";
import { fromUuid } from "../../uuid.ts";
import { ApplicationV2 } from "../api/application.ts";
import { closest, h } from "../dom.ts";
import { hasFocus } from "../keyboard.ts";
import { onDocumentChange } from "../redraw.ts";
import { t } from "../text.ts";
import { menuEntry } from "../ux/context-menu.ts";
import { DragDrop } from "../ux/drag-drop.ts";
import { TextEditor } from "../ux/text-editor.ts";

const SLOTS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

function macroIn(slot: number | string | undefined): Macro | undefined {
  return game.macros.get(game.user.hotbar[slot ?? ""] ?? "");
}

function slotElement(slot: number): HTMLElement {
  const macro = macroIn(slot);
  const label = { "aria-label": macro?.name ?? t("slot", { slot }), "data-tooltip-text": macro?.name };
  const art = macro?.img && h("img", { class: "slot-icon", src: macro.img, alt: "" });
  const button = h("button", { type: "button", ...label }, art, h("span", { class: "key" }, String(slot % 10)));
  return h("li", { class: `slot ${macro ? "full" : "open"}`, "data-slot": slot, "data-action": "execute" }, button);
}

export class Hotbar extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "hotbar",
    tag: "aside",
    window: { frame: false, positioned: false },
    actions: { execute: (_event: Event, target: HTMLElement) => macroIn(target.dataset.slot)?.execute() },
  };

  override async _renderHTML(): Promise<HTMLElement> {
    return h("menu", { id: "action-bar", class: "plain" }, ...SLOTS.map(slotElement));
  }

  override _replaceHTML(bar: HTMLElement, content: HTMLElement): void {
    content.ariaLabel = t("hotbar");
    content.replaceChildren(bar);
  }

  override async _onFirstRender(): Promise<void> {
    const clear = (slot: HTMLElement) => game.user.assignHotbarMacro(null, Number(slot.dataset.slot));
    this._createContextMenu(() => [menuEntry(t("remove"), "xmark", clear)], ".slot.full");
    new DragDrop({ callbacks: { drop: (event) => this.#onDrop(event) } }).bind(this.element);
    onDocumentChange(["Macro", "User"], () => void this.render());
    document.addEventListener("keydown", (event) => {
      if (!/^\d$/.test(event.key) || event.ctrlKey || event.metaKey || event.altKey || hasFocus()) return;
      void macroIn(Number(event.key) || 10)?.execute();
    });
  }

  /** Unless a hook returns false at once, a dropped document becomes a macro that opens its sheet. */
  async #onDrop(event: DragEvent): Promise<void> {
    const slot = closest(event, "[data-slot]")?.dataset.slot;
    const data = TextEditor.getDragEventData(event);
    if (!slot || !Hooks.call("hotbarDrop", this, data, slot) || typeof data.uuid !== "string") return;
    const dropped = await fromUuid(data.uuid);
    if (!dropped) return;
    const command = `(await fromUuid(${JSON.stringify(dropped.uuid)})).sheet.render({ force: true });`;
    const opener = { name: dropped.name, type: "script", img: "icons/svg/book.svg", command };
    const macro = dropped instanceof Macro ? dropped : await Macro.create(opener);
    if (macro) await game.user.assignHotbarMacro(macro, slot);
  }
}
