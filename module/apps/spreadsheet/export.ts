import { formatList, notify, t } from "../../foundry/i18n.ts";
import { leftOut } from "../../spreadsheet/belongings.ts";
import type { Kind } from "../../spreadsheet/kinds.ts";
import type { Source } from "../../spreadsheet/source.ts";
import { writeTable } from "../../spreadsheet/write.ts";
import { directoryOf, tableContext, type Listed } from "./world.ts";

const MOST_NAMED = 10;

/** The folders that something is in, from its own outwards. */
function foldersOf({ folder }: { folder: Folder.Implementation | null }): Folder.Implementation[] {
  return folder ? [folder, ...foldersOf(folder)] : [];
}

/** What can be exported: `all`, a folder by its id, or `blank`. */
export function exportChoices(kind: Kind): Record<string, string> {
  const folders = [...new Set(directoryOf(kind).flatMap(foldersOf))].toSorted((a, b) => a.name.localeCompare(b.name));
  const named = Object.fromEntries(folders.map(({ id, name }) => [id, name]));
  return { all: t(`Table.all.${kind}`), ...named, blank: t("Table.blank") };
}

export function someNames(names: string[]): string {
  const distinct = [...new Set(names)];
  return formatList(distinct.slice(0, MOST_NAMED)) + (distinct.length > MOST_NAMED ? "…" : "");
}

export async function exportTable(kind: Kind, choice: string): Promise<void> {
  const isChosen = (each: Listed) => choice === "all" || foldersOf(each).some(({ id }) => id === choice);
  const chosen = directoryOf(kind).filter(isChosen);
  const sources = chosen.toSorted((a, b) => a.name.localeCompare(b.name)).map((each): Source => each.toObject());
  const context = await tableContext({ portable: true });
  const name = game.folders.get(choice)?.name ?? t(`Table.fileName.${kind}`);
  foundry.utils.saveDataToFile(writeTable(kind, sources, context), "text/csv", `${name}.csv`);
  const missing = sources.flatMap((source) => leftOut(source, context)).map((item) => item.name);
  if (missing.length > 0) notify("warn", "Table.leftOut", { names: someNames(missing) });
}
