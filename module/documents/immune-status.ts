import { conditionIn, ownKeyOf } from "../data/conditions.ts";
import { creature, isCreature } from "../data/creature.ts";
import { notify } from "../foundry/i18n.ts";
import { isConditionKey } from "../rules/conditions.ts";
import { isImmune } from "../rules/nature.ts";

/** Keeps a token's HUD and macros from giving a condition that no step would, and says so. */
export function refusesImmune(effect: ActiveEffect.Implementation): boolean {
  const actor = effect.parent instanceof Actor ? effect.parent : null;
  if (!isCreature(actor)) return false;
  const nature = { immunities: [...creature(actor).immunities] };
  const keys = [ownKeyOf(effect), ...effect.statuses].filter(isConditionKey);
  const immune = keys.some((key) => isImmune(nature, key, conditionIn(effect)));
  if (immune) notify("warn", "Nature.cannotBeGiven", { name: actor.name });
  return immune;
}
