import { isCreature } from "../data/creature.ts";
import { diceAttribute, potencyDice, rangeOf } from "../fight/means.ts";
import { ruleset } from "../foundry/settings.ts";
import type { Attribute } from "../rules/attributes.ts";
import type { Dice } from "../rules/dice.ts";
import type { AttackRange } from "../rules/reach.ts";
import { shownAttribute } from "../rules/rulesets.ts";
import { statsOf } from "./fighter.ts";
import { readMeans, type MeansSource, type Usable } from "./means.ts";

export function rangeFor(actor: Actor.Implementation, source: MeansSource): AttackRange {
  return rangeOf(statsOf(actor), readMeans(source));
}

/** The dice of an item's damage or healing, and the attribute that gives them where it has no formula. */
export function diceFor(model: Usable): { dice: Dice; attribute: Attribute } | null {
  const { actor } = model.parent;
  const means = readMeans(model);
  const potency = means.healing ?? means.damage;
  if (!potency) return null;
  return {
    dice: potencyDice(ruleset(), isCreature(actor) ? statsOf(actor) : null, means, potency),
    attribute: shownAttribute(ruleset(), diceAttribute(ruleset(), means, potency)),
  };
}
