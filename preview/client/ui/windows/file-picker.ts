import { CONFIG } from "../../config.ts";
import { createTextInput } from "../handlebars/inputs.ts";
import { t } from "../text.ts";
import { ask, row } from "./forms.ts";

interface FilePickerOptions {
  current?: unknown;
  callback?: (path: string) => unknown;
}

/** The preview has no user files to browse, so it asks for a path. */
export class FilePicker {
  readonly #options: FilePickerOptions;

  constructor(options: FilePickerOptions = {}) {
    this.#options = options;
  }

  static get implementation(): typeof FilePicker {
    return CONFIG.ux.FilePicker as typeof FilePicker;
  }

  async browse(): Promise<void> {
    const input = createTextInput({ name: "file", value: this.#options.current });
    const answers = await ask(t("image"), t("confirm"), row(t("imagePath"), input));
    if (typeof answers?.file === "string") this.#options.callback?.(answers.file);
  }

  render(): Promise<void> {
    return this.browse();
  }
}
