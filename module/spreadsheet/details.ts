/** What follows an attack's name, such as `2d6+1 piercing (Shot, 20 m)`: read, written, and found on an item. */
import { AREA_SHAPES, type AreaShape } from "../rules/areas.ts";
import { isOneOf, keysOf } from "../rules/arithmetic.ts";
import { ATTRIBUTES, POOLS } from "../rules/attributes.ts";
import { RANGES } from "../rules/bands.ts";
import { DAMAGE_TYPES } from "../rules/damage.ts";
import { diceFormula, diceOf, parseDice, plus } from "../rules/dice.ts";
import { LIMITS } from "../rules/limits.ts";
import { WEAPON_PROPERTIES } from "../rules/reach.ts";
import { ACTION_KINDS } from "../rules/turn.ts";
import { boundedNumber } from "./column.ts";
import { about, isProblem, type Problem } from "./problem.ts";
import { listAt, numberAt, store, textAt, type Source } from "./source.ts";
import { finderOf, numberText, plain, word, type Language } from "./words.ts";

/** Dice of its own, or else an attribute's; a blank attribute is the usual one. */
interface Potency {
  formula: string;
  attribute: string;
  bonus: number;
}

/** Each is left out where it is not told. */
export interface Details {
  potency?: Potency;
  type?: string;
  pool?: string;
  range?: string;
  metres?: number | null;
  area?: { shape: AreaShape; metres: number } | null;
  properties?: string[];
  toHit?: number;
  cost?: { amount: number; pool: string };
  action?: string;
  quantity?: number;
}

const TOPICS = {
  DamageType: DAMAGE_TYPES,
  Range: keysOf(RANGES),
  Shape: AREA_SHAPES,
  Attribute: ATTRIBUTES,
  Property: WEAPON_PROPERTIES,
  Pool: POOLS,
  ActionKind: ACTION_KINDS,
  Other: ["filler", "toHit", "wielded", "healing"],
};

const findTerm = finderOf(
  Object.entries(TOPICS).flatMap(([kind, keys]) =>
    keys.map((text): [Token, string[]] => [{ kind, text }, [`${kind}.${text}`]]),
  ),
);

/** A kind of number and its text, or a topic and one of its keys. */
interface Token {
  kind: string;
  text: string;
}

const PIECES = new RegExp(
  [
    String.raw`(?<dice>(?:\d+ ?\+ ?)?\d*d\d+(?: ?[+-] ?(?:\d*d)?\d+)*)(?![\p{L}\d]|[.,]\d)`,
    String.raw`(?<count>[x×] ?\d+|\d+ ?[x×](?!\p{L}))`,
    String.raw`(?<length>\d+(?:[.,]\d+)? ?(?:m|cm|km|ft|feet|pes|met(?:er|re|ro)s?)(?!\p{L}))`,
    String.raw`(?<signed>[+-] ?\d+)`,
    String.raw`(?<number>\d+(?:[.,]\d+)?)`,
    String.raw`(?<word>\p{L}+|[^\s\p{L}(),.:;/[\]-])`,
  ].join("|"),
  "gu",
);
const LONGEST_TERM = 4;

function tokensOf(text: string): Token[] {
  const pieces = [...plain(text).matchAll(PIECES)].map(({ 0: piece, groups = {} }) => ({
    kind: Object.keys(groups).find((kind) => groups[kind]) ?? "word",
    text: piece,
  }));
  const tokens: Token[] = [];
  while (pieces.length > 0) {
    const termOf = (length: number) => {
      const words = pieces.slice(0, length);
      return words.every(({ kind }) => kind === "word") ? findTerm(words.map((each) => each.text).join("")) : undefined;
    };
    let length = Math.min(LONGEST_TERM, pieces.length);
    while (length > 1 && !termOf(length)) length -= 1;
    tokens.push(termOf(length) ?? pieces[0]!);
    pieces.splice(0, length);
  }
  return tokens.filter((token) => token.text !== "filler" && token.text !== "healing");
}

const whole = (text: string) => boundedNumber(text.replace(/[x×]/, ""), { integer: true, min: -LIMITS.number });
const metres = (text: string) => boundedNumber(text, { unit: "metres" });

