/** Reads an adventure's first scene, as built for the packs, into what a fight needs. */
import { z } from "zod";
import * as rules from "../../module/rules/index.ts";
import type { Document } from "../packs/context.ts";

export const RULESET = rules.RULESETS.complete;

const attribute = z.enum(rules.ATTRIBUTES).optional();
const roll = { attribute, formula: z.string().default(""), bonus: z.number().default(0) };
const pool = z.object({ max: z.number().optional() });

/** The packs hold only what differs from the data models' defaults, and those need Foundry: here they are again. */
const itemSchema = z.object({
  _id: z.string(),
  type: z.string(),
  system: z.object({
    identifier: z.string(),
    use: z.string().default("damage"),
    kind: z.string().default("spell"),
    action: z.enum(rules.ACTION_KINDS).default("action"),
    cost: z.object({ pool: z.enum(["mana", "energy"]).default("mana"), amount: z.number().default(0) }).prefault({}),
    range: z.object({ key: z.enum(rules.keysOf(rules.RANGES)).optional(), metres: z.number().optional() }).prefault({}),
    attack: z.object(roll).prefault({}),
    damage: z.object({ ...roll, type: z.enum(rules.DAMAGE_TYPES).optional() }).prefault({}),
    healing: z.object(roll).prefault({}),
    cures: z.array(z.enum(rules.CONDITION_KEYS)).default([]),
    inflicts: z.string().optional(),
    properties: z.array(z.enum(rules.WEAPON_PROPERTIES)).optional(),
    size: z.enum(rules.SIZE_KEYS).optional(),
    ammunition: z.string().optional(),
    quantity: z.number().default(1),
    protection: z.number().default(0),
    blockBonus: z.number().default(0),
  }),
});

const actorSchema = z.object({
  _id: z.string(),
  type: z.string(),
  items: z.array(itemSchema),
  system: z.object({
    size: z.enum(rules.SIZE_KEYS).default("normal"),
    attributes: z.record(z.string(), z.object({ value: z.number() })),
    ...rules.tableOf(rules.POOLS, () => pool),
  }),
});

const box = { x: z.number(), y: z.number(), width: z.number(), height: z.number() };
const sceneSchema = z.object({
  grid: z.object({ size: z.number() }),
  tokens: z.array(z.object({ ...box, _id: z.string(), name: z.string(), actorId: z.string(), elevation: z.number() })),
  regions: z.array(z.object({ shapes: z.array(z.object(box)), behaviors: z.array(z.unknown()) })),
});

type Actor = z.output<typeof actorSchema>;
type Item = z.output<typeof itemSchema>;

export interface Square {
  x: number;
  y: number;
}
export type Area = Square & { width: number; height: number };

/** A weapon, or a power that only damages or heals. */
export interface Means {
  id: string;
  heals: boolean;
  cures: rules.ConditionKey[];
  /** It takes the whole round, move included. */
  full: boolean;
  spell: boolean;
  range: rules.AttackRange;
  check: rules.Check;
  dice: rules.Dice;
  type: rules.DamageType;
  cost: Item["system"]["cost"];
  ammunition: string | undefined;
}

export interface Fighter {
  /** Its token's id. */
  id: string;
  actor: string;
  name: string;
  hero: boolean;
  body: rules.Sized & { height: number; squares: number; stride: number };
  score: (key: rules.Attribute) => number;
  armour: number;
  shield: number;
  means: Means[];
  elevation: number;
  at: Square;
  vitals: rules.Vitals;
  /** How many it has of each item, by identifier. */
  stock: Record<string, number>;
}

export interface Encounter {
  fighters: Fighter[];
  difficult: Area[];
}

function meansOf({ _id: id, type, system }: Item, size: rules.Size, score: Fighter["score"]): Means[] {
  const [power, heals] = [type === "power", system.use === "healing"];
  const plain = (heals || system.use === "damage") && !system.inflicts && ["action", "full"].includes(system.action);
  if (!plain || !(power || type === "weapon")) return [];
  const rolled = heals ? system.healing : system.damage;
  const strength = score(rolled.attribute ?? (power ? RULESET.roles.power : "dexterity"));
  const dice = rules.diceOf(rolled.formula) ?? rules.ladderDice(power ? "power" : "weapon", strength);
  const { key = power ? "spell" : "melee", metres } = system.range;
  const built = { key, metres, properties: system.properties, size: power ? size : system.size };
  return [
    {
      id,
      heals,
      cures: system.cures,
      full: system.action === "full",
      spell: power && system.kind === "spell",
      range: rules.attackRange({ size, reach: rules.reach({ size }) }, built),
      check: { mode: RULESET.mode, score: score(system.attack.attribute ?? "dexterity"), bonus: system.attack.bonus },
      dice: rules.plus(dice, rolled.bonus),
      type: system.damage.type ?? (power ? "burning" : "cutting"),
      cost: system.cost,
      ammunition: system.ammunition,
    },
  ];
}

function creatureOf({ _id, type, items, system }: Actor, squares: number) {
  const { size } = system;
  const score = (key: rules.Attribute) => system.attributes[rules.shownAttribute(RULESET, key)]?.value ?? 0;
  const pools = rules.tableOf(rules.POOLS, (key) => {
    const max = system[key].max ?? rules.poolMaximum(score(RULESET.roles[key]));
    return { value: max, max };
  });
  const stride = rules.stride({ size, score: score(RULESET.roles.stride) });
  const turn = rules.freshTurn({ combat: "", round: 0 });
  return {
    actor: _id,
    hero: type === "character",
    body: { size, sizeBonus: { larger: null, smaller: null }, height: rules.SIZES[size].height, squares, stride },
    score,
    armour: rules.sum(items.map((item) => item.system.protection)),
    shield: rules.sum(items.map((item) => item.system.blockBonus)),
    means: items.flatMap((item) => meansOf(item, size, score)),
    vitals: { ...pools, ...rules.tableOf(rules.COUNTERS, () => 0), conditions: {}, wounds: [], turn },
    stock: Object.fromEntries(items.map((item) => [item.system.identifier, item.system.quantity])),
  };
}

export function readEncounter(adventure: Document): Encounter {
  const { actors, scenes } = z
    .object({ actors: z.array(actorSchema), scenes: z.tuple([sceneSchema]) })
    .parse(adventure);
  const [{ grid, tokens, regions }] = scenes;
  const inSquares = (pixels: number) => pixels / grid.size;
  return {
    fighters: tokens.map(({ _id: id, name, actorId, x, y, width, elevation }) => ({
      ...creatureOf(
        actors.find(({ _id }) => _id === actorId)!,
        width,
      ),
      id,
      name,
      elevation,
      at: { x: inSquares(x), y: inSquares(y) },
    })),
    difficult: regions
      .flatMap(({ shapes, behaviors }) => (behaviors.length > 0 ? shapes : []))
      .map((shape) => rules.tableOf(rules.keysOf(shape), (key) => inSquares(shape[key]))),
  };
}
