import { describe, expect, test } from "vitest";
import { GENERATIONS } from "./support/world.ts";
import { duel } from "./undo/table.ts";

const VENOM = {
  name: "Venom",
  type: "condition",
  system: {
    identifier: "venom",
    amount: 2,
    rounds: 9,
    countsAs: "own:poisoned",
    save: { attribute: "constitution", repeats: true },
    changes: [{ key: "system.protection", value: "3" }],
  },
};
const ITEMS = [
  { name: "Sting", type: "power", system: { use: "effect", inflicts: "own:venom" } },
  { name: "Antidote", type: "gear", system: { use: "effect", cures: ["own:poisoned"] } },
];
const d20 = (...faces: number[]) => faces.map((face): [number, number] => [20, face]);

describe.each(GENERATIONS)("on v%i", (generation) => {
  async function table(options = {}) {
    const made = await duel({ generation, ...options });
    const { world, gm, game, ana, api, card } = made;
    const venom = await world.quiet(gm.Item.create(VENOM));
    await world.quiet(ana.createEmbeddedDocuments("Item", ITEMS));
    return {
      ...made,
      venom,
      poison: () => card(() => api.giveCondition(ana, "own:venom"), d20(2)),
      round: (...faces: number[]) => card(() => game.combats.contents[0].nextRound(), d20(...faces)),
      held: (actor = ana) => [made.state(actor).life, ...Object.keys(made.state(actor).conditions)],
    };
  }

  test("it is rolled against once a turn, outlives its original, and leaves nothing when undone out of order", async () => {
    const { world, game, ana, venom, poison, round, hit, undo, text, held } = await table();
    const given = await poison();
    await world.quiet(venom.delete());
    expect(await text(await round(3))).toMatch(/Venom.*Failure.*30 → 28/);
    await world.quiet(game.combats.contents[0].previousRound());
    await round();
    await hit("Cut 9");
    expect(held()).toEqual([22, "own:venom"]);
    const shaken = await round(20);
    expect([held(), ana.system.armour]).toEqual([[22], 0]);
    await undo(shaken);
    expect([held(), ana.system.armour]).toEqual([[22, "own:venom"], 3]);
    await undo(given);
    expect([held(), ana.effects.size]).toEqual([[21], 0]);
  });

  test("items give and cure it, and an immunity to what it counts as keeps it off", async () => {
    const { world, gm, ana, orc, use, undo, text, held } = await table();
    gm.forceDice(d20(2));
    await world.quiet(ana.items.getName("Sting").use({ fast: true, targets: [orc] }));
    expect(held(orc)).toEqual([30, "own:venom"]);
    const cure = await use("Antidote", ana, orc);
    expect(held(orc)).toEqual([30]);
    await undo(cure);
    expect(held(orc)).toEqual([30, "own:venom"]);
    await world.quiet(ana.update({ "system.immunities": ["own:poisoned"] }));
    expect([await text(await use("Sting")), held()]).toEqual([expect.stringContaining("Immune: Venom"), [30]]);
  });

  test("outside a fight it is rolled against each round too", async () => {
    const { card, ask, ana, poison, held } = await table({ fight: false });
    await poison();
    await card(() => ask("passTime", { rounds: 720, cares: [{ actor: ana.uuid, rounds: null }] }), d20(2, 2, 20));
    expect(held()).toEqual([26]);
  });

  test("Foundry's Blind does what the example does, or what the world has made of it", async () => {
    const { world, gm, ana, orc, held } = await table();
    const stored = new gm.Actor({ name: "Old", type: "npc", effects: [{ name: "Blind", statuses: ["blind"] }] });
    expect([stored.system.bonuses.attack, stored.toObject().effects[0].flags]).toEqual([-4, {}]);
    await world.quiet(ana.toggleStatusEffect("invisible"));
    expect([held(), ana.system.bonuses.dodge]).toEqual([[30, "own:invisible"], 4]);
    await world.quiet(ana.toggleStatusEffect("invisible"));
    const system = { identifier: "blinded", changes: [{ key: "system.bonuses.attack", value: "-9" }] };
    await world.quiet(gm.Item.create({ name: "Dazzled", type: "condition", system }));
    await world.quiet(orc.toggleStatusEffect("blind"));
    expect([held(), orc.system.bonuses.attack, orc.system.bonuses.dodge, world.errors]).toEqual([[30], -9, 0, []]);
  });
});

