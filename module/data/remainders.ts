import { ruleset } from "../foundry/settings.ts";
import type { PoolKey } from "../rules/attributes.ts";
import { same } from "../rules/changes.ts";
import { remainderAfter, roomElsewhere, type Remainder } from "../rules/remainder.ts";
import type { CreatureModel } from "./creature.ts";

/** What to store beside a pool's new value, if anything. `change` is what was meant, where a bound cut it short. */
export function remainderUpdate(
  model: CreatureModel,
  key: PoolKey,
  { value, max = model[key].max, change = value - model[key].value }: { value: number; max?: number; change?: number },
): { remainders?: Partial<Record<PoolKey, Remainder>> } {
  const source = model._source;
  // A maximum typed on the sheet is the same under all rules.
  const room = source[key].max === null ? roomElsewhere(ruleset(), key, (name) => model.attributes[name].value) : 0;
  const stored = { value: source[key].value, remainder: source.remainders[key] };
  const remainder = remainderAfter(ruleset(), key, stored, {
    value,
    change,
    most: model[key].max + room,
    mostAfter: max + room,
  });
  return same(remainder, stored.remainder) ? {} : { remainders: { [key]: remainder } };
}
