import { describe, expect, test } from "vitest";
import { addCreatures, startFight, use } from "./support/party.ts";
import { GENERATIONS, World } from "./support/world.ts";

const YEAR = 365 * 86_400;
const POTION = { name: "Potion", type: "gear", system: { use: "protection", ward: 3, rounds: 10, quantity: 5 } };

async function table(generation = 14) {
  const world = new World({ generation });
  const [gm, player] = [await world.join("gm"), await world.join("player")];
  const creatures = [{ name: "Ana", player: "player", items: [POTION] }, { name: "Orc" }];
  const [ana, orc] = (await world.quiet(addCreatures(gm, creatures))).map((uuid) => gm.fromUuidSync(uuid));
  const { api } = gm.game.system;
  const last = () => gm.game.messages.contents.at(-1);
  return {
    world,
    gm,
    player,
    ana,
    orc,
    last,
    drink: () => world.quiet(use(gm, ana.uuid, "Potion", [ana.uuid])),
    give: (actor, key: string, details = {}) => world.quiet(api.giveCondition(actor, key, details)),
    advance: (seconds: number) => world.quiet(gm.game.time.advance(seconds)),
    pass: (time: string) => world.quiet(api.passTime({ time, fast: true })),
    undo: (message = last()) => world.quiet(api.undo(message)),
    nextRound: () => world.quiet(gm.game.combats.contents[0].nextRound()),
    left: (actor, key: string) => api.vitalsOf(actor).conditions[key]?.rounds,
    state: (actor) => [actor.system.life.value, ...[...actor.statuses].toSorted((a, b) => a.localeCompare(b))],
    press: async (dataset: Record<string, string>, message = last()) => {
      (await gm.draw(message.id)).button(dataset).click();
      await world.quiet();
    },
  };
}

describe.each(GENERATIONS)("on v%i", (generation) => {
  test("a potion of 50 seconds ends after 50, and only undo brings it back", async () => {
    const { world, ana, drink, advance, undo } = await table(generation);
    await drink();
    const armourAfter = async (seconds: number) => advance(seconds).then(() => ana.system.armour);
    expect([await armourAfter(30), await armourAfter(19), await armourAfter(1), await armourAfter(-50)]).toEqual([
      3, 3, 0, 0,
    ]);
    await undo();
    expect([ana.system.armour, await armourAfter(5), world.errors]).toEqual([3, 0, []]);
  });

  test("a fight's rounds count once, beside the time before, in and after it", async () => {
    const { world, gm, ana, orc, give, advance, nextRound, left } = await table(generation);
    for (const actor of [ana, orc]) await give(actor, "wet", { rounds: 100 });
    await advance(50);
    await world.quiet(startFight(gm));
    for (let round = 0; round < 3; round++) await nextRound();
    // Ana's fourth turn has begun, and the orc has had three.
    expect([left(ana, "wet"), left(orc, "wet")]).toEqual([86, 87]);
    await advance(100);
    await nextRound();
    await world.quiet(gm.game.combats.contents[0].previousRound());
    await nextRound();
    expect([left(ana, "wet"), left(orc, "wet")]).toEqual([65, 66]);
    await world.quiet(gm.game.combats.contents[0].delete());
    await advance(60);
    expect([left(ana, "wet"), world.errors]).toEqual([53, []]);
  });
});

test("a stored effect follows the clock, keeps its time while it is off, and gains none from a clock set back", async () => {
  const { world, gm, advance } = await table();
  const effects = [{ name: "Old", flags: { escala: { rounds: 10 } } }];
  const actor = await world.quiet(gm.Actor.create({ name: "Bia", type: "character", effects }));
  const [effect] = actor.effects;
  await advance(20);
  await world.quiet(effect.update({ disabled: true }));
  await advance(3600);
  await world.quiet(effect.update({ disabled: false }));
  await advance(-YEAR);
  await advance(25);
  expect(actor.effects.size).toBe(1);
  await advance(5);
  expect([actor.effects.size, world.errors]).toEqual([0, []]);
});

test("a year posts one card, which names no NPC to a player and deals nothing until the GM chooses", async () => {
  const { world, gm, player, ana, orc, drink, give, advance, press, undo, state, last } = await table();
  await drink();
  await give(orc, "paralysed", { rounds: 720 });
  for (const actor of [ana, orc]) await give(actor, "bleeding", { amount: 2 });
  const before = gm.game.messages.size;
  await advance(YEAR);
  await advance(5);
  const asking = last();
  expect([gm.game.messages.size - before, state(ana), state(orc)]).toEqual([1, [10, "bleeding"], [10, "bleeding"]]);
  expect((await gm.draw(asking.id)).text).toMatch(/365 days later.*Ana.*Falls in 5 rounds, dies in 10 rounds.*Orc/);
  const seen = await player.draw(asking.id);
  expect(seen.text).toContain("Ended: Potion");
  expect(seen.buttons).toEqual([]);
  expect([seen.text, seen.sender, asking.content].join()).not.toMatch(/Orc|Falls/);

  await press({ care: "treat", patient: ana.uuid });
  await press({ care: "run" });
  expect([state(ana), state(orc)]).toEqual([[10], [0, "bleeding", "dead", "fallen"]]);
  expect((await gm.draw(asking.id)).button({ escala: "tend" })).toBeUndefined();
  await undo();
  await press({ care: "some" }, gm.game.messages.contents.at(-2));
  expect([state(orc), world.errors]).toEqual([[8], []]);
});

