import { describe, expect, test } from "vitest";
import { addCreatures, use, weapon } from "./support/party.ts";
import { duel } from "./undo/table.ts";

const UNCHANGED = { target: 0, ticks: {}, add: 0, reroll: false };
const DICE = [weapon("Axe", { formula: "1d8" }), weapon("Pike", { formula: "1d8", type: "piercing", bleeds: true })];

/** The orc attacks Ana, who dodges. Only Battle asks more of her after that. */
async function table(options = {}) {
  const made = await duel(options);
  const { world, gm, ana, orc, card, click } = made;
  await world.quiet(orc.createEmbeddedDocuments("Item", DICE));
  async function attack(dice: [number, number][], item = "Axe", defence = "dodge") {
    const message = await card(() => use(gm, orc.uuid, item, [ana.uuid]));
    gm.forceDice(dice);
    await click(message, { defence });
    return message;
  }
  async function amend(message, amendment: object, dice: [number, number][] = [], tab = gm) {
    gm.forceDice(dice);
    const input = JSON.stringify({ card: message.uuid, ...UNCHANGED, ...amendment });
    const requests = { [gm.foundry.utils.randomID()]: { name: "amend", input, at: 0 } };
    await world.quiet(tab.game.user.update({ flags: { escala: { requests } } }));
    expect(world.errors).toEqual([]);
  }
  return { ...made, attack, amend };
}

const d20 = (...faces: number[]) => faces.map((face): [number, number] => [20, face]);
const hitFor = (face: number): [number, number][] => [...d20(12, 10), [8, face]];