function given<Value>(value: Value | Problem, details: (value: Value) => Details | Problem): Details | Problem {
  return isProblem(value) ? value : details(value);
}

function ownDice(text: string): Details | Problem {
  const dice = parseDice(text);
  if ("problem" in dice) return about(`Input.${dice.problem}`, text, { dice: LIMITS.dice, faces: LIMITS.faces });
  return { potency: { formula: diceFormula(dice), attribute: "", bonus: 0 } };
}

const area = (shape: string, size: string) =>
  given(metres(size), (length) => (isOneOf(AREA_SHAPES, shape) ? { area: { shape, metres: length } } : {}));
const toHit = (text: string) => given(whole(text), (bonus) => ({ toHit: bonus }));
/** Life is never a cost. */
const amountOf = (text: string, pool: string) =>
  pool === "life"
    ? given(ownDice(text), (own) => ({ ...own, pool }))
    : given(whole(text), (amount) => ({ cost: { amount, pool } }));
const byAttribute = (attribute: string, text = "0") =>
  given(whole(text), (bonus) => ({ potency: { formula: "", attribute, bonus } }));

/** What each run of tokens means. The first that fits is taken. `toHit` and `wielded` are kinds of their own. */
const PHRASES: [kinds: string[], meaning: (...texts: string[]) => Details | Problem][] = [
  [["Shape", "length"], area],
  [["Shape", "number"], area],
  [["length", "Shape"], (size, shape) => area(shape, size)],
  [["signed", "toHit"], toHit],
  [["toHit", "signed"], (_word, bonus) => toHit(bonus)],
  [
    ["signed", "dice"],
    (bonus, dice) => given(toHit(bonus), (hit) => given(ownDice(dice), (own) => ({ ...hit, ...own }))),
  ],
  [["Attribute", "signed"], byAttribute],
  [["Attribute"], byAttribute],
  [["number", "Pool"], amountOf],
  [["dice"], ownDice],
  [["number"], ownDice],
  [["signed"], (bonus) => byAttribute("", bonus)],
  [["length"], (text) => given(metres(text), (length) => ({ metres: length }))],
  [["count"], (text) => given(whole(text), (quantity) => ({ quantity }))],
  [["DamageType"], (type) => ({ type })],
  [["Pool"], (pool) => ({ pool })],
  [["Range"], (range) => ({ range })],
  [["ActionKind"], (action) => ({ action })],
  [["Property"], (property) => ({ properties: [property] })],
  [["wielded"], () => ({ properties: [] })],
];

const kindOf = (token?: Token) => (token?.kind === "Other" ? token.text : token?.kind);

export function readDetails(text: string): Details | Problem {
  if (text.length > LIMITS.formulaLength) return about("Table.Cell.tooLong", text);
  const tokens = tokensOf(text);
  const details: Details = {};
  while (tokens.length > 0) {
    const phrase = PHRASES.find(([kinds]) => kinds.every((kind, place) => kindOf(tokens[place]) === kind));
    if (!phrase) return about("Table.Cell.unknownWord", text, { word: tokens[0]?.text ?? "" });
    const [kinds, meaning] = phrase;
    const told = meaning(...tokens.splice(0, kinds.length).map((token) => token.text));
    if (isProblem(told)) return told;
    if (told.properties) told.properties.unshift(...(details.properties ?? []));
    if (keysOf(told).some((key) => key !== "properties" && key in details)) return about("Table.Cell.twice", text);
    Object.assign(details, told);
  }
  return details;
}

const signed = (value: number) => `${value < 0 ? "" : "+"}${value}`;

