import { prepareRedraw, redraw } from "../redraw.ts";

/** A piece of ours in Foundry's tracker. It outlives the rows, which Foundry makes anew at each render. */
export class Panel {
  readonly element = document.createElement("div");
  #html = "";
  #drawings = 0;

  constructor(className: string, onClick: (button: HTMLButtonElement, event: MouseEvent) => unknown) {
    this.element.className = `escala ${className}`;
    for (const type of ["click", "dblclick"] as const) {
      this.element.addEventListener(type, (event) => {
        const button = (event.target as Element).closest("button");
        if (!button) return;
        // A row itself pans to the token on a click, and opens the sheet on two.
        event.stopPropagation();
        if (type === "click") void onClick(button, event);
      });
    }
  }

  attach(parent: Element): void {
    if (this.element.parentNode !== parent) parent.append(this.element);
  }

  /** Leaves alone what has not changed, and never puts an earlier drawing over a later one. */
  async draw(content: Promise<string>): Promise<void> {
    const drawing = ++this.#drawings;
    const html = (await content).trim();
    if (html) await prepareRedraw();
    if (drawing !== this.#drawings) return;
    this.element.hidden = !html;
    if (html !== this.#html) redraw(this.element, html);
    this.#html = html;
  }
}
