import { game } from "../../game.ts";
import { clamp, cleanHTML, closest, h, parseHTML } from "../dom.ts";
import { localizeLabel } from "../text.ts";

interface TooltipOptions {
  text?: string;
  html?: string | HTMLElement;
  cssClass?: string;
  direction?: string;
}

const DELAY_MS = 500;
const GAP = 5;

/** `data-tooltip-text` is text and `data-tooltip-html` is HTML; `data-tooltip` is a key, or else HTML too. */
function contentOf(element: HTMLElement, { text, html }: TooltipOptions): Node | string {
  const { tooltip, tooltipText, tooltipHtml } = element.dataset;
  if (html instanceof HTMLElement) return html;
  if (text) return text;
  const markup = html ?? tooltipHtml;
  if (markup) return parseHTML(cleanHTML(markup));
  if (tooltipText) return tooltipText;
  if (!tooltip) return tooltip === "" ? (element.ariaLabel ?? "") : "";
  return game.i18n.has(tooltip) ? localizeLabel(tooltip) : parseHTML(cleanHTML(localizeLabel(tooltip)));
}

/** Like Foundry's, it answers the pointer only, never keyboard focus. */
export class TooltipManager {
  readonly tooltip = h("aside", { id: "tooltip", role: "tooltip", popover: "manual" });
  element: HTMLElement | null = null;
  #timer: number | undefined;

  activateEventListeners(): void {
    document.body.append(this.tooltip);
    document.addEventListener("pointerdown", () => this.deactivate());
    document.addEventListener("pointerover", (event) => {
      const element = closest(event, "[data-tooltip], [data-tooltip-text], [data-tooltip-html]");
      if (element && element === this.element) return;
      this.deactivate();
      if (element) this.#timer = window.setTimeout(() => this.activate(element), DELAY_MS);
    });
  }

  activate(element: HTMLElement, options: TooltipOptions = {}): void {
    this.deactivate();
    const content = element.isConnected && contentOf(element, options);
    if (!content) return;
    const { tooltip } = this;
    const inherited = (name: string) => element.closest(`[${name}]`)?.getAttribute(name);
    this.element = element;
    tooltip.replaceChildren(content);
    tooltip.className = `active themed theme-dark ${options.cssClass ?? inherited("data-tooltip-class") ?? ""}`;
    tooltip.showPopover();
    const box = element.getBoundingClientRect();
    const fitsBelow = box.bottom + GAP + tooltip.offsetHeight < innerHeight;
    const above = (options.direction ?? inherited("data-tooltip-direction")) === "UP" || !fitsBelow;
    const left = box.left + (box.width - tooltip.offsetWidth) / 2;
    tooltip.style.left = `${clamp(left, GAP, innerWidth - tooltip.offsetWidth - GAP)}px`;
    tooltip.style.top = `${above ? box.top - GAP - tooltip.offsetHeight : box.bottom + GAP}px`;
  }

  deactivate(): void {
    clearTimeout(this.#timer);
    this.element = null;
    this.tooltip.classList.remove("active");
    this.tooltip.hidePopover();
  }
}
