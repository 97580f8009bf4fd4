import { ruleset } from "../../foundry/settings.ts";
import type { Kind } from "../../spreadsheet/kinds.ts";
import { about, isProblem } from "../../spreadsheet/problem.ts";
import { problemsOf, readTable, type PlacedProblem } from "../../spreadsheet/read.ts";
import { storeTable, type ImportOptions } from "./store.ts";
import { problemText, tableContext, type Listed } from "./world.ts";

export type TableOptions = Pick<ImportOptions, "folder" | "update"> & { modifiers?: boolean };

function outcome(problems: PlacedProblem[], created: Listed[] = [], updated: Listed[] = []) {
  const told = problems.map((each) => ({
    row: each.row ?? null,
    column: each.column ?? null,
    message: problemText(each),
  }));
  return { created, updated, problems: told };
}

/** What the window does, without it. */
export async function importTable(kind: Kind, text: string, { modifiers, folder, update }: TableOptions = {}) {
  if (typeof text !== "string") throw new TypeError("A table is given as text");
  if (!game.user.isGM) return outcome([{ key: "Request.gmOnly" }]);
  const table = readTable(text, { expected: kind, modifiers }, ruleset(), await tableContext());
  if (isProblem(table)) return outcome([table]);
  if (table.kind !== kind) return outcome([{ key: `Table.Refused.not.${kind}` }]);
  const { created, updated, refused } = await storeTable(table, { folder, update });
  const vetoes = refused.map(({ row, source }) => ({ ...about("Table.notMade", source.name), row }));
  return outcome([...problemsOf(table), ...vetoes], created, updated);
}
