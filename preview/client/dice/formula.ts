/** Parses a formula into Foundry's flat list of terms, and adds such a list up. */
import { asList, type Data } from "../../shared/objects.ts";
import { CONFIG } from "../config.ts";
import { Die } from "./die.ts";
import { type DiceTerm, type EvaluationOptions, NumericTerm, OperatorTerm, RollTerm, StringTerm } from "./terms.ts";

export function formulaOf(terms: RollTerm[]): string {
  return terms
    .map(({ formula }) => formula)
    .join("")
    .replace(/ +/g, " ")
    .trim();
}

export function totalOf(terms: RollTerm[]): number {
  const products: number[] = [];
  let [sign, operator] = [1, ""];
  for (const term of terms) {
    if (term instanceof OperatorTerm) {
      if (term.operator === "-") sign = -sign;
      else if (term.operator !== "+") operator = term.operator;
      continue;
    }
    const value = sign * Number(term.total);
    const left = operator ? (products.pop() ?? NaN) : 1;
    products.push(operator === "/" ? left / value : operator === "%" ? left % value : left * value);
    [sign, operator] = [1, ""];
  }
  return products.reduce((sum, product) => sum + product, 0);
}

/** A term that holds formulas of its own. */
abstract class NestingTerm extends RollTerm {
  parts: RollTerm[][];

  constructor(data: Data, formulas: string[]) {
    super(data);
    const revive = (part: unknown) => asList(part).map((term) => RollTerm.fromData(term));
    this.parts = Array.isArray(data.parts) ? data.parts.map(revive) : formulas.map(parseFormula);
  }

  override get dice(): DiceTerm[] {
    return this.parts.flat().flatMap((term) => term.dice);
  }

  override get isDeterministic(): boolean {
    return this.dice.length === 0;
  }

  override _settle(options: EvaluationOptions): void {
    for (const term of this.parts.flat()) term._settle(options);
    super._settle(options);
  }

  override toJSON(): Data {
    return { ...super.toJSON(), parts: this.parts.map((part) => part.map((term) => term.toJSON())) };
  }
}

export class ParentheticalTerm extends NestingTerm {
  constructor(data: Data = {}) {
    super(data, [String(data.term)]);
  }

  override get expression(): string {
    return `(${formulaOf(this.parts.flat())})`;
  }

  override get total(): number {
    return totalOf(this.parts.flat());
  }
}

export class FunctionTerm extends NestingTerm {
  static override SERIALIZE_ATTRIBUTES = ["fn"];

  fn: string;

  constructor(data: Data = {}) {
    super(data, (data.terms ?? []) as string[]);
    this.fn = String(data.fn);
  }

  override get expression(): string {
    return `${this.fn}(${this.parts.map(formulaOf).join(", ")})`;
  }

  override get total(): number {
    const operation: unknown = CONFIG.Dice.functions[this.fn] ?? Reflect.get(Math, this.fn);
    if (typeof operation !== "function") throw new Error(`"${this.fn}" is not a function that a roll can use.`);
    return Number(operation(...this.parts.map(totalOf)));
  }
}

/** Reads from after an opening parenthesis to its partner, and splits what is between at the commas. */
function readArguments(text: string): { parts: string[]; rest: string } {
  const parts: string[] = [];
  let [depth, start] = [0, 0];
  for (const { 0: mark, index } of text.matchAll(/[(),]/g)) {
    if (depth === 0 && mark !== "(") {
      parts.push(text.slice(start, index));
      start = index + 1;
      if (mark === ")") return { parts, rest: text.slice(start) };
    } else depth += mark === "(" ? 1 : mark === ")" ? -1 : 0;
  }
  throw new Error("A parenthesis is not closed.");
}

function readOperand(text: string): [RollTerm, string] {
  const call = /^([a-z]\w*)?\(/i.exec(text);
  if (call) {
    const { parts, rest } = readArguments(text.slice(call[0].length));
    return [
      call[1] ? new FunctionTerm({ fn: call[1], terms: parts }) : new ParentheticalTerm({ term: parts.join(",") }),
      rest,
    ];
  }
  const [word] = /^[^\s+\-*/%()[\]{},]+/.exec(text) ?? [];
  if (!word) throw new Error(`A roll formula cannot go on with "${text}".`);
  const rest = text.slice(word.length);
  if (/^\d+(\.\d+)?$/.test(word)) return [new NumericTerm({ number: word }), rest];
  const [, number, faces, modifiers = ""] = /^(\d*)d(\d+)(.*)$/i.exec(word) ?? [];
  if (!faces) return [new StringTerm({ term: word }), rest];
  const list = modifiers.match(/[a-z]+[^a-z]*|[^a-z]+/gi) ?? [];
  return [new (CONFIG.Dice.terms.d ?? Die)({ number: number || 1, faces, modifiers: list }), rest];
}

export function parseFormula(formula: string): RollTerm[] {
  const terms: RollTerm[] = [];
  let rest = formula.trim();
  while (rest) {
    const [operators = ""] = (terms.length ? /^[-+*/%][-+\s]*/ : /^[-+\s]*/).exec(rest) ?? [];
    if (terms.length && !operators) throw new Error(`An operator is missing before "${rest}" in "${formula}".`);
    const product = /^[*/%]/.exec(operators)?.[0];
    const negative = operators.split("-").length % 2 === 0;
    if (product) terms.push(new OperatorTerm({ operator: product }));
    if (negative || (terms.length && !product)) terms.push(new OperatorTerm({ operator: negative ? "-" : "+" }));
    const [term, after] = readOperand(rest.slice(operators.length));
    const [label = "", flavor] = /^\s*\[([^\]]*)\]/.exec(after) ?? [];
    if (flavor) term.options.flavor = flavor;
    terms.push(term);
    rest = after.slice(label.length).trim();
  }
  return terms;
}
