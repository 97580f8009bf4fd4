import type { Column } from "./column.ts";
import { CREATURE_COLUMNS } from "./creature-columns.ts";
import { ITEM_COLUMNS } from "./item-columns.ts";
import type { Labels } from "./stat-blocks.ts";
import { finderOf } from "./words.ts";

/** What a table's rows are. */
export type Kind = "Actor" | "Item";

export const COLUMNS: Record<Kind, Record<string, Column>> = { Actor: CREATURE_COLUMNS, Item: ITEM_COLUMNS };

const finderIn = (kind: Kind) => finderOf(Object.entries(COLUMNS[kind]).map(([key, { terms }]) => [key, terms]));
const FINDERS = { Actor: finderIn("Actor"), Item: finderIn("Item") };

const LONGEST_HEADER = 60;
/** `Height (cm)`, `Height in cm` and `height_cm`. */
const UNIT = /\s*[([]([^()[\]]*)[)\]]\s*$|(?:[\s_,]+(?:in|em))?[\s_,]+(c?m|ft|k?g|lbs?|met(?:er|re|ro)s)$/i;

export function unitOf(header: string): string {
  const [, bracketed, bare] = UNIT.exec(header.slice(0, LONGEST_HEADER)) ?? [];
  return (bracketed ?? bare ?? "").replace(/^(in|em) /i, "").trim();
}

/** The column that a header names. A list's may be numbered, as in `Attack 2`. */
export function columnOf(kind: Kind, header: string): string | undefined {
  if (header.length > LONGEST_HEADER) return undefined;
  const find = FINDERS[kind];
  const name = header.replace(UNIT, "");
  const numbered = find(name.replace(/(?<=\p{L})[ _#]*\d+$/u, ""));
  const isList = numbered && COLUMNS[kind][numbered]?.holds;
  return find(name) ?? find(name.replace(/\bm[aá]x(?:im(?:um|[ao]))?\b/i, "")) ?? (isList ? numbered : undefined);
}

export const otherKind = (kind: Kind): Kind => (kind === "Actor" ? "Item" : "Actor");

/** The kind that was expected, unless the headers are plainly the other's. */
export function kindOf(headers: string[], expected: Kind): Kind {
  const only = (kind: Kind) =>
    headers.filter((each) => columnOf(kind, each) && !columnOf(otherKind(kind), each)).length;
  return only(otherKind(expected)) > 2 * only(expected) ? otherKind(expected) : expected;
}

/** The headers of both kinds, since a table's own is not known until its header is found. */
export function labelsFor(expected: Kind): Labels {
  return {
    columnOf: (header) => columnOf(expected, header) ?? columnOf(otherKind(expected), header),
    holds: (column) => (COLUMNS[expected][column] ?? COLUMNS[otherKind(expected)][column])?.holds,
  };
}
