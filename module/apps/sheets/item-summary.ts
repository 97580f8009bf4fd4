import { creature, isCreature } from "../../data/creature.ts";
import {
  ammunitionRows,
  GearModel,
  isPhysical,
  isReady,
  PowerModel,
  SkillModel,
  TraitModel,
  WeaponModel,
} from "../../data/items/models.ts";
import { formatSigned, t } from "../../foundry/i18n.ts";
import { attributeName } from "../../foundry/names.ts";
import { ruleset, switches } from "../../foundry/settings.ts";
import { sum } from "../../rules/arithmetic.ts";
import { diceFormula, diceOf } from "../../rules/dice.ts";
import { weaponFits } from "../../rules/reach.ts";
import { shownAttribute } from "../../rules/rulesets.ts";
import { diceFor, rangeFor } from "../../table/item-numbers.ts";
import { isUsable, readMeans, useLimitOf, type Usable } from "../../table/means.ts";
import { areaTags } from "../area-text.ts";
import { limitText } from "../uses.ts";

type Fact = string | false | 0 | undefined;

function rangeFacts(model: Usable): string[] {
  const { actor } = model.parent;
  const { area } = readMeans(model);
  const range = isCreature(actor) && rangeFor(actor, model);
  const far = range
    ? `${t(`Range.${range.key}`)} ${t("Sheet.metres", { metres: range.metres })}`
    : t(`Range.${model.range.key}`);
  // A cone or line goes as far as it is long.
  return [...(!area || area.shape === "burst" ? [far] : []), ...areaTags(area)];
}

function useFacts(model: PowerModel | GearModel): Fact[] {
  if (model.use === "none") return [];
  // "Melee" says nothing of a potion.
  const byHand = model instanceof GearModel && model.use !== "damage" && model.range.key === "melee";
  return [
    t(model.use === "damage" ? `DamageType.${model.damage.type}` : `Sheet.Use.${model.use}`),
    ...(byHand ? areaTags(readMeans(model).area) : rangeFacts(model)),
  ];
}

function weaponFacts(model: WeaponModel): Fact[] {
  const { actor } = model.parent;
  const build = { size: model.size, sizeAdjusted: model.properties.has("sizeAdjusted") };
  return [
    t(`DamageType.${model.damage.type}`),
    ...rangeFacts(model),
    ...[...model.properties].map((key) => t(`Property.${key}`)),
    isCreature(actor) && !weaponFits(creature(actor).body.size, build) && t("Sheet.tooSmall"),
    isCreature(actor) &&
      model.ammunition !== "" &&
      t("Sheet.shots", { count: sum(ammunitionRows(model).map(({ quantity }) => quantity)) }),
  ];
}

function facts({ system }: Item.Implementation): Fact[] {
  if (system instanceof WeaponModel) return weaponFacts(system);
  if (system instanceof TraitModel) return [...system.eases].map((key) => t(`Sheet.Ease.${key}`));
  if (system instanceof SkillModel) {
    const attribute = attributeName(shownAttribute(ruleset(), system.attribute));
    return [`${attribute} ${formatSigned(system.bonus)}`, ...[...system.serves].map((key) => t(`Sheet.Serves.${key}`))];
  }
  if (system instanceof PowerModel) {
    const { amount, pool } = system.cost;
    const limit = useLimitOf(system);
    return [
      t(`ActionKind.${system.action}`),
      amount && `${amount} ${t(`Pool.${pool}`)}`,
      limit && limitText(limit),
      ...useFacts(system),
    ];
  }
  if (!(system instanceof GearModel)) return [];
  return [
    system.protection && `${system.schema.fields.protection.label} ${system.protection}`,
    switches().block && system.blockBonus && `${t("Defence.block")} ${formatSigned(system.blockBonus)}`,
    ...useFacts(system),
  ];
}

/** What an item is, in a few words each: under its name on both sheets. */
export function itemFacts(item: Item.Implementation): string[] {
  const { system } = item;
  const gives =
    (system instanceof GearModel && system.protection + system.blockBonus > 0) || item.transferredEffects.length > 0;
  const repeated = gives && isPhysical(system) && isReady(system) && !system.inUse;
  return [...facts(item), repeated && t("Sheet.countsOnce")].flatMap((fact) =>
    fact && fact !== item.name ? fact : [],
  );
}

/** The dice that using an item rolls, and where they come from. */
export function itemDice({ system, actor }: Item.Implementation): { value: string; hint: string } | null {
  if (!isUsable(system)) return null;
  const rolled = diceFor(system);
  if (!rolled) return null;
  const { attribute, dice } = rolled;
  const part = "use" in system && system.use === "healing" ? system.healing : system.damage;
  const value = diceFormula(dice);
  const bonus = part.bonus ? ` ${formatSigned(part.bonus)}` : "";
  if (diceOf(part.formula)) return { value, hint: t("Source.formula", { formula: part.formula }) + bonus };
  if (!isCreature(actor)) return null;
  const from = { attribute: attributeName(attribute), score: creature(actor).score(attribute) };
  return { value, hint: t("Source.dice", from) + (bonus && `,${bonus}`) };
}
