import { type Data, isPlainObject } from "../../../shared/objects.ts";
import { DialogV2 } from "../api/dialog.ts";
import { type Child, h, icon } from "../dom.ts";
import { createFormGroup } from "../handlebars/inputs.ts";
import { t } from "../text.ts";

export function row(label: string, input: HTMLElement, hint?: string): HTMLElement {
  input.ariaLabel = label;
  return createFormGroup({ label, input, hint });
}

export function footer(label = t("save"), glyph = "floppy-disk"): HTMLElement {
  return h("footer", { class: "form-footer" }, h("button", { type: "submit" }, icon(glyph), label));
}

/** Resolves the answers by input name, or null when dismissed. */
export async function ask(title: string, label: string, ...rows: Child[]): Promise<Data | null> {
  const answers = await DialogV2.input({ window: { title }, content: h("div", {}, ...rows), ok: { label } });
  return isPlainObject(answers) ? answers : null;
}

export async function confirm(title: string, question: string): Promise<boolean> {
  return (await DialogV2.confirm({ window: { title }, content: h("div", {}, h("p", {}, question)) })) === true;
}
