import { renderTemplate } from "../../foundry/system.ts";
import { Panel } from "../tracker/panel.ts";

/** Says what the monsters are doing while they play by themselves. Its Stop stays in one place, which no row does. */
export class RunningNotice {
  stopped = false;
  readonly #panel = new Panel("escala-running", () => this.stop());
  #wake = () => {};

  async tell(name: string, words: string): Promise<void> {
    const { element } = this.#panel;
    const first = !element.isConnected;
    await this.#panel.draw(renderTemplate("tracker/running", { name, words }));
    this.#panel.attach(document.body);
    if (first && document.activeElement?.matches(".escala-suggestion :focus-visible"))
      element.querySelector("button")?.focus();
  }

  wait(milliseconds: number): Promise<void> {
    return new Promise((resolve) => setTimeout((this.#wake = resolve), milliseconds));
  }

  stop(): void {
    this.stopped = true;
    this.#wake();
  }

  close(): void {
    this.#panel.element.remove();
  }
}
