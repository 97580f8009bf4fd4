import type { Scene } from "../../documents/scene.ts";
import type { Child } from "../dom.ts";
import { createSelectInput } from "../handlebars/inputs.ts";
import { t } from "../text.ts";
import { footer, row } from "../windows/forms.ts";
import { HostSheet } from "./host-sheet.ts";

export class SceneConfig extends HostSheet<Scene> {
  override async _renderHTML(): Promise<Child[]> {
    const options = { 0: t("gridless"), 1: t("square"), 2: t("hexRows"), 4: t("hexColumns") };
    const value = this.document.grid.type;
    return [
      this.field("name", "name", "text"),
      this.field("width", "width", "number"),
      this.field("height", "height", "number"),
      row(t("gridType"), createSelectInput({ name: "grid.type", options, value, dataset: { dtype: "Number" } })),
      this.field("gridDistance", "grid.distance", "number"),
      this.field("gridUnits", "grid.units", "text"),
      footer(),
    ];
  }
}
