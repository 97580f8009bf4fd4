/**
 * Odds are slow to work out and rarely change, so they are kept by stance: all of a fighter that they can depend on.
 * Fighters with the same numbers in the same state share one, within a fight and across its simulations.
 */
import { tableOf } from "../../rules/arithmetic.ts";
import { CONDITION_KEYS, CONDITIONS, isOwn, type Affliction, type ConditionKey } from "../../rules/conditions.ts";
import type { Share } from "../../rules/damage.ts";
import { distributionOf, mean } from "../../rules/distribution.ts";
import type { AttackRange } from "../../rules/reach.ts";
import type { Ruleset } from "../../rules/rulesets.ts";
import { shareOnMiss } from "../attack/targets.ts";
import { wornOf, type Fighter } from "../fighter.ts";
import { areaOf, explodes, rangeOf, type Means } from "../means.ts";
import type { Stats } from "../stats.ts";
import { freeUses } from "../turn.ts";
import { healingOf } from "../use.ts";
import type { Appraisal } from "./appraisal.ts";

/** One means in the hands of one stance. */
export interface Wielded {
  means: Means;
  range: AttackRange;
  /** The radius of its blast, if it makes one. */
  blast: number | null;
  /** What a miss still deals its target. */
  share: Share | "";
  /** It leaves an effect or a condition. */
  lasts: boolean;
  /** The conditions of one's own among those, its agent included. */
  afflictions: Affliction[];
  /** The average that it gives back, if it heals. */
  healing: number | null;
  /** What its worth is multiplied by, so that what is free is preferred to what costs when they are nearly equal. */
  thrift: number;
  /** By the number of the target's stance, and then by how the target stands. */
  against: ((Appraisal | undefined)[] | undefined)[];
  /** What its effects add to the damage that its target deals and takes, by the target's kit and then a rival's. */
  sways: Map<Kit, Map<Kit, Sway>>;
}

export interface Sway {
  dealt: number;
  taken: number;
  /** The chance that each of the afflictions is not resisted. */
  grips: number[];
}

/** All that a fighter could use on its turn, whether or not it can pay for it now. */
export interface Kit {
  all: Wielded[];
  /** Those that tactics choose from. Manoeuvres, and powers that do nothing by the rules, are used only on orders. */
  attacks: Wielded[];
  boons: Wielded[];
  /** It is chosen where it ends in a fall. */
  push: Wielded | undefined;
}

function afflictionsOf({ switches }: Ruleset, { delivery, damage }: Means): Affliction[] {
  const given = delivery?.conditions ?? [];
  if (!switches.damageEffects || !damage?.dose || !isOwn(damage.agent)) return given;
  return [...given, { key: damage.agent, condition: damage.dose }];
}

function wield(ruleset: Ruleset, fighter: Fighter, means: Means): Wielded {
  const { delivery, kind, cost } = means;
  const healing = healingOf(ruleset, fighter, means);
  const afflictions = afflictionsOf(ruleset, means);
  return {
    means,
    range: rangeOf(fighter.stats, means),
    blast: explodes(means) ? (areaOf(means)?.metres ?? 0) : null,
    share: shareOnMiss(means),
    lasts: afflictions.length > 0 || (delivery !== null && (delivery.inflicts !== "" || delivery.effects.length > 0)),
    afflictions,
    healing: healing && mean(distributionOf(healing.dice), (total) => Math.max(0, total)),
    thrift: (kind === "gear" || means.uses?.per === "sleep" ? 0.8 : 1) / (1 + 0.03 * cost.amount),
    against: [],
    sways: new Map(),
  };
}

export function kitOfSome(all: Wielded[], useful = all): Kit {
  return {
    all,
    attacks: useful.filter(({ means }) => means.hostile),
    push: all.find((wielded) => wielded.means.kind === "push" && !useful.includes(wielded)),
    boons: useful.filter(({ means }) => !means.hostile),
  };
}

export class Stance {
  readonly #kits = new WeakMap<readonly Means[], Kit>();
  /** Copies of a creature, and its later snapshots, have equal means in lists of their own. */
  readonly #byContents = new Map<string, Kit>();

  constructor(
    readonly ruleset: Ruleset,
    /** Counted from 0 among the stances of a fight. */
    readonly number: number,
  ) {}

  kitOf(fighter: Fighter): Kit {
    let kit = this.#kits.get(fighter.means);
    if (!kit) this.#kits.set(fighter.means, (kit = this.#gather(fighter)));
    return kit;
  }

  #gather(fighter: Fighter): Kit {
    const contents = JSON.stringify(fighter.means);
    const known = this.#byContents.get(contents);
    if (known) return known;
    const all = fighter.means
      .filter(({ action }) => action !== "reaction")
      .map((means) => wield(this.ruleset, fighter, means));
    const useful = all.filter(({ means }) => means.damage ?? means.healing ?? means.delivery);
    const kit = kitOfSome(all, useful);
    this.#byContents.set(contents, kit);
    return kit;
  }
}

const FIRST_CONDITION_BIT = 4;
/** What merely ticks changes no odds. */
const BITS: Record<string, number> = tableOf(CONDITION_KEYS, (key) =>
  CONDITIONS[key].ticks ? 0 : 1 << (FIRST_CONDITION_BIT + CONDITION_KEYS.indexOf(key)),
);

function stateOf(ruleset: Ruleset, fighter: Fighter): number {
  const { conditions, lucky, energy } = fighter.vitals;
  let bits = Number(lucky > 0);
  let key: ConditionKey;
  // What else a condition of one's own does is in the fighter's stats.
  for (key in conditions) bits |= BITS[conditions[key]?.own?.helpless ? "paralysed" : key] ?? 0;
  if (!ruleset.switches.effort) return bits;
  if (energy.value > 0) return bits | 2;
  return bits | (freeUses(ruleset, fighter, "dodge") > 0 ? 4 : 0) | (freeUses(ruleset, fighter, "resist") > 0 ? 8 : 0);
}

export class Stances {
  readonly #byNumbers = new Map<string, Map<number, Stance>>();
  /** A fighter gets new stats whenever its effects or the things that it has in use change. */
  readonly #byStats = new WeakMap<Stats, Map<number, Stance>>();
  #made = 0;

  constructor(readonly ruleset: Ruleset) {}

  of(fighter: Fighter): Stance {
    const states = this.#byStats.get(fighter.stats) ?? this.#statesOf(fighter);
    const state = stateOf(this.ruleset, fighter);
    let stance = states.get(state);
    if (!stance) states.set(state, (stance = new Stance(this.ruleset, this.#made++)));
    return stance;
  }

  #statesOf({ stats, defence, hooked, stock, means }: Fighter): Map<number, Stance> {
    const shields = wornOf(stock).flatMap(({ blockBonus }) => blockBonus || []);
    const reactions = means.filter(({ reaction }) => reaction).map(({ id, reaction, cost }) => [id, reaction, cost]);
    const numbers = JSON.stringify([stats, defence, hooked, shields, reactions]);
    const states = this.#byNumbers.get(numbers) ?? new Map<number, Stance>();
    this.#byNumbers.set(numbers, states);
    this.#byStats.set(stats, states);
    return states;
  }
}
