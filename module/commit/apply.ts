import { isVitalChange, type Commit, type Part } from "../data/cards/record.ts";
import { conditionEffects, conditionFlags, conditionSource } from "../data/conditions.ts";
import { creature, isCreature } from "../data/creature.ts";
import { vitalsOf } from "../data/vitals.ts";
import { actorOf } from "../foundry/lookup.ts";
import { applyChanges, changesBetween, type VitalChange } from "../rules/changes.ts";
import type { Vitals } from "../rules/vitals.ts";
import { applyBands, applyDocumentChange, COMMITTED } from "./apply-documents.ts";

const REMEMBERED_COMMITS = 12;

/** Ids leave the list oldest first, so while the one before it is there, a missing id was never applied. */
export function isPending(id: string, { actor: uuid, after }: Part): boolean {
  const actor = actorOf(uuid);
  const commits = isCreature(actor) && creature(actor).commits;
  if (!commits || commits.includes(id)) return false;
  return after ? commits.includes(after) : commits.length < REMEMBERED_COMMITS;
}

async function storeConditions(actor: Actor.Implementation, changes: VitalChange[]): Promise<void> {
  const created: ActiveEffect.CreateData[] = [];
  const updated: ActiveEffect.UpdateData[] = [];
  const deleted: string[] = [];
  for (const change of changes) {
    if (change.kind !== "condition") continue;
    const effects = conditionEffects(actor, change.key);
    if (!change.to) deleted.push(...effects.flatMap(({ id }) => id ?? []));
    else if (effects[0]) updated.push({ _id: effects[0].id, disabled: false, flags: conditionFlags(change.to) });
    else created.push(conditionSource(change.key, change.to));
  }
  if (deleted.length > 0) await actor.deleteEmbeddedDocuments("ActiveEffect", deleted, { ...COMMITTED });
  if (updated.length > 0) await actor.updateEmbeddedDocuments("ActiveEffect", updated, { ...COMMITTED });
  if (created.length > 0) await actor.createEmbeddedDocuments("ActiveEffect", created, { ...COMMITTED, keepId: true });
}

function storedFields(changes: VitalChange[], after: Vitals): object {
  const fields = changes.map((change) => {
    if (change.kind === "pool") return { [change.key]: { value: change.to } };
    if (change.kind === "counter") return { [change.key]: change.to };
    if (change.kind === "wound") return { wounds: after.wounds };
    return change.kind === "turn" ? { turn: after.turn } : {};
  });
  return Object.assign({}, ...fields);
}

/** Every write but the last is harmless when repeated. The last holds the pools, and the id that says it is done. */
async function applyPart(id: string, part: Part): Promise<void> {
  const { lasting, changes } = part;
  const actor = actorOf(part.actor);
  if (!actor || !isPending(id, part)) return;
  const all = [...lasting, ...changes];
  const target = () =>
    [lasting, changes].reduce((vitals, list) => applyChanges(vitals, list.filter(isVitalChange)), vitalsOf(actor));

  await storeConditions(actor, changesBetween(vitalsOf(actor), target()));
  for (const change of all) if (!isVitalChange(change)) await applyDocumentChange(actor, change);
  await applyBands(all);

  // Read again, in case someone edited the sheet during the writes above, or finished this very commit.
  if (!isPending(id, part)) return;
  const final = target();
  const ticked = all.findLast((change) => change.kind === "ticked");
  const system = {
    ...storedFields(changesBetween(vitalsOf(actor), final), final),
    ...(ticked && { ticked: ticked.to }),
    commits: [...creature(actor).commits, id].slice(-REMEMBERED_COMMITS),
  };
  await actor.update({ system }, { ...COMMITTED });
}

/** Applies whatever part of a commit has not been applied yet. */
export async function applyCommit({ id, parts }: Commit): Promise<void> {
  // An unlinked token inherits its base actor's fields, ids included, so it must be written before that actor is.
  const onScene = (part: Part) => Number(part.actor.startsWith("Scene."));
  const failures: unknown[] = [];
  for (const part of parts.toSorted((a, b) => onScene(b) - onScene(a))) {
    // A write fails when someone has just deleted what it was for. The second try knows that, and does the rest.
    await applyPart(id, part)
      .catch(() => applyPart(id, part))
      .catch((error: unknown) => failures.push(error));
  }
  if (failures.length > 0) throw failures[0];
}
