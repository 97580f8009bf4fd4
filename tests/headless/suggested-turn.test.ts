import { describe, expect, test } from "vitest";
import { addCreatures, startFight, weapon } from "./support/party.ts";
import { HIT } from "./support/skirmish.ts";
import { World } from "./support/world.ts";

const life = { value: 40, max: 40 };
const axe = weapon("Axe", { formula: "7" });
const GRIDS = { squares: 1, hexagons: 2, "no grid": 0, "the range board": 1 };

/** An orc, whose turn it is, some squares from the player's Ana and Bia. */
async function ambush({
  ruleset = "complete",
  field = "squares",
  generation = 14,
  gap = 4,
  orc: own = {},
  ana: hers = {},
} = {}) {
  const world = new World({ generation, seed: 1 });
  const gm = await world.join("gm");
  const { game } = gm;
  const scene = game.scenes.active;
  await world.quiet(game.settings.set("escala", "ruleset", ruleset));
  await world.quiet(scene.update({ grid: { type: GRIDS[field] } }));
  const uuids = await world.quiet(
    addCreatures(gm, [
      { name: "Orc", items: [axe], ...own, system: { life, manner: "nearest", ...own.system } },
      { name: "Ana", player: "player", system: { life, defence: "dodge", ...hers } },
      { name: "Bia", player: "player", system: { life, defence: "dodge" } },
    ]),
  );
  const [orc, ana, bia] = uuids.map((uuid) => gm.fromUuidSync(uuid));
  const tokens = scene.tokens.contents;
  const put = (token, column: number, row = 5) =>
    world.quiet(token.move([{ ...token.getSnappedPosition({ x: column * 100, y: row * 100 }), action: "displace" }]));
  for (const [index, column] of [5, 6 + gap, 9 + gap].entries()) await put(tokens[index], column);
  await world.quiet(startFight(gm));
  const { combat } = game;
  if (field === "the range board") await world.quiet(combat.update({ system: { mapless: true } }));
  const { api } = game.system;
  const cards = () => game.messages.filter(({ system }) => system.turn);
  const state = () =>
    JSON.parse(
      JSON.stringify({
        vitals: [orc, ana, bia].map(api.vitalsOf),
        places: tokens.map(({ x, y }) => [x, y]),
        bands: Object.values(combat.system.bands).filter((band) => band !== 2),
        tracker: [combat.round, combat.turn],
      }),
    );
  async function play(dice = HIT) {
    gm.forceDice(dice);
    const result = await world.quiet(api.playTurn(combat.turns.find(({ actor }) => actor === orc)));
    expect(world.errors).toEqual([]);
    return result;
  }
  const undo = async (card = cards().at(-1)) => expect(await world.quiet(api.undo(card))).toBe("done");
  return { world, gm, game, api, combat, orc, ana, bia, tokens, put, cards, state, play, undo };
}

test.each([
  ["complete", "squares", 13],
  ["numbers", "hexagons", 14],
  ["combat", "no grid", 14],
  ["battle", "squares", 14],
  ["complete", "the range board", 14],
  ["battle", "the range board", 13],
])(
  "under %s on %s (v%i) the orc closes and strikes, and one undo takes it all back",
  async (ruleset, field, generation) => {
    const { world, combat, ana, orc, cards, state, play, undo } = await ambush({ ruleset, field, generation, gap: 3 });
    const pair = [0, 1]
      .map((place) => combat.turns[place].id)
      .toSorted((a, b) => (a < b ? -1 : 1))
      .join("_");
    const board = field === "the range board";
    if (board) await world.quiet(combat.update({ system: { bands: { [pair]: 1 } } }));
    const before = state();
    expect(await play()).toBe("played");
    expect(cards().map(({ type }) => type)).toEqual(board ? ["report", "attack"] : ["attack"]);
    expect(ana.system.life.value).toBeLessThan(40);
    expect(orc.system.turn).toMatchObject({ actions: 1, moves: 1 });
    expect(state()[board ? "bands" : "places"]).not.toEqual(before[board ? "bands" : "places"]);
    expect(state().tracker).toEqual(before.tracker);
    await undo();
    expect(state()).toEqual(before);
    expect(cards().every(({ system }) => system.undone)).toBe(true);
  },
);

describe("an attack that waits for a player", () => {
  test("is not made twice, and its critical needs no choice", async () => {
    const { world, gm, ana, cards, play } = await ambush({ ana: { defence: "ask" } });
    expect([await play([[20, 20]]), await play([[20, 20]])]).toEqual(["played", "idle"]);
    expect(gm.notifications.at(-1)).toBe("Orc: Has already acted this round.");
    const [card] = cards();
    const player = await world.join("player");
    const drawn = await player.draw(card.id);
    expect(drawn.text).toMatch(/Moved\s*4 m/);
    await world.quiet(drawn.button({ defence: "none" }).click());
    expect([card.system.progress.fates[0].critical, ana.system.life.value]).toEqual(["double", 26]);
  });

  test("goes when another card of its turn is undone", async () => {
    const { world, orc, cards, state, play, undo } = await ambush({ gap: 0, ana: { defence: "ask" } });
    await world.quiet(orc.toggleStatusEffect("prone"));
    const before = state();
    await play();
    expect(cards().map(({ type }) => type)).toEqual(["report", "attack"]);
    await undo(cards()[0]);
    expect([state(), cards()[1].system.undone]).toEqual([before, true]);
  });
});

