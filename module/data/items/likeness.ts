import { effectChanges } from "../../foundry/effects.ts";
import { oncePerReading } from "../../foundry/reading.ts";
import { same } from "../../rules/changes.ts";
import { groupBy } from "../../rules/groups.ts";
import { conditionIn, ownKeyOf } from "../conditions.ts";

/** What an item is, leaving out how many there are and whether they are in hand. */
function essenceOf({ _source, effects }: Item.Implementation) {
  return {
    system: { ..._source.system, quantity: null, equipped: null },
    effects: effects.map((effect) => {
      const { name, disabled, transfer, statuses } = effect;
      const condition = ownKeyOf(effect) && conditionIn(effect);
      return { name, disabled, transfer, statuses: [...statuses], changes: effectChanges(effect), condition };
    }),
  };
}

export function isSameThing(a: Item.Implementation, b: Item.Implementation): boolean {
  return a === b || (a.type === b.type && a.name === b.name && same(essenceOf(a), essenceOf(b)));
}

const itemsByName = oncePerReading(({ items }: Actor.Implementation) => groupBy(items.contents, ({ name }) => name));

/** The rows of an actor's sheet that hold the same thing as an item, from the top. */
export function rowsOf(item: Item.Implementation, actor = item.actor): Item.Implementation[] {
  if (!actor) return [item];
  const namesakes = itemsByName(actor).get(item.name) ?? [];
  return namesakes.filter((other) => isSameThing(item, other)).toSorted((a, b) => a.sort - b.sort);
}
