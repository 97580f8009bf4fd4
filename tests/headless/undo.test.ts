import { describe, expect, test } from "vitest";
import { duel } from "./undo/table.ts";

describe("undoing an earlier card", () => {
  test("blows that bleed 2 and then 3, oldest first, leave no bleeding", async () => {
    const { hit, undo, state, text } = await duel();
    const [first, second] = [await hit("Stab 8"), await hit("Stab 12")];
    await undo(first);
    expect(state()).toMatchObject({ life: 18, conditions: { bleeding: { amount: 3 } } });
    expect(await text(second)).toContain("30 → 18");
    await undo(second);
    expect([state().life, state().conditions]).toEqual([30, {}]);
  });

  test("gives back what its bleeding has ticked away since", async () => {
    const { world, game, hit, undo, state, latest } = await duel();
    const blow = await hit("Stab 8");
    await world.quiet(game.combat.nextRound());
    expect(state().life).toBe(20);
    await undo(blow);
    expect([state().life, state().conditions, latest().system.undone]).toEqual([30, {}, true]);
  });

  test.each([
    ["a card", ({ hit }) => hit("Cut 9"), { fallen: {} }],
    ["a number typed on the sheet", ({ card, api, ana }) => card(() => api.addToPool(ana, "life", -9)), { fallen: {} }],
    [
      "a card, and a kill",
      async ({ hit, click }) => click(await hit("Cut 9"), { choice: "kill" }),
      { fallen: {}, dead: {} },
    ],
  ])("4 and then 9 on 7 life, by %s: without the 4 it is still down", async (_, second, conditions) => {
    const table = await duel({ life: 7 });
    const first = await table.hit("Cut 4");
    await second(table);
    await table.undo(first);
    expect([table.state().life, table.state().conditions]).toEqual([0, conditions]);
  });

  test("takes a kill with it where the fallen would have stood, and the defeat moves to the blow that fells", async () => {
    const { hit, click, undo, state, text } = await duel({ life: 12 });
    const [first, second] = [await hit("Cut 9"), await hit("Cut 4")];
    await click(second, { choice: "kill" });
    await undo(first);
    expect(state()).toMatchObject({ life: 8, courage: 0, conditions: {} });
    expect(await text(second)).not.toMatch(/killed|is down/);

    const [felling, later] = [await hit("Cut 9"), await hit("Cut 9")];
    await undo(felling);
    expect(await text(later)).toContain("Ana is down");
  });

  test.each([
    ["water", ({ card, api, ana }) => card(() => api.giveCondition(ana, "wet")), 26],
    ["a ward", ({ use }) => use("Ward"), 25],
  ])("without %s, a later blow does its whole damage, and says so", async (_, shelter, life) => {
    const table = await duel();
    const first = await shelter(table);
    const blow = await table.hit("Torch");
    expect(table.state().life).toBe(life);
    await table.undo(first);
    expect(table.state().life).toBe(22);
    expect(await table.text(blow)).toMatch(/8 damage .*worked out again 8 Life 30 → 22/);
  });

  test("a ward that a nap had ended meets the blow that came after it", async () => {
    const { use, card, hit, undo, state, ana } = await duel();
    await use("Ward");
    const nap = await card(() => ana.sleep({ fast: true, hours: 2, bed: true }));
    await hit("Cut 4");
    await undo(nap);
    expect([state().life, ana.system.armour]).toEqual([29, 3]);
  });

  test("an effect that was renewed since stays, and goes with the renewal", async () => {
    const { use, undo, ana } = await duel();
    const [first, second] = [await use("Ward"), await use("Ward")];
    await undo(first);
    expect(ana.system.armour).toBe(3);
    await undo(second);
    expect(ana.system.armour).toBe(0);
  });

  test("says what it could not take back", async () => {
    const { world, use, undo, ana, text } = await duel();
    const drunk = await use("Potion");
    await world.quiet(ana.items.getName("Potion").delete());
    await undo(drunk);
    expect(await text(drunk)).toMatch(/Stays spent.*Undone, but/);
  });
});