/** The dice and their type, which stand after a name, and the rest, which goes in brackets. */
export function detailTexts(details: Details, language: Language): { dice: string; rest: string[] } {
  const { potency, type, pool, range, metres: far, area: covered, properties, toHit: hit, cost, action } = details;
  const say = (topic: string, key?: string) => (key ? word(language, `${topic}.${key}`) : "");
  const length = (value?: number | null) => (typeof value === "number" ? `${numberText(language, value)} m` : "");
  const harm = (say("DamageType", type) || say("Pool", pool)).toLowerCase();
  const bonus = potency && (potency.bonus || !potency.attribute) ? signed(potency.bonus) : "";
  const rest = [
    potency?.formula ? "" : `${say("Attribute", potency?.attribute)} ${bonus} ${harm}`.replace(/ +/g, " ").trim(),
    say("Range", range),
    length(far),
    covered ? `${say("Shape", covered.shape)} ${length(covered.metres)}` : "",
    ...(properties?.map((key) => say("Property", key)) ?? []),
    properties?.length === 0 ? say("Other", "wielded") : "",
    say("ActionKind", action),
    cost ? `${cost.amount} ${say("Pool", cost.pool).toLowerCase()}` : "",
    hit === undefined ? "" : `${signed(hit)} ${say("Other", "toHit")}`,
  ];
  return { dice: potency?.formula ? `${potency.formula} ${harm}`.trim() : "", rest: rest.filter(Boolean) };
}

export function hurts(item: Source): boolean {
  return item.type === "weapon" || textAt(item, "system.use") === "damage";
}

function potencyOf(item: Source, part: string): Potency {
  const dice = diceOf(textAt(item, `system.${part}.formula`));
  const bonus = numberAt(item, `system.${part}.bonus`) ?? 0;
  if (dice) return { formula: diceFormula(plus(dice, bonus)), attribute: "", bonus: 0 };
  return { formula: "", attribute: textAt(item, `system.${part}.attribute`), bonus };
}

/** All that a table can tell of an item. */
export function detailsOf(item: Source): Details {
  const use = item.type === "weapon" ? "damage" : textAt(item, "system.use");
  const [shape, pool] = [textAt(item, "system.area.shape"), textAt(item, "system.healing.pool")];
  const isPhysical = item.type === "weapon" || item.type === "gear";
  return {
    ...(use === "damage" && {
      potency: potencyOf(item, "damage"),
      type: textAt(item, "system.damage.type"),
      toHit: numberAt(item, "system.attack.bonus") ?? 0,
    }),
    ...(use === "healing" && { potency: potencyOf(item, "healing"), pool: pool || "life" }),
    ...(Boolean(use && use !== "none") && {
      range: textAt(item, "system.range.key"),
      metres: numberAt(item, "system.range.metres"),
      area: isOneOf(AREA_SHAPES, shape) ? { shape, metres: numberAt(item, "system.area.metres") ?? 0 } : null,
    }),
    ...(item.type === "weapon" && { properties: listAt(item, "system.properties").toSorted() }),
    ...(item.type === "power" && {
      cost: { amount: numberAt(item, "system.cost.amount") ?? 0, pool: textAt(item, "system.cost.pool") || "mana" },
      action: textAt(item, "system.action") || "action",
    }),
    ...(isPhysical && { quantity: numberAt(item, "system.quantity") ?? 1 }),
  };
}

export function applyDetails(item: Source, details: Details): void {
  const part = textAt(item, "system.use") === "healing" ? "healing" : "damage";
  const { potency, area: covered, cost } = details;
  const values = {
    [`${part}.formula`]: potency?.formula,
    [`${part}.attribute`]: potency?.attribute,
    [`${part}.bonus`]: potency?.bonus,
    "damage.type": details.type,
    "healing.pool": details.pool,
    "range.key": details.range,
    "range.metres": details.metres,
    area: covered === null ? { shape: "none", metres: 0 } : covered && { ...covered },
    properties: details.properties && [...new Set(details.properties)],
    "attack.bonus": details.toHit,
    cost: cost && { ...cost },
    action: details.action,
    quantity: details.quantity,
  };
  for (const [path, value] of Object.entries(values)) if (value !== undefined) store(item, `system.${path}`, value);
}

/** Beyond this, a weapon that is told only its metres is shot. */
const LONGEST_REACH = 3;

export function rangeOf({ range, metres: far }: Details): string {
  return range ?? ((far ?? 0) > LONGEST_REACH ? "shot" : "melee");
}
