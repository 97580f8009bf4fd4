import { describe, expect, test } from "vitest";
import { catchUp, GENERATIONS, makeHero, useBench } from "./support/bench.ts";

const { join, errors } = useBench();

describe("data models", () => {
  test("cleaning casts, rounds, clamps and trims before validation", async () => {
    const hero = await makeHero(await join(), {
      system: { power: "99", motto: " on ", life: { value: 2.6 }, tags: ["a"] },
    });
    expect({ ...hero.system }).toMatchObject({ power: 20, motto: "on", life: { value: 3 }, tags: new Set(["a"]) });
    expect(hero.toObject().system).toMatchObject({ tags: ["a"], story: "", scars: [] });
  });

  test("an update resolves undefined when it is empty, vetoed or invalid", async () => {
    const gm = await join();
    const hero = await makeHero(gm);
    expect(await hero.update({ "system.power": 1 })).toBeUndefined();
    expect(await hero.update({ "system.size": "huge" })).toBeUndefined();
    expect(await hero.update({ "system.power": "lots" })).toBeUndefined();
    expect(errors.splice(0).join()).toMatch(/system.size: huge is not a valid choice.*system.power: must be a finite/);
    gm.Hooks.on("preUpdateActor", () => false);
    expect(await hero.update({ "system.power": 2 })).toBeUndefined();
    expect(hero.system.power).toBe(1);
  });

  test("a key outside the schema, an undeclared subtype and a foreign flag scope throw", async () => {
    const gm = await join();
    const hero = await makeHero(gm);
    await expect(hero.update({ "system.life.max": 5 })).rejects.toThrow('"system.life.max" is outside');
    await expect(hero.update({ colour: 5 })).rejects.toThrow('"colour" is outside');
    await expect(makeHero(gm, { type: "villain" })).rejects.toThrow("documentTypes");
    await expect(hero.setFlag("other", "a", 1)).rejects.toThrow("scope");
  });

  test("objects merge, and arrays are replaced whole even by a path", async () => {
    const scars = [
      { depth: 1, age: 1 },
      { depth: 2, age: 2 },
    ];
    const hero = await makeHero(await join(), { system: { scars, debts: { inn: { owed: 4 } } } });
    await hero.update({ "system.scars.0.depth": 5, "system.debts.inn.paid": 1, "system.debts.smith.owed": 2 });
    expect(hero.system.scars).toEqual([{ depth: 5, age: 0 }]);
    expect(hero.system.debts).toEqual({ inn: { owed: 4, paid: 1 }, smith: { owed: 2, paid: 0 } });
  });

  test.each(GENERATIONS)("v%i deletes and replaces in its own way", async (generation) => {
    const gm = await join({ generation });
    const hero = await makeHero(gm, { system: { debts: { inn: {}, smith: { owed: 2 } } }, flags: { bench: { a: 1 } } });
    const old = { "system.debts.-=inn": null, "system.debts.==smith": { paid: 1 } };
    if (generation === 13) await hero.update(old);
    else await hero.update({ "system.debts.inn": gm._del, "system.debts.smith": gm._replace({ paid: 1 }) });
    await hero.unsetFlag("bench", "a");
    for (const copy of [hero, (await join({ generation })).game.actors.get(hero.id)]) {
      expect([copy.system.debts, copy.flags]).toEqual([{ smith: { owed: 0, paid: 1 } }, { bench: {} }]);
    }
    if (generation === 14) await expect(hero.update(old)).rejects.toThrow("deprecated");
  });

  test("migrateData sees new documents and partial updates", async () => {
    const hero = await makeHero(await join(), { system: { might: 4, motto: "on" } });
    expect(hero.system.power).toBe(4);
    await hero.update({ "system.might": 6 });
    expect([hero.system.power, hero.system.motto]).toEqual([6, "on"]);
  });

  test("items are prepared between their actor's base and derived data", async () => {
    const gm = await join();
    const hero = await makeHero(gm, { items: [{ name: "Rope", type: "tool" }] });
    gm.log.length = 0;
    hero.reset();
    expect(gm.log).toEqual(["hero base", "tool derived", "hero derived"]);
    expect(hero.getRollData()).toBe(hero.system);
  });

  test("a class field overwrites the schema's value", async () => {
    const { CONFIG } = await join();
    class Careless extends CONFIG.Item.dataModels.tool {
      uses;
    }
    expect(new Careless({ uses: 2 }).uses).toBeUndefined();
  });
});

