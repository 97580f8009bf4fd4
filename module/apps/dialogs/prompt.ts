import { t } from "../../foundry/i18n.ts";
import { renderTemplate, templatePath } from "../../foundry/system.ts";
import type { RulePage } from "../../rules/pages.ts";
import { EscalaWindow } from "../base.ts";
import { tieToControl } from "../gestures.ts";
import { redraw } from "../redraw.ts";
import { Answers } from "./answers.ts";

export interface Evaluation<Result> {
  /** The context of both templates. */
  view: object;
  /** Null while the dialog cannot be confirmed. */
  result: Result | null;
  /** The confirming button's text. */
  confirm: string;
  /** There is a warning to read, so a Shift-click opens the dialog all the same. */
  doubtful?: boolean;
  /** What it warns of, for a caller that shows no dialog. */
  warnings?: Warning[];
  /** One line under the form, read out to screen readers as it changes: the odds, or why there is no result. */
  status?: string;
}

/** A dialog that works its outcome out again at each keystroke. */
export interface Question<Result> {
  title: string;
  /** A class for the window, and the name of its two templates: `dialogs/<name>` and `dialogs/<name>-live`. */
  name: string;
  /** Nothing in it is worked out, so it has no live template. */
  fixed?: boolean;
  width?: number;
  /** Without it, the window is centred. */
  left?: number;
  /** What its buttons with `data-does` do. It is worked out again afterwards. */
  actions?: Record<string, () => Promise<unknown>>;
  evaluate(answers: Answers): Evaluation<Result>;
}

export const USUAL_WIDTH = 420;

/** The first template is drawn once and holds what users type in; the live one is drawn again at each change. */
class Prompt<Result> extends EscalaWindow {
  static override DEFAULT_OPTIONS = { tag: "form", classes: ["escala-prompt"] };
  static override PARTS = { form: { template: templatePath("dialogs/prompt") } };

  #drawn = "";
  #refreshes = 0;

  constructor(
    private readonly question: Question<Result>,
    private readonly resolve: (result: Result | null) => void,
  ) {
    const { name, width = USUAL_WIDTH, left } = question;
    super({ classes: [`escala-${name}-dialog`], position: left === undefined ? { width } : { width, left } });
  }

  override get title(): string {
    return this.question.title;
  }

  protected override async _prepareContext(options: Parameters<EscalaWindow["_prepareContext"]>[0]) {
    const context = await super._prepareContext(options);
    const { view, confirm, status } = this.question.evaluate(new Answers());
    const fields = await renderTemplate(`dialogs/${this.question.name}`, view);
    this.#drawn = await this.#live(view);
    return { ...context, form: fields, live: this.#drawn, confirm, status };
  }

  protected override async _onFirstRender(...parameters: Parameters<EscalaWindow["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...parameters);
    this.element.addEventListener("input", () => void this.#refresh());
    this.element.addEventListener("click", (event) => this.#fill(event));
    this.element.addEventListener("click", (event) => void this.#act(event));
    this.element.addEventListener("keydown", (event) => this.#dismiss(event));
    this.element.addEventListener("submit", (event) => {
      event.preventDefault();
      void this.#confirm();
    });
    const first = this.element.querySelector<HTMLInputElement>("[autofocus], [type=submit]");
    first?.focus();
    // What is typed replaces the usual value.
    if (first?.type === "text") first.select();
  }

  protected override _onClose(...parameters: Parameters<EscalaWindow["_onClose"]>): void {
    super._onClose(...parameters);
    this.resolve(null);
  }

  /** Foundry's own Escape does nothing while a form has the focus, and closes every window when it has not. */
  #dismiss(event: KeyboardEvent): void {
    if (event.key !== "Escape") return;
    event.stopPropagation();
    void this.close({ animate: false });
  }

  async #live(view: object): Promise<string> {
    return this.question.fixed ? "" : renderTemplate(`dialogs/${this.question.name}-live`, view);
  }

  #part(selector: string): HTMLElement | null {
    return this.element.querySelector(selector);
  }

  /** A button with `data-fill` is a shortcut that types its value into the field of that name. */
  #fill({ target }: Event): void {
    const button = (target as Element).closest<HTMLButtonElement>("button[data-fill]");
    const field = button && this.element.querySelector<HTMLInputElement>(`[name="${button.dataset.fill}"]`);
    if (!field) return;
    field.value = button.value;
    void this.#refresh();
  }

  async #act({ target }: Event): Promise<void> {
    const action = this.question.actions?.[(target as Element).closest<HTMLElement>("[data-does]")?.dataset.does ?? ""];
    await action?.();
    if (action && this.rendered) await this.#refresh();
  }

  #evaluate(): Evaluation<Result> {
    const answers = new Answers(this.element);
    const evaluation = this.question.evaluate(answers);
    const [problem] = answers.problems.values();
    for (const field of this.element.querySelectorAll<HTMLInputElement>("input[name]")) {
      field.ariaInvalid = String(answers.problems.has(field.name));
    }
    for (const button of this.element.querySelectorAll<HTMLButtonElement>("button[data-fill]")) {
      button.ariaPressed = String(answers.text(button.dataset.fill ?? "").trim() === button.value);
    }
    const status = this.#part(".prompt-status")!;
    status.textContent = problem ?? evaluation.status ?? "";
    status.classList.toggle("problem", Boolean(problem) || evaluation.result === null);
    this.#part(".prompt-confirm")!.textContent = evaluation.confirm;
    return problem ? { ...evaluation, result: null } : evaluation;
  }

  async #refresh(): Promise<void> {
    const refresh = ++this.#refreshes;
    const html = await this.#live(this.#evaluate().view);
    const live = this.rendered && this.#part(".prompt-live");
    if (!live || refresh !== this.#refreshes || html === this.#drawn) return;
    redraw(live, (this.#drawn = html));
    // A window that has grown is brought back on screen.
    this.setPosition({});
  }

  async #confirm(): Promise<void> {
    const { result } = this.#evaluate();
    if (result === null) return this.#part("[aria-invalid=true]")?.focus();
    this.resolve(result);
    await this.close({ animate: false });
  }
}

/** Asks a question; null if the user closes it. `fast` takes the defaults without asking, where they give a result. */
export function ask<Result>(question: Question<Result>, fast = false): Promise<Result | null> {
  const usual = fast ? question.evaluate(new Answers()) : null;
  if (usual && usual.result !== null && !usual.doubtful) return Promise.resolve(usual.result);
  return new Promise((resolve, reject) => {
    const prompt = new Prompt(question, resolve);
    tieToControl(prompt);
    prompt.render({ force: true }).catch(reject);
  });
}

export interface Warning {
  text: string;
  rule: RulePage;
}

/** The rules warn and never forbid: this lets the user go on. */
export async function confirmAnyway(warnings: Warning[]): Promise<boolean> {
  if (warnings.length === 0) return true;
  const evaluate = () => ({ view: { warnings }, result: true, confirm: t("Prompt.anyway") });
  return (await ask({ title: t("Prompt.warning"), name: "warning", fixed: true, evaluate })) ?? false;
}
