import { keysOf } from "../../../module/rules/arithmetic.ts";
import { RULESETS } from "../../../module/rules/rulesets.ts";
import { addCreatures, startFight, weapon, type Creature } from "../support/party.ts";
import { GENERATIONS, World } from "../support/world.ts";

const potion = {
  name: "Potion",
  type: "gear",
  system: { use: "healing", healing: { formula: "2d4" }, quantity: 2, price: 2.5 },
};
const power = (name: string, system: object) => ({ name, type: "power", system: { cost: { amount: 3 }, ...system } });

/** Frail and well armed, so that a few steps reach wounds, conditions, defeat and loot. Some pools differ by ruleset. */
const CREATURES: Creature[] = [
  {
    name: "Ana",
    player: "player",
    scores: { dexterity: 8, will: 8, strength: 2 },
    system: { money: 5 },
    items: [weapon("Axe", { formula: "2d6" }), potion],
  },
  {
    name: "Bento",
    player: "player2",
    scores: { dexterity: 8, constitution: 3, intelligence: 6 },
    items: [
      power("Flame", { damage: { formula: "2d6", type: "burning", ignites: true } }),
      power("Ward", { use: "protection", ward: 2, rounds: 2 }),
    ],
  },
  {
    name: "Goblin",
    copies: 2,
    scores: { dexterity: 8 },
    system: { money: 3 },
    items: [weapon("Spear", { formula: "1d12", type: "piercing", bleeds: true })],
  },
];

/** Ana fights it on another map. */
const RAT: Creature = { name: "Rat", system: { defence: "dodge" }, items: [weapon("Bite", { formula: "2d4" })] };

const TILL = { name: "Till", type: "character", system: { mana: { value: 900, max: 900 } }, ownership: { default: 3 } };

const open = { ownership: { default: 1 } };
const rope = { name: "Rope", type: "gear", system: { price: 3 } };
const STORES = [
  { ...open, name: "Chest", type: "trove", system: { money: 7 }, items: [potion, rope] },
  { ...open, name: "Shop", type: "trove", system: { money: 2, merchant: true }, items: [potion, rope] },
  {
    name: "Corpse",
    type: "npc",
    system: { money: 4, life: { value: 0 } },
    items: [rope],
    effects: [{ name: "Dead", statuses: ["dead"] }],
    flags: { escala: { searchable: true } },
  },
];

async function fightsUnder(generation: number, ruleset: string) {
  const world = new World({ generation });
  const gm = await world.join("gm");
  await world.quiet(gm.game.settings.set("escala", "ruleset", ruleset));
  const cast = await world.quiet(addCreatures(gm, CREATURES));
  for (const [index, uuid] of cast.slice(2).entries())
    await world.quiet(gm.fromUuidSync(uuid).token.update({ name: `Goblin ${index + 1}` }));
  await world.quiet(startFight(gm));

  const cave = gm.game.scenes.active;
  const yard = await world.quiet(gm.Scene.create({ name: "Yard", grid: cave.toObject().grid }));
  await world.quiet(yard.activate());
  const twin = await gm.fromUuidSync(cast[0]).getTokenDocument({ x: yard.grid.size, y: 0 });
  await world.quiet(yard.createEmbeddedDocuments("Token", [twin.toObject()]));
  cast.push(...(await world.quiet(addCreatures(gm, [RAT]))));
  await world.quiet(startFight(gm));
  await world.quiet(cave.activate());
  const { uuid: till } = await world.quiet(gm.Actor.create(TILL));
  const stores = (await world.quiet(gm.Actor.createDocuments(STORES))).map(({ uuid }) => uuid);
  return { generation, ruleset, data: { ...world.data, ChatMessage: [] }, cast, stores, till };
}

/** Two saved fights for each generation and ruleset, and the UUIDs of who is in them. */
export const STARTS = await Promise.all(
  GENERATIONS.flatMap((generation) => keysOf(RULESETS).map((ruleset) => fightsUnder(generation, ruleset))),
);