describe("motivation", () => {
  test("undoing a sleep takes what its motivation bought", async () => {
    const { sleep, buy, undo, state, ana } = await duel({ fight: false });
    const start = state();
    const [night, purchase] = [await sleep(8), await buy("stimulus")];
    expect(ana.system.life.max).toBe(32);
    await undo(night);
    expect([state(), ana.system.life.max, purchase.system.undone]).toEqual([start, 30, true]);
  });

  test("a Motivado that was used is refunded, and its power is paid for", async () => {
    const { buy, card, ask, undo, state, ana } = await duel({ ana: { motivation: 3 } });
    const purchase = await buy("motivated");
    const use = { item: ana.items.getName("Spark").uuid, targets: [ana.uuid], free: true, visibility: "public" };
    await card(() => ask("useItem", { ...use, adjustments: { ticks: {}, situational: 0 } }));
    expect(state()).toMatchObject({ motivation: 0, motivated: 0, mana: 10 });
    await undo(purchase);
    expect(state()).toMatchObject({ motivation: 3, motivated: 0, mana: 6 });
  });

  test("a purchase that a sleep has ended gives nothing back, and takes no life", async () => {
    const { buy, sleep, undo, state } = await duel({ fight: false, ana: { motivation: 1 } });
    const purchase = await buy("stimulus");
    await sleep(5);
    const morning = state();
    await undo(purchase);
    expect(state()).toEqual(morning);
  });
});

describe("the victor's choice", () => {
  test.each([
    ["kill", { courage: -1 }, {}],
    ["rob", { money: 12 }, { money: 28 }],
    ["mercy", {}, { courage: 1 }],
  ])("%s is undone by itself, and can be made again", async (choice, fallen, victor) => {
    const { gm, hit, click, state, orc, text } = await duel({ life: 4 });
    const blow = await hit("Cut 4");
    const before = [state(), state(orc)];
    gm.forceDice([[10, 5]]);
    await click(blow, { choice });
    expect([state(), state(orc)]).toMatchObject([fallen, victor]);
    await click(blow, { escala: "undoChoice" });
    expect([state(), state(orc)]).toEqual(before);
    expect(await text(blow)).not.toMatch(/Money|Courage|Undone/);
    await click(blow, { choice: "mercy" });
    expect(state(orc).courage).toBe(1);
  });

  test("that a module refused says so through an amendment of the blow, until it is undone", async () => {
    const { world, gm, hit, click, api, ana, text } = await duel({ life: 4 });
    const blow = await hit("Cut 4");
    const veto = gm.Hooks.on("preUpdateActor", (actor) => actor !== ana);
    await click(blow, { choice: "rob" });
    gm.Hooks.off("preUpdateActor", veto);
    await world.quiet(api.amend(blow, { add: 1 }));
    expect(await text(blow)).toContain("Refused by a module");
    await click(blow, { escala: "undoChoice" });
    expect(await text(blow)).not.toContain("Refused by a module");
  });

  test("goes when the fall would have come from a number that was typed", async () => {
    const { hit, click, card, undo, api, state, ana, orc } = await duel({ life: 12 });
    const [first, second] = [await hit("Cut 4"), await hit("Cut 9")];
    await card(() => api.addToPool(ana, "life", -6));
    await click(second, { choice: "mercy" });
    await undo(first);
    expect([state().life, state(orc).courage]).toEqual([0, 0]);
  });

  test("takes the try to rise with it", async () => {
    const { gm, hit, click, state } = await duel({ life: 4 });
    const blow = await hit("Cut 4");
    const down = state();
    await click(blow, { choice: "mercy" });
    gm.forceDice([[20, 20]]);
    await click(blow, { escala: "rise" });
    expect(state().life).toBe(1);
    await click(blow, { escala: "undoChoice" });
    expect(state()).toEqual(down);
  });

  test("a player cannot undo their own card from under someone else's", async () => {
    const { world, hit, click, card, api, ana, state } = await duel({ life: 12, fight: false });
    const player = await world.join("player");
    const own = await card(() => api.giveCondition(ana, "fuel"));
    await click(await hit("Torch"), { choice: "rob" });
    const robbed = state();
    expect(await world.quiet(player.game.system.api.undo(player.game.messages.get(own.id)))).toBe("refused");
    expect([state(), player.notifications.at(-1)]).toEqual([robbed, expect.stringContaining("only the GM")]);
  });

  test("a robbed potion that was drunk is not there twice", async () => {
    const { hit, card, ask, click, use, undo, ana, orc, world } = await duel({ life: 4 });
    await world.quiet(orc.items.getName("Potion").delete());
    const blow = await hit("Cut 4");
    await card(() =>
      ask("decideDefeat", { card: blow.uuid, index: 0, choice: "rob", item: ana.items.getName("Potion").id }),
    );
    const drunk = await use("Potion", orc);
    await click(blow, { escala: "undoChoice" });
    expect([ana.items.getName("Potion").system.quantity, orc.items.getName("Potion"), drunk.system.undone]).toEqual([
      9,
      undefined,
      true,
    ]);
    await undo(blow);
  });
});

