import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { listFiles, readText } from "../../tools/files.ts";
import { ROOT } from "../../tools/paths.ts";
import { addCreatures, startFight, use, weapon } from "./support/party.ts";
import { texts } from "./support/programs.ts";
import type { Tab } from "./support/tab.ts";
import { EITHER_GENERATION, World } from "./support/world.ts";

const { notYours, gmOnly, malformed, answered, undone } = texts.ESCALA.Request;

/** Read from the source, so that a new procedure cannot go untried. */
const PROCEDURES = listFiles(join(ROOT, "module"), /\.ts$/)
  .flatMap((file) => [...readText(join(ROOT, "module", file)).matchAll(/\bprocedure\(\s*"(\w+)"/g)])
  .map(([, name]) => name);

const HIT = [
  [20, 15],
  [20, 2],
];

/** The player's Ana has been attacked by the GM's orc, and has yet to answer. The second player owns nothing. */
async function ambush(generation: number) {
  const world = new World({ generation });
  const [gm, player, stranger] = [await world.join("gm"), await world.join("player"), await world.join("player2")];
  const items = [weapon("Axe", { formula: "4" }), { name: "Potion", type: "gear", system: { use: "healing" } }];
  const [ana, orc] = await world.quiet(
    addCreatures(gm, [
      { name: "Ana", player: "player", items },
      { name: "Orc", items, system: { defence: "block", life: { value: 20, max: 30 } } },
    ]),
  );
  await world.quiet(startFight(gm));
  const card = await world.quiet(use(gm, orc, "Axe", [ana]));

  /** Leaves a request where the system's own buttons do, and gives what its sender is told. */
  async function ask(tab: Tab, name: string, input: unknown, id = tab.foundry.utils.randomID()) {
    const request = { name, input: typeof input === "string" ? input : JSON.stringify(input), at: 0 };
    tab.notifications.length = 0;
    await world.quiet(tab.game.user.update({ flags: { escala: { requests: { [id]: request } } } }));
    return tab.notifications.map((text) => text.replaceAll(/&#(x27|39);/g, "'")).join();
  }
  const post = async (tab: Tab, type: string, system: object) => world.quiet(tab.ChatMessage.create({ type, system }));
  const lifeOf = (uuid: string) => gm.fromUuidSync(uuid).system.life.value;
  const stored = () => JSON.stringify({ ...world.data, User: null });
  const dodge = { card: card.uuid, target: 0, stage: "defence", defence: "dodge", reaction: "", off: [] };
  return { world, gm, player, stranger, ana, orc, card, dodge, ask, post, lifeOf, stored };
}

/** A well-formed input for each procedure, about Ana and her cards. Fields that one does not read are ignored. */
async function inputsAbout({ gm, ana, orc, card, dodge, post }) {
  const cast = card.toObject().system.cast;
  const [combat] = gm.game.combats.contents;
  const defeats = [{ fallen: ana, victor: ana }];
  const cardOf = async (type: string, system: object) => ({ card: (await post(gm, type, system)).uuid });
  const fallen = await cardOf("report", { cast, defeats });
  const usual = {
    ...dodge,
    actor: ana,
    actors: [ana],
    other: orc,
    patient: ana,
    targets: [ana],
    sleepers: [{ actor: ana, bed: true }],
    cares: [{ actor: ana, rounds: 0 }],
    item: gm.fromUuidSync(ana).items.getName("Potion").uuid,
    combat: combat.id,
    clock: { combat: combat.id, missed: 0, begun: 1, ended: 0 },
    these: [],
    those: [],
    faces: [7],
    adjustments: { ticks: {}, situational: 0 },
    ...Object.fromEntries(["band", "index", "place"].map((name) => [name, 0])),
    ...Object.fromEntries(["step", "hours", "rise", "turns", "value", "metres"].map((name) => [name, 1])),
    ...Object.fromEntries(["dodge", "called", "free", "relative"].map((name) => [name, false])),
    ...Object.fromEntries(["condition", "key"].map((name) => [name, "bleeding"])),
    ...Object.fromEntries(["gear", "id", "movement", "message"].map((name) => [name, ""])),
    visibility: "public",
    attribute: "strength",
    way: "scale",
    part: "moves",
    what: "turn",
    pool: "life",
    kind: "physical",
    favoured: "energy",
    purchase: "lucky",
    field: "rounds",
    scale: "full",
  };
  const special = {
    ambush: { combatants: [combat.turns[1].id] },
    awardXp: { amount: 5, backdated: false },
    levelUp: { level: 1, points: 0, rises: true, raises: [] },
    critical: { choice: "double" },
    exchange: { from: ana, to: orc, things: [], money: 1 },
    split: { from: ana, among: [ana, orc], money: 2 },
    decideDefeat: { ...fallen, choice: "kill", item: "" },
    rise: fallen,
    tickCrowd: { due: [{ actor: ana, clock: usual.clock }] },
    recordWalk: { token: combat.turns[0].token.uuid, from: { x: 0, y: 0 }, to: { x: 100, y: 0 } },
    react: { way: 0 },
    provoke: { token: combat.turns[0].token.uuid, path: [] },
    amend: { side: "attack", ticks: {}, add: 2, reroll: false },
    opposed: await cardOf("opposed", { cast }),
    tryMove: await cardOf("move", { cast: cast.toReversed() }),
    answerRequest: await cardOf("request", { cast: cast.toReversed() }),
  };
  return (name: string) => ({ ...usual, ...special[name] });
}

describe.each(EITHER_GENERATION)("on v%i", (generation) => {
  test("no procedure does anything for a player who owns nothing", async () => {
    const table = await ambush(generation);
    const { world, gm, stranger, ana, ask, stored } = table;
    const inputFor = await inputsAbout(table);
    await world.quiet(gm.fromUuidSync(ana).modifyTokenAttribute("life", 0));
    const before = stored();
    const told = {};
    for (const name of PROCEDURES) told[name] = await ask(stranger, name, inputFor(name));
    expect(Object.entries(told).filter(([, text]) => text !== notYours && text !== gmOnly)).toEqual([]);
    expect(PROCEDURES.length).toBeGreaterThan(30);
    expect(stored()).toBe(before);
    expect(world.errors).toEqual([]);
  });

  test("a defence counts once, from its owner alone, and a finished or undone card takes no more", async () => {
    const { gm, player, stranger, ana, dodge, ask, lifeOf } = await ambush(generation);
    gm.forceDice(HIT);
    expect(await ask(stranger, "defend", dodge)).toBe(notYours);
    expect([await ask(player, "defend", dodge), lifeOf(ana)]).toEqual(["", 6]);
    expect(await ask(player, "defend", { ...dodge, defence: "block" })).toBe(answered);
    expect(await ask(player, "defend", { ...dodge, stage: "done" })).toBe(answered);
    expect(await ask(player, "applyAttack", dodge)).toBe(answered);
    expect([await ask(player, "undo", dodge), lifeOf(ana)]).toEqual([gmOnly, 6]);
    expect([await ask(gm, "undo", dodge), lifeOf(ana)]).toEqual(["", 10]);
    for (const name of ["undo", "attack", "defend", "applyAttack"]) expect(await ask(player, name, dodge)).toBe(undone);
    expect(lifeOf(ana)).toBe(10);
  });

  test("an undo record that a player wrote is believed only about their own creature", async () => {
    const { world, gm, player, ana, orc, card, ask, post, lifeOf } = await ambush(generation);
    const changes = [
      { kind: "pool", key: "life", from: 0, to: 7 },
      { kind: "time", from: 0, to: 99 },
    ];
    const parts = [ana, orc].map((actor) => ({ actor, after: "never", changes }));
    const cast = card.toObject().system.cast.toReversed();
    for (const tab of [player, gm]) {
      const edited = await post(player, "report", { cast, record: [{ id: "a".repeat(16), parts }], committedAt: 1 });
      await ask(tab, "undo", { card: edited.uuid });
    }
    expect([lifeOf(ana), lifeOf(orc), gm.game.time.worldTime]).toEqual([0, 20, 0]);

    // Nor does a GM who takes over finish it, as if it had been left halfway.
    const halfway = parts.map((part) => ({ ...part, after: "" }));
    await post(player, "report", { cast, record: [{ id: "b".repeat(16), parts: halfway }], committedAt: 2 ** 52 });
    const next = await world.reload(gm);
    await world.quiet();
    expect([next.fromUuidSync(orc).system.life.value, next.game.time.worldTime]).toEqual([20, 0]);
  });

  test("an edit that reaches the server just before the GM takes a card over does not last", async () => {
    const { world, gm, player, ana, orc } = await ambush(generation);
    const edit = { defeats: [{ fallen: orc, victor: ana }], declared: { manoeuvre: "trip" } };
    gm.forceDice([
      [20, 15],
      [4, 1],
    ]);
    gm.Hooks.once("preUpdateChatMessage", ({ id }) => {
      const write = { action: "update", documentName: "ChatMessage", parentUuid: null, options: {} };
      world.store.apply({ ...write, entries: [{ _id: id, system: edit }] }, player.game.user.id);
    });
    await world.quiet(use(player, ana, "Axe", [orc]));
    expect(world.data.ChatMessage.at(-1)).toMatchObject({
      author: gm.game.user.id,
      system: { defeats: [], declared: { manoeuvre: "" } },
    });
  });

  test("a request's id cannot be made to replace a message", async () => {
    const table = await ambush(generation);
    const { player, card, ask, stored } = table;
    const inputFor = await inputsAbout(table);
    const before = stored();
    expect(await ask(player, "useItem", { ...inputFor("useItem"), card: undefined }, card.id)).toBe(malformed);
    expect(await ask(player, "useItem", inputFor("useItem"), card.id)).toBe(malformed);
    expect(stored()).toBe(before);
  });

  test("a player's card must be about their own creature", async () => {
    const { player, orc, card, ask, post, lifeOf } = await ambush(generation);
    const { cast, declared, progress } = card.toObject().system;
    for (const attacker of [cast[0], { uuid: "" }]) {
      const posted = await post(player, "attack", { cast: [attacker, cast[0]], declared, progress });
      expect(await ask(player, "attack", { card: posted.uuid })).not.toBe("");
    }
    expect(lifeOf(orc)).toBe(20);
  });

  test("an effect put on another creature cannot change who owns it", async () => {
    const { world, gm, player, ana, orc } = await ambush(generation);
    const changes = ["ownership.default", "system.protection"].map((key) => ({ key, mode: 5, value: "3" }));
    const charm = {
      name: "Charm",
      type: "power",
      system: { use: "effect" },
      effects: [{ name: "Charmed", transfer: false, changes }],
    };
    await world.quiet(player.fromUuidSync(ana).createEmbeddedDocuments("Item", [charm]));
    await world.quiet(use(player, ana, "Charm", [orc]));
    expect(gm.fromUuidSync(orc).system.armour).toBe(3);
    expect(JSON.stringify(gm.fromUuidSync(orc).effects.toObject())).not.toContain("ownership");
  });

  test("what is no request at all is dropped, and changes nothing", async () => {
    const { world, player, dodge, ask, stored } = await ambush(generation);
    const before = stored();
    for (const input of ["{", "", "null", "[]", "7", '{"__proto__":{"card":1}}'])
      expect(await ask(player, "defend", input)).toBe(malformed);
    for (const name of ["", "constructor", "__proto__"]) expect(await ask(player, name, dodge)).toBe(malformed);
    for (const id of ["short", "x".repeat(500)]) expect(await ask(player, "defend", dodge, id)).toBe(malformed);
    for (const requests of ["text", 7, [null, {}], { a: null }, { a: { b: 1 } }])
      await world.quiet(player.game.user.update({ flags: { escala: { requests } } }));
    expect(stored()).toBe(before);
    expect(await ask(player, "defend", dodge)).toBe("");
    expect(stored()).not.toBe(before);
    expect(world.errors).toEqual([]);
  });

  test("a request with any one field wrong is refused or carried out, and never fails halfway", async () => {
    const table = await ambush(generation);
    const { world, gm, player, ana, orc, card, ask, lifeOf } = table;
    const inputFor = await inputsAbout(table);
    const wrong = [null, -1, 0.5, 1e99, "", "x".repeat(999), "constructor", true, [], [null], {}, orc, card.uuid];
    wrong.push("Actor.", "Scene.a.b.c", `${ana}.Item.`, `${ana}.Nothing.x`, "Compendium.a.b.Actor.c");
    const fields = [
      "actor",
      "actors",
      "card",
      "item",
      "targets",
      "target",
      "index",
      "value",
      "adjustments",
      "other",
      "skill",
      "token",
    ];
    for (const name of PROCEDURES) {
      for (const field of fields) await ask(player, name, { ...inputFor(name), [field]: world.chance.pick(wrong) });
    }
    expect(world.errors).toEqual([]);
    expect(gm.game.users.contents.flatMap(({ flags }) => Object.keys(flags.escala?.requests ?? {}))).toEqual([]);
    expect(lifeOf(orc)).toBeGreaterThanOrEqual(20);
  });
});
