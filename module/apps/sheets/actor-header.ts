import { adjustPool } from "../../actions/pools.ts";
import { afterUpdate, creature } from "../../data/creature.ts";
import { formatSigned, t } from "../../foundry/i18n.ts";
import { attributeName } from "../../foundry/names.ts";
import { ruleset } from "../../foundry/settings.ts";
import { isOneOf } from "../../rules/arithmetic.ts";
import {
  MAX_SCORE,
  MIN_SCORE,
  modifierOf,
  POINTS_PER_MODIFIER,
  POOLS,
  type Attribute,
} from "../../rules/attributes.ts";
import { checkFormula } from "../../rules/checks.ts";
import { LIMITS } from "../../rules/limits.ts";
import { dieFormula, tierOf } from "../../rules/tiers.ts";
import { parseAdjustment } from "../../rules/typed-numbers.ts";
import { update } from "./editing.ts";
import { BadInput, fieldView, readField, shown, typedNumber, type Entry } from "./fields.ts";
import { derivedView, sourceOf } from "./sources.ts";

function attributeView(actor: Actor.Implementation, key: Attribute) {
  const { mode } = ruleset();
  const model = creature(actor);
  const [base, score] = [model._source.attributes[key].value, model.attributes[key].value];
  const show = (value: number) => (mode === "modifier" ? formatSigned(modifierOf(value)) : shown(value));
  const label = attributeName(key);
  const die = t("Source.tier", { score, die: dieFormula(tierOf(score)) });
  const source = sourceOf(actor, `attributes.${key}.value`);
  return {
    key,
    label,
    value: show(base),
    total: show(base) === show(score) ? "" : show(score),
    formula: checkFormula({ mode, score }).replace("-", "−"),
    source: mode === "modifier" ? `${source}. ${t("Source.modifier", { points: POINTS_PER_MODIFIER })}` : source,
    hint: [mode !== "modifier" && die, t("Sheet.rollHint")].filter(Boolean).join(". "),
  };
}

/** What stays in view on every tab. */
export function headerView(actor: Actor.Implementation) {
  const model = creature(actor);
  const tier = tierOf(model.level);
  const ofLevel = { hint: t("Source.level", { level: model.level }) };
  return {
    level: fieldView(actor, "level", { label: t("Counter.level") }),
    xp: fieldView(actor, "xp", { label: t("Counter.xp") }),
    levelDie: { ...ofLevel, label: t("Sheet.die"), value: dieFormula(tier) },
    levelScale: { ...ofLevel, label: t("Sheet.levelScale"), value: tier.scale },
    attributes: ruleset().attributes.map((key) => attributeView(actor, key)),
    pools: POOLS.map((key) => {
      const { value, max } = model[key];
      const label = t(`Pool.${key}`);
      const maximum = derivedView(actor, `${key}.max`, max, t("Sheet.maximum", { pool: label }));
      return { key, label, value, maximum, share: max > 0 ? value / max : 0 };
    }),
  };
}

function typedAdjustment(typed: string) {
  const adjustment = parseAdjustment(typed);
  const text = typed.slice(0, 40);
  if (!typed.trim()) throw new BadInput(t("Hint.pool"));
  if ("problem" in adjustment) throw new BadInput(t(`Input.${adjustment.problem}`, { text, max: LIMITS.number }));
  if (!Number.isInteger(adjustment.value)) throw new BadInput(t("Input.notWhole", { text }));
  return adjustment;
}

function typedValue(actor: Actor.Implementation, entry: Entry): unknown {
  const [, key] = entry.name.split(".");
  if (key === "attributes" && ruleset().mode === "modifier") {
    const bounds = { min: modifierOf(MIN_SCORE), max: modifierOf(MAX_SCORE), integer: true };
    return (typedNumber(entry.value, bounds) ?? 0) * POINTS_PER_MODIFIER;
  }
  if (!isOneOf(["money", "xp"], key) || !entry.value.trim()) return readField(actor, entry);
  const { value, relative } = typedAdjustment(entry.value);
  return readField(actor, { ...entry, value: String(relative ? creature(actor)._source[key] + value : value) });
}

/** Stores one field of an actor. A pool that was full stays full when the edit raises its maximum. */
export async function saveActorField(actor: Actor.Implementation, entry: Entry): Promise<unknown> {
  const pool = POOLS.find((key) => entry.name === `system.${key}.value`);
  if (pool) return adjustPool({ actor, pool, ...typedAdjustment(entry.value) });

  const changes = { [entry.name]: typedValue(actor, entry) };
  const before = creature(actor);
  const after = creature(afterUpdate(actor, changes));
  for (const key of POOLS) {
    const { value, max } = before[key];
    if (after[key].max !== max)
      changes[`system.${key}.value`] = value === max ? after[key].max : Math.min(value, after[key].max);
  }
  return update(actor, changes);
}
