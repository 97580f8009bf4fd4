import { adjustPool } from "../../actions/pools.ts";
import { afterUpdate, creature } from "../../data/creature.ts";
import { formatSigned, t } from "../../foundry/i18n.ts";
import { attributeName } from "../../foundry/names.ts";
import { ruleset } from "../../foundry/settings.ts";
import { isOneOf } from "../../rules/arithmetic.ts";
import {
  ATTRIBUTES,
  MAX_SCORE,
  MIN_SCORE,
  modifierOf,
  POINTS_PER_MODIFIER,
  poolMaximum,
  POOLS,
  withModifier,
  type Attribute,
} from "../../rules/attributes.ts";
import { checkFormula } from "../../rules/checks.ts";
import { seemsCentimetres } from "../../rules/measures.ts";
import { SIZES } from "../../rules/size.ts";
import { dieFormula, tierOf } from "../../rules/tiers.ts";
import { parseNumber } from "../../rules/typed-numbers.ts";
import { promptHeight } from "../dialogs/height.ts";
import { update } from "./editing.ts";
import {
  adjustedCount,
  BadInput,
  fieldView,
  neededNumber,
  readField,
  shown,
  typedAdjustment,
  type Entry,
} from "./fields.ts";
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

function typedValue(actor: Actor.Implementation, entry: Entry): unknown {
  const model = creature(actor);
  const [, key, part] = entry.name.split(".");
  if (key === "attributes" && isOneOf(ATTRIBUTES, part) && ruleset().mode === "modifier") {
    const bounds = { min: modifierOf(MIN_SCORE), max: modifierOf(MAX_SCORE), integer: true };
    return withModifier(model._source.attributes[part].value, neededNumber(entry.value, bounds));
  }
  if (!isOneOf(POOLS, key) || !entry.value.trim()) return readField(actor, entry);
  return adjustedCount(model._source[key].max ?? poolMaximum(model.scoreFor(key)), entry.value);
}

async function askHeight(actor: Actor.Implementation, typed: number): Promise<void> {
  const height = await promptHeight(actor.name, typed);
  if (height !== null) await update(actor, { "system.height": height });
}

/** Stores one field of an actor. */
export async function saveActorField(actor: Actor.Implementation, entry: Entry): Promise<unknown> {
  const pool = POOLS.find((key) => entry.name === `system.${key}.value`);
  if (pool && !entry.value.trim()) throw new BadInput(t("Hint.pool"));
  if (pool) return adjustPool({ actor, pool, ...typedAdjustment(entry.value) });

  const bare = entry.name === "system.height" ? parseNumber(entry.value) : null;
  if (bare && "value" in bare && seemsCentimetres(bare.value, SIZES[creature(actor)._source.size].height)) {
    // Not awaited, or the sheet's later edits would wait for the answer.
    return void askHeight(actor, bare.value);
  }

  return updateKeepingPools(actor, { [entry.name]: typedValue(actor, entry) });
}

/** A pool that was full stays full when the edit raises its maximum. */
export function updateKeepingPools(actor: Actor.Implementation, edit: Record<string, unknown>): Promise<unknown> {
  const changes = { ...edit };
  const before = creature(actor);
  const after = creature(afterUpdate(actor, changes));
  for (const key of POOLS) {
    const { value, max } = before[key];
    if (after[key].max !== max)
      changes[`system.${key}.value`] = value === max ? after[key].max : Math.min(value, after[key].max);
  }
  return update(actor, changes);
}
