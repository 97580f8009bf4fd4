import type { Child } from "../dom.ts";
import { t } from "../text.ts";
import { footer } from "../windows/forms.ts";
import { HostSheet } from "./host-sheet.ts";

function sharedFields(sheet: HostSheet, prefix: string): Child[] {
  return [
    sheet.field("name", `${prefix}name`, "text"),
    sheet.field("image", `${prefix}texture.src`, "text"),
    sheet.field("width", `${prefix}width`, "number"),
    sheet.field("height", `${prefix}height`, "number"),
    sheet.field("actorLink", `${prefix}actorLink`, "checkbox"),
  ];
}

export class TokenConfig extends HostSheet {
  override async _renderHTML(): Promise<Child[]> {
    const placed = [this.field("elevation", "elevation", "number"), this.field("hidden", "hidden", "checkbox")];
    return [...sharedFields(this, ""), ...placed, footer()];
  }
}

export class PrototypeTokenConfig extends HostSheet {
  override get title(): string {
    return `${t("prototypeToken")}: ${this.document.name}`;
  }

  override async _renderHTML(): Promise<Child[]> {
    return [
      ...sharedFields(this, "prototypeToken."),
      this.field("randomImg", "prototypeToken.randomImg", "checkbox"),
      footer(),
    ];
  }
}
