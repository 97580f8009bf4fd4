import type { Data } from "../../../shared/objects.ts";
import type { ActiveEffect } from "../../documents/active-effect.ts";
import { isV14 } from "../../strict.ts";
import { getProperty } from "../../utils/objects.ts";
import { type Child, find, h, icon, iconButton } from "../dom.ts";
import { createSelectInput, createTextInput } from "../handlebars/inputs.ts";
import { t } from "../text.ts";
import type { FormDataExtended } from "../ux/form-data.ts";
import { footer, row } from "../windows/forms.ts";
import { HostSheet } from "./host-sheet.ts";

/** In the order of v13's numeric modes. */
const OPERATIONS = ["custom", "multiply", "add", "downgrade", "upgrade", "override"] as const;

const V13_UNITS = ["seconds", "rounds", "turns"] as const;
const V14_UNITS = ["days", "hours", "minutes", ...V13_UNITS] as const;

const changesPath = () => (isV14() ? "system.changes" : "changes");

function changeRow(change: Data, index: number): HTMLElement {
  const config = (key: string, label: string) => ({
    name: `${changesPath()}.${index}.${key}`,
    value: change[key],
    aria: { label },
  });
  const options = OPERATIONS.map((operation, mode) => ({ value: isV14() ? operation : mode, label: t(operation) }));
  const operation = isV14()
    ? config("type", t("mode"))
    : { ...config("mode", t("mode")), dataset: { dtype: "Number" } };
  return h(
    "li",
    { class: "flexrow", "data-index": index },
    createTextInput({ ...config("key", t("key")), placeholder: t("key"), classes: "key" }),
    createSelectInput({ ...operation, options }),
    createTextInput({ ...config("value", t("value")), placeholder: t("value") }),
    iconButton("trash", t("delete"), { "data-action": "deleteChange" }),
  );
}

function addChange(this: ActiveEffectConfig) {
  const list = find(this.element, "[data-changes]");
  const last = Number(list.lastElementChild?.getAttribute("data-index") ?? -1);
  list.append(changeRow({ mode: 2, type: "add" }, Math.max(last + 1, this.storedChanges.length)));
}

function deleteChange(_event: Event, target: HTMLElement) {
  target.closest("li")?.remove();
}

export class ActiveEffectConfig extends HostSheet<ActiveEffect> {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["active-effect-config"],
    position: { width: 560 },
    actions: { addChange, deleteChange },
  };

  get storedChanges(): Data[] {
    return getProperty(this.document._source, changesPath()) as Data[];
  }

  #durationFields(): HTMLElement[] {
    if (!isV14()) return V13_UNITS.map((units) => this.field(units, `duration.${units}`, "number"));
    const options = V14_UNITS.map((value) => ({ value, label: t(value) }));
    const units = createSelectInput({ name: "duration.units", value: this.document.duration.units, options });
    return [this.field("length", "duration.value", "number"), row(t("gridUnits"), units)];
  }

  override async _renderHTML(): Promise<Child[]> {
    const list = h("ol", { class: "plain", "data-changes": true }, ...this.storedChanges.map(changeRow));
    const add = h("button", { type: "button", "data-action": "addChange" }, icon("plus"), t("add"));
    return [
      this.field("name", "name", "text"),
      this.field("disabled", "disabled", "checkbox"),
      h("fieldset", {}, h("legend", {}, t("duration")), ...this.#durationFields()),
      h("fieldset", {}, h("legend", {}, t("changes")), list, add),
      footer(),
    ];
  }

  override _processFormData(event: Event | null, form: HTMLFormElement, data: FormDataExtended): Data {
    const submitted = super._processFormData(event, form, data);
    const rows = Object.entries(getProperty(submitted, changesPath()) ?? {}) as [string, Data][];
    const changes = rows.map(([index, change]) => ({ ...this.storedChanges[Number(index)], ...change }));
    return { ...submitted, ...(isV14() ? { system: { changes } } : { changes }) };
  }
}
