import { isCreature } from "../../../data/creature.ts";
import { GearModel, PowerModel } from "../../../data/items/models.ts";
import { formatSigned, t } from "../../../foundry/i18n.ts";
import { attributeName } from "../../../foundry/names.ts";
import { switches } from "../../../foundry/settings.ts";
import { POOLS } from "../../../rules/attributes.ts";
import { DAMAGE_TYPE_RULES } from "../../../rules/damage-types.ts";
import { DAMAGE_TYPES } from "../../../rules/damage.ts";
import { diceFormula } from "../../../rules/dice.ts";
import { diceFor } from "../../../table/item-numbers.ts";
import { isAttack, type Usable } from "../../../table/means.ts";
import { attributeField, listed, lower, shownName } from "./choices.ts";
import { hurts, USABLE } from "./target.ts";
import { topic, type Field } from "./topic.ts";

type Part = { formula: string; bonus: number };

function diceFields({ parent }: Usable, path: string, { formula }: Part): Field[] {
  return [
    { path: `${path}.formula`, placeholder: t("Sheet.byAttribute") },
    !formula && attributeField(parent, `${path}.attribute`, { optional: true }),
    `${path}.bonus`,
  ];
}

/** Dice that go by an attribute are not known until somebody holds the item. */
function amount(model: Usable, { formula, bonus }: Part, what: string): string {
  const rolled = diceFor(model);
  if (!rolled) return what;
  if (formula || isCreature(model.parent.actor)) return t("Says.dice", { dice: diceFormula(rolled.dice), what });
  const attribute = attributeName(rolled.attribute) + (bonus ? ` ${formatSigned(bonus)}` : "");
  return t("Says.byAttribute", { what, attribute });
}

/** The flag that makes its damage linger, under rules that have such effects. */
function lingerer(model: Usable) {
  return (switches().damageEffects && DAMAGE_TYPE_RULES[model.damage.type].lingers) || false;
}

export const damage = topic(USABLE, {
  block: "damage",
  rule: "damageTypes",
  applies: hurts,
  fields(model) {
    const lingers = lingerer(model);
    const blast = DAMAGE_TYPE_RULES[model.damage.type].blast === true && model.area.shape === "none";
    return [
      listed("damage.type", DAMAGE_TYPES, "DamageType"),
      ...diceFields(model, "damage", model.damage),
      blast && "damage.radius",
      lingers && `damage.${lingers}`,
    ];
  },
  says(model) {
    const lingers = lingerer(model);
    const deals = t("Says.deals", { amount: amount(model, model.damage, t(`Says.Damage.${model.damage.type}`)) });
    // A gas may do nothing but carry its agent.
    const isHarmless = model.damage.formula === "0" && model.damage.bonus === 0;
    return { does: [!isHarmless && deals, lingers && model.damage[lingers] && t(`Says.${lingers}`)] };
  },
});

export const healing = topic([PowerModel, GearModel], {
  block: "healing",
  rule: "items",
  applies: ({ use }) => use === "healing",
  fields: (model) => [listed("healing.pool", POOLS, "Pool"), ...diceFields(model, "healing", model.healing)],
  says: (model) => ({
    does: t("Says.restores", { amount: amount(model, model.healing, lower(t(`Pool.${model.healing.pool}`))) }),
  }),
});

export const ward = topic([PowerModel, GearModel], {
  block: "use",
  rule: "items",
  applies: ({ use }) => use === "protection",
  fields: () => ["ward"],
  says: (model) => ({ does: model.ward > 0 && t("Says.protection", { amount: model.ward }) }),
});

export const attack = topic(USABLE, {
  block: "attack",
  rule: "attack",
  extra: true,
  applies: isAttack,
  fields: ({ parent }) => [attributeField(parent, "attack.attribute", { optional: true }), "attack.bonus"],
  says({ attack: { attribute, bonus } }) {
    const check = shownName(attribute || "dexterity") + (bonus ? ` ${formatSigned(bonus)}` : "");
    return { also: Boolean(attribute || bonus) && t("Says.check", { check }) };
  },
});
