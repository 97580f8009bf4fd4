import type { Data } from "../../../shared/objects.ts";

type Control = HTMLInputElement;

function cast(value: unknown, type: string | undefined): unknown {
  if (Array.isArray(value)) return value.map((entry) => cast(entry, type));
  if (typeof value !== "string") return value;
  if (type === "Number") return value === "" ? null : Number(value);
  if (type === "Boolean") return value === "true";
  return type === "JSON" ? JSON.parse(value) : value;
}

function read(control: Control): unknown {
  const { dtype } = control.dataset;
  if (control instanceof HTMLSelectElement && control.multiple) {
    return cast(
      Array.from(control.selectedOptions, (option) => option.value),
      dtype,
    );
  }
  if (control.type === "checkbox") {
    if (!control.hasAttribute("value") || dtype === "Boolean") return control.checked;
    return control.checked ? cast(control.value, dtype) : null;
  }
  return cast(control.value, dtype ?? (["number", "range"].includes(control.type) ? "Number" : undefined));
}

function readGroup(controls: Control[]): unknown {
  if (controls.every((control) => control.type === "radio")) {
    const chosen = controls.find((control) => control.checked);
    return chosen ? read(chosen) : null;
  }
  const values = controls.map(read);
  return values.length === 1 ? values[0] : values;
}

/** Every named control of a form, typed and keyed by its flat name. A repeated name gives an array. */
export class FormDataExtended extends FormData {
  readonly object: Data = {};

  constructor(form: HTMLFormElement, { disabled = false, readonly = true } = {}) {
    super();
    const controls = ([...form.elements] as Control[]).filter((control) => {
      if (!control.name || control.matches("button, fieldset")) return false;
      return (disabled || !control.matches(":disabled")) && (readonly || !control.readOnly);
    });
    for (const name of new Set(controls.map((control) => control.name))) {
      this.set(name, readGroup(controls.filter((control) => control.name === name)));
    }
    for (const image of form.querySelectorAll<HTMLElement>("img[data-edit]")) {
      this.set(image.dataset.edit ?? "", image.getAttribute("src"));
    }
  }

  override set(name: string, value: unknown): void {
    this.object[name] = value;
    super.set(name, typeof value === "string" ? value : JSON.stringify(value));
  }
}