describe("amending an attack", () => {
  test("a forgotten +2 turns a miss into a hit, and the damage keeps its die through a miss and back", async () => {
    const { world, gm, api, attack, state, text, orc } = await table();
    const message = await attack(d20(10, 11));
    const paid = [state(), state(orc)].map(({ energy, turn }) => ({ energy, turn }));
    gm.forceDice([[8, 5]]);
    expect(await world.quiet(api.amend(message, { side: "attack", add: 2 }))).toBe("done");
    expect(state().life).toBe(25);
    expect(await text(message)).toMatch(/12 1d20\+2 10 Amendment \+2.*30 → 25.*Attack \(Orc\): \w+ added 2/);
    await world.quiet(api.amend(message, { side: "defence", add: 3 }));
    expect([state().life, await text(message)]).toEqual([30, expect.stringMatching(/Miss.*Dodge 14/)]);
    gm.forceDice([[8, 1]]);
    await world.quiet(api.amend(message, { side: "attack", add: 5 }));
    expect(state().life).toBe(25);
    expect([state(), state(orc)].map(({ energy, turn }) => ({ energy, turn }))).toEqual(paid);
  });

  test("what is added to a defence takes back the damage, the bleeding, its ticks, the defeat and the kill", async () => {
    const { world, game, attack, amend, hit, click, state, text } = await table({ life: 14 });
    const message = await attack(hitFor(8), "Pike");
    await world.quiet(game.combat.nextRound());
    const last = await hit("Cut 4");
    await click(last, { choice: "kill" });
    expect(state().conditions).toHaveProperty("dead");
    await amend(message, { side: "defence", add: 2 });
    expect([state().life, state().conditions]).toEqual([10, {}]);
    expect(await text(last)).not.toMatch(/killed|is down/);
  });

  test("a blow that now fells offers the victor's choice, and one that no longer does withdraws it", async () => {
    const { attack, amend, click, state, text } = await table({ life: 6 });
    const message = await attack([...d20(12), [8, 4]], "Axe", "none");
    await amend(message, { side: "damage", add: 2 });
    expect(await text(message)).toContain("Ana is down");
    await click(message, { choice: "mercy" });
    await amend(message, { side: "damage", add: 1 });
    expect(await text(message)).not.toContain("Ana is down");
    await amend(message, { side: "damage", ticks: { amended: false } });
    expect([state().life, state().conditions, message.system.defeats]).toEqual([2, {}, []]);
  });

  test("a new hit asks the defender what they did not have to answer", async () => {
    const { gm, attack, amend, click, state } = await table({ ruleset: "battle" });
    const message = await attack(d20(10, 11));
    await amend(message, { side: "attack", add: 2 });
    gm.forceDice([...d20(19), [8, 6]]);
    await click(message, { defence: "resist" });
    expect(state()).toMatchObject({ life: 27, energy: 8 });
    await amend(message, { side: "resist", reroll: true }, d20(2));
    expect(state()).toMatchObject({ life: 24, energy: 8 });
  });

  test("the dice that it had still count after a question that the amendment raises", async () => {
    const { gm, attack, amend, click, state } = await table();
    const message = await attack(hitFor(3));
    await amend(message, { side: "attack", reroll: true }, d20(20));
    gm.forceDice([[8, 8]]);
    await click(message, { choice: "double" });
    expect(state().life).toBe(24);
  });

  test("the same amendment counts each time, at once or while no GM is there", async () => {
    const { world, gm, api, hit, orc, state } = await table();
    const message = await hit("Cut 4", orc);
    const twice = (own, card) => Promise.all([1, 1].map((add) => own.amend(card, { side: "damage", add })));
    await world.quiet(twice(api, message));
    expect(state(orc).life).toBe(24);
    const { game } = await world.join("player");
    gm.close();
    await world.quiet();
    for (const add of [2, 2])
      await world.quiet(game.system.api.amend(game.messages.get(message.id), { side: "damage", add }));
    const back = await world.join("gm");
    await world.quiet();
    expect(back.fromUuidSync(orc.uuid).system.life.value).toBe(20);
  });

  test("a broken arm that has been mended since stays mended", async () => {
    const { card, ask, attack, amend, click, ana, state } = await table();
    const message = await attack(d20(20, 10));
    await click(message, { choice: "arm" });
    await card(() => ask("mendWound", { actor: ana.uuid, id: state().wounds[0].id }));
    for (const amendment of [{ ruledDamage: 2 }, { ruledDamage: 3 }])
      await amend(message, { side: "result", ...amendment });
    expect(state()).toMatchObject({ life: 27, wounds: [] });
  });

  test("a tick that went with a hit comes back with it, on a card that can be undone", async () => {
    const { world, game, hit, amend, latest, undo, state } = await table();
    const message = await hit("Stab 8");
    await world.quiet(game.combat.nextRound());
    for (const ruled of ["miss", null]) await amend(message, { side: "result", ruled });
    expect([state().life, latest().system.undone]).toEqual([20, false]);
    await undo(latest());
    expect(state().life).toBe(22);
  });

  test("a penalty leaves a block at nothing", async () => {
    const { attack, amend, state } = await table();
    const message = await attack([[8, 5]], "Axe", "block");
    await amend(message, { side: "defence", add: -9 });
    expect(state().life).toBe(25);
  });

  test("a defence keeps the bonus that it had against an attacker who has been deleted", async () => {
    const { world, attack, amend, orc, state, text } = await table({ ana: { size: "small" } });
    const message = await attack(d20(10, 10));
    await world.quiet(orc.token.delete());
    await amend(message, { side: "defence", add: -1 });
    expect([state().life, await text(message)]).toEqual([30, expect.stringMatching(/Dodge 10 .*Smaller \+1/)]);
    await amend(message, { side: "defence", ticks: { smaller: false } }, [[8, 3]]);
    expect(state().life).toBe(27);
    await amend(message, { side: "defence", ticks: { smaller: true } });
    expect(state().life).toBe(30);
  });

  test("a target that has been deleted keeps its line, and the others are amended", async () => {
    const { world, gm, api, card, click, ana, orc, state, text } = await table();
    const [rat] = await world.quiet(addCreatures(gm, [{ name: "Rat", system: { defence: "ask" } }]));
    const message = await card(() => use(gm, orc.uuid, "Cut 4", [rat, ana.uuid]), d20(10));
    for (const target of ["0", "1"]) await click(message, { defence: "none", target });
    await world.quiet(gm.fromUuidSync(rat).token.delete());
    await world.quiet(api.amend(message, { side: "damage", add: 1 }));
    expect([state().life, await text(message)]).toEqual([25, expect.stringMatching(/Rat Hit 4 damage No defence/)]);
  });

  test("the GM's damage gets past a reaction, and one that has been deleted bars the amendment", async () => {
    const { world, gm, card, click, amend, ana, orc, state } = await table();
    const system = { action: "reaction", reaction: { step: "dodge", benefit: "negate" } };
    const [shell] = await world.quiet(ana.createEmbeddedDocuments("Item", [{ name: "Shell", type: "power", system }]));
    const message = await card(() => use(gm, orc.uuid, "Cut 9", [ana.uuid]), d20(10));
    await click(message, { reaction: shell.id });
    await amend(message, { side: "result", ruledDamage: 4 });
    await world.quiet(shell.delete());
    await amend(message, { side: "result" });
    expect([state().life, gm.notifications]).toEqual([26, [expect.stringContaining("has been deleted")]]);
  });

  test("a shot from an empty quiver takes none of the arrows that were bought since", async () => {
    const { world, hit, amend, orc } = await table();
    const arrow = { name: "Arrow", type: "gear", system: { quantity: 1, identifier: "arrow" } };
    const bow = weapon("Bow", { formula: "3" }, { ammunition: "arrow" });
    const [quiver] = await world.quiet(orc.createEmbeddedDocuments("Item", [arrow, bow]));
    const shots = [await hit("Bow"), await hit("Bow")];
    await world.quiet(quiver.update({ "system.quantity": 20 }));
    for (const shot of shots) await amend(shot, { side: "damage", add: 1 });
    expect(quiver.system.quantity).toBe(20);
  });

  test.each([
    ["a miss", { side: "result", ruled: "miss" }, [], 30, "ruled a miss"],
    ["damage", { side: "result", ruledDamage: 11 }, [], 19, "set the damage to 11"],
    ["new damage dice", { side: "damage", reroll: true }, [[8, 7]], 23, "rerolled the 3"],
    ["a new attack die", { side: "attack", reroll: true }, d20(2), 30, "rerolled the 12"],
    ["the worse of two", { side: "attack", twice: "worse" }, d20(2), 30, "made it the worse of two"],
    ["the better of two", { side: "attack", twice: "better" }, d20(2), 27, "made it the better of two"],
  ])("the GM gives it %s, and undo takes back all of it", async (_, amendment, dice, life, told) => {
    const { attack, amend, undo, state, text } = await table();
    const start = state();
    const message = await attack(hitFor(3));
    await amend(message, amendment, dice);
    expect([state().life, await text(message)]).toEqual([life, expect.stringContaining(told)]);
    await undo(message);
    expect(state()).toEqual(start);
  });

  test("it meets its target as they were then, before the water and the ward", async () => {
    const { api, card, use: cast, hit, amend, ana, state } = await table();
    const message = await hit("Torch");
    await card(() => api.giveCondition(ana, "wet"));
    await cast("Ward");
    await amend(message, { side: "damage", add: 2 });
    expect([state().life, ana.system.armour]).toEqual([20, 3]);
  });

  test("damage that waited to be applied is dealt again only if it had been", async () => {
    const { world, game, attack, amend, click, state } = await table();
    await world.quiet(game.settings.set("escala", "autoApply", false));
    const message = await attack(hitFor(3));
    await amend(message, { side: "damage", add: 1 });
    expect(state().life).toBe(30);
    await click(message, { escala: "apply" });
    await amend(message, { side: "damage", add: 1 });
    expect(state().life).toBe(25);
  });

  test("loose damage is given again to those who took it, at their scale", async () => {
    const { world, api, card, ask, ana, state } = await table();
    const message = await card(() => api.rollDamage("1d6", "blunt"), [[6, 3]]);
    await card(() => ask("applyDamage", { card: message.uuid, actors: [ana.uuid], scale: "double" }));
    await world.quiet(api.amend(message, { side: "damage", add: 2 }));
    expect(state().life).toBe(20);
  });

  test("a player amends only their own roll, until the GM turns that off", async () => {
    const { world, game, attack, amend, state, text } = await table();
    const player = await world.join("player");
    const message = await attack(hitFor(3));
    for (const amendment of [
      { side: "attack", add: -9 },
      { side: "result", ruled: "miss" },
    ])
      await amend(message, amendment, [], player);
    expect([state().life, player.notifications.length]).toEqual([27, 2]);
    await amend(message, { side: "defence", add: 2 }, [], player);
    await amend(message, { side: "attack", add: -4 });
    expect([state().life, await text(message, player)]).toEqual([
      30,
      expect.stringMatching(/Attack \(Orc\): \w+ changed the roll/),
    ]);
    await world.quiet(game.settings.set("escala", "playersAmend", false));
    await amend(message, { side: "defence", add: 2 }, [], player);
    expect(player.notifications.at(-1)).toContain("only the GM amends");
    expect((await player.draw(message.id)).button({ escala: "amend" })).toBeUndefined();
  });
});