test("amending the attack keeps the walk, which still goes with the undo", async () => {
  const { world, api, ana, orc, tokens, cards, state, play, undo } = await ambush();
  const before = state();
  await play();
  await world.quiet(api.amend(cards()[0], { side: "attack", add: -20 }));
  expect([ana.system.life.value, tokens[0].x, orc.system.turn.metres]).toEqual([40, 900, 4]);
  await undo();
  expect(state()).toEqual(before);
});

test("a GM whose tab does not commit plays a turn just the same", async () => {
  const { world, gm, ana, orc, tokens } = await ambush();
  const { game } = await world.join("gm2");
  gm.forceDice(HIT);
  expect(await world.quiet(game.system.api.playTurn(game.combat.combatant))).toBe("played");
  expect([ana.system.life.value, tokens[0].x, orc.system.turn.metres, ...world.errors]).toEqual([33, 900, 4]);
});

describe("undoing a turn", () => {
  test("gives it back to the monster, across a round's end too", async () => {
    const { world, combat, state, play, undo } = await ambush();
    await world.quiet(combat.turns[0].update({ initiative: 0 }));
    await world.quiet(combat.update({ turn: 2 }));
    const before = state();
    await play();
    await world.quiet(combat.nextTurn());
    await undo();
    expect(state()).toEqual(before);
  });

  test("leaves the tracker alone once someone else has acted", async () => {
    const { world, combat, tokens, play, undo } = await ambush();
    await play();
    await world.quiet(combat.nextTurn());
    await world.quiet(tokens[1].move([{ y: 700 }]));
    await undo();
    expect([combat.turn, tokens[0].x, tokens[1].y]).toEqual([1, 500, 700]);
  });

  test("leaves a token that has been dragged since, and says so", async () => {
    const { gm, ana, tokens, put, cards, play, undo } = await ambush();
    await play();
    await put(tokens[0], 1, 1);
    await undo();
    expect([ana.system.life.value, tokens[0].x]).toEqual([40, 100]);
    expect((await gm.draw(cards()[0].id)).text).toContain("The token stays");
  });

  test("before a later one leaves the token to that, whose undo takes it all the way back", async () => {
    const { world, combat, tokens, cards, play, undo } = await ambush({ gap: 8, orc: { system: { stride: 2 } } });
    await play();
    await world.quiet(combat.nextRound());
    await play();
    const end = tokens[0].x;
    await undo(cards()[0]);
    expect(tokens[0].x).toBe(end);
    await undo(cards()[1]);
    expect(tokens[0].x).toBe(500);
  });
});

