import * as read from "../commit/readers.ts";
import { refuse } from "../commit/refusal.ts";
import { procedure } from "../commit/requests.ts";
import { GearModel, PowerModel } from "../data/items/models.ts";
import { vitalsOf } from "../data/vitals.ts";
import { switches } from "../foundry/settings.ts";
import { VISIBILITIES } from "../foundry/visibility.ts";
import { plus, type Dice } from "../rules/dice.ts";
import { heal, restore } from "../rules/harm.ts";
import { LIMITS } from "../rules/limits.ts";
import { modifierTotal, type Modifier } from "../rules/modifiers.ts";
import { luckModifiers } from "../rules/vitals.ts";
import { adjusted, readAdjustments, type Adjustments } from "./adjustments.ts";
import { diceFor, headingOf, isAttack } from "./attack/weaponry.ts";
import { deliver, deliveryOf } from "./delivery.ts";
import { pay, priceOf } from "./price.ts";

export function healingOf(
  user: Actor.Implementation,
  model: PowerModel | GearModel,
  adjustments: Adjustments,
): { dice: Dice; modifiers: Modifier[] } | null {
  if (model.use !== "healing") return null;
  const { modifiers } = adjusted({ modifiers: luckModifiers(vitalsOf(user)) }, adjustments);
  return { dice: plus(diceFor(model, model.healing), model.healing.bonus + modifierTotal(modifiers)), modifiers };
}

/** Uses a power or consumable that nobody defends against: it heals, protects or leaves an effect. */
export const useItem = procedure(
  "useItem",
  {
    item: read.ownItem(PowerModel, GearModel),
    targets: read.listOf(read.anyActor, LIMITS.targets),
    free: read.flag,
    adjustments: readAdjustments,
    visibility: read.oneOf(VISIBILITIES),
  },
  {
    alone: true,
    async run({ item, targets, free, adjustments, visibility }, draft) {
      const user = read.requireOwner(draft.sender, item.parent.actor);
      if (isAttack(item)) refuse("Request.malformed");
      draft.tell(user, { ...headingOf(item), rule: "items" }, visibility);
      pay(draft, user, priceOf(item, free));

      const healing = healingOf(user, item, adjustments);
      const roll = healing && (await draft.roll(healing.dice));
      const amount = Math.max(0, roll?.total ?? 0);
      const { pool } = item.healing;
      if (roll)
        draft.note(user, {
          key: "Use.healing",
          terms: { pool: `Pool.${pool}` },
          value: amount,
          roll,
          modifiers: healing.modifiers,
          tone: "good",
        });
      else draft.note(user, { key: "Use.used", terms: { action: `ActionKind.${priceOf(item).action}` } });

      const delivery = deliveryOf(item);
      for (const target of new Set(targets)) {
        draft.update(target, (vitals) =>
          pool === "life" ? heal(vitals, amount, switches()) : restore(vitals, pool, amount),
        );
        if (delivery) deliver(draft, target, delivery);
      }
    },
  },
);