describe("turns and moves", () => {
  async function board() {
    const table = await duel();
    const { world, game, card, ask, ana, orc } = table;
    await world.quiet(game.combat.update({ system: { mapless: true } }));
    const [these, those] = game.combat.turns.map(({ id }) => [id]);
    return {
      ...table,
      approach: () => card(() => ask("changeBand", { actor: ana.uuid, other: orc.uuid, step: -1 })),
      setBand: (band: number) => card(() => ask("setBands", { combat: game.combat.id, these, those, band })),
      band: () => game.combat.system.band(these[0], those[0]),
    };
  }

  test("of two approaches, undoing the first leaves one move and one band", async () => {
    const { approach, undo, band, state, text } = await board();
    const [first, second] = [await approach(), await approach()];
    await undo(first);
    expect([band(), state().turn.moves]).toEqual([1, 1]);
    expect(await text(second)).toContain("Far → Near");
  });

  test("a band that the GM has set since stays, and the card says so", async () => {
    const { approach, setBand, undo, band, text } = await board();
    const first = await approach();
    await setBand(3);
    await undo(first);
    expect([band(), await text(first)]).toEqual([3, expect.stringContaining("The band stays")]);
  });

  test.each([
    ["next back undo next", 20],
    ["next undo back next", 20],
    ["next back next", 20],
    ["next undo next", 22],
  ])("a bleeding orc, then %s", async (steps, life) => {
    const { world, game, hit, undo, state, orc, latest } = await duel();
    await hit("Stab 8", orc);
    const acts = { next: () => game.combat.nextTurn(), back: () => game.combat.previousTurn() };
    for (const step of steps.split(" ")) await (step === "undo" ? undo(latest()) : world.quiet(acts[step]()));
    expect(state(orc)).toMatchObject({ life, conditions: { bleeding: { amount: 2 } } });
  });

  test("an action is given back in its round, although its creature has bled in the next", async () => {
    const { world, game, hit, undo, state, orc } = await duel();
    const blow = await hit("Stab 8");
    await hit("Stab 8", orc);
    await world.quiet(game.combat.nextRound());
    await world.quiet(game.combat.nextTurn());
    await world.quiet(game.combat.previousRound());
    await undo(blow);
    expect(state(orc)).toMatchObject({ life: 18, turn: { round: 1, actions: 0 } });
  });

  test("a move taken back returns what it was paid with", async () => {
    const { card, ask, ana, state } = await duel({
      ruleset: "battle",
      ana: { attributes: { strength: { value: 5 } } },
    });
    const left = [];
    for (const metres of [6, 6, -6, -6]) {
      await card(() => ask("walk", { actor: ana.uuid, metres, movement: "" }));
      left.push([state().energy, state().turn.effort.move]);
    }
    expect(left).toEqual([
      [15, 1],
      [14, 1],
      [15, 1],
      [15, 0],
    ]);
  });
});

test("a card finishes under the rules that it began with", async () => {
  const { world, gm, game, card, click, orc, ana, text } = await duel({
    ana: { attributes: { agility: { value: 9 } } },
  });
  const attack = await card(() => orc.items.getName("Cut 4").use({ fast: true, targets: [ana] }));
  await world.quiet(game.settings.set("escala", "ruleset", "battle"));
  expect((await gm.draw(attack.id)).buttons.flatMap(({ dataset }) => dataset.defence ?? [])).toEqual([
    "dodge",
    "block",
    "none",
  ]);
  await click(attack, { defence: "dodge" });
  expect(await text(attack)).toMatch(/Dodge \d+ 1d20\+9/);
  expect(ana._source.system.energy.value).toBe(10);
});
