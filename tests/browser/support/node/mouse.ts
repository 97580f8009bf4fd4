import { setImmediate as nextTask } from "node:timers/promises";
import { fire } from "./input.ts";
import type { NodePage } from "./page.ts";

/** The pointer on the map, where what lies under it can be told from the scene. A window never covers the map. */
export class Mouse {
  readonly #page: NodePage;
  #at = { clientX: 0, clientY: 0 };
  #over: Element | null = null;
  #dragged: { dataTransfer: DataTransfer } | null = null;

  constructor(page: NodePage) {
    this.#page = page;
  }

  /** Rests on something in a window or the sidebar, to drag it from there. */
  hover(element: Element): void {
    this.#over = element;
  }

  async move(clientX: number, clientY: number): Promise<void> {
    const { canvas, document } = this.#page.tab.window;
    const { x, y } = canvas.canvasCoordinatesFromClient({ x: clientX, y: clientY });
    const token = canvas.tokens.placeables.findLast(({ document: placed }) => {
      const { width, height } = placed.getSize();
      return x >= placed.x && x < placed.x + width && y >= placed.y && y < placed.y + height;
    });
    this.#at = { clientX, clientY };
    this.#over = token?.element ?? document.querySelector("#board");
    await this.#send("pointerover");
    await this.#send("pointermove");
  }

  async down({ button = "left" } = {}): Promise<void> {
    const entry = this.#over.closest(".directory-item");
    if (!entry) return this.#send("pointerdown", { button: button === "right" ? 2 : 0 });
    this.#dragged = { dataTransfer: new this.#page.tab.window.DataTransfer() };
    this.#drag(entry, "dragstart");
  }

  async up(): Promise<void> {
    if (!this.#dragged) return this.#send("pointerup");
    this.#drag(this.#over, "drop");
    this.#dragged = null;
  }

  #drag(element: Element, type: string): void {
    const event = new this.#page.tab.window.MouseEvent(type, { bubbles: true, ...this.#at });
    element.dispatchEvent(Object.assign(event, this.#dragged));
  }

  async #send(type: string, init = {}): Promise<void> {
    fire(this.#over, type, { ...this.#at, ...init }, "PointerEvent");
    await nextTask();
  }
}
