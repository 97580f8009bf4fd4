import type { Data } from "../../../shared/objects.ts";
import type { ClientDocument } from "../../documents/client-document.ts";
import { getProperty } from "../../utils/objects.ts";
import { DocumentSheetV2 } from "../api/document-sheet.ts";
import { type Child, h } from "../dom.ts";
import { createCheckboxInput, createNumberInput, createTextInput } from "../handlebars/inputs.ts";
import { t, type TextKey } from "../text.ts";
import { footer, row } from "../windows/forms.ts";

const INPUTS = { text: createTextInput, number: createNumberInput, checkbox: createCheckboxInput };

/** The base of the host's own sheets, and the sheet of any document that has no other. */
export class HostSheet<D extends ClientDocument = ClientDocument> extends DocumentSheetV2<D> {
  static override DEFAULT_OPTIONS: Data = {
    window: { contentClasses: ["standard-form"] },
    position: { width: 460 },
    form: { closeOnSubmit: true },
  };

  field(label: TextKey, name: string, kind: keyof typeof INPUTS): HTMLElement {
    return row(t(label), INPUTS[kind]({ name, value: getProperty(this.document._source, name) }));
  }

  override async _renderHTML(): Promise<Child[]> {
    return [this.field("name", "name", "text"), footer()];
  }

  override _replaceHTML(children: Child[], content: HTMLElement): void {
    content.replaceChildren(...h("div", {}, ...children).childNodes);
  }
}
