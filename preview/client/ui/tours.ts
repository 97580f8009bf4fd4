import { deepClone } from "../../shared/objects.ts";
import { PreviewError } from "../strict.ts";
import { Collection } from "../utils/collection.ts";
import { clamp, h, iconButton } from "./dom.ts";
import { hasFocus } from "./keyboard.ts";
import { localizeLabel, t } from "./text.ts";

interface Step {
  id: string;
  title: string;
  content: string;
  selector: string;
}

interface Config {
  namespace: string;
  id: string;
  title: string;
  description: string;
  steps: Step[];
}

const GAP = 16;
const KEYS: Record<string, "exit" | "previous" | "next"> = {
  Escape: "exit",
  ArrowLeft: "previous",
  ArrowRight: "next",
};

/** Every step needs a target that is on screen. Progress is not kept, so a tour always starts at its first step. */
export class Tour {
  static activeTour: Tour | null = null;

  static get tourInProgress(): boolean {
    return Tour.activeTour !== null;
  }

  readonly config: Config;
  stepIndex = -1;
  targetElement: Element | null = null;
  #overlay: HTMLElement | undefined;

  constructor(config: Config) {
    this.config = deepClone(config);
    for (const label of [config.title, config.description]) localizeLabel(label);
  }

  get steps(): Step[] {
    return this.config.steps;
  }

  get currentStep(): Step | null {
    return this.steps[this.stepIndex] ?? null;
  }

  get canStart(): boolean {
    return true;
  }

  start(): Promise<void> {
    return this.progress(0);
  }

  next(): Promise<void> {
    return this.progress(this.stepIndex + 1);
  }

  previous(): Promise<void> {
    return this.progress(Math.max(0, this.stepIndex - 1));
  }

  exit(): void {
    void this.progress(this.steps.length);
  }

  async progress(stepIndex: number): Promise<void> {
    if (this.currentStep) await this._postStep();
    this.stepIndex = stepIndex;
    const step = this.currentStep;
    Tour.activeTour = step && this;
    if (!step) return;
    await this._preStep();
    this.targetElement = this._getTargetElement(step.selector);
    if (!this.targetElement?.isConnected) throw new PreviewError(`The tour's step "${step.id}" has no target.`);
    this.#draw(step, this.targetElement);
  }

  _getTargetElement(selector: string): Element | null {
    return document.querySelector(selector);
  }

  async _preStep(): Promise<void> {}

  async _postStep(): Promise<void> {
    this.#overlay?.remove();
  }

  /** The overlay takes every click, as Foundry's does. */
  #draw({ title, content }: Step, target: Element): void {
    const button = (action: "exit" | "previous" | "next", name: string, label: string) =>
      Object.assign(iconButton(name, label, { "data-action": action }, "step-button"), {
        onclick: () => this[action](),
      });
    const box = h(
      "aside",
      { class: "tour themed theme-dark", role: "dialog", "aria-label": localizeLabel(title) },
      h("header", {}, h("strong", {}, localizeLabel(title)), button("exit", "xmark", t("close"))),
      ...localizeLabel(content)
        .split("\n")
        .map((line) => h("p", {}, line)),
      h(
        "footer",
        {},
        button("previous", "arrow-left", t("previousStep")),
        `${this.stepIndex + 1} / ${this.steps.length}`,
        button("next", "arrow-right", t("nextStep")),
      ),
    );
    target.scrollIntoView({ block: "nearest" });
    const { left, top, width, height } = target.getBoundingClientRect();
    const style = `left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px`;
    this.#overlay = h("div", { class: "tour-overlay" }, h("div", { class: "tour-fadeout", style }), box);
    document.body.append(this.#overlay);
    box.style.left = `${Math.max(GAP, left - GAP - box.offsetWidth)}px`;
    box.style.top = `${clamp(top + (height - box.offsetHeight) / 2, GAP, innerHeight - box.offsetHeight - GAP)}px`;
  }
}

export class ToursCollection extends Collection<Tour> {
  register(namespace: string, id: string, tour: Tour): void {
    const key = `${namespace}.${id}`;
    if (this.has(key)) throw new PreviewError(`The tour ${key} is registered twice.`);
    this.set(key, tour);
  }
}

/** Escape leaves a tour and the arrows lead through it, before anything else hears of them. */
export function steerTour(event: KeyboardEvent): void {
  const action = KEYS[event.key];
  if (!Tour.activeTour || !action || hasFocus()) return;
  event.stopImmediatePropagation();
  void Tour.activeTour[action]();
}
