import Handlebars from "handlebars";
import type { Data } from "../../../shared/objects.ts";
import { game } from "../../game.ts";
import { cleanHTML, h, parseHTML } from "../dom.ts";

interface NotifyOptions {
  localize?: boolean;
  format?: Data;
  escape?: boolean;
  permanent?: boolean;
  console?: boolean;
}

const LIFETIME_MS = 5000;

function translate(message: string, { localize, format, escape = true }: NotifyOptions): string {
  const { i18n } = game;
  if (!format) return localize ? i18n.localize(message) : message;
  const values = Object.entries(format).map(
    ([key, value]) => [key, Handlebars.escapeExpression(String(value))] as const,
  );
  return i18n.format(message, escape ? Object.fromEntries(values) : format);
}

/** Messages are cleaned HTML, not text: only values passed through `format` are escaped. */
export class Notifications {
  readonly element = h("ol", { id: "notifications", "aria-live": "polite" });
  readonly #shown = new Map<number, HTMLElement>();
  #lastId = 0;

  notify(content: unknown, type = "info", options: NotifyOptions = {}) {
    const id = ++this.#lastId;
    const message = cleanHTML(translate(content instanceof Error ? content.message : String(content), options));
    const element = h("li", { class: `notification ${type}` }, h("p", {}, parseHTML(message)));
    const remove = () => this.remove(id);
    element.addEventListener("click", remove);
    this.element.append(element);
    this.#shown.set(id, element);
    if (!options.permanent) setTimeout(remove, LIFETIME_MS);
    if (type === "error" && options.console !== false) console.error(content instanceof Error ? content : message);
    return { id, type, message, element, remove };
  }

  info(message: unknown, options?: NotifyOptions) {
    return this.notify(message, "info", options);
  }
  success(message: unknown, options?: NotifyOptions) {
    return this.notify(message, "success", options);
  }
  warn(message: unknown, options?: NotifyOptions) {
    return this.notify(message, "warning", options);
  }
  error(message: unknown, options?: NotifyOptions) {
    return this.notify(message, "error", options);
  }

  has(notification: number | { id: number }): boolean {
    return this.#shown.has(typeof notification === "number" ? notification : notification.id);
  }

  remove(notification: number | { id: number }): void {
    const id = typeof notification === "number" ? notification : notification.id;
    this.#shown.get(id)?.remove();
    this.#shown.delete(id);
  }

  clear(): void {
    for (const id of this.#shown.keys()) this.remove(id);
  }
}
