import type { Data } from "../../../shared/objects.ts";
import type { Adventure } from "../../documents/adventure.ts";
import { game } from "../../game.ts";
import { type Child, h, parseHTML } from "../dom.ts";
import { t } from "../text.ts";
import { ui } from "../ui.ts";
import { TextEditor } from "../ux/text-editor.ts";
import { footer } from "../windows/forms.ts";
import { HostSheet } from "./host-sheet.ts";

const CONTENTS = ["scenes", "actors", "items", "journal", "tables"] as const;

async function importAdventure(this: AdventureImporter) {
  await this.document.import({ dialog: false });
  ui.notifications.info(h("p", {}, t("imported", { name: this.document.name })).innerHTML);
}

export class AdventureImporter extends HostSheet<Adventure> {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["adventure-importer"],
    position: { width: 620 },
    form: { handler: importAdventure },
  };

  override get isEditable(): boolean {
    return game.user.isGM;
  }

  override async _renderHTML(): Promise<Child[]> {
    const { name, img, description, _source: source } = this.document;
    const counts = CONTENTS.map((key) => [key, (source[key] as unknown[]).length] as const).filter(
      ([, count]) => count > 0,
    );
    const text = parseHTML(await TextEditor.implementation.enrichHTML(description));
    const contents = h("ul", {}, ...counts.map(([key, count]) => h("li", {}, `${t(key)}: ${count}`)));
    const body = h(
      "div",
      { class: "scrollable" },
      img && h("img", { src: img, alt: "" }),
      h("h2", {}, name),
      text,
      contents,
    );
    return [body, footer(t("import"), "download")];
  }
}
