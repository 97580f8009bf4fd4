/** The columns that list a creature's attacks and other items. */
import { isOneOf, keysOf } from "../rules/arithmetic.ts";
import { same } from "../rules/changes.ts";
import { LIMITS } from "../rules/limits.ts";
import { several, type Column, type Context } from "./column.ts";
import { applyDetails, detailsOf, detailTexts, hurts, rangeOf, readDetails, type Details } from "./details.ts";
import { about, isProblem, type Problem } from "./problem.ts";
import { store, textAt, valueAt, type Source } from "./source.ts";
import { fold } from "./words.ts";

/** An item by name, and how it differs from the catalogue's of that name, if there is one. */
interface Belonging {
  name: string;
  details: Details;
}

/** Marks the items that a table gave, with their column. An update takes away no others. */
const LISTED_IN = "flags.escala.listedIn";

const QUOTED = /^["“](.+)["”](.*)$/;
const LEADING_COUNT = /^(\d+) ?[x×]? (\D.*)$/;

function namedLike({ name, details }: Belonging, { catalogue }: Context): Source | undefined {
  const found = catalogue.get(fold(name));
  const has = found && detailsOf(found);
  return has && keysOf(details).every((key) => key in has) ? found : undefined;
}

/** An attack from nothing is a natural weapon, unless it is shot, or is told what only a power has. */
function blank({ name, details }: Belonging): Source {
  const isPower = Boolean(details.cost ?? details.action);
  const key = isPower ? (details.range ?? "spell") : rangeOf(details);
  const common = { range: { key }, damage: { type: "blunt" } };
  if (isPower) return { name, type: "power", system: { ...common, use: "damage", kind: kindOfPower(details) } };
  const properties = isOneOf(["melee", "extended"], key) ? ["natural"] : [];
  return { name, type: "weapon", system: { ...common, properties } };
}

function kindOfPower({ cost }: Details): string {
  return cost?.pool === "mana" && cost.amount > 0 ? "spell" : "ability";
}

function itemOf(belonging: Belonging, context: Context): Source {
  const found = namedLike(belonging, context);
  const item = found ? structuredClone(found) : blank(belonging);
  const { details } = belonging;
  applyDetails(item, details.range ? { metres: null, ...details } : details);
  // It may name the dice that have just been replaced.
  if (found && details.potency?.formula) store(item, "system.description", "");
  return item;
}

/** What is in no catalogue must have dice or a damage type, or `Rope 10` would be a weapon. */
function canBeMade(belonging: Belonging, context: Context): boolean {
  const { potency, type, pool } = belonging.details;
  return Boolean(namedLike(belonging, context) ?? ((type ?? potency?.formula.includes("d")) && !pool));
}

/** Where a name may end: before a number, a bracket or a colon, up to its first dice; or else before its last word. */
function cuts(text: string): number[] {
  const dice = text.search(/\b\d*d\d/i);
  const marks = [...text.matchAll(/\s(?=[+-]?\d|d\d|[x×] ?\d)|[(:]/gi)].map(({ index }) => index);
  if (marks.length > 0) return marks.filter((place) => dice < 0 || place < dice);
  // The fire in "Stone of fire" is part of a name.
  const last = text.search(/(?<! (?:of|d[aeo])) \S+$/i);
  return last > 0 ? [last] : [];
}

function readings(text: string, { catalogue }: Context): (Belonging | Problem)[] {
  const [, quoted, after = ""] = QUOTED.exec(text) ?? [];
  const parts = quoted ? [[quoted, after]] : cuts(text).map((place) => [text.slice(0, place), text.slice(place)]);
  const told = parts.map(([name = "", rest = ""]) => {
    const isCount = (catalogue.get(fold(name))?.type === "gear" ? /^\W*\d+\W*$/ : /^\s*\(\d+\)$/).test(rest);
    const details = readDetails(isCount ? `×${rest.replace(/\D/g, "")}` : rest.trim());
    return isProblem(details) ? details : { name: name.replace(/[\s,–—-]+$/, ""), details };
  });
  return quoted ? told : [{ name: text, details: {} }, ...told];
}

function readBelonging(typed: string, context: Context): Belonging | Problem {
  if (typed.length > LIMITS.formulaLength) return about("Table.Cell.tooLong", typed);
  const text = typed.replace(LEADING_COUNT, "$2 ×$1");
  const all = readings(text, context);
  const found = all.find((each) => !isProblem(each) && fold(each.name) && canBeMade(each, context));
  return found ?? ((/\d/.test(text) && all.find(isProblem)) || about("Table.Cell.unknownItem", typed));
}

/** Cuts at semicolons, lines and commas, but not inside brackets, quotes or `1,5`, nor before what only adds details. */
function split(text: string, context: Context): string[] {
  const parts: string[] = [];
  for (const line of text.match(/(?:“[^”]*”|\([^)\n]*\)|[^;|\n])+/g) ?? []) {
    const pieces = line.match(/(?:“[^”]*”|\([^)]*\)|(?<=\d),(?=\d)|[^,])+/g) ?? [];
    for (const [place, piece] of pieces.entries()) {
      const goesOn = place > 0 && !context.catalogue.has(fold(piece)) && !isProblem(readDetails(piece));
      parts.push(goesOn ? `${parts.pop()},${piece}` : piece);
    }
  }
  return parts.flatMap((part) => {
    const halves = part.split(/ (?:and|e) /).map((half) => half.trim());
    return halves.length > 1 && halves.every((half) => !isProblem(readBelonging(half, context))) ? halves : part;
  });
}

