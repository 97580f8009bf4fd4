import { conditionEffects, conditionFields, conditionSource } from "../data/conditions.ts";
import type { VitalChange } from "../rules/changes.ts";
import type { ConditionKey } from "../rules/conditions.ts";
import type { Write } from "./write.ts";

/** What an actor's effects need for some changes of condition: each list is one write. */
export function dueConditions(actor: Actor.Implementation, changes: VitalChange[]) {
  const keys: ConditionKey[] = [];
  const created: ActiveEffect.CreateData[] = [];
  const updated: ActiveEffect.UpdateData[] = [];
  const deleted: string[] = [];
  for (const change of changes) {
    if (change.kind !== "condition") continue;
    const effects = conditionEffects(actor, change.key);
    if (change.to || effects.length > 0) keys.push(change.key);
    if (!change.to) deleted.push(...effects.flatMap(({ id }) => id ?? []));
    else if (effects[0])
      updated.push({ _id: effects[0].id, disabled: false, ...conditionFields(change.key, change.to) });
    else created.push(conditionSource(change.key, change.to));
  }
  const unlessEmpty = (list: unknown[], write: Write) => (list.length > 0 ? write : null);
  return {
    keys,
    deletion: unlessEmpty(deleted, (options) => actor.deleteEmbeddedDocuments("ActiveEffect", deleted, options)),
    update: unlessEmpty(updated, (options) => actor.updateEmbeddedDocuments("ActiveEffect", updated, options)),
    creation: unlessEmpty(created, (options) =>
      actor.createEmbeddedDocuments("ActiveEffect", created, { ...options, keepId: true }),
    ),
  };
}
