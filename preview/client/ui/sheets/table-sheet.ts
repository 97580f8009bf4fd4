import type { Data } from "../../../shared/objects.ts";
import type { RollTable, TableResult } from "../../documents/roll-table.ts";
import { type Child, h, icon, parseHTML } from "../dom.ts";
import { t } from "../text.ts";
import { TextEditor } from "../ux/text-editor.ts";
import { HostSheet } from "./host-sheet.ts";

async function resultRow({ range: [low, high], name, description, documentUuid }: TableResult): Promise<HTMLElement> {
  const text = await TextEditor.implementation.enrichHTML((documentUuid ? `@UUID[${documentUuid}]` : "") + description);
  const details = h("td", {}, !documentUuid && name && h("strong", {}, `${name} `), parseHTML(text));
  return h("tr", {}, h("td", { class: "range" }, low === high ? `${low}` : `${low}–${high}`), details);
}

function drawResult(this: RollTableSheet) {
  return this.document.draw();
}

export class RollTableSheet extends HostSheet<RollTable> {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["roll-table-sheet"],
    position: { width: 560 },
    actions: { drawResult },
  };

  override _toggleDisabled(): void {}

  override async _renderHTML(): Promise<Child[]> {
    const { description, formula, results } = this.document;
    const rows = await Promise.all(results.contents.toSorted((a, b) => a.range[0] - b.range[0]).map(resultRow));
    const intro = parseHTML(await TextEditor.implementation.enrichHTML(description));
    return [
      h("div", { class: "scrollable", tabindex: 0 }, intro, h("table", {}, h("tbody", {}, ...rows))),
      h("button", { type: "button", "data-action": "drawResult" }, icon("dice-d20"), `${t("draw")} (${formula})`),
    ];
  }
}