describe("the monster", () => {
  test("goes past a hidden character, and with only hidden ones spends nothing", async () => {
    const { world, gm, bia, tokens, cards, state, play, undo } = await ambush({ gap: 1 });
    await world.quiet(tokens[1].update({ hidden: true }));
    await play();
    expect(cards()[0].system.actor(1)).toBe(bia);
    await undo();
    await world.quiet(tokens[2].update({ hidden: true }));
    const before = state();
    expect([await play(), gm.notifications.at(-1)]).toEqual(["idle", "Orc: Knows of no foe to fight."]);
    expect(state()).toEqual(before);
  });

  test("follows the manner on its sheet", async () => {
    const { world, orc, bia, cards, play, undo } = await ambush({ gap: 1, orc: { system: { manner: "weakest" } } });
    await world.quiet(bia.update({ system: { life: { value: 5 } } }));
    await play();
    expect(cards()[0].system.actor(1)).toBe(bia);
    await undo();
    await world.quiet(orc.update({ system: { manner: "never" } }));
    expect(await play()).toBe("idle");
  });

  test("neither treads on nor blasts one who is on the map but not in the fight", async () => {
    const bomb = { name: "Bomb", type: "power", system: { damage: { type: "explosion", formula: "30", radius: 2 } } };
    const { world, gm, game, tokens, put, cards, play } = await ambush({ orc: { items: [axe, bomb] } });
    await world.quiet(tokens[2].delete());
    await world.quiet(addCreatures(gm, [{ name: "Miller" }]));
    const miller = game.scenes.active.tokens.getName("Miller");
    await put(miller, 9);
    await play();
    expect(cards()[0].system.declared.title.data.name).toBe("Axe");
    expect([tokens[0].x, Math.abs(tokens[0].y - miller.y)]).toEqual([900, 100]);
  });

  test("drinks a potion when it pays", async () => {
    const potion = {
      name: "Potion",
      type: "gear",
      system: { use: "healing", healing: { formula: "20" }, quantity: 2 },
    };
    const { orc, state, play, undo } = await ambush({
      orc: { items: [axe, potion], system: { life: { value: 3, max: 40 } } },
    });
    const before = state();
    await play();
    expect([orc.system.life.value, orc.items.getName("Potion").system.quantity]).toEqual([23, 1]);
    await undo();
    expect([state(), orc.items.getName("Potion").system.quantity]).toEqual([before, 2]);
  });

  test("does not strike from afar when a module forbids its move", async () => {
    const { gm, cards, state, play } = await ambush();
    gm.Hooks.on("preMoveToken", () => false);
    const before = state();
    expect([await play(), cards(), state()]).toEqual(["stopped", [], before]);
    expect(gm.notifications.at(-1)).toContain("stopped on the way");
  });

  test("pays for as much of its walk as a region allows, and does no more", async () => {
    const { gm, orc, tokens, cards, state, play, undo } = await ambush();
    const before = state();
    // As Foundry moves a token that a region halts: one stretch, with the rest pending, and then the stop.
    gm.Hooks.once("preMoveToken", (_token, movement) => void movement.pending.waypoints.push({}));
    tokens[0].move = async (_way) => {
      delete tokens[0].move;
      await tokens[0].move([{ x: 700 }]);
      gm.Hooks.callAll("stopToken", tokens[0]);
      return false;
    };
    expect(await play()).toBe("stopped");
    expect([cards().map(({ type }) => type), orc.system.turn.metres, orc.system.turn.actions]).toEqual([
      ["report"],
      2,
      0,
    ]);
    await undo();
    expect(state()).toEqual(before);
  });

  test("that is hidden tells the players nothing", async () => {
    const { world, tokens, cards, play } = await ambush({ gap: 8, orc: { system: { stride: 2 } } });
    await world.quiet(tokens[0].update({ hidden: true }));
    await play();
    const player = await world.join("player");
    expect(cards().map(({ id }) => player.game.messages.get(id).visible)).toEqual([false]);
  });
});

test("playTurn names what is wrong with its argument or its caller", async () => {
  const { world, api, orc } = await ambush();
  for (const wrong of [undefined, "Orc", orc]) await expect(api.playTurn(wrong)).rejects.toThrow("takes a combatant");
  const { game } = await world.join("player");
  await expect(game.system.api.playTurn(game.combat.combatant)).rejects.toThrow("Only a GM");
});

describe("on raised ground", () => {
  /** The orc at column 5, and ground of some height between two columns. */
  async function beside(height: number, [from, to]: number[], setting = {}) {
    const table = await ambush(setting);
    const shapes = [{ type: "rectangle", x: from * 100, y: 0, width: (to - from) * 100, height: 1500 }];
    const roof = { name: "Roof", shapes, behaviors: [{ type: "raisedGround", system: { height } }] };
    await table.world.quiet(table.game.scenes.active.createEmbeddedDocuments("Region", [roof]));
    return { ...table, at: (index: number) => [table.tokens[index].x / 100, table.tokens[index].elevation] };
  }

  test.each([
    ["walks up a low ledge and strikes", 0.5, [8, 20], [9, 0.5]],
    ["climbs a higher one", 2, [6, 20], [6, 2]],
  ])("the orc %s, and one undo brings it down again", async (_name, height, columns, arrived) => {
    const { at, play, undo } = await beside(height, columns);
    await play();
    expect(at(0)).toEqual(arrived);
    await undo();
    expect(at(0)).toEqual([5, 0]);
  });

  test("the orc pushes Ana off the roof", async () => {
    const orc = { system: { attributes: { strength: { value: 10 } } } };
    const { at, ana, play, undo } = await beside(8, [2, 7], { gap: 0, orc });
    await play([...HIT, [6, 1], [6, 2], [6, 3], [6, 4]]);
    expect([at(1), ana.system.life.value]).toEqual([[7, 0], 30]);
    await undo();
    expect([at(1), ana.system.life.value]).toEqual([[6, 8], 40]);
  });
});

test("a cone is aimed between two foes, and the card holds both", async () => {
  const breath = {
    name: "Breath",
    type: "power",
    system: { action: "full", area: { shape: "cone", metres: 6 }, damage: { formula: "9" } },
  };
  const { ana, bia, tokens, put, play } = await ambush({ orc: { items: [breath] } });
  await put(tokens[1], 10, 3);
  await put(tokens[2], 10, 7);
  await play([...HIT, [20, 2]]);
  expect([ana, bia].map(({ system }) => system.life.value)).toEqual([31, 31]);
});
