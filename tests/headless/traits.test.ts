import { expect, test } from "vitest";
import { addCreatures, startFight, use, weapon } from "./support/party.ts";
import { GENERATIONS, World } from "./support/world.ts";

const breath = (uses: object) => ({ name: "Breath", type: "power", system: { damage: { formula: "3" }, uses } });
const effect = (key: string, value: string, mode = 5) => ({ name: "Charm", changes: [{ key, mode, value }] });

async function table(orc: object, generation = 14) {
  const world = new World({ generation });
  const gm = await world.join("gm");
  const items = [weapon("Torch", { formula: "4", type: "burning" })];
  const ana = { name: "Ana", player: "player", items, system: { defence: "block", life: { value: 30, max: 30 } } };
  const uuids = await world.quiet(addCreatures(gm, [{ name: "Orc", ...orc }, ana]));
  const ask = (name: string, input: object) => {
    const request = { name, input: JSON.stringify(input), at: 0 };
    return world.quiet(
      gm.game.user.update({ flags: { escala: { requests: { [gm.foundry.utils.randomID()]: request } } } }),
    );
  };
  const [monster, hero] = uuids.map((uuid) => () => gm.fromUuidSync(uuid));
  const undo = (card) => world.quiet(gm.game.system.api.undo(card));
  return { world, gm, ask, undo, monster, hero, combat: () => gm.game.combats.contents[0] };
}

test.each(GENERATIONS)(
  "on v%i the sheet, traits and worn gear are joined, and the sheet stays as typed",
  async (generation) => {
    const giving = (name, type, ...effects) => ({ name, type, effects });
    const items = [
      giving("Hide", "trait", effect("system.against.burning", "Immune"), effect("system.immunities", "prone", 2)),
      giving(
        "Ring",
        "gear",
        effect("system.against.burning", "resistant"),
        effect("system.against.blunt", "vulnerable"),
      ),
    ];
    const system = { against: { blunt: "resistant" }, immunities: ["wet"] };
    const { world, gm, monster } = await table({ items, system }, generation);
    expect(monster().system.against).toMatchObject({ burning: "immune", blunt: "normal" });
    await world.quiet(monster().items.getName("Ring").update({ "system.equipped": false }));
    expect(monster().system.against).toMatchObject({ burning: "immune", blunt: "resistant" });
    expect(monster().toObject().system).toMatchObject({ against: { burning: "normal" }, immunities: ["wet"] });

    await world.quiet(monster().toggleStatusEffect("prone"));
    expect([monster().statuses.size, gm.notifications.join()]).toEqual([0, expect.stringContaining("Orc is immune")]);
    expect(world.errors).toEqual([]);
  },
);

test("uses are undone in any order", async () => {
  const { world, gm, undo, monster, hero } = await table({ items: [breath({ per: "sleep", max: 3 })] });
  const cast = () => world.quiet(use(gm, monster().uuid, "Breath", [hero().uuid]));
  const spent = () => monster().system.uses[0]?.count ?? 0;
  const [first, second] = [await cast(), await cast()];
  expect(spent()).toBe(2);
  await undo(first);
  expect(spent()).toBe(1);
  await undo(second);
  expect([spent(), world.errors]).toEqual([0, []]);
});

test("a recharge is rolled once a turn for the GM alone, however the tracker is turned, and can be undone", async () => {
  const { world, gm, undo, monster, hero, combat } = await table({ items: [breath({ per: "recharge", recharge: 5 })] });
  await world.join("gm2");
  await world.quiet(startFight(gm));
  await world.quiet(use(gm, monster().uuid, "Breath", [hero().uuid]));
  const rolls = () => gm.game.messages.filter(({ system }) => system.title?.key === "Uses.recharge");
  gm.forceDice([
    [6, 4],
    [6, 5],
  ]);
  for (const step of ["nextRound", "previousTurn", "nextTurn"]) await world.quiet(combat()[step]());
  expect([rolls().length, monster().system.uses.length]).toEqual([1, 1]);
  await world.quiet(combat().nextRound());
  expect([rolls().length, monster().system.uses.length]).toEqual([2, 0]);
  expect(rolls()[1].whisper).not.toEqual([]);
  await undo(rolls()[1]);
  expect([monster().system.uses.length, world.errors]).toEqual([1, []]);
});

test("an ambush lasts until each first turn, or until the fight is given up, and posts one card", async () => {
  const { world, gm, ask, undo, monster, hero, combat } = await table({});
  await world.quiet(startFight(gm));
  const order = { combat: combat().id, combatants: combat().turns.map(({ id }) => id) };
  const unaware = () => [monster(), hero()].map(({ statuses }) => statuses.has("unaware"));
  await ask("ambush", order);
  // The orc's turn had begun.
  expect(unaware()).toEqual([false, true]);
  await undo(gm.game.messages.contents.at(-1));
  expect(unaware()).toEqual([false, false]);

  await ask("ambush", order);
  const cards = gm.game.messages.size;
  await world.quiet(combat().nextTurn());
  expect([unaware(), gm.game.messages.size]).toEqual([[false, false], cards]);

  await world.quiet(combat().update({ round: 0, turn: null }));
  await ask("ambush", order);
  expect(unaware()).toEqual([true, true]);
  await world.quiet(combat().delete());
  expect([unaware(), world.errors]).toEqual([[false, false], []]);
});

test("an amended resistance cancels a blow that had landed, and its use stays spent once", async () => {
  const wail = breath({ per: "sleep", max: 3 });
  Object.assign(wail.system, { inflicts: "prone", resisting: { undodgeable: true, resist: "cancels" } });
  const { world, gm, ask, monster, hero } = await table({ items: [wail] });
  await world.quiet(hero().update({ "system.defence": "ask" }));
  const card = await world.quiet(use(gm, monster().uuid, "Breath", [hero().uuid]));
  gm.forceDice([
    [20, 12],
    [20, 9],
  ]);
  await ask("defend", { card: card.uuid, target: 0, stage: "defence", defence: "resist", reaction: "", off: [] });
  const state = () => [hero().system.life.value, [...hero().statuses], monster().system.uses[0].count];
  expect(state()).toEqual([27, ["prone"], 1]);
  await world.quiet(gm.game.system.api.amend(card, { side: "resist", add: 3 }));
  expect(state()).toEqual([30, [], 1]);
  await world.quiet(gm.game.system.api.amend(card, { side: "resist", add: -3 }));
  expect([state(), world.errors]).toEqual([[27, ["prone"], 1], []]);
});