describe("writes", () => {
  test("pre hooks run on the initiator; the others run everywhere, with the difference and the options", async () => {
    const [gm, player] = [await join(), await join({ user: "player" })];
    const hero = await makeHero(gm);
    const heard = [];
    for (const [name, { Hooks }] of Object.entries({ gm, player })) {
      Hooks.on("preUpdateActor", () => void heard.push(`${name} pre`));
      Hooks.on("updateActor", (_actor, { system }, { why }, userId) => heard.push([name, system, why, userId]));
    }
    const writing = hero.update({ system: { power: 3, size: "small" } }, { why: "training" });
    expect(hero.system.power).toBe(1);
    await writing;
    await catchUp(player);
    const rest = [{ power: 3 }, "training", gm.game.user.id];
    expect(heard).toEqual(["gm pre", ["gm", ...rest], ["player", ...rest]]);
    expect(player.game.actors.get(hero.id)._stats.lastModifiedBy).toBe(gm.game.user.id);
  });

  test("two clients that read and then write lose an update", async () => {
    const [gm, other] = [await join(), await join({ user: "gm2" })];
    const { id } = await makeHero(gm);
    await catchUp(other);
    const heroes = [gm, other].map(({ game }) => game.actors.get(id));
    await Promise.all(heroes.map((hero) => hero.update({ "system.life.value": hero.system.life.value - 1 })));
    expect(heroes.map((hero) => hero.system.life.value)).toEqual([9, 9]);
  });

  test("embedded documents keep their identity, and an id only with keepId", async () => {
    const hero = await makeHero(await join());
    const rope = { _id: "rope000000000000", name: "Rope", type: "tool" };
    const [[copy], [kept]] = [
      await hero.createEmbeddedDocuments("Item", [rope]),
      await hero.createEmbeddedDocuments("Item", [rope], { keepId: true }),
    ];
    expect([copy.id === rope._id, kept.id]).toEqual([false, rope._id]);
    await expect(hero.createEmbeddedDocuments("Item", [rope], { keepId: true })).rejects.toThrow("already exists");
    await hero.update({ items: [{ _id: kept.id, "system.uses": 1 }] });
    await copy.delete();
    expect(hero.items.contents[0]).toBe(kept);
    expect([hero.items.size, kept.system.uses]).toEqual([1, 1]);
    await expect(copy.delete()).rejects.toThrow("does not exist");
  });

  test("players write only what they own", async () => {
    const [gm, player] = [await join(), await join({ user: "player" })];
    const ogre = await makeHero(gm, { items: [{ name: "Club", type: "tool" }] });
    const own = await makeHero(player);
    const enemy = player.game.actors.get(ogre.id);
    await own.createEmbeddedDocuments("Item", [{ name: "Rope", type: "tool" }]);
    await player.game.user.setFlag("bench", "request", 1);
    const refused = [
      () => enemy.update({ name: "Mine" }),
      () => enemy.items.contents[0].delete(),
      () => enemy.toggleStatusEffect("dead"),
      () => player.game.users.activeGM.setFlag("bench", "request", 1),
      () => player.game.user.update({ role: 4 }),
      () => player.Item.create({ name: "Rope", type: "tool" }),
    ];
    for (const attempt of refused) await expect(attempt()).rejects.toThrow("lacks permission");
    expect([own.items.size, player.game.user.getFlag("bench", "request")]).toEqual([1, 1]);
  });

  test("the server sanitises only the listed HTML fields", async () => {
    const html = '<b onclick="x()">Hi</b><script>x()</script>';
    const hero = await makeHero(await join(), { system: { story: html, motto: html } });
    expect([hero.system.story, hero.system.motto]).toEqual(["<b>Hi</b>", html]);
  });

  test("a clone is unsaved, and an import replaces all but the identity", async () => {
    const gm = await join();
    const hero = await makeHero(gm, { items: [{ name: "Rope", type: "tool" }] });
    const twin = hero.clone({ "system.power": 7 });
    expect([twin.id, twin.system.life.max, gm.game.actors.size]).toEqual([null, 70, 1]);
    const other = await makeHero(gm, { name: "Bia", system: { debts: { inn: {} } } });
    await other.importFromJSON(JSON.stringify(twin));
    expect([other.name, other.system.power, other.system.debts, other.items.size]).toEqual(["Ana", 7, {}, 1]);
  });

  test("a macro runs with the user's character, from the hotbar", async () => {
    const player = await join({ user: "player" });
    await player.game.user.update({ character: (await makeHero(player)).id });
    const macro = await player.Macro.create({ name: "Who", type: "script", command: "return actor.name + mark" });
    await player.game.user.assignHotbarMacro(macro, 2);
    expect(await player.game.user.getHotbarMacros()[1].macro.execute({ mark: "!" })).toBe("Ana!");
  });
});

