import { exclusively } from "../commit/committer.ts";
import { becomeCommitter } from "../commit/inbox.ts";
import { committed } from "../commit/stamp.ts";
import { isNewer, takeMends, type PlacedMend } from "../data/mend-documents.ts";
import { t } from "../foundry/i18n.ts";
import { report, type Holder } from "./mend-report.ts";

/** One actor's or item's share of a report. A token whose actor is gone has no holder. */
interface Repair {
  name: string;
  holder: Holder | null;
  mends: PlacedMend[];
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
