/** What a table needs to know of the world. */
import { isCreature } from "../../data/creature.ts";
import { conditionChoices } from "../../data/own-conditions.ts";
import { t } from "../../foundry/i18n.ts";
import { packId } from "../../foundry/rule-pages.ts";
import type { Context } from "../../spreadsheet/column.ts";
import { hurts } from "../../spreadsheet/details.ts";
import { ITEM_TYPES } from "../../spreadsheet/item-columns.ts";
import type { Kind } from "../../spreadsheet/kinds.ts";
import type { Problem } from "../../spreadsheet/problem.ts";
import type { Row } from "../../spreadsheet/read.ts";
import type { Source } from "../../spreadsheet/source.ts";
import { fold, plain } from "../../spreadsheet/words.ts";

export type Listed = Actor.Implementation | Item.Implementation;

const isListed = ({ type }: Item.Implementation) => ITEM_TYPES.includes(type);

/** The world's creatures, or those of its items that a table can hold. */
export function directoryOf(kind: Kind): Listed[] {
  return kind === "Actor" ? game.actors.filter((actor) => isCreature(actor)) : game.items.filter(isListed);
}

/** Those of the user's language come first. */
async function compendiumItems(): Promise<Item.Implementation[]> {
  const isOwn = ({ collection }: { collection: string }) => Number(collection === packId("items"));
  const packs = game.packs
    .filter(({ documentName }) => documentName === "Item")
    .toSorted((a, b) => isOwn(b) - isOwn(a));
  const contents: unknown[][] = await Promise.all(packs.map((pack) => pack.getDocuments()));
  return contents.flat().filter((item) => item instanceof Item.implementation);
}

/** In a table that is to be read in another world, the attacks that only this one knows are spelled out. */
export async function tableContext({ portable = false } = {}): Promise<Context> {
  const catalogue = new Map<string, Source>();
  const own = game.items.filter((item) => !portable || !hurts(item._source));
  for (const item of [...(await compendiumItems()), ...own].filter(isListed)) {
    const key = fold(item.name);
    if (key && !catalogue.has(key)) catalogue.set(key, game.items.fromCompendium(item, { clearFolder: true }));
  }
  return { language: game.i18n.lang === "pt-BR" ? "pt-BR" : "en", catalogue, conditions: conditionChoices() };
}

/** What each row would update: something of its name, and first what is in the folder of the import. */
export function namesakes(kind: Kind, rows: Row[], folder: string): Map<Row, Listed> {
  const isIn = (each: Listed) => Number(each.folder?.name === folder);
  const byName = new Map<string, Listed[]>();
  for (const each of directoryOf(kind).toSorted((a, b) => isIn(b) - isIn(a)))
    byName.set(plain(each.name), [...(byName.get(plain(each.name)) ?? []), each]);
  const found = new Map<Row, Listed>();
  for (const row of rows) {
    const free = byName.get(plain(row.source.name)) ?? [];
    const place = free.findIndex((each) => row.mayUpdate(each));
    for (const each of place < 0 ? [] : free.splice(place, 1)) found.set(row, each);
  }
  return found;
}

export function problemText({ key, data = {} }: Problem): string {
  return t(key, { ...data, units: data.unit ? t(`Input.Units.${data.unit}`) : "" });
}
