import { asData, asList, type Data, deepClone } from "../../shared/objects.ts";
import { CONFIG, getDocumentClass } from "../config.ts";
import { applyVisibility } from "../documents/visibility.ts";
import { game } from "../game.ts";
import { host } from "../host.ts";
import { deprecated, isV14, PreviewError } from "../strict.ts";
import { escapeHTML } from "../utils/misc.ts";
import { expandObject, getProperty } from "../utils/objects.ts";
import { formulaOf, parseFormula, totalOf } from "./formula.ts";
import { type DiceTerm, type EvaluationOptions, RollTerm } from "./terms.ts";

const CORE_TEMPLATE = "templates/dice/roll.hbs";

function tooltipPart(die: DiceTerm): string {
  const rolls = asList(die.getTooltipData().rolls).map(
    (r) => `<li class="roll ${String(r.classes)}">${String(r.result)}</li>`,
  );
  const header = `<span class="part-formula">${escapeHTML(die.expression)}</span> <span class="part-total">${die.total}</span>`;
  return `<section class="tooltip-part"><div class="dice"><header class="part-header flexrow">${header}</header><ol class="dice-rolls">${rolls.join("")}</ol></div></section>`;
}

export class Roll {
  static CHAT_TEMPLATE = CORE_TEMPLATE;

  data: object;
  options: Data;
  terms: RollTerm[];
  _formula: string;
  _total: number | undefined;
  _evaluated = false;

  constructor(formula = "", data: object = {}, options: Data = {}) {
    if (typeof formula !== "string") throw new Error("A roll's formula must be a string.");
    this.data = data;
    this.options = options;
    this.terms = (this.constructor as typeof Roll).parse(formula, data);
    this._formula = formulaOf(this.terms);
  }

  static get defaultImplementation(): typeof Roll {
    return CONFIG.Dice.rolls[0] ?? Roll;
  }

  static create(formula: string, data?: object, options?: Data): Roll {
    return new this.defaultImplementation(formula, data, options);
  }

  static parse(formula: string, data: object = {}): RollTerm[] {
    return parseFormula(this.replaceFormulaData(formula, data, { missing: "0" }));
  }

  static replaceFormulaData(formula: string, data: object, { missing }: { missing?: string } = {}): string {
    return formula.replace(/@([\w.-]+)/g, (match, path: string) =>
      String((getProperty(data, path) as string | undefined) ?? missing ?? match).trim(),
    );
  }

  static getFormula(terms: RollTerm[]): string {
    return formulaOf(terms);
  }

  static safeEval(expression: string): number {
    return new Roll(expression).evaluateSync().total ?? NaN;
  }

  static validate(formula: string): boolean {
    try {
      new this(formula.replace(/@[\w.-]+/g, "1")).evaluateSync({ minimize: true });
      return true;
    } catch {
      return false;
    }
  }

  static fromTerms(terms: RollTerm[], options: Data = {}): Roll {
    const operands = terms.filter((term) => !("operator" in term));
    const evaluated = operands.filter((term) => term._evaluated).length;
    if (evaluated && evaluated < operands.length) throw new Error("The terms must be all evaluated, or none.");
    const roll = Object.assign(new this(formulaOf(terms), {}, options), { terms });
    return evaluated ? Object.assign(roll, { _evaluated: true, _total: totalOf(terms) }) : roll;
  }

  /** Finds the class by its name. `options` survives; `data` and other properties do not. */
  static fromData(data: Data): Roll {
    const type = CONFIG.Dice.rolls.find(({ name }) => name === (data.class ?? this.name));
    if (!type) throw new Error(`The roll class ${String(data.class)} is not in CONFIG.Dice.rolls.`);
    if (type !== this) return type.fromData(data);
    const roll = new this(String(data.formula), undefined, deepClone(asData(data.options)));
    roll.terms = asList(data.terms).map((term) => RollTerm.fromData(term));
    return data.evaluated ? Object.assign(roll, { _evaluated: true, _total: data.total }) : roll;
  }

  static fromJSON(json: string): Roll {
    return this.fromData(asData(JSON.parse(json)));
  }

  get formula(): string {
    return formulaOf(this.terms);
  }

