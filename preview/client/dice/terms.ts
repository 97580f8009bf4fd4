import { asData, type Data, deepClone } from "../../shared/objects.ts";
import { CONFIG } from "../config.ts";
import { PreviewError } from "../strict.ts";

export interface EvaluationOptions {
  minimize?: boolean;
  maximize?: boolean;
}

export interface DieResult {
  result: number;
  active: boolean;
  discarded?: boolean;
  exploded?: boolean;
  rerolled?: boolean;
}

export class RollTerm {
  static SERIALIZE_ATTRIBUTES: string[] = [];

  options: Data;
  _evaluated = false;

  constructor({ options }: Data = {}) {
    this.options = asData(options);
  }

  static fromData(data: Data): RollTerm {
    const known = [...Object.values(CONFIG.Dice.termTypes), ...Object.values(CONFIG.Dice.terms)];
    const type = known.find((candidate) => candidate?.name === data.class);
    if (!type) throw new Error(`The roll term class ${String(data.class)} is not in CONFIG.Dice.`);
    return Object.assign(new type(deepClone(data)), { _evaluated: Boolean(data.evaluated) });
  }

  get expression(): string {
    return "";
  }

  get flavor(): string {
    return typeof this.options.flavor === "string" ? this.options.flavor : "";
  }

  get formula(): string {
    return this.flavor ? `${this.expression}[${this.flavor}]` : this.expression;
  }

  get total(): number | string | undefined {
    return undefined;
  }

  get isDeterministic(): boolean {
    return true;
  }

  /** The dice in this term, however deep. */
  get dice(): DiceTerm[] {
    return [];
  }

  async evaluate(options: EvaluationOptions = {}): Promise<this> {
    if (this._evaluated) throw new Error(`This ${this.constructor.name} has been evaluated already.`);
    this._settle(options);
    return this;
  }

  _settle(_options: EvaluationOptions): void {
    this._evaluated = true;
  }

  toJSON(): Data {
    const attributes = (this.constructor as typeof RollTerm).SERIALIZE_ATTRIBUTES.map((key) => [
      key,
      asData(this)[key],
    ]);
    return {
      class: this.constructor.name,
      options: this.options,
      evaluated: this._evaluated,
      ...Object.fromEntries(attributes),
    };
  }
}

export class NumericTerm extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["number"];

  number: number;

  constructor(data: Data = {}) {
    super(data);
    this.number = Number(data.number);
  }

  override get expression(): string {
    return String(this.number);
  }

  override get total(): number {
    return this.number;
  }
}

export class OperatorTerm extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["operator"];

  operator: string;

  constructor(data: Data = {}) {
    super(data);
    this.operator = String(data.operator);
    this._evaluated = true;
  }

  override get expression(): string {
    return ` ${this.operator} `;
  }

  override get total(): string {
    return this.expression;
  }
}

/** Text that is no dice expression. It parses, and fails when it is rolled. */
export class StringTerm extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["term"];

  term: string;

  constructor(data: Data = {}) {
    super(data);
    this.term = String(data.term);
  }

  override get expression(): string {
    return this.term;
  }

  override _settle(): void {
    throw new Error(`Unresolved StringTerm ${this.term} requested for evaluation`);
  }
}

export class DiceTerm extends RollTerm {
  static DENOMINATION = "";
  static override SERIALIZE_ATTRIBUTES = ["number", "faces", "modifiers", "results"];

  number: number;
  faces: number;
  modifiers: string[];
  results: DieResult[];

  constructor(data: Data = {}) {
    super(data);
    this.number = Number(data.number ?? 1);
    this.faces = Number(data.faces ?? 6);
    this.modifiers = (data.modifiers ?? []) as string[];
    this.results = (data.results ?? []) as DieResult[];
    this._evaluated = this.results.length > 0;
  }

  override get expression(): string {
    return `${this.number}d${this.faces}${this.modifiers.join("")}`;
  }

  get values(): number[] {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }

  override get total(): number | undefined {
    return this._evaluated ? this.values.reduce((sum, value) => sum + value, 0) : undefined;
  }

  override get isDeterministic(): boolean {
    return false;
  }

  override get dice(): DiceTerm[] {
    return [this];
  }

  randomFace(): number {
    return Math.ceil((1 - CONFIG.Dice.randomUniform()) * this.faces);
  }

  protected addResult({ minimize, maximize }: EvaluationOptions = {}): void {
    if (this.results.length >= 1000) throw new Error(`Too many dice were rolled for ${this.expression}.`);
    this.results.push({ result: minimize ? 1 : maximize ? this.faces : this.randomFace(), active: true });
  }

  protected applyModifier(modifier: string): void {
    throw new PreviewError(`The preview has no dice modifier "${modifier}".`);
  }

  override _settle(options: EvaluationOptions): void {
    while (this.results.length < this.number) this.addResult(options);
    const forced = options.minimize || options.maximize;
    for (const modifier of this.modifiers) if (!forced || !/^[xr]/.test(modifier)) this.applyModifier(modifier);
    super._settle(options);
  }

  getTooltipData(): Data {
    const rolls = this.results.map(({ result, discarded, exploded, rerolled }) => {
      const marks = { discarded, exploded, rerolled, min: result === 1, max: result === this.faces };
      const classes = ["die", `d${this.faces}`, ...Object.entries(marks).flatMap(([name, on]) => (on ? [name] : []))];
      return { result: String(result), classes: classes.join(" ") };
    });
    return { formula: this.expression, total: this.total, faces: this.faces, flavor: this.flavor, rolls };
  }
}
