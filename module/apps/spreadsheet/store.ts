/** Stores what a table's rows make, and takes it back. */
import { afterUpdate, creature } from "../../data/creature.ts";
import { t } from "../../foundry/i18n.ts";
import { POOLS } from "../../rules/attributes.ts";
import type { Kind } from "../../spreadsheet/kinds.ts";
import { goodRows, type Row, type Table } from "../../spreadsheet/read.ts";
import { changesAnything, revisionOf, updateFor, type Patch, type Revision } from "../../spreadsheet/revision.ts";
import { numberAt, store, type Source } from "../../spreadsheet/source.ts";
import { keepReceipts, receipts, type Receipt } from "./receipts.ts";
import { namesakes, type Listed } from "./world.ts";

export interface ImportOptions {
  /** The name of the folder, which is made if need be. */
  folder?: string;
  /** Rows update their namesakes instead of making copies. */
  update?: boolean;
  /** `share` is left out while a step cannot be counted. */
  progress?: (text: string, share?: number) => void;
}

const { randomID, expandObject } = foundry.utils;
const queue = new foundry.utils.Semaphore(1);

interface Writes {
  createDocuments(data: { name: string }[] | undefined, options?: object): Promise<unknown>;
  updateDocuments(updates: object[], options?: object): Promise<unknown>;
  deleteDocuments(ids: string[], options?: object): Promise<unknown>;
}

const classOf = (kind: Kind): Writes => (kind === "Actor" ? Actor.implementation : Item.implementation);
const find = (kind: Kind, id: string): Listed | undefined => (kind === "Actor" ? game.actors : game.items).get(id);

export function folderName({ kind, title }: Table, typed = ""): string {
  return typed.trim() || title.slice(0, 60) || t(`Table.usualFolder.${kind}`);
}

/** Gives each new item an id, and a place at the end of its list. */
function placeItems(source: Source): Source {
  let sort = Math.max(0, ...(source.items ?? []).map((item) => numberAt(item, "sort") ?? 0));
  for (const item of source.items ?? [])
    if (!item._id) Object.assign(item, { _id: randomID(), sort: (sort += CONST.SORT_INTEGER_DENSITY) });
  return source;
}

/** As on the sheet, a pool that was full stays full. */
function followMaxima(actor: Actor.Implementation, draft: Source): void {
  const changes = updateFor(revisionOf(actor._source, draft).patch, actor._source);
  if (foundry.utils.isEmpty(changes)) return;
  const after = creature(afterUpdate(actor, changes));
  for (const key of POOLS) {
    const [{ value, max }, next] = [creature(actor)[key], after[key].max];
    if (next !== max) store(draft, `system.${key}.value`, value === max ? next : Math.min(value, next));
  }
}

function revise(row: Row, existing: Listed): { redo: Revision; undo: Revision } {
  const before: Source = existing.toObject();
  const after = placeItems(row.update(before));
  if (existing instanceof Actor) followMaxima(existing, after);
  return { redo: revisionOf(before, after), undo: revisionOf(after, before) };
}

function updates(patches: Patch[], present: (id: string) => Listed | undefined): object[] {
  return patches.flatMap((patch) => {
    const source = present(patch.id)?._source;
    const changes = source ? updateFor(patch, source) : {};
    return foundry.utils.isEmpty(changes) ? [] : [{ ...expandObject(changes), _id: patch.id }];
  });
}

async function reviseItems(parent: Actor.Implementation, { items, add, remove }: Revision): Promise<void> {
  const gone = remove.filter((id) => parent.items.has(id));
  const changed = updates(items, (id) => parent.items.get(id));
  const added = add.filter(({ _id }) => !parent.items.has(_id ?? ""));
  if (gone.length > 0) await classOf("Item").deleteDocuments(gone, { parent });
  if (changed.length > 0) await classOf("Item").updateDocuments(changed, { parent });
  if (added.length > 0) await classOf("Item").createDocuments(added, { parent, keepId: true });
}

/** One write for them all, and then up to three for each creature whose items change. */
async function applyRevisions(kind: Kind, revisions: Revision[], progress?: ImportOptions["progress"]): Promise<void> {
  const patches = revisions.map(({ patch }) => patch);
  const changed = updates(patches, (id) => find(kind, id));
  const count = revisions.length;
  if (count > 0) progress?.(t("Table.updating", { done: 0, count }), 0);
  if (changed.length > 0) await classOf(kind).updateDocuments(changed);
  for (const [done, revision] of revisions.entries()) {
    const actor = find(kind, revision.patch.id);
    progress?.(t("Table.updating", { done, count }), done / count);
    if (actor instanceof Actor) await reviseItems(actor, revision);
  }
}

async function storeRows(table: Table, { update, progress, ...options }: ImportOptions) {
  const { kind } = table;
  const [rows, name] = [goodRows(table), folderName(table, options.folder)];
  const existing = update ? namesakes(kind, rows, name) : new Map<Row, Listed>();
  const revised = [...existing].map(([row, each]) => revise(row, each)).filter(({ redo }) => changesAnything(redo));
  const fresh = rows.filter((row) => !existing.has(row)).map((row) => ({ row, id: randomID() }));
  const standing = game.folders.find((each) => each.type === kind && each.name === name);
  const folder = standing?.id ?? randomID();
  const madeFolder = standing || fresh.length === 0 ? "" : folder;

  // Said before the first wait, since nothing is drawn while Foundry builds the batch.
  if (fresh.length > 0) progress?.(t("Table.making", { count: fresh.length }));
  // The receipt comes first, so that an import that is cut short can be taken back too.
  const [made, undo] = [fresh.map(({ id }) => id), revised.map((each) => each.undo)];
  if (made.length + undo.length > 0)
    await keepReceipts([{ id: randomID(), kind, folder: name, madeFolder, made, undo }, ...receipts()]);
  if (madeFolder) await Folder.implementation.create({ _id: folder, name, type: kind }, { keepId: true });
  if (fresh.length > 0) {
    const sources = fresh.map(({ row, id }) => ({ ...placeItems(structuredClone(row.source)), _id: id, folder }));
    await classOf(kind).createDocuments(sources, { keepId: true });
  }
  const redo = revised.map((each) => each.redo);
  await applyRevisions(kind, redo, progress);
  return {
    created: made.flatMap((id) => find(kind, id) ?? []),
    updated: redo.flatMap(({ patch }) => find(kind, patch.id) ?? []),
    refused: fresh.flatMap(({ row, id }) => (find(kind, id) ? [] : [row])),
  };
}

/** `updated` leaves out those that were already as the table has them, and `refused` lists rows that a module vetoed. */
export function storeTable(table: Table, options: ImportOptions = {}): ReturnType<typeof storeRows> {
  return queue.add(() => storeRows(table, options));
}

/** What an import made that is still there. */
export function madeBy({ kind, made }: Receipt): Listed[] {
  return made.flatMap((id) => find(kind, id) ?? []);
}

/** Deletes what an import made, and puts back what it changed, except where that has been changed again. */
export function takeBack(id: string, progress?: ImportOptions["progress"]): Promise<void> {
  return queue.add(async () => {
    const receipt = receipts().find((each) => each.id === id);
    if (!receipt) return;
    const made = receipt.made.filter((each) => find(receipt.kind, each));
    if (made.length > 0) await classOf(receipt.kind).deleteDocuments(made);
    await applyRevisions(receipt.kind, receipt.undo, progress);
    const folder = game.folders.get(receipt.madeFolder);
    if (folder && folder.contents.length + folder.getSubfolders().length === 0) await folder.delete();
    await keepReceipts(receipts().filter((each) => each.id !== id));
  });
}
