import { describe, expect, test } from "vitest";
import { catchUp, forceDice, GENERATIONS, useBench } from "./support/bench.ts";

const { join, errors } = useBench();

test("formulas come to what Foundry's do", async () => {
  const gm = await join();
  const cases = [
    ["2d6kh+25", [2, 5], 30],
    ["2d6kl-10", [2, 5], -8],
    ["3d6kh2", [2, 5, 4], 9],
    ["1d6x", [6, 6, 2], 14],
    ["2d6x1", [1, 6, 1, 3], 11],
    ["1d6xo", [6, 6], 12],
    ["2d6x1=6", [6, 6, 6], 18],
    ["1d6r<3", [2, 1], 1],
    ["2 + 3 * (1d6 - 1)", [5], 14],
    ["floor(1d6 / 2) + max(1, @a.b)[aid]", [5], 6],
    ["-1d6 + -2 - -3 * -1", [1], -6],
    ["0d6 + @missing", [], 0],
  ];
  for (const [formula, dice, total] of cases) {
    forceDice(gm, 6, dice);
    const roll = await new gm.Roll(formula, { a: { b: 4 } }).evaluate();
    expect([formula, roll.total, gm.Roll.fromJSON(JSON.stringify(roll)).result]).toEqual([formula, total, roll.result]);
  }
});

test("0 gives the top face, dropped dice stay listed, and a roll is evaluated once", async () => {
  const { Roll, CONFIG } = await join();
  const uniform = [0, 0.999];
  CONFIG.Dice.randomUniform = () => uniform.shift();
  const roll = await new Roll("2d20kh+1").evaluate();
  expect(roll.formula).toBe("2d20kh + 1");
  expect(roll.dice[0].results).toEqual([
    { result: 20, active: true },
    { result: 1, active: false, discarded: true },
  ]);
  await expect(roll.evaluate()).rejects.toThrow("already");
  expect(() => new Roll("1d6").evaluateSync()).toThrow("synchronously");
  expect(Roll.fromTerms(roll.terms).total).toBe(21);
  expect(["1d6+@x", "1d6+", "(1", "fire", "1 2"].map((formula) => Roll.validate(formula))).toEqual([
    true,
    false,
    false,
    false,
    false,
  ]);
});

test("a roll crosses to other clients by class name, with its options and without its data", async () => {
  const clients = [await join(), await join({ user: "player" })];
  for (const { CONFIG, Roll } of clients) CONFIG.Dice.rolls.push(class CheckRoll extends Roll {});
  const [gm, player] = clients;
  const { id } = await new gm.CONFIG.Dice.rolls[1]("1d1 + @bonus", { bonus: 2 }, { goal: 3 }).toMessage();
  await catchUp(player);
  const [roll] = player.game.messages.get(id).rolls;
  expect([roll.constructor.name, roll.total, roll.options, roll.data]).toEqual(["CheckRoll", 3, { goal: 3 }, {}]);
  expect(await roll.render()).toContain('<h4 class="dice-total">3</h4>');
  expect(await roll.render({ isPrivate: true })).not.toContain("1d1");
  expect(() => gm.Roll.fromData({ class: "Unlisted" })).toThrow("CONFIG.Dice.rolls");
});

describe.each(GENERATIONS)("on v%i", (generation) => {
  test("a hidden roll is listed for everyone, and readable only by some", async () => {
    const clients = [];
    for (const user of ["gm", "player", "player2"]) clients.push(await join({ user, generation }));
    const { Roll } = clients[1];
    const option = generation === 13 ? "rollMode" : "messageMode";
    const readers = {
      public: [true, true, true],
      gm: [true, true, false],
      blind: [true, false, false],
      self: [false, true, false],
    };
    for (const [mode, expected] of Object.entries(readers)) {
      const { id } = await new Roll("1d6").toMessage({}, { [option]: generation === 13 ? `${mode}roll` : mode });
      await catchUp(...clients);
      const copies = clients.map(({ game }) => game.messages.get(id));
      expect(copies.map((copy) => copy.isContentVisible)).toEqual(expected);
      expect(copies.every((copy) => copy.visible)).toBe(true);
    }
    await expect(new Roll("1").toMessage({}, { [option]: generation === 13 ? "gm" : "gmroll" })).rejects.toThrow(
      "mode",
    );
  });
});

test("only its author or a GM changes a message, and only a GM speaks for another", async () => {
  const [gm, player] = [await join(), await join({ user: "player" })];
  const theirs = await gm.ChatMessage.create({ type: "card", content: '<img src="a.png" onerror="x()">' });
  const lent = await gm.ChatMessage.create({ content: "Hi", author: player.game.user.id });
  await catchUp(player);
  expect(theirs.content).toBe('<img src="a.png" />');
  expect((await player.game.messages.get(lent.id).update({ content: "Bye" })).content).toBe("Bye");
  await expect(player.game.messages.get(theirs.id).update({ content: "" })).rejects.toThrow("lacks permission");
  await expect(player.ChatMessage.create({ content: "Hi", author: gm.game.user.id })).rejects.toThrow(
    "lacks permission",
  );
  expect(await gm.ChatMessage.create({ rolls: [new gm.Roll("1d6")] })).toBeUndefined();
  expect(errors.splice(0).join()).toContain("must be evaluated");
});

test("a table draws the result whose range holds the roll", async () => {
  const gm = await join();
  const results = [
    { name: "Slip", range: [1, 3] },
    { name: "Drop", range: [4, 6] },
  ];
  const table = await gm.RollTable.create({ name: "Fumbles", formula: "1d6", results });
  forceDice(gm, 6, [4]);
  expect((await table.draw()).results.map(({ name }) => name)).toEqual(["Drop"]);
  expect(gm.game.messages.contents[0].content).toContain("Drop");
});
