import type { Draft } from "../commit/draft.ts";
import type { Delivery } from "../data/cards/attack.ts";
import { enchantmentOf } from "../data/conditions.ts";
import { WeaponModel } from "../data/items/models.ts";
import { settle } from "../rules/harm.ts";
import { afflict, withoutConditions } from "../rules/vitals.ts";
import type { Usable } from "./attack/weaponry.ts";

/** The same for each use of one item, so that using it again renews its effect and does not stack it. */
function deliveredId(item: string, effect: string): string {
  return item.slice(0, 8) + effect.slice(8);
}

/** What an item leaves on its targets besides damage and healing; null if nothing. */
export function deliveryOf(model: Usable): Delivery | null {
  const { id, name, img } = model.parent;
  const use = model instanceof WeaponModel ? null : model;
  const rounds = use?.rounds ?? null;
  const effects = model.parent.effects
    .filter(({ transfer, disabled }) => !transfer && !disabled)
    .map((effect) => ({ ...enchantmentOf(effect), rounds, id: deliveredId(id ?? "", effect.id ?? "") }));
  if (use?.use === "protection" && use.ward > 0) {
    const changes = [{ key: "system.protection", operation: "add" as const, value: String(use.ward) }];
    effects.push({ id: id ?? "", name, img: img ?? "", changes, statuses: [], rounds });
  }
  const delivery: Delivery = { inflicts: use?.inflicts ?? "", cures: [...(use?.cures ?? [])], rounds, effects };
  return delivery.inflicts || delivery.cures.length + effects.length > 0 ? delivery : null;
}

export function deliver(
  draft: Draft,
  target: Actor.Implementation,
  { inflicts, cures, rounds, effects }: Delivery,
): void {
  draft.update(target, (vitals) => {
    const cured = withoutConditions(vitals, ...cures);
    return settle(inflicts ? afflict(cured, inflicts, rounds === null ? {} : { rounds }) : cured);
  });
  for (const { id, ...effect } of effects) {
    const old = target.effects.get(id);
    // Players write their own items, and ownership is what every request is checked against.
    const to = { ...effect, changes: effect.changes.filter(({ key }) => !key.startsWith("ownership")) };
    draft.change(target, { kind: "effect", effect: id, from: old ? enchantmentOf(old) : null, to });
  }
}
