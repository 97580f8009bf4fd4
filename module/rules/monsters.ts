/** A monster from a level, a size and a role. The texts have none, so the numbers are fitted to the compendium's. */
import { tableOf } from "./arithmetic.ts";
import { ATTRIBUTES, type Attribute, type PoolKey } from "./attributes.ts";
import type { RangeKey } from "./bands.ts";
import type { Ladder } from "./damage-dice.ts";
import type { DamageType } from "./damage.ts";
import type { Size } from "./size.ts";

export const MONSTER_ROLES = ["brute", "skirmisher", "archer", "caster"] as const;
export type MonsterRole = (typeof MONSTER_ROLES)[number];

export const MOST_MONSTER_LEVEL = 30;

export interface MonsterOrder {
  level: number;
  size: Size;
  role: MonsterRole;
}

export interface MonsterAttack {
  /** A power costs `mana`. */
  kind: Exclude<Ladder, "unarmed">;
  range: RangeKey;
  type: DamageType;
  /** The attributes of its check and of its dice. */
  check: Attribute;
  dice: Attribute;
  mana: number;
}

export interface Monster {
  scores: Record<Attribute, number>;
  maxima: Record<PoolKey, number>;
  protection: number;
  manner: "nearest" | "weakest" | "threat";
  attack: MonsterAttack & { bonus: number };
}

/** A score at level 0, and what each level adds. */
const GROWTH = { best: [5, 1], good: [4, 0.6], fair: [3, 0.3], poor: [1, 0.15] } as const;

interface Recipe extends Pick<Monster, "manner"> {
  /** What is not listed is poor. An attribute that a ruleset hides is as good as its stand-in where that matters. */
  growth: Partial<Record<Attribute, keyof typeof GROWTH>>;
  life: number;
  /** The levels that give a point of protection. */
  hide: number;
  attack: MonsterAttack;
}

const blow = { kind: "weapon", range: "melee", check: "dexterity", dice: "dexterity", mana: 0 } as const;

const RECIPES: Record<MonsterRole, Recipe> = {
  brute: {
    growth: { strength: "best", dexterity: "good", constitution: "fair", will: "fair" },
    life: 1.2,
    hide: 6,
    manner: "nearest",
    attack: { ...blow, type: "blunt", dice: "strength" },
  },
  skirmisher: {
    growth: { dexterity: "best", agility: "good", speed: "good", strength: "fair", intelligence: "fair" },
    life: 0.9,
    hide: 12,
    manner: "weakest",
    attack: { ...blow, type: "cutting" },
  },
  archer: {
    growth: { dexterity: "best", agility: "fair", speed: "good", wisdom: "fair", intelligence: "fair" },
    life: 0.75,
    hide: 12,
    manner: "weakest",
    attack: { ...blow, range: "shot", type: "piercing" },
  },
  caster: {
    growth: {
      intelligence: "best",
      will: "best",
      wisdom: "good",
      charisma: "good",
      dexterity: "fair",
      agility: "fair",
    },
    life: 0.7,
    hide: 15,
    manner: "threat",
    attack: { kind: "power", range: "spell", type: "burning", check: "intelligence", dice: "intelligence", mana: 1 },
  },
};

/** What a size multiplies life by, and adds to two scores. */
const BUILDS: Record<Size, { bulk: number; shifts: Partial<Record<Attribute, number>> }> = {
  mini: { bulk: 0.3, shifts: { strength: -4, agility: 3 } },
  small: { bulk: 0.5, shifts: { strength: -3, agility: 2 } },
  medium: { bulk: 0.7, shifts: { strength: -1, agility: 1 } },
  normal: { bulk: 1, shifts: {} },
  large: { bulk: 1.3, shifts: { strength: 3, agility: -1 } },
  giant: { bulk: 1.8, shifts: { strength: 6, agility: -3 } },
  colossal: { bulk: 2.4, shifts: { strength: 9, agility: -5 } },
};

/** From 10 on, passive resistance would stop most of what a monster of the same level deals. */
const MOST_CONSTITUTION = 9;

export function monsterOf({ level, size, role }: MonsterOrder): Monster {
  const { growth, life, hide, manner, attack } = RECIPES[role];
  const { bulk, shifts } = BUILDS[size];
  const scores = tableOf(ATTRIBUTES, (key) => {
    const [first, step] = GROWTH[growth[key] ?? "poor"];
    const score = Math.max(0, Math.floor(first + step * level) + (shifts[key] ?? 0));
    return key === "constitution" ? Math.min(score, MOST_CONSTITUTION) : score;
  });
  return {
    scores,
    maxima: {
      life: Math.round((8 + 4 * level) * life * bulk),
      energy: Math.round((10 + 3 * level) * Math.max(1, bulk)),
      mana: attack.mana * (12 + 2 * level),
    },
    protection: Math.floor(level / hide),
    manner,
    // Damage keeps pace with bulk, so that a fight between giants is no longer than one between people.
    attack: { ...attack, bonus: Math.round(Math.max(0, bulk - 1) * level * 0.7) },
  };
}
