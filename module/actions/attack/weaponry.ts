import type { Phrase } from "../../data/cards/card.ts";
import { creature } from "../../data/creature.ts";
import { PowerModel, WeaponModel, type GearModel } from "../../data/items/models.ts";
import { ruleset } from "../../foundry/settings.ts";
import { clamp } from "../../rules/arithmetic.ts";
import type { Manoeuvre } from "../../rules/attack.ts";
import type { Attribute } from "../../rules/attributes.ts";
import { ladderDice } from "../../rules/damage-dice.ts";
import type { DamageType } from "../../rules/damage.ts";
import { diceFormula, diceOf, plus, type Dice } from "../../rules/dice.ts";
import { LIMITS } from "../../rules/limits.ts";
import { attackRange, type AttackRange } from "../../rules/reach.ts";

export type Usable = WeaponModel | PowerModel | GearModel;

/** What an attack is made with. */
export type Means = Usable | "unarmed" | Manoeuvre;

const BODY_ICONS = {
  unarmed: "systems/escala/icons/fist.svg",
  push: "systems/escala/icons/push.svg",
  grapple: "systems/escala/icons/grab.svg",
  trip: "systems/escala/icons/tripwire.svg",
};

export function isAttack(model: Usable): boolean {
  return model instanceof WeaponModel || model.use === "damage" || (model.use === "effect" && model.hostile);
}

export function headingOf(means: Means): { title: Phrase; img: string } {
  if (typeof means !== "string") {
    return {
      title: { key: "Check.named", data: { name: means.parent.name.slice(0, LIMITS.text) } },
      img: means.parent.img ?? "",
    };
  }
  return { title: { key: means === "unarmed" ? "Attack.unarmed" : `Manoeuvre.${means}` }, img: BODY_ICONS[means] };
}

/** An item's own formula, or else the dice of its attribute. An item that nobody holds is rolled at a score of 0. */
export function diceFor(model: Usable, { formula, attribute }: { formula: string; attribute: Attribute | "" }): Dice {
  const { actor } = model.parent;
  const power = model instanceof PowerModel;
  const score = actor ? creature(actor).score(attribute || (power ? ruleset().roles.power : "dexterity")) : 0;
  return diceOf(formula) ?? ladderDice(power ? "power" : "weapon", score);
}

/** The damage that an item deals, its own bonus included; null if it deals none. */
export function damageOf(model: Usable): { dice: Dice; formula: string; type: DamageType } | null {
  if (!(model instanceof WeaponModel) && model.use !== "damage") return null;
  const { terms, bonus } = plus(diceFor(model, model.damage), model.damage.bonus);
  // A card keeps the formula, and reads it back within the limits.
  const dice = { terms, bonus: clamp(bonus, -LIMITS.number, LIMITS.number) };
  return { dice, formula: diceFormula(dice), type: model.damage.type };
}

export function rangeOf(actor: Actor.Implementation, means: Means): AttackRange {
  const { body } = creature(actor);
  if (typeof means === "string") return attackRange(body, { key: "melee" });
  // Only a weapon is built for a size; a power grows with whoever uses it.
  const built =
    means instanceof WeaponModel ? { properties: [...means.properties], size: means.size } : { size: body.size };
  return attackRange(body, { ...means.range, ...built });
}
