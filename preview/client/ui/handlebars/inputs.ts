import type { Data } from "../../../shared/objects.ts";
import { DataField } from "../../data/data-field.ts";
import { BooleanField, HTMLField, NumberField, StringField } from "../../data/scalar-fields.ts";
import { h } from "../dom.ts";
import { localizeLabel } from "../text.ts";

type Scalar = string | number | boolean | null | undefined;

export interface InputConfig {
  name?: string;
  value?: unknown;
  id?: string;
  classes?: string;
  placeholder?: string;
  disabled?: boolean;
  readonly?: boolean;
  required?: boolean;
  autofocus?: boolean;
  localize?: boolean;
  dataset?: Record<string, Scalar>;
  aria?: Record<string, Scalar>;
  min?: number;
  max?: number;
  step?: number | string;
  choices?: unknown;
  options?: unknown;
  blank?: string;
  sort?: boolean;
  valueAttr?: string;
  labelAttr?: string;
  toggled?: boolean;
  enriched?: string;
}

export interface GroupConfig {
  label?: string;
  hint?: string;
  units?: string;
  classes?: string | string[];
  rootId?: string;
  stacked?: boolean;
  localize?: boolean;
  input: HTMLElement;
}

const asText = (value: unknown) => String((value as Scalar) ?? "");

function common({ name, id, classes, placeholder, disabled, readonly, required, autofocus, ...config }: InputConfig) {
  const data = Object.entries(config.dataset ?? {}).map(
    ([key, value]) => [`data-${key.replaceAll(/[A-Z]/g, "-$&")}`, value] as const,
  );
  const aria = Object.entries(config.aria ?? {}).map(([key, value]) => [`aria-${key}`, value] as const);
  return {
    name,
    id,
    class: classes,
    placeholder,
    disabled,
    readonly,
    required,
    autofocus,
    ...Object.fromEntries([...data, ...aria]),
  };
}

export function createTextInput(config: InputConfig): HTMLElement {
  return h("input", { type: "text", value: asText(config.value), ...common(config) });
}

export function createTextareaInput(config: InputConfig): HTMLElement {
  return h("textarea", common(config), asText(config.value));
}

export function createNumberInput(config: InputConfig): HTMLElement {
  const { min, max, step = "any" } = config;
  return h("input", { type: "number", value: asText(config.value), min, max, step, ...common(config) });
}

export function createCheckboxInput(config: InputConfig): HTMLElement {
  return h("input", { type: "checkbox", checked: Boolean(config.value), ...common(config) });
}

/** Takes a record or a list. The value of a plain list's entry is its index, as in Foundry. */
export function createOptions(choices: unknown, selected: unknown, config: InputConfig): HTMLElement[] {
  const { valueAttr, labelAttr = "label", localize, blank, sort } = config;
  if (typeof choices !== "object" || choices === null)
    throw new Error("Select options need a list or a record of choices");
  const chosen = (
    Array.isArray(selected) || selected instanceof Set ? [...(selected as Iterable<unknown>)] : [selected]
  ).map(asText);
  const entries = Object.entries(choices as Data).map(([key, choice]) => {
    const fields = typeof choice === "object" ? (choice as Data) : { [labelAttr]: choice };
    const label = asText(fields[labelAttr]);
    const value = asText(fields[valueAttr ?? "value"] ?? key);
    return {
      value,
      label: localize ? localizeLabel(label) : label,
      disabled: Boolean(fields.disabled),
      group: asText(fields.group),
      selected: Boolean(fields.selected),
    };
  });
  if (sort) entries.sort((a, b) => a.label.localeCompare(b.label));
  const elements: HTMLElement[] =
    typeof blank === "string" ? [h("option", { value: "" }, localize ? localizeLabel(blank) : blank)] : [];
  const groups = new Map<string, HTMLElement>();
  for (const { value, label, disabled, group, selected: marked } of entries) {
    const option = h("option", { value, disabled, selected: marked || chosen.includes(value) }, label);
    if (group && !groups.has(group)) {
      const element = h("optgroup", { label: localize ? localizeLabel(group) : group });
      groups.set(group, element);
      elements.push(element);
    }
    if (group) groups.get(group)?.append(option);
    else elements.push(option);
  }
  return elements;
}

export function createSelectInput(config: InputConfig): HTMLElement {
  return h("select", common(config), ...createOptions(config.options, config.value, config));
}

export function createEditorInput(config: InputConfig): HTMLElement {
  const editor = document.createElement("prose-mirror");
  editor.setAttribute("name", config.name ?? "");
  editor.setAttribute("value", asText(config.value));
  editor.toggleAttribute("toggled", config.toggled ?? false);
  editor.innerHTML = config.enriched ?? "";
  return editor;
}

/** The label names its input only when there is an id or a `rootId` to make one from. */
export function createFormGroup({
  input,
  label = "",
  hint,
  units,
  classes = [],
  rootId,
  stacked,
  localize,
}: GroupConfig) {
  const say = (text: string) => (localize ? localizeLabel(text) : text);
  if (rootId && !input.id) input.id = `${rootId}-${input.getAttribute("name")}`;
  return h(
    "div",
    { class: ["form-group", stacked && "stacked", classes].flat().filter(Boolean).join(" ") },
    h("label", { for: input.id || null }, say(label), units && h("span", { class: "units" }, ` (${say(units)})`)),
    h("div", { class: "form-fields" }, input),
    hint && h("p", { class: "hint" }, say(hint)),
  );
}

export function fieldInput(field: DataField | undefined, given: InputConfig): HTMLElement {
  if (!(field instanceof DataField)) throw new Error("formInput and formGroup need a DataField");
  const config = {
    name: field.fieldPath,
    ...given,
    value: given.value === undefined ? field.getInitialValue({}) : given.value,
  };
  const numeric = field instanceof NumberField;
  const textual = field instanceof StringField;
  const choices = numeric || textual ? field.choices : undefined;
  const listed = config.choices ?? (typeof choices === "function" ? choices() : choices);
  if (listed ?? config.options) {
    const options =
      config.options ?? (Array.isArray(listed) ? listed.map((value: unknown) => ({ value, label: value })) : listed);
    const blank = config.blank ?? ((textual && field.blank) || !field.required ? "" : undefined);
    return createSelectInput({
      ...config,
      options,
      blank,
      dataset: { ...config.dataset, dtype: numeric ? "Number" : null },
    });
  }
  if (numeric)
    return createNumberInput({
      min: field.min,
      max: field.max,
      step: field.step ?? (field.integer ? 1 : "any"),
      ...config,
    });
  if (field instanceof BooleanField) return createCheckboxInput(config);
  if (field instanceof HTMLField) return createEditorInput(config);
  if (textual) return createTextInput(config);
  throw new Error(`The preview has no input for a ${field.constructor.name}`);
}

export function fieldGroup(
  field: DataField | undefined,
  config: InputConfig & Partial<Omit<GroupConfig, "classes">>,
): HTMLElement {
  const input = config.input ?? fieldInput(field, { ...config, classes: undefined });
  return createFormGroup({
    ...config,
    label: config.label ?? (field?.label || field?.fieldPath),
    hint: config.hint ?? field?.hint,
    input,
  });
}
