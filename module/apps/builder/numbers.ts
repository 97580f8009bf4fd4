/** What a character's attributes and size come to, for the builder and for a level up. */
import { creature } from "../../data/creature.ts";
import { formatNumber, formatSigned, t } from "../../foundry/i18n.ts";
import { attributeName, defenceTerm } from "../../foundry/names.ts";
import { ruleset } from "../../foundry/settings.ts";
import { MAX_SCORE, MIN_SCORE, POOLS, type Attribute } from "../../rules/attributes.ts";
import { stepsIn } from "../../rules/budget.ts";
import { checkFormula } from "../../rules/checks.ts";
import { damageDice, type Ladder } from "../../rules/damage-dice.ts";
import { stepCost } from "../../rules/growth.ts";
import { shownAttribute } from "../../rules/rulesets.ts";
import type { Warning } from "../dialogs/prompt.ts";

export interface Figure {
  key: string;
  label: string;
  value: string;
  /** The attribute that gives it, if one does. */
  from?: Attribute;
}

export function figuresOf(actor: Actor.Implementation): Figure[] {
  const [model, rules] = [creature(actor), ruleset()];
  const { roles, mode, switches } = rules;
  const figure = (key: string, value: string, from?: Attribute, label = t(`Builder.Figure.${key}`)): Figure => ({
    key,
    label,
    value,
    from: from && shownAttribute(rules, from),
  });
  const dice = (key: string, ladder: Ladder, from: Attribute, label?: string) =>
    figure(key, damageDice(ladder, model.score(from)), from, label);
  const check = (key: string, from: Attribute, label?: string) =>
    figure(key, checkFormula({ mode, score: model.score(from) }).replace("-", "−"), from, label);
  return [
    ...POOLS.map((key) => figure(key, formatNumber(model[key].max), roles[key], t(`Pool.${key}`))),
    check("attack", "dexterity"),
    dice("weapon", "weapon", "dexterity"),
    dice("unarmed", "unarmed", "strength"),
    dice("power", "power", roles.power),
    check("dodge", roles.dodge, t(defenceTerm("dodge"))),
    ...(switches.block ? [dice("block", "unarmed", "constitution", t(defenceTerm("block")))] : []),
    figure("protection", formatNumber(model.armour)),
    check("initiative", roles.initiative),
    figure("stride", t("Sheet.metres", { metres: model.freeStride }), roles.stride),
    figure("reach", t("Sheet.metres", { metres: model.body.reach })),
    figure("carry", t("Sheet.kg", { weight: model.load.carry }), "strength"),
  ];
}

/** Steps as the sheet shows them: a score, or a signed modifier. */
export function stepsText(steps: number): string {
  return ruleset().mode === "modifier" ? formatSigned(steps) : formatNumber(steps);
}

/** The rows of the `attribute-steps` partial. */
export function attributeRows(actor: Actor.Implementation) {
  const [rules, figures] = [ruleset(), figuresOf(actor)];
  return rules.attributes.map((key) => {
    const score = creature(actor)._source.attributes[key].value;
    const steps = stepsIn(rules, score);
    return {
      key,
      steps,
      name: attributeName(key),
      line: t(`Builder.Attribute.${key}`),
      value: stepsText(steps),
      gives: figures.filter(({ from }) => from === key),
      mayLower: score - stepCost(rules) >= MIN_SCORE,
      mayRaise: score + stepCost(rules) <= MAX_SCORE,
    };
  });
}

export function overLimit(rows: { name: string; steps: number }[], limit: number): Warning[] {
  return rows
    .filter(({ steps }) => steps > limit)
    .map(({ name }) => ({ text: t("Builder.overLimit", { name, limit: stepsText(limit) }), rule: "characters" }));
}
