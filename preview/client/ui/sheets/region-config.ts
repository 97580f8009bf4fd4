import type { Data } from "../../../shared/objects.ts";
import { CONFIG } from "../../config.ts";
import { SchemaField } from "../../data/container-fields.ts";
import type { DataField } from "../../data/data-field.ts";
import type { RegionBehavior, RegionDocument } from "../../documents/region.ts";
import { game } from "../../game.ts";
import { getProperty } from "../../utils/objects.ts";
import { typeLabel } from "../api/document-sheet.ts";
import { type Child, h, icon, iconButton } from "../dom.ts";
import { t } from "../text.ts";
import { footer, row } from "../windows/forms.ts";
import { HostSheet } from "./host-sheet.ts";

const nameOf = (type: string) => (type === "modifyMovementCost" ? t(type) : typeLabel("RegionBehavior", type));

async function addBehavior(this: RegionConfig, _event: Event, { dataset: { type = "" } }: HTMLElement) {
  const [behavior] = await this.document.createEmbeddedDocuments("RegionBehavior", [{ type, name: nameOf(type) }]);
  await behavior?.sheet?.render({ force: true });
}

function editBehavior(this: RegionConfig, _event: Event, { dataset: { id = "" } }: HTMLElement) {
  return this.document.behaviors.get(id)?.sheet?.render({ force: true });
}

function deleteBehavior(this: RegionConfig, _event: Event, { dataset: { id = "" } }: HTMLElement) {
  return this.document.behaviors.get(id)?.delete();
}

export class RegionConfig extends HostSheet<RegionDocument> {
  static override DEFAULT_OPTIONS: Data = { actions: { addBehavior, editBehavior, deleteBehavior } };

  override async _renderHTML(): Promise<Child[]> {
    const held = this.document.behaviors.contents.map(({ id, name, type }) =>
      h(
        "div",
        { class: "form-group" },
        h("label", {}, name || nameOf(type)),
        iconButton("pen", t("edit"), { "data-action": "editBehavior", "data-id": id }),
        iconButton("trash", t("delete"), { "data-action": "deleteBehavior", "data-id": id }),
      ),
    );
    const offered = (game.documentTypes.RegionBehavior ?? [])
      .filter((type) => CONFIG.RegionBehavior.dataModels[type])
      .map((type) =>
        h("button", { type: "button", "data-action": "addBehavior", "data-type": type }, icon("plus"), nameOf(type)),
      );
    const behaviors = h("fieldset", {}, h("legend", {}, t("behaviors")), ...held, ...offered);
    return [this.field("name", "name", "text"), behaviors, footer()];
  }
}

function leavesOf(field: DataField): DataField[] {
  return field instanceof SchemaField ? Object.values(field.fields).flatMap(leavesOf) : [field];
}

/** As in Foundry, its form comes from the schema of the behaviour's type. */
export class RegionBehaviorConfig extends HostSheet<RegionBehavior> {
  override get title(): string {
    return nameOf(this.document.type);
  }

  override async _renderHTML(): Promise<Child[]> {
    const { type, _source: source } = this.document;
    const schema = CONFIG.RegionBehavior.dataModels[type]?.schema;
    const rows = (schema ? leavesOf(schema) : []).map((field) => {
      const input = field.toInput({ name: field.fieldPath, value: getProperty(source, field.fieldPath) });
      return row(field.label || String(field.name), input as HTMLElement, field.hint || undefined);
    });
    return [this.field("name", "name", "text"), ...rows, this.field("disabled", "disabled", "checkbox"), footer()];
  }
}
