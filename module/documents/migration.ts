import { exclusively } from "../commit/committer.ts";
import { becomeCommitter } from "../commit/inbox.ts";
import { committed } from "../commit/stamp.ts";
import { creature, isCreature } from "../data/creature.ts";
import { isNewer, mendDocument, sourcesIn, takeMends, type PlacedMend } from "../data/mend-documents.ts";
import { isSource } from "../data/mend.ts";
import { notify, t } from "../foundry/i18n.ts";
import { renderTemplate, SYSTEM_ID } from "../foundry/system.ts";
import { isOneOf } from "../rules/arithmetic.ts";
import { LIMITS } from "../rules/limits.ts";

type Holder = Actor.Implementation | Item.Implementation;

/** One actor's or item's share of a report. A token whose actor is gone has no holder. */
interface Repair {
  name: string;
  holder: Holder | null;
  mends: PlacedMend[];
}

const MOST_LISTED = 100;

function shown(value: unknown): string {
  if (value === undefined) return t("Mend.dropped");
  return (typeof value === "number" ? String(value) : JSON.stringify(value)).slice(0, LIMITS.text);
}

/** Whispers what was mended, with the old values, so that nothing is lost without a word. */
async function report(repairs: Omit<Repair, "holder">[], failures: string[] = []): Promise<void> {
  const lines = repairs.flatMap(({ name, mends }) =>
    mends.map(({ item, path, was, now }) => ({
      name: item ? `${name} › ${item.name}` : name,
      path,
      was: shown(was),
      now: shown(now),
    })),
  );
  for (const text of failures.slice(0, 3)) notify("warn", "Mend.failed", { text });
  if (failures.length > 0) console.warn(failures.join("\n"));
  if (lines.length === 0) return;
  const more = Math.max(0, lines.length - MOST_LISTED);
  if (more > 0) console.info(lines);
  notify("warn", "Mend.notice", { count: lines.length });
  const content = await renderTemplate("cards/mended", { lines: lines.slice(0, MOST_LISTED), more, failures });
  await ChatMessage.create({ content, whisper: [game.user.id] });
}

/** Says what was mended in the data that an actor or item is being created from. */
export async function reportCreation(document: Holder): Promise<void> {
  await report([{ name: document.name, mends: takeMends(document) }]);
}

/** Imports an exported actor or item with its wrong values mended. A file that cannot be used changes nothing. */
export async function importMended(
  holder: Holder,
  json: string,
  store: (json: string) => Promise<unknown>,
): Promise<void> {
  let source: unknown;
  try {
    source = JSON.parse(json.trim());
  } catch (error) {
    return notify("warn", "Import.notJson", { reason: error instanceof Error ? error.message : "" });
  }
  if (!isSource(source) || !isSource(source.system)) return notify("warn", "Import.notExport");
  if (typeof source.name !== "string" || !source.name.trim()) return notify("warn", "Import.noName");
  const system = foundry.utils.getProperty(source, "_stats.systemId");
  if (typeof system === "string" && system !== SYSTEM_ID) return notify("warn", "Import.otherSystem", { system });
  if (isNewer(source)) return notify("warn", "Import.newer");
  const stranger = isOneOf(game.documentTypes[holder.documentName], source.type)
    ? sourcesIn(source.items).find(({ type }) => !isOneOf(game.documentTypes.Item, type))
    : source;
  if (stranger)
    return notify("warn", "Import.wrongType", { name: shown(stranger.name), type: shown(stranger.type ?? "") });
  const mends = mendDocument(source, { strays: true });
  // With the file's older list, the latest card would look unfinished and be applied again.
  if (holder instanceof Actor && isCreature(holder)) source.system.commits = creature(holder).commits;
  await store(JSON.stringify(source));
  await report([{ name: source.name, mends }]);
}

function mendedFields(holder: Holder, mends: PlacedMend[], itemId?: string | null): object {
  const paths = mends.filter(({ item }) => item?.id === itemId).map(({ path }) => `system.${path}`);
  const fields = paths.map((path) => [path, foundry.utils.getProperty(holder._source, path)]);
  return foundry.utils.expandObject(Object.fromEntries(fields));
}

/** The values were mended in memory as the world loaded, so the write must not be skipped as no difference. */
async function save({ holder, mends }: Repair): Promise<void> {
  if (!holder) throw new Error(t("Mend.orphan"));
  const mendedItems =
    holder instanceof Actor ? holder.items.filter(({ id }) => mends.some(({ item }) => item?.id === id)) : [];
  const items = mendedItems.map((item) => ({ _id: item.id, ...mendedFields(item, mends, item.id) }));
  // One write, since a token's actor is made anew from what is stored, wrong values included, after each.
  const update: object = { ...mendedFields(holder, mends), ...(items.length > 0 && { items }) };
  if (!(await holder.update(update, { ...committed(), diff: false }))) throw new Error(t("Mend.refused"));
}

function repairsOfWorld(): Repair[] {
  const listed = [...game.actors, ...game.items].map((holder) => ({
    name: holder.name,
    holder,
    mends: takeMends(holder),
  }));
  const placed = game.scenes.contents.flatMap((scene) => {
    const mends = takeMends(scene);
    return scene.tokens.contents
      .filter(({ actorLink }) => !actorLink)
      .map((token) => ({
        name: `${scene.name} › ${token.name}`,
        holder: token.actor,
        mends: mends.filter((mend) => mend.token === token.id),
      }));
  });
  return [...listed, ...placed].filter(({ mends }) => mends.length > 0);
}

/** Documents that Foundry itself could not load. They stay in the world's files, out of sight. */
function unloaded(): string[] {
  const collections = [game.actors, game.items, ...game.actors.contents.map(({ items }) => items)];
  return collections.flatMap(({ invalidDocumentIds }) =>
    [...invalidDocumentIds].map((id) => t("Mend.unloaded", { id })),
  );
}

function isNewerWorld(): boolean {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
  const sources = [...game.actors, ...game.items].map(({ _source }) => _source);
  return [...sources, ...tokens.map(({ _source }) => _source.delta)].some(isNewer);
}

/** Stores what was mended as the world loaded. One failure stops nothing else, and a second run finds nothing to do. */
export async function migrateWorld(): Promise<void> {
  if (!game.user.isGM) return;
  if (isNewerWorld()) return void ui.notifications?.warn(t("Mend.newerWorld"), { permanent: true, console: false });
  if (!(await becomeCommitter())) return;
  const [saved, failures]: [Repair[], string[]] = [[], unloaded()];
  for (const repair of repairsOfWorld()) {
    try {
      await exclusively(() => save(repair));
      saved.push(repair);
    } catch (error) {
      failures.push(`${repair.name}: ${error instanceof Error ? error.message : ""}`);
    }
  }
  await report(saved, failures);
}
