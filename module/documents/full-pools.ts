import { isCommitted } from "../commit/stamp.ts";
import { creature, isCreature } from "../data/creature.ts";
import { POOLS, type PoolKey } from "../rules/attributes.ts";

type Part = Item.Implementation | ActiveEffect.Implementation;

/** The pools that were full before this user's latest edit of an item or effect, by the actor's UUID. */
const full = new Map<string, [pool: PoolKey, value: number][]>();

function bearerOf({ parent }: Part): Actor.Implementation | null {
  const actor = parent instanceof Item ? parent.actor : parent;
  return isCreature(actor) && !actor.pack ? actor : null;
}

/** What a card does is its own to account for. */
function noteFullPools(part: Part, options: object): void {
  const actor = bearerOf(part);
  if (!actor || isCommitted(options)) return;
  const model = creature(actor);
  const pools = POOLS.filter((key) => model._source[key].value === model[key].max);
  full.set(
    actor.uuid,
    pools.map((key) => [key, model[key].max]),
  );
}

function keepPoolsFull(part: Part, options: object, userId: string): void {
  const actor = bearerOf(part);
  if (!actor || userId !== game.user.id || isCommitted(options)) return;
  const model = creature(actor);
  const moved = full
    .get(actor.uuid)
    ?.filter(([key, value]) => model._source[key].value === value && model[key].max !== value);
  full.delete(actor.uuid);
  if (!moved?.length) return;
  void actor.update({ system: Object.fromEntries(moved.map(([key]) => [key, { value: model[key].max }])) });
}

/** A full pool follows its maximum as items and effects come and go, so a monster made tougher is not wounded. */
export function watchFullPools(): void {
  for (const hook of ["preCreateItem", "preCreateActiveEffect", "preUpdateActiveEffect"] as const)
    Hooks.on(hook, (part: Part, _data: unknown, options: object) => noteFullPools(part, options));
  for (const hook of ["preDeleteItem", "preDeleteActiveEffect"] as const) Hooks.on(hook, noteFullPools);
  for (const hook of ["createItem", "deleteItem", "createActiveEffect", "deleteActiveEffect"] as const)
    Hooks.on(hook, keepPoolsFull);
  Hooks.on("updateActiveEffect", (effect, _changes, options, userId) => keepPoolsFull(effect, options, userId));
}