describe("amending a check", () => {
  test.each(["complete", "numbers", "combat", "battle"])(
    "under %s its outcome follows, and its die stays",
    async (ruleset) => {
      const { world, api, card, ana } = await table({ ruleset, ana: { attributes: { strength: { value: 6 } } } });
      const message = await card(() => ana.rollAttribute("strength", { fast: true, difficulty: 40 }), [[20, 10]]);
      const { faces, total } = message.system.check;
      await world.quiet(api.amend(message, { add: 40 - total }));
      expect(message.system).toMatchObject({ outcome: "success", check: { faces, total: 40 } });
    },
  );

  test("an amended initiative moves its combatant", async () => {
    const { world, game, api, card, ana } = await table();
    const seat = game.combat.combatants.find(({ actor }) => actor === ana);
    const message = await card(() => game.combat.rollInitiative([seat.id]), d20(7));
    await world.quiet(api.amend(message, { add: 4 }));
    expect(seat.initiative).toBe(11);
  });

  test("a contest changes its winner", async () => {
    const { world, gm, api, card, click, ana, orc } = await table();
    const message = await card(() => ana.rollAttribute("strength", { fast: true, opponent: orc }), d20(10));
    gm.forceDice(d20(9));
    await click(message, { escala: "answer" });
    await world.quiet(api.amend(message, { side: "defence", add: 1 }));
    expect([message.system.answer.total, message.system.winner]).toEqual([10, 1]);
  });

  test("one of the party's results changes the tally", async () => {
    const { world, gm, api, card, click, amend, text } = await table();
    const message = await card(() => api.requestCheck({ attribute: "strength", difficulty: 12, fast: true }));
    gm.forceDice(d20(10));
    await click(message, { escala: "roll" });
    await amend(message, { side: "check", twice: "better" }, d20(15));
    expect(await text(message)).toMatch(/1 of 1.* 15 1d20 15 10 Better of two/);
    await expect(world.quiet(api.amend(message, { add: 0.5 }))).rejects.toThrow("whole number");
  });
});
