import { RULESETS } from "../../../module/rules/rulesets.ts";
import type { Context } from "../../../module/spreadsheet/column.ts";
import { isProblem } from "../../../module/spreadsheet/problem.ts";
import { goodRows, problemsOf, readTable, type Choices } from "../../../module/spreadsheet/read.ts";
import { fold } from "../../../module/spreadsheet/words.ts";

const melee = { key: "melee", metres: null };

const ITEMS = [
  { name: "Bite", type: "weapon", system: { range: melee, damage: { type: "piercing" }, properties: ["natural"] } },
  { name: "Sword", type: "weapon", system: { range: melee, damage: { type: "cutting", bonus: 1 } } },
  { name: "Lança", type: "weapon", system: { range: melee, damage: { type: "piercing" }, properties: ["pole"] } },
  { name: "Bow", type: "weapon", system: { range: { key: "shot", metres: 20 }, ammunition: "arrows" } },
  { name: "Arrows", type: "gear", system: { identifier: "arrows", use: "none", quantity: 20 } },
  { name: "Rope and grapnel", type: "gear", system: { use: "none" } },
];

export const CONTEXT: Context = {
  language: "en",
  catalogue: new Map(ITEMS.map((item) => [fold(item.name), item])),
  conditions: { "own:cursed": "Cursed" },
};

/** What a text makes, and the last part of the key of each problem. */
export function read(text: string, choices: Partial<Choices> = {}, ruleset = RULESETS.complete) {
  const table = readTable(text, { expected: "Actor", ...choices }, ruleset, CONTEXT);
  const [rows, problems] = isProblem(table) ? [[], [table]] : [goodRows(table), problemsOf(table)];
  return {
    table,
    rows,
    made: rows.map(({ source }) => source),
    problems: problems.map(({ key }) => key.split(".").at(-1)),
  };
}

/** What one cell makes. */
export function cell(header: string, text: string, choices?: Partial<Choices>) {
  const { made, ...rest } = read(`Name\t${header}\nOgre\t"${text.replaceAll('"', '""')}"`, choices);
  return { ...made[0], ...rest };
}