function show({ name, details }: Belonging, context: Context): string {
  const { dice, rest } = detailTexts(details, context.language);
  const count = details.quantity === undefined ? "" : `×${details.quantity}`;
  const needsQuotes = /[,;|(:"“]|(?:^|\s)(?:[+-]?\d|d\d|[x×] ?\d)| (?:and|e) /i.test(name);
  const parts = [needsQuotes ? `“${name}”` : name, dice, rest.length > 0 ? `(${rest.join(", ")})` : "", count];
  return parts.filter(Boolean).join(" ");
}

function differences(details: Details, from: Details): Details {
  return Object.fromEntries(
    keysOf(details).flatMap((key) => (same(details[key], from[key]) ? [] : [[key, details[key]]])),
  );
}

/** The shortest way to tell an item that reads back as it, if there is one. */
function belongingOf(item: Source, context: Context): Belonging | undefined {
  const { name } = item;
  const all = detailsOf(item);
  const found = context.catalogue.get(fold(name));
  const isLike = found?.type === item.type && same(keysOf(detailsOf(found)), keysOf(all));
  if (!isLike && (!hurts(item) || item.type === "gear")) return undefined;
  const told = differences(all, detailsOf(isLike ? found : blank({ name, details: all })));
  if ("range" in told || "metres" in told || (!isLike && (all.range !== "melee" || all.metres || all.cost)))
    Object.assign(told, { range: all.range, metres: all.metres });
  if (!isLike || told.potency) Object.assign(told, all.type && { type: all.type });
  if (!isLike) Object.assign(told, all.cost && { cost: all.cost });
  return { name, details: told };
}

/** The items of a creature that a table cannot hold. */
export function leftOut({ items = [] }: Source, context: Context): Source[] {
  return items.filter((item) => !belongingOf(item, context));
}

/** Changes the items that a creature already has in place, so that what a table cannot tell of them stays. */
function give(creature: Source, wanted: Source[], column: string, whole: boolean): void {
  const rest = [...(creature.items ?? [])];
  const added = wanted.filter((item) => {
    const place = rest.findIndex(({ name, type }) => type === item.type && fold(name) === fold(item.name));
    const [own] = place < 0 ? [] : rest.splice(place, 1);
    if (own) applyDetails(own, differences(detailsOf(item), detailsOf(own)));
    return !own;
  });
  for (const item of added) {
    store(item, LISTED_IN, column);
    if (item.type === "weapon") store(item, "system.size", textAt(creature, "system.size") || "normal");
  }
  const isDropped = (item: Source) => whole && rest.includes(item) && valueAt(item, LISTED_IN) === column;
  creature.items = [...(creature.items ?? []).filter((item) => !isDropped(item)), ...added];
}

/** A bow that a table has just given comes with its arrows. */
export function addAmmunition(creature: Source, { catalogue }: Context): void {
  const { items = [] } = creature;
  for (const weapon of items.filter(({ _id, type }) => !_id && type === "weapon")) {
    const shot = textAt(weapon, "system.ammunition");
    const isShot = (item: Source) => textAt(item, "system.identifier") === shot;
    const found = shot && !items.some(isShot) && [...catalogue.values()].find(isShot);
    if (found) items.push(structuredClone(found));
  }
}

export function belongingsColumn(column: "attacks" | "items"): Column {
  const belongs = (item: Source) => (hurts(item) && item.type !== "gear") === (column === "attacks");
  return several<Belonging>(`Column.${column}`, {
    split,
    parse: readBelonging,
    show,
    get: ({ items = [] }, context) => items.filter(belongs).flatMap((item) => belongingOf(item, context) ?? []),
    set(creature, belongings, whole, context) {
      const items = belongings.map((each) => itemOf(each, context));
      give(creature, items, column, whole);
    },
  });
}