test.each([
  [2, 25],
  [9, 21],
  [27, 3],
])("a blow of %i that also lowers the maximum to 25 leaves %i, and is undone whole", async (damage, life) => {
  const { world, gm, ana, orc, card, click, undo, state } = await duel();
  const system = { identifier: "rot", changes: [{ key: "system.life.max", value: "-5" }] };
  await world.quiet(gm.Item.create({ name: "Rot", type: "condition", system }));
  const touch = { use: "damage", damage: { formula: String(damage), type: "blunt" }, inflicts: "own:rot" };
  const [item] = await world.quiet(
    orc.createEmbeddedDocuments("Item", [{ name: "Touch", type: "power", system: touch }]),
  );
  const start = state();
  const blow = await card(() => item.use({ fast: true, targets: [ana] }), d20(10));
  await click(blow, { defence: "none" });
  expect(ana.system.life).toMatchObject({ value: life, max: 25 });
  await undo(blow);
  expect(state()).toEqual(start);
});

test("a duplicate is another condition, and no actor carries one", async () => {
  const { world, gm, ana } = await duel({ fight: false });
  const [first, second] = [await world.quiet(gm.Item.create(VENOM)), await world.quiet(gm.Item.create(VENOM))];
  expect([first.system.key, second.system.key]).toEqual(["own:venom", expect.stringMatching(/^own:\w{16}$/)]);
  expect(await world.quiet(ana.createEmbeddedDocuments("Item", [VENOM]))).toEqual([]);
});

test("one who falls to a hazard's poison falls to nobody, whoever was first on its card", async () => {
  const { gm, game, api, ana, orc, card, click } = await duel({ life: 2 });
  const hazard = { name: "", damage: null, conditions: [{ key: "corroding", condition: { amount: 2 } }] };
  const asked = await card(() => api.requestCheck({ hazard, actors: [ana, orc], fast: true }));
  gm.forceDice(d20(3));
  await click(asked, { escala: "roll", place: "1" });
  const tick = await card(() => game.combats.contents[0].nextTurn());
  expect(tick.system.defeats).toMatchObject([{ fallen: orc.uuid, victor: "" }]);
});

test("an item's effect that has become a condition still gives its statuses", async () => {
  const { world, ana, use, state } = await duel({ fight: false });
  const flags = { escala: { rounds: 3, own: { key: "own:slime" } } };
  const effects = [{ name: "Slime", transfer: false, statuses: ["wet"], flags }];
  await world.quiet(
    ana.createEmbeddedDocuments("Item", [{ name: "Spit", type: "power", system: { use: "effect" }, effects }]),
  );
  await use("Spit");
  expect(state().conditions).toMatchObject({ "own:slime": { rounds: 3 }, wet: { rounds: 3 } });
});

test("a secret hazard tells a player only what they lost, and one that a player posts harms nobody", async () => {
  const { world, gm, api, ana, card, click, latest, text, state } = await duel({ fight: false });
  const player = await world.join("player");
  const hazard = { name: "Pit", damage: { formula: "7", type: "blunt", half: false }, conditions: [] };
  const secret = await card(() =>
    api.requestCheck({ difficulty: 19, hazard, actors: [ana], secret: true, fast: true }),
  );
  gm.forceDice(d20(3));
  await click(secret, { escala: "roll" }, player);
  expect(await text(secret, player)).toContain("30 → 23");
  expect(await text(secret, player)).not.toMatch(/19|Pit|On a failure/);

  const { cast, attribute } = secret.system;
  await world.quiet(
    player.ChatMessage.create({ type: "request", system: { cast, attribute, difficulty: 19, hazard } }),
  );
  gm.forceDice(d20(3));
  await click(latest(), { escala: "roll" }, player);
  expect([latest().system.notes.length, state().life]).toEqual([1, 23]);
});
