import { cleanHTML, h, iconButton } from "../dom.ts";
import { t } from "../text.ts";

/** The browser's editing commands and their icons. Foundry's toolbar has at least as many buttons. */
const COMMANDS = {
  bold: "bold",
  italic: "italic",
  underline: "underline",
  strikeThrough: "strikethrough",
  superscript: "superscript",
  subscript: "subscript",
  insertUnorderedList: "list-ul",
  insertOrderedList: "list-ol",
  justifyLeft: "align-left",
  justifyCenter: "align-center",
  insertHorizontalRule: "minus",
  removeFormat: "text-slash",
};

function commandButton([command, icon]: [string, string]): HTMLElement {
  const button = iconButton(
    icon,
    command.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`),
  );
  // The text must keep its selection.
  button.addEventListener("mousedown", (event) => event.preventDefault());
  // oxlint-disable-next-line typescript/no-deprecated -- no browser has anything in its place.
  button.addEventListener("click", () => document.execCommand(command));
  return button;
}

/** A plain editable area with the form behaviour and the events of Foundry's editor. */
export class HTMLProseMirrorElement extends HTMLElement {
  static readonly tagName = "prose-mirror";
  static readonly formAssociated = true;
  static readonly observedAttributes = ["open", "disabled"];

  readonly #internals = this.attachInternals();
  #value = "";
  #enriched = "";
  #content: HTMLElement | undefined;
  #editing = false;

  get form(): HTMLFormElement | null {
    return this.#internals.form;
  }
  get name(): string {
    return this.getAttribute("name") ?? "";
  }
  get disabled(): boolean {
    return this.hasAttribute("disabled");
  }
  set disabled(disabled: boolean) {
    this.toggleAttribute("disabled", disabled);
  }
  get open(): boolean {
    return this.hasAttribute("open") || !this.hasAttribute("toggled");
  }
  set open(open: boolean) {
    this.toggleAttribute("open", open);
  }

  get value(): string {
    return this.#editing && this.#content ? this.#content.innerHTML : this.#value;
  }

  set value(value: string) {
    this.#value = value;
    if (this.#editing) this.#draw();
    this.dispatchEvent(new Event("change", { bubbles: true }));
  }

  isDirty(): boolean {
    return this.#editing && this.value !== cleanHTML(this.#value);
  }

  connectedCallback(): void {
    if (!this.#content) {
      this.#value = this.getAttribute("value") ?? "";
      this.#enriched = this.innerHTML;
      this.removeAttribute("value");
    }
    this.#draw();
  }

  /** Foundry saves an open editor that leaves the page, but by then no form hears the change. */
  disconnectedCallback(): void {
    if (this.#editing) this.save();
  }

  attributeChangedCallback(): void {
    if (this.#content && this.#editing !== (this.open && !this.disabled)) this.#draw();
  }

  save(): void {
    if (!this.dispatchEvent(new Event("save", { bubbles: true, cancelable: true }))) return;
    const changed = this.isDirty();
    if (changed) this.#value = this.#enriched = this.value;
    this.open = false;
    if (changed) this.dispatchEvent(new Event("change", { bubbles: true }));
    if (!this.open) this.dispatchEvent(new Event("close", { bubbles: true }));
  }

  #draw(): void {
    const editing = (this.#editing = this.open && !this.disabled);
    this.classList.add("editor", "prosemirror");
    this.classList.toggle("active", editing);
    this.classList.toggle("inactive", !editing);
    if (editing) this.#drawEditor();
    else this.#drawText();
  }

  /** As in Foundry, the pencil stays in the page, disabled, while the editor is open. */
  #pencil(): HTMLElement {
    const toggle = iconButton("pen-to-square", t("edit"), { disabled: this.disabled || this.#editing }, "toggle");
    toggle.addEventListener("click", () => {
      this.open = true;
      this.#content?.focus();
    });
    return toggle;
  }

  #drawText(): void {
    this.#content = h("div", { class: "editor-content" });
    this.#content.innerHTML = this.hasAttribute("toggled") ? this.#enriched : cleanHTML(this.#value);
    this.replaceChildren(this.#content, this.#pencil());
  }

  #drawEditor(): void {
    const save = iconButton("floppy-disk", t("save"), { "data-action": "save" });
    save.addEventListener("click", (event) => {
      event.stopPropagation();
      this.save();
    });
    const role = { role: "textbox", "aria-multiline": "true", "aria-label": this.ariaLabel ?? t("edit") };
    this.#content = h("div", { class: "editor-content ProseMirror", contenteditable: "true", ...role });
    this.#content.innerHTML = cleanHTML(this.#value);
    this.#content.addEventListener("keydown", (event) => {
      if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      this.save();
    });
    const container = h("div", { class: "editor-container" }, this.#content);
    const menu = h("div", { class: "editor-menu" }, ...Object.entries(COMMANDS).map(commandButton), save);
    this.replaceChildren(menu, container, this.#pencil());
    this.dispatchEvent(new Event("open", { bubbles: true }));
  }
}
