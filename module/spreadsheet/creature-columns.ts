import { keysOf, tableOf } from "../rules/arithmetic.ts";
import { ATTRIBUTES, MAX_SCORE, MIN_SCORE, modifierOf, POOLS, withModifier } from "../rules/attributes.ts";
import type { Attribute } from "../rules/attributes.ts";
import { CONDITION_KEYS } from "../rules/conditions.ts";
import { DAMAGE_TYPES } from "../rules/damage.ts";
import { EXAMPLE_CONDITIONS } from "../rules/example-conditions.ts";
import { isAvoidable, type Against } from "../rules/nature.ts";
import { RULESETS, type Ruleset } from "../rules/rulesets.ts";
import { SIZE_KEYS } from "../rules/size.ts";
import { belongingsColumn } from "./belongings.ts";
import { boundedNumber, choiceColumn, flagColumn, imageColumn, nameColumn, notOneOf } from "./column.ts";
import { numberColumn, several, single, type Column, type Context } from "./column.ts";
import { about, isProblem } from "./problem.ts";
import { proseColumn } from "./prose.ts";
import { listAt, numberAt, store, textAt, type Source } from "./source.ts";
import { finder, finderOf, fold, word } from "./words.ts";

/** It is also headed by the names that rulesets give it. */
function attributeColumn(key: Attribute): Column {
  const path = `system.attributes.${key}.value`;
  const column = single<{ number: number; isModifier?: boolean }>(`Attribute.${key}`, {
    none: { number: 0 },
    parse({ text }, { modifiers }) {
      const [min, max] = modifiers ? [modifierOf(MIN_SCORE), modifierOf(MAX_SCORE)] : [MIN_SCORE, MAX_SCORE];
      const number = boundedNumber(text, { min, max, integer: true });
      return isProblem(number) ? number : { number, isModifier: modifiers };
    },
    show: ({ number, isModifier }) => `${isModifier && number >= 0 ? "+" : ""}${number}`,
    get: (source) => ({ number: numberAt(source, path) ?? 0 }),
    set: (source, { number, isModifier }) =>
      store(source, path, isModifier ? withModifier(numberAt(source, path) ?? 0, number) : number),
  });
  const names = Object.values<Ruleset>(RULESETS).flatMap((ruleset) => ruleset.names[key] ?? []);
  return { ...column, terms: [key, ...names].map((name) => `Attribute.${name}`) };
}

const findType = finder("DamageType", DAMAGE_TYPES);
const TYPE_TERMS = DAMAGE_TYPES.map((type) => `DamageType.${type}`);
const withoutDamage = (text: string) => text.replace(/^dano (?:de |por )?| damage$/i, "");

function typesThatAre(source: Source, against: Against): string[] {
  return DAMAGE_TYPES.filter((type) => textAt(source, `system.against.${type}`) === against);
}

function setAgainst(source: Source, against: Against, types: string[], whole: boolean): void {
  for (const type of whole ? typesThatAre(source, against) : []) store(source, `system.against.${type}`, "normal");
  for (const type of types) store(source, `system.against.${type}`, against);
}

function againstColumn(term: string, against: Against): Column {
  return several<string>(term, {
    parse: (text, { language }) => findType(withoutDamage(text)) ?? notOneOf(text, language, TYPE_TERMS),
    show: (type, { language }) => word(language, `DamageType.${type}`),
    get: (source) => typesThatAre(source, against),
    set: (source, types, whole) => setAgainst(source, against, types, whole),
  });
}

const NO_VITALS = "noVitals";

/** The term of all that a creature can be immune to, but for a world's own conditions. */
const IMMUNITIES = new Map<string, string>([
  ...DAMAGE_TYPES.map((type) => [type, `DamageType.${type}`] as const),
  ...CONDITION_KEYS.filter(isAvoidable).map((key) => [key, `Condition.${key}`] as const),
  ...keysOf(EXAMPLE_CONDITIONS).map((id) => [`own:${id}`, `Example.${id}`] as const),
  [NO_VITALS, "Column.noVitals"],
]);
const findImmunity = finderOf([...IMMUNITIES].map(([key, term]) => [key, [term]]));

function immunityIn(text: string, { conditions }: Context): string | undefined {
  const own = Object.keys(conditions).find((key) => fold(conditions[key] ?? "") === fold(text));
  return findImmunity(withoutDamage(text)) ?? own ?? /^own:[\w-]+$/.exec(text)?.[0];
}

const immunities = several<string>("Column.immunities", {
  parse: (text, context) => immunityIn(text, context) ?? about("Table.Cell.unknownImmunity", text),
  show(key, context) {
    const term = IMMUNITIES.get(key);
    const name = term ? word(context.language, term) : (context.conditions[key] ?? key);
    // A name that would read back as something else gives way to its key.
    return immunityIn(name, context) === key && !/[,;/|]| (?:and|e) /.test(name) ? name : key;
  },
  get: (source) => [...typesThatAre(source, "immune"), ...listAt(source, "system.immunities")],
  set(source, keys, whole) {
    const types = keys.filter((key) => DAMAGE_TYPES.some((type) => type === key));
    const conditions = keys.filter((key) => key !== NO_VITALS && !types.includes(key));
    setAgainst(source, "immune", types, whole);
    store(source, "system.immunities", [
      ...new Set([...(whole ? [] : listAt(source, "system.immunities")), ...conditions]),
    ]);
    if (keys.includes(NO_VITALS)) store(source, "system.noVitals", true);
  },
});

const length = (key: string, bounds = {}) =>
  numberColumn(`Column.${key}`, `system.${key}`, { unit: "metres", none: null, ...bounds });

/** In the order in which they are written and stored: an attack is built for its creature's size. */
export const CREATURE_COLUMNS: Record<string, Column> = {
  name: nameColumn(),
  type: choiceColumn("Column.sheet", "type", "Actor", ["npc", "character"]),
  size: choiceColumn("Column.size", "system.size", "Size", SIZE_KEYS),
  level: numberColumn("Column.level", "system.level", { integer: true, none: 1 }),
  ...tableOf(ATTRIBUTES, attributeColumn),
  ...tableOf(POOLS, (key) => numberColumn(`Column.${key}`, `system.${key}.max`, { integer: true, none: null })),
  height: length("height", { min: 0.01 }),
  space: length("space", { min: 0.1, max: 100 }),
  stride: length("stride"),
  reach: length("reach"),
  protection: numberColumn("Column.protection", "system.protection", { integer: true, none: 0 }),
  resistances: againstColumn("Column.resistances", "resistant"),
  vulnerabilities: againstColumn("Column.vulnerabilities", "vulnerable"),
  immunities,
  noVitals: flagColumn("Column.noVitals", "system.noVitals"),
  attacks: belongingsColumn("attacks"),
  items: belongingsColumn("items"),
  money: numberColumn("Column.money", "system.money", { integer: true, none: 0 }),
  notes: proseColumn("Column.notes", "system.notes", { hidden: true }),
  biography: proseColumn("Column.biography", "system.biography"),
  image: imageColumn,
};
