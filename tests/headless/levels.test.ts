import { expect, test } from "vitest";
import { addCreatures, startFight } from "./support/party.ts";
import { World } from "./support/world.ts";

async function table(system: object = {}) {
  const world = new World({ generation: 14 });
  const [gm, player] = [await world.join("gm"), await world.join("player")];
  const ana = { name: "Ana", player: "player" as const, scores: { constitution: 6 }, system };
  const [uuid, other] = await world.quiet(addCreatures(gm, [ana, { name: "Bia", player: "player2" }]));
  const actor = gm.fromUuidSync(uuid);
  const { api } = gm.game.system;
  const last = () => gm.game.messages.contents.at(-1);
  const state = () => {
    const { level, xp, growth, attributes, life } = actor.toObject().system;
    return { level, xp, ...growth, constitution: attributes.constitution.value, life: life.value };
  };
  /** Leaves requests where the dialogs do, and gives what their sender is told. */
  async function ask(tab, name: string, ...inputs: object[]) {
    const requests = inputs.map((input) => [
      tab.foundry.utils.randomID(),
      { name, input: JSON.stringify(input), at: 0 },
    ]);
    tab.notifications.length = 0;
    await world.quiet(tab.game.user.update({ flags: { escala: { requests: Object.fromEntries(requests) } } }));
    return tab.notifications.join();
  }
  const rise = (steps: number) => {
    const raises = steps > 0 ? [{ key: "constitution", steps }] : [];
    return { actor: uuid, level: state().level, points: state().points, rises: true, raises };
  };
  const award = async (amount: number) => (await world.quiet(api.awardXp([actor], amount))) && last();
  const levelUp = async (steps: number) => (await ask(player, "levelUp", rise(steps))) || last();
  const undo = (card) => world.quiet(api.undo(card));
  return { world, gm, player, actor, other: gm.fromUuidSync(other), api, state, ask, rise, award, levelUp, undo, last };
}

test("XP reaches each once, on one card, and awards are undone in any order", async () => {
  const { world, player, actor, other, api, award, undo, last } = await table();
  await world.quiet(api.awardXp([actor, other, actor], 30));
  const first = last();
  await award(5);
  expect([actor.system.xp, other.system.xp, first.system.cast.length]).toEqual([35, 30, 2]);
  await undo(first);
  expect([actor.system.xp, other.system.xp]).toEqual([5, 0]);

  expect(await world.quiet(player.game.system.api.awardXp([player.fromUuidSync(actor.uuid)], 9))).toBe("refused");
  expect(await world.quiet(api.awardXp([other, actor], 1_000_000))).toBe("refused");
  for (const amount of [-1, 1.5, NaN, "5"]) await expect(api.awardXp([actor], amount)).rejects.toThrow("whole number");
  expect([actor.system.xp, other.system.xp, world.errors]).toEqual([5, 0, []]);
});

test("a level counts once, keeps the wounds as they are, and is undone whole", async () => {
  const { world, player, actor, api, state, ask, rise, award, levelUp, undo, last } = await table({
    life: { value: 10 },
  });
  await award(99);
  expect(await levelUp(2)).toContain("needs 1 more XP");
  await award(121);
  expect(await levelUp(3)).toContain("more points than the 2");
  expect(await ask(player, "levelUp", rise(2), rise(2))).toContain("changed meanwhile");
  const card = last();
  expect(state()).toEqual({ level: 2, xp: 220, since: 100, points: 0, constitution: 8, life: 12 });
  await world.quiet(api.addToPool(actor, "life", -5));
  await levelUp(1);
  await undo(card);
  expect(state()).toEqual({ level: 2, xp: 220, since: 100, points: 1, constitution: 7, life: 6 });
  expect(world.errors).toEqual([]);
});

test("a level goes with the XP or the points that paid for it, and stays if it did not need them", async () => {
  const { state, award, levelUp, undo } = await table();
  const start = state();
  const [spare, needed] = [await award(20), await award(200)];
  const [saving, spending] = [await levelUp(0), await levelUp(4)];
  await undo(spare);
  expect(state()).toMatchObject({ level: 3, constitution: 10 });
  await undo(saving);
  expect([state(), spending.system.undone]).toEqual([{ ...start, xp: 200 }, true]);
  await levelUp(2);
  await undo(needed);
  expect(state()).toEqual(start);
});

test("a character from before is owed nothing, until it earns a level or the GM counts what it had", async () => {
  const { world, gm, actor, state, ask, rise, award, levelUp, undo, last } = await table({
    xp: 450,
    growth: { since: null },
  });
  expect(await levelUp(0)).toContain("needs 100 more XP");
  await world.quiet(actor.update({ system: { xp: 460 } }));
  await award(30);
  expect(await levelUp(0)).toContain("needs 60 more XP");
  await ask(gm, "awardXp", { actors: [actor.uuid], amount: 0, backdated: true });
  const counted = last();
  await levelUp(0);
  expect(state()).toMatchObject({ level: 2, xp: 490, since: 100 });
  await undo(counted);
  await ask(gm, "levelUp", rise(0));
  expect(state()).toMatchObject({ level: 2, xp: 490, since: 450, points: 2 });
});

test("the GM's numbers hold, a modifier costs five points, and levels can be turned off", async () => {
  const { world, gm, state, levelUp } = await table({ xp: 250 });
  await world.quiet(gm.game.settings.set("escala", "ruleset", "battle"));
  await world.quiet(gm.game.settings.set("escala", "growth", { pointsPerLevel: 6 }));
  await levelUp(1);
  expect(state()).toMatchObject({ level: 2, points: 1, constitution: 11, life: 21 });
  await world.quiet(gm.game.settings.set("escala", "growth", { levels: false }));
  expect(await levelUp(0)).toContain("turned levels by XP off");
});

test("the card that ends a fight offers its foes' XP once, and again if the award is undone", async () => {
  const { world, gm, actor, other, api, ask, undo, last } = await table();
  const foes = [
    { name: "Rat", copies: 2 },
    { name: "Ogre", system: { level: 5 } },
    { name: "Fled", system: { level: 25 } },
  ];
  const uuids = await world.quiet(addCreatures(gm, foes));
  await world.quiet(startFight(gm));
  for (const uuid of uuids.slice(0, 3)) await world.quiet(api.addToPool(gm.fromUuidSync(uuid), "life", -10));
  await world.quiet(gm.game.combats.contents[0].delete());
  const ending = last();
  const offer = async () => (await world.quiet(gm.draw(ending.id))).button({ reward: "xp" });

  (await offer()).click();
  await world.quiet();
  const award = last();
  expect([actor.system.xp, other.system.xp, await offer()]).toEqual([20, 20, undefined]);
  const again = { actors: [actor.uuid], amount: 20, backdated: false, fight: ending.id };
  expect(await ask(gm, "awardXp", again)).toContain("awarded already");
  await undo(award);
  expect([actor.system.xp, Boolean(await offer())]).toEqual([0, true]);
  await world.quiet(gm.game.settings.set("escala", "growth", { fightXp: false }));
  expect([await offer(), world.errors]).toEqual([undefined, []]);
});
