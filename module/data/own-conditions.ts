/** Finds the conditions of a table's own: on an item, in the world, or among the examples. */
import { addChanges, isBlank } from "../foundry/effects.ts";
import { t } from "../foundry/i18n.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { keysOf } from "../rules/arithmetic.ts";
import { CONDITION_KEYS, isOwn, type Affliction, type Condition, type ConditionKey } from "../rules/conditions.ts";
import { CORE_STATUSES, EXAMPLE_CONDITIONS, statusOf } from "../rules/example-conditions.ts";
import { conditionFields, conditionIn, conditionName, ownKeyOf } from "./conditions.ts";
import { ConditionModel } from "./items/condition.ts";

/** The condition that an item of that type, or an effect, is. */
export function afflictionOf(document: unknown): Affliction | undefined {
  if (document instanceof ActiveEffect.implementation) {
    const key = ownKeyOf(document);
    return key && { key, condition: conditionIn(document) };
  }
  const model: unknown = document instanceof Item && document.system;
  return model instanceof ConditionModel ? { key: model.key, condition: model.condition } : undefined;
}

function examples(): Affliction[] {
  return keysOf(EXAMPLE_CONDITIONS).map((id) => {
    const { img, changes, save, ...counts } = EXAMPLE_CONDITIONS[id];
    const texts = { name: t(`Example.${id}.name`), note: t(`Example.${id}.note`) };
    return {
      key: `own:${id}`,
      condition: { ...counts, own: { ...texts, img, changes, save, helpless: false, countsAs: "" } },
    };
  });
}

/** Where two have one key, the first counts. */
export function ownConditions(holder?: Item.Implementation | Actor.Implementation): Affliction[] {
  return [
    ...[...(holder?.effects ?? []), ...game.items].flatMap((document) => afflictionOf(document) ?? []),
    ...examples(),
  ];
}

/** What giving a key means. Undefined for one of one's own that has been deleted. */
export function findCondition(key: ConditionKey, holder?: Item.Implementation): Condition | undefined {
  return isOwn(key) ? ownConditions(holder).find((found) => found.key === key)?.condition : {};
}

/** The name of every condition that can be chosen, by key. */
export function conditionChoices(holder?: Item.Implementation | Actor.Implementation): Record<string, string> {
  const choices: Record<string, string> = {};
  for (const key of CONDITION_KEYS) choices[key] = conditionName(key);
  for (const { key, condition } of ownConditions(holder)) choices[key] ??= conditionName(key, condition);
  return choices;
}

/** The example that an effect stands for, if it is Foundry's Blind or Invisible and nothing else. */
function exampleIn(effect: ActiveEffect.Implementation): ConditionKey | undefined {
  const status = keysOf(CORE_STATUSES).find((id) => effect.statuses.has(id));
  if (!status || !(effect.parent instanceof Actor) || effect.statuses.size > 1) return undefined;
  return isBlank(effect) && !effect._source.flags[SYSTEM_ID]?.own ? `own:${CORE_STATUSES[status]}` : undefined;
}

/** Makes a status that is being switched on from a token's HUD the condition as this world has it. */
export function adoptExample(effect: ActiveEffect.Implementation): void {
  const key = exampleIn(effect);
  const found = key && findCondition(key);
  const { rounds = found?.rounds } = conditionIn(effect);
  if (key && found) effect.updateSource(conditionFields(key, { ...found, rounds }));
}

/** Gives a condition its status, and makes Foundry's Blind and Invisible do what the examples do. Nothing is stored. */
export function prepareCondition(effect: ActiveEffect.Implementation): void {
  const key = ownKeyOf(effect);
  if (key && effect.parent instanceof Actor) effect.statuses.add(statusOf(key));
  if (key) return;
  const example = exampleIn(effect);
  if (example) foundry.utils.setProperty(effect.flags, `${SYSTEM_ID}.own`, { key: example });
  for (const status of keysOf(CORE_STATUSES))
    if (effect.statuses.has(status)) addChanges(effect, EXAMPLE_CONDITIONS[CORE_STATUSES[status]].changes);
}
