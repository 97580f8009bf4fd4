import type { Data } from "../../../shared/objects.ts";
import { cleanHTML, h, parseHTML } from "../dom.ts";
import { localizeLabel, t } from "../text.ts";
import { FormDataExtended } from "../ux/form-data.ts";
import { type Configuration, mergeOptions } from "./application-options.ts";
import { ApplicationV2 } from "./application.ts";

interface Button {
  action: string;
  label: string;
  icon?: string;
  class?: string;
  type?: string;
  default?: boolean;
  disabled?: boolean;
  callback?: (event: Event, button: HTMLButtonElement, dialog: DialogV2) => unknown;
}

interface DialogConfiguration extends Configuration {
  buttons: Record<string, Button>;
  content: string;
  modal?: boolean;
  submit?: (result: unknown, dialog: DialogV2) => unknown;
}

interface WaitOptions extends Data {
  buttons?: Button[];
  ok?: Partial<Button>;
  yes?: Partial<Button>;
  no?: Partial<Button>;
  rejectClose?: boolean;
  render?: (event: Event, dialog: DialogV2) => void;
  close?: (event: Event, dialog: DialogV2) => unknown;
  submit?: DialogConfiguration["submit"];
}

/** A string is cleaned. A bare <div> is trusted, but only its markup is kept, so its listeners are lost. */
function contentMarkup(content: unknown): string {
  if (!(content instanceof HTMLElement)) return cleanHTML(typeof content === "string" ? content : "");
  if (content.tagName !== "DIV" || content.hasAttributes()) throw new Error("Dialog content must be a bare <div>");
  return content.innerHTML;
}

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    form: { closeOnSubmit: true },
    window: { minimizable: false },
  };

  declare readonly options: DialogConfiguration;

  override _initializeApplicationOptions(options: Data): Configuration {
    const merged = super._initializeApplicationOptions(options);
    const buttons = (merged.buttons ?? []) as Button[];
    if (buttons.length === 0) throw new Error("A dialog needs at least one button");
    for (const { action } of buttons) {
      merged.actions[action] = (event, target) => {
        event.preventDefault();
        return this._onSubmit(target as HTMLButtonElement, event);
      };
    }
    merged.buttons = Object.fromEntries(buttons.map((button) => [button.action, button]));
    merged.content = contentMarkup(merged.content);
    return merged;
  }

  override async _renderHTML(): Promise<HTMLFormElement> {
    const form = h(
      "form",
      { class: "dialog-form standard-form", autocomplete: "off" },
      h("div", { class: "dialog-content standard-form" }, parseHTML(this.options.content)),
      h("footer", { class: "form-footer" }, parseHTML(this._renderButtons())),
    );
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      void this._onSubmit(event.submitter as HTMLButtonElement, event);
    });
    return form;
  }

  _renderButtons(): string {
    const buttons = Object.values(this.options.buttons);
    const preferred = buttons.find((button) => button.default) ?? buttons[0];
    const render = (button: Button) => {
      const { action, type = "submit", disabled, icon } = button;
      const attributes = {
        type,
        disabled,
        class: button.class,
        "data-action": action,
        autofocus: button === preferred,
      };
      const label = h("span", {}, localizeLabel(button.label));
      return h("button", attributes, icon && h("i", { class: icon, inert: true }), label).outerHTML;
    };
    return buttons.map(render).join("");
  }

  override _replaceHTML(form: HTMLFormElement, content: HTMLElement): void {
    content.replaceChildren(form);
  }

  override _insertElement(element: HTMLDialogElement): void {
    super._insertElement(element);
    if (this.options.modal) element.showModal();
    else element.show();
    element.addEventListener("keydown", (event) => this._onKeyDown(event));
  }

  _onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Escape") return;
    event.preventDefault();
    event.stopPropagation();
    void this.close();
  }

  /** A callback that returns nothing yields the button's action, so it cannot signal "no result" with null. */
  async _onSubmit(target: HTMLButtonElement, event: Event): Promise<this> {
    const button = this.options.buttons[target.dataset.action ?? ""];
    const result = (await button?.callback?.(event, target, this)) ?? button?.action;
    await this.options.submit?.(result, this);
    return this.options.form.closeOnSubmit ? this.close({ submitted: true }) : this;
  }

  static wait({ rejectClose = false, close, render, ...options }: WaitOptions): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const submit = async (result: unknown, dialog: DialogV2) => {
        await options.submit?.(result, dialog);
        resolve(result);
      };
      const dialog = new this({ ...options, submit });
      dialog.addEventListener("render", (event) => render?.(event, dialog));
      dialog.addEventListener("close", (event) => {
        const result = close?.(event, dialog);
        if (rejectClose) reject(new Error("The dialog was dismissed"));
        else resolve(result ?? null);
      });
      dialog.render({ force: true }).catch(reject);
    });
  }

  static confirm({ yes, no, buttons = [], ...options }: WaitOptions = {}): Promise<unknown> {
    const accept = { action: "yes", label: t("yes"), icon: "fa-solid fa-check", callback: () => true, ...yes };
    const refuse = {
      action: "no",
      label: t("no"),
      icon: "fa-solid fa-xmark",
      default: true,
      callback: () => false,
      ...no,
    };
    return this.wait({ ...mergeOptions({ position: { width: 400 } }, options), buttons: [accept, refuse, ...buttons] });
  }

  static prompt({ ok, buttons = [], ...options }: WaitOptions = {}): Promise<unknown> {
    const accept = { action: "ok", label: t("confirm"), icon: "fa-solid fa-check", default: true, ...ok };
    return this.wait({ ...mergeOptions({ position: { width: 400 } }, options), buttons: [accept, ...buttons] });
  }

  static input({ ok, ...options }: WaitOptions = {}): Promise<unknown> {
    const callback = (_event: Event, { form }: HTMLButtonElement) => form && new FormDataExtended(form).object;
    return this.prompt({ ...options, ok: { callback, ...ok } });
  }
}