  get total(): number | undefined {
    return this._total;
  }

  get result(): string {
    return this.terms.map(({ total }) => total).join("");
  }

  get dice(): DiceTerm[] {
    return this.terms.flatMap((term) => term.dice);
  }

  get isDeterministic(): boolean {
    return this.terms.every((term) => term.isDeterministic);
  }

  resetFormula(): string {
    return (this._formula = this.formula);
  }

  clone(): Roll {
    return new (this.constructor as typeof Roll)(this._formula, this.data, deepClone(this.options));
  }

  reroll(options?: EvaluationOptions): Promise<Roll> {
    return this.clone().evaluate(options);
  }

  roll(options?: EvaluationOptions): Promise<this> {
    return this.evaluate(options);
  }

  async evaluate(options: EvaluationOptions = {}): Promise<this> {
    if ("async" in options) deprecated("The option async", "evaluate or evaluateSync");
    this.#begin();
    await Promise.resolve();
    return this.#settle(options);
  }

  evaluateSync(options: EvaluationOptions & { strict?: boolean } = {}): this {
    const { minimize, maximize, strict = true } = options;
    if (!this.isDeterministic && !minimize && !maximize) {
      throw strict
        ? new Error("A roll with random dice cannot be evaluated synchronously.")
        : new PreviewError("The preview lacks strict: false.");
    }
    this.#begin();
    return this.#settle(options);
  }

  #begin(): void {
    if (this._evaluated) throw new Error(`This ${this.constructor.name} has been evaluated already.`);
    this._evaluated = true;
  }

  #settle(options: EvaluationOptions): this {
    for (const term of this.terms) if (!term._evaluated) term._settle(options);
    this._total = totalOf(this.terms);
    if (Number.isNaN(this._total)) throw new Error(`"${this.formula}" does not come to a number.`);
    return this;
  }

  async getTooltip(): Promise<string> {
    return `<div class="dice-tooltip"><div class="wrapper">${this.dice.map(tooltipPart).join("")}</div></div>`;
  }

  async _prepareChatRenderContext({ flavor, isPrivate }: Data = {}): Promise<Data> {
    if (isPrivate) return { formula: "???", flavor: null, user: game.userId, tooltip: "", total: "?" };
    const total = Math.round((this.total ?? 0) * 100) / 100;
    return {
      formula: this._formula,
      flavor: flavor ?? this.options.flavor,
      user: game.userId,
      tooltip: await this.getTooltip(),
      total,
    };
  }

  async render({ template = (this.constructor as typeof Roll).CHAT_TEMPLATE, ...options }: Data = {}): Promise<string> {
    if (!this._evaluated) await this.evaluate();
    const context = await this._prepareChatRenderContext(options);
    if (template !== CORE_TEMPLATE) return host.renderTemplate(String(template), context);
    const flavor = context.flavor ? `<div class="dice-flavor">${escapeHTML(context.flavor)}</div>` : "";
    const formula = `<div class="dice-formula">${escapeHTML(context.formula)}</div>`;
    const total = `<h4 class="dice-total">${escapeHTML(context.total)}</h4>`;
    return `<div class="dice-roll" data-action="expandRoll">${flavor}<div class="dice-result">${formula}${String(context.tooltip)}${total}</div></div>`;
  }

  async toMessage(data: Data = {}, { create = true, ...options }: Data = {}): Promise<unknown> {
    const [name, other] = isV14() ? ["messageMode", "rollMode"] : ["rollMode", "messageMode"];
    if (other in options) deprecated(`The option ${other}`, name);
    if (!this._evaluated) await this.evaluate();
    const type = getDocumentClass("ChatMessage");
    const message = new type({
      content: String(this.total),
      sound: CONFIG.sounds.dice,
      ...expandObject(data),
      rolls: [this],
    });
    message.updateSource(applyVisibility({ whisper: message._source.whisper }, options[name]));
    return create ? type.create(message.toObject()) : message.toObject();
  }

  toJSON(): Data {
    const terms = this.terms.map((term) => term.toJSON());
    const { options, _formula: formula, _total: total, _evaluated: evaluated } = this;
    return { class: this.constructor.name, options, dice: [], formula, terms, total, evaluated };
  }
}