describe.each(GENERATIONS)("effects on v%i", (generation) => {
  const effect = (...changes) => ({
    name: "Boon",
    changes: changes.map(([key, mode, value]) => ({ key, mode, value })),
  });

  test("they apply by priority, within the field's limits, before derived data, and never to the source", async () => {
    const effects = [
      effect(
        ["system.power", 2, "2"],
        ["system.power", 1, "3"],
        ["system.life.max", 5, "1"],
        ["system.tags", 2, "big"],
      ),
    ];
    const hero = await makeHero(await join({ generation }), { effects });
    expect([hero.system.power, hero.system.life.max, hero._source.system.power]).toEqual([5, 50, 1]);
    expect([hero.system.tags, hero.overrides.system.power]).toEqual([new Set(["big"]), 5]);
    await hero.createEmbeddedDocuments("ActiveEffect", [effect(["system.power", 2, "90"])]);
    expect(hero.system.power).toBe(20);
    const [first] = hero.toObject().effects;
    expect(generation === 13 ? first.changes[0].mode : first.system.changes[0].type).toBe(
      generation === 13 ? 2 : "add",
    );
  });

  test("an item's effect applies without being in actor.effects, until it is disabled", async () => {
    const items = [{ name: "Ring", type: "tool", effects: [effect(["system.power", 2, "2"])] }];
    const hero = await makeHero(await join({ generation }), { items });
    expect([hero.effects.size, hero.system.power]).toEqual([0, 3]);
    await hero.appliedEffects[0].update({ disabled: true });
    expect(hero.system.power).toBe(1);
  });

  test("a status flips unless it is told which way", async () => {
    const hero = await makeHero(await join({ generation }));
    const states = [];
    for (const options of [{}, { active: true }, {}, { active: false }]) {
      await hero.toggleStatusEffect("prone", options);
      states.push(hero.effects.size + hero.statuses.size);
    }
    expect(states).toEqual([2, 2, 0, 0]);
  });
});

test("on v14 a final change follows derived data, an expired one is suppressed, and no phase runs twice", async () => {
  const changes = [{ key: "system.life.max", type: "subtract", value: 4, phase: "final" }];
  const hero = await makeHero(await join({ generation: 14 }), { effects: [{ name: "Curse", system: { changes } }] });
  expect(hero.system.life.max).toBe(6);
  await hero.effects.contents[0].update({ "duration.expired": true });
  expect(hero.system.life.max).toBe(10);
  expect(() => hero.applyActiveEffects("initial")).toThrow("already");
});
