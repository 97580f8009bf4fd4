import { tickOf, type Condition, type ConditionKey } from "./conditions.ts";
import type { DamageType, Location } from "./damage.ts";
import { dicePool, type Dice } from "./dice.ts";
import type { Attribute } from "./attributes.ts";
import type { Difficulty } from "./checks.ts";
import type { Vitals, Wound } from "./vitals.ts";

export const AGENTS = { sleep: "asleep", corrosion: "corroding", paralysis: "paralysed" } as const satisfies Record<
  string,
  ConditionKey
>;
export type Agent = keyof typeof AGENTS;

/** Whether a blow sets on fire or makes bleed: when the rules say so, always, or not at all. */
export const LINGERING = ["auto", "always", "never"] as const;
export type Lingering = (typeof LINGERING)[number];

export interface Save {
  attribute: Attribute;
  difficulty: Difficulty;
  penalty: number;
}

export type Aftermath =
  | { kind: "wound"; wound: Omit<Wound, "id"> }
  | { kind: "beheaded" }
  | { kind: "condition"; key: ConditionKey; condition: Condition; save?: Save; duration?: Dice };

export interface Hit {
  type: DamageType;
  /** Damage after every reduction. */
  taken: number;
  location: Location | null;
  critical: boolean;
  lingering: Lingering;
  chemical: { agent: Agent; attribute: Attribute; difficulty: Difficulty; duration: Dice | null } | null;
  /** The target once the damage is dealt. */
  target: Vitals;
}

const CONSTITUTION_SAVE: Save = { attribute: "constitution", difficulty: "normal", penalty: 0 };

function lingers({ lingering, taken }: Hit, byRule: boolean, key: ConditionKey): Aftermath[] {
  const applies = lingering === "auto" ? byRule : lingering === "always";
  return applies ? [{ kind: "condition", key, condition: { amount: tickOf(taken) } }] : [];
}

function maims({ taken, target }: Hit): boolean {
  return taken * 2 >= target.life.max;
}

function isLimb(location: Location | null): location is "arm" | "leg" {
  return location === "arm" || location === "leg";
}

const BY_TYPE: Partial<Record<DamageType, (hit: Hit) => Aftermath[]>> = {
  burning: (hit) => (hit.target.conditions.wet ? [] : lingers(hit, Boolean(hit.target.conditions.fuel), "onFire")),
  piercing: (hit) => lingers(hit, hit.critical || (hit.location !== null && !isLimb(hit.location)), "bleeding"),
  cutting(hit) {
    const { location, target } = hit;
    if (location === "neck" && target.life.value === 0) return [{ kind: "beheaded" }];
    return isLimb(location) && maims(hit) ? [{ kind: "wound", wound: { kind: "severed", location } }] : [];
  },
  crushing(hit) {
    if (!hit.location || !maims(hit)) return [];
    const save = { ...CONSTITUTION_SAVE, penalty: -5 };
    return [
      { kind: "wound", wound: { kind: "crushed", location: hit.location } },
      { kind: "condition", key: "internalBleeding", condition: { amount: tickOf(hit.taken) }, save },
    ];
  },
  electric: () => [
    { kind: "condition", key: "paralysed", condition: {}, save: CONSTITUTION_SAVE, duration: dicePool(1, 10) },
  ],
  chemical({ chemical, taken }) {
    if (!chemical) return [];
    const { agent, attribute, difficulty, duration } = chemical;
    const condition = agent === "corrosion" ? { amount: tickOf(taken) } : {};
    return [
      {
        kind: "condition",
        key: AGENTS[agent],
        condition,
        save: { attribute, difficulty, penalty: 0 },
        duration: duration ?? dicePool(1, 4),
      },
    ];
  },
};

/** What a hit does besides its damage. Only a chemical agent works without hurting. */
export function aftermathOf(hit: Hit): Aftermath[] {
  if (hit.taken === 0 && hit.type !== "chemical") return [];
  return BY_TYPE[hit.type]?.(hit) ?? [];
}