test("passing time is one card and one undo, and leaves what was given since its own time", async () => {
  const { world, gm, ana, orc, drink, give, pass, advance, undo, left, state, last } = await table();
  await drink();
  await give(ana, "wet", { rounds: 1000 });
  await give(ana, "bleeding");
  const before = gm.game.messages.size;
  await pass("1h");
  const card = last();
  const now = () => [gm.game.time.worldTime, ana.system.armour, left(ana, "wet"), state(ana)];
  expect([gm.game.messages.size - before, ...now()]).toEqual([1, 3600, 0, 280, [10, "wet"]]);
  await give(orc, "wet", { rounds: 4 });
  await undo(card);
  expect(now()).toEqual([0, 3, 1000, [10, "bleeding", "wet"]]);
  await advance(15);
  expect([ana.system.armour, left(orc, "wet"), world.errors]).toEqual([3, 1, []]);
});

test.each([
  ["an undo", ({ pass, undo }) => pass("1 year").then(() => undo())],
  ["a module", ({ advance }) => advance(-YEAR)],
  ["a module, while a card asks", ({ advance }) => advance(3600).then(() => advance(-YEAR))],
])("once %s has set the clock back, the bleeding is owed every round that passes", async (_by, setBack) => {
  const playing = await table();
  const { world, ana, orc, give, advance, press, state } = playing;
  for (const actor of [ana, orc]) await give(actor, "bleeding", { amount: 2 });
  await setBack(playing);
  await advance(3600);
  await press({ care: "run" });
  const dead = [0, "bleeding", "dead", "fallen"];
  expect([state(ana), state(orc), world.errors]).toEqual([dead, dead, []]);
});

test("the card that ends a fight runs a round for each press, once, and treats", async () => {
  const { world, gm, ana, orc, give, press, state, last } = await table();
  await world.quiet(startFight(gm));
  await give(ana, "bleeding", { amount: 2 });
  await world.quiet(orc.modifyTokenAttribute("life", 0));
  await world.quiet(gm.game.combats.contents[0].delete());
  const ending = last();
  expect(ending.system.ending).toEqual({ party: [ana.uuid], defeated: [{ uuid: orc.uuid, name: "Orc", level: 1 }] });
  const [stale, fresh] = [await gm.draw(ending.id), await gm.draw(ending.id)];
  for (const drawn of [stale, fresh]) drawn.button({ care: "run" }).click();
  await world.quiet();
  await press({ care: "run" });
  expect([state(ana), gm.game.time.worldTime]).toEqual([[6, "bleeding"], 10]);
  await press({ care: "treat" });
  expect([state(ana), gm.game.time.worldTime, world.errors]).toEqual([[6], 10, []]);
});

test("a player who is bleeding sleeps only once the GM has chosen, and never wakes healed and still bleeding", async () => {
  const { world, gm, player, ana, give, press, undo, state, last } = await table();
  await world.quiet(ana.modifyTokenAttribute("life", 3));
  await give(ana, "bleeding", { amount: 2 });
  await give(ana, "wet", { rounds: 17_280 });
  await world.quiet(player.fromUuidSync(ana.uuid).sleep({ fast: true, hours: 9 }));
  const asking = last();
  expect(state(ana)).toEqual([3, "bleeding", "wet"]);
  expect((await player.draw(asking.id)).text).toContain("The GM must first choose");
  await press({ care: "run" });
  expect(state(ana)).toEqual([0, "bleeding", "dead", "fallen", "wet"]);
  await undo();
  gm.forceDice([[8, 5]]);
  await press({ care: "treat" }, asking);
  expect([state(ana), world.errors]).toEqual([[8, "wet"], []]);
});

test("fights side by side take the same time for their fighters, and ask nothing about a bystander", async () => {
  const { world, gm, ana, orc, give, left, last } = await table();
  await world.quiet(startFight(gm));
  const [first] = gm.game.combats.contents;
  await world.quiet(first.turns[1].delete());
  const second = await world.quiet(gm.Combat.create({ round: 1 }));
  await give(ana, "wet", { rounds: 10 });
  await give(orc, "bleeding");
  const card = last();
  for (const combat of [second, second, first]) await world.quiet(combat.nextRound());
  expect([left(ana, "wet"), last() === card, world.errors]).toEqual([9, true, []]);
});

test("a clock that runs by itself asks once about a poison of one's own, and all its rounds are owed", async () => {
  const { world, gm, ana, give, advance, press, state } = await table();
  const venom = { name: "Venom", type: "condition", system: { identifier: "venom", amount: 1, rounds: 3 } };
  await world.quiet(gm.Item.create(venom));
  await give(ana, "own:venom");
  const before = gm.game.messages.size;
  for (let step = 0; step < 8; step++) await advance(3);
  expect([gm.game.messages.size - before, ana.system.life.value, ana.effects.size]).toEqual([1, 10, 1]);
  await press({ care: "run" });
  expect([state(ana), world.errors]).toEqual([[7], []]);
});

test("with the setting off, the clock ends nothing and asks nothing", async () => {
  const { world, gm, ana, drink, give, advance, last } = await table();
  await world.quiet(gm.game.settings.set("escala", "clockActs", false));
  await drink();
  await give(ana, "bleeding");
  const card = last();
  await advance(YEAR);
  expect([ana.system.armour, last() === card]).toEqual([3, true]);
});
