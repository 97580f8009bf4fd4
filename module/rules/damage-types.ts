import { conditionOfAgent, type Aftermath, type Hit, type Save } from "./aftermath.ts";
import { CONDITIONS, isOwn, tickOf, type ConditionKey } from "./conditions.ts";
import type { Location } from "./damage.ts";
import { dicePool } from "./dice.ts";

/** All that sets a damage type apart. With damage effects off, only `blast` and `impact` count. */
export interface DamageTypeRule {
  /** Its multiplier where it is aimed. */
  aimed?: Partial<Record<Location, number>>;
  /** One part in this many is doubled by fuel, and halved by water or cold. */
  fieryOneIn?: number;
  /** The bonus of the larger is ticked, and not just offered. */
  impact?: true;
  /** It can be dealt to energy instead of life. */
  mayPull?: true;
  /** It hits all within the item's radius, and cannot be aimed. */
  blast?: true;
  /** The item's flag that makes it linger whatever the rules say. */
  lingers?: "ignites" | "bleeds";
  /** It carries the item's agent, which works even where the blow does not hurt. */
  agent?: true;
  aftermath?(hit: Hit): Aftermath[];
}

const CONSTITUTION_SAVE: Save = { attribute: "constitution", difficulty: "normal", penalty: 0 };

function lingering({ lingering: chosen, taken }: Hit, byRule: boolean, key: ConditionKey): Aftermath[] {
  const applies = chosen === "auto" ? byRule : chosen === "always";
  return applies ? [{ kind: "condition", key, condition: { amount: tickOf(taken) } }] : [];
}

function maims({ taken, target }: Hit): boolean {
  return taken * 2 >= target.life.max;
}

function isLimb(location: Location | null): location is "arm" | "leg" {
  return location === "arm" || location === "leg";
}

export type DamageType =
  | "burning"
  | "piercing"
  | "blunt"
  | "cutting"
  | "crushing"
  | "electric"
  | "chemical"
  | "explosion";

export const DAMAGE_TYPE_RULES: Record<DamageType, DamageTypeRule> = {
  burning: {
    fieryOneIn: 1,
    lingers: "ignites",
    aftermath: (hit) =>
      hit.target.conditions.wet ? [] : lingering(hit, Boolean(hit.target.conditions.fuel), "onFire"),
  },
  piercing: {
    aimed: { vitals: 1.5, head: 2, neck: 2 },
    lingers: "bleeds",
    aftermath: (hit) => lingering(hit, hit.critical || (hit.location !== null && !isLimb(hit.location)), "bleeding"),
  },
  blunt: { impact: true, mayPull: true },
  cutting: {
    aimed: { neck: 2 },
    aftermath(hit) {
      const { location, target } = hit;
      if (location === "neck" && target.life.value === 0) return [{ kind: "beheaded" }];
      return isLimb(location) && maims(hit) ? [{ kind: "wound", wound: { kind: "severed", location } }] : [];
    },
  },
  crushing: {
    impact: true,
    aftermath(hit) {
      if (!hit.location || !maims(hit)) return [];
      const save = { ...CONSTITUTION_SAVE, penalty: -5 };
      return [
        { kind: "wound", wound: { kind: "crushed", location: hit.location } },
        { kind: "condition", key: "internalBleeding", condition: { amount: tickOf(hit.taken) }, save },
      ];
    },
  },
  electric: {
    fieryOneIn: 1,
    aftermath: () => [
      { kind: "condition", key: "paralysed", condition: {}, save: CONSTITUTION_SAVE, duration: dicePool(1, 10) },
    ],
  },
  chemical: {
    agent: true,
    aftermath({ chemical, taken }) {
      if (!chemical) return [];
      const { agent, dose, attribute, difficulty, duration, unit } = chemical;
      const key = conditionOfAgent(agent);
      const given = { kind: "condition", key, save: { attribute, difficulty, penalty: 0 }, unit } as const;
      // One of one's own has its own damage, and its own time unless the item gives another.
      if (isOwn(key)) return dose ? [{ ...given, condition: dose, duration: duration ?? undefined }] : [];
      const condition = CONDITIONS[key].ticks ? { amount: tickOf(taken) } : {};
      return [{ ...given, condition, duration: duration ?? dicePool(1, 4) }];
    },
  },
  explosion: { fieryOneIn: 3, blast: true },
};

/** What a hit does besides its damage. */
export function aftermathOf(hit: Hit): Aftermath[] {
  const rule = DAMAGE_TYPE_RULES[hit.type];
  return hit.taken > 0 || rule.agent ? (rule.aftermath?.(hit) ?? []) : [];
}
