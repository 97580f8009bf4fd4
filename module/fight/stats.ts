import { clamp, isOneOf, keysOf, tableOf } from "../rules/arithmetic.ts";
import {
  ATTRIBUTES,
  MAX_SCORE,
  MIN_SCORE,
  POOL_BASE,
  poolMaximum,
  POOLS,
  type Attribute,
  type PoolKey,
} from "../rules/attributes.ts";
import { DAMAGE_TYPES } from "../rules/damage.ts";
import { stride } from "../rules/movement.ts";
import { joinAgainst, keysIn, type Nature } from "../rules/nature.ts";
import { shownAttribute, type Ruleset } from "../rules/rulesets.ts";
import { shiftSize, SIZE_KEYS, SIZES, type Size, type Sized } from "../rules/size.ts";
import { BOOST, POOL_BOOSTS } from "../rules/vitals.ts";
import { typedOr, type Derivation, type Term } from "./derivation.ts";

type Length = "space" | "height" | "stride" | "reach";
export type Bonuses = Record<"check" | "attack" | "damage" | "dodge" | "initiative" | "twice", number>;

/** The stored fields that effects change directly. In the game it is Foundry that applies those. */
export interface DirectFields {
  attributes: Record<Attribute, { value: number }>;
  size: Size;
  sizeShift: number;
  sizeBonus: Sized["sizeBonus"];
  bonuses: Bonuses;
}

/** What is typed on a creature's sheet. Null leaves a number to the rules. */
export interface Sheet
  extends DirectFields, Partial<Nature>, Record<PoolKey, { max: number | null }>, Record<Length, number | null> {
  protection: number;
}

/** A creature's size and lengths in metres, after effects and whatever is typed on its sheet. */
export type Body = Sized & Record<Length, number>;

export interface Stats {
  scores: Record<Attribute, number>;
  maxima: Record<PoolKey, number>;
  /** Its stride is that of a creature that nobody holds. */
  body: Body;
  bonuses: Bonuses;
  /** Taken off every blow: the creature's own protection and its armour. */
  armour: number;
  nature: Nature;
}

export interface Makings {
  sheet: Sheet;
  /** How many of each purchase that raises a pool it holds. */
  bought: Record<(typeof POOL_BOOSTS)[PoolKey], number>;
  worn: readonly { name: string; protection: number }[];
}

/** The score that a rule or item gets when it names an attribute, which the ruleset may hide behind another. */
export function scoreOf(ruleset: Ruleset, { scores }: Pick<Stats, "scores">, attribute: Attribute): number {
  return scores[shownAttribute(ruleset, attribute)];
}

export function strideWhile(grappled: boolean, { body }: Pick<Stats, "body">): number {
  return grappled ? 0 : body.stride;
}

function afterEffects(sheet: Sheet, derivation: Derivation): DirectFields {
  const changed = (path: string, value: number) => Math.round(derivation.derive(path, [{ id: "typed", value }]));
  const size = derivation.override("size");
  return {
    attributes: tableOf(ATTRIBUTES, (key) => ({
      value: changed(`attributes.${key}.value`, sheet.attributes[key].value),
    })),
    size: isOneOf(SIZE_KEYS, size) ? size : sheet.size,
    sizeShift: changed("sizeShift", sheet.sizeShift),
    sizeBonus: sheet.sizeBonus,
    bonuses: tableOf(keysOf(sheet.bonuses), (key) => changed(`bonuses.${key}`, sheet.bonuses[key])),
  };
}

function bodyOf(ruleset: Ruleset, sheet: Sheet, direct: DirectFields, score: number, derivation: Derivation): Body {
  const { baseStride, roles, switches } = ruleset;
  const chosen = isOneOf(SIZE_KEYS, direct.size) ? direct.size : sheet.size;
  const size = shiftSize(chosen, Math.trunc(direct.sizeShift) || 0, { sevenSteps: switches.sevenSizeSteps });
  const length = (key: Length, byRule: Term[] = [{ id: "size", value: SIZES[size][key] }]) =>
    Math.max(0, derivation.derive(key, typedOr(sheet[key], byRule)));
  return {
    size,
    sizeBonus: direct.sizeBonus,
    space: length("space"),
    height: length("height"),
    reach: length("reach"),
    stride: length("stride", [
      { id: baseStride === null ? "size" : "base", value: stride({ size, score: 0, base: baseStride }) },
      { id: "attribute", attribute: roles.stride, value: stride({ size, score, base: 0 }) },
    ]),
  };
}

function natureOf({ against, immunities = [], noVitals = false }: Sheet, derivation: Derivation): Nature {
  const given = (path: string) => derivation.given(path).map(({ value }) => value);
  return {
    against: tableOf(DAMAGE_TYPES, (type) => joinAgainst([against?.[type] ?? "normal", ...given(`against.${type}`)])),
    immunities: [...new Set([...immunities, ...given("immunities").flatMap(keysIn)])],
    noVitals: noVitals || given("noVitals").includes("true"),
  };
}

/** Works a creature's numbers out from its sheet, its armour and the effects that `derivation` holds. */
export function deriveStats(
  ruleset: Ruleset,
  { sheet, bought, worn }: Makings,
  derivation: Derivation,
  direct = afterEffects(sheet, derivation),
): Stats {
  const scores = tableOf(ATTRIBUTES, (key) => {
    derivation.derive(`attributes.${key}.value`, [{ id: "typed", value: sheet.attributes[key].value }]);
    return clamp(Math.floor(direct.attributes[key].value) || 0, MIN_SCORE, MAX_SCORE);
  });
  const maxima = tableOf(POOLS, (key) => {
    const [attribute, typed, purchase] = [ruleset.roles[key], sheet[key].max, POOL_BOOSTS[key]];
    const byRule = [
      { id: "base", value: POOL_BASE },
      { id: "attribute", attribute, value: poolMaximum(scoreOf(ruleset, { scores }, attribute)) - POOL_BASE },
    ];
    const terms = [...typedOr(typed, byRule), { id: purchase, value: bought[purchase] * BOOST }];
    return Math.max(Math.floor(derivation.derive(`${key}.max`, terms)), key === "life" || typed === null ? 1 : 0);
  });
  const armour = derivation.derive("protection", [
    { id: "typed", value: sheet.protection },
    ...worn.map(({ name, protection }) => ({ id: "item", label: name, value: protection })),
  ]);
  return {
    scores,
    maxima,
    body: bodyOf(ruleset, sheet, direct, scoreOf(ruleset, { scores }, ruleset.roles.stride), derivation),
    bonuses: direct.bonuses,
    armour: Math.max(0, Math.floor(armour)),
    nature: natureOf(sheet, derivation),
  };
}
