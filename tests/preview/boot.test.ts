import { join as joinPath } from "node:path";
import { expect, test, vi } from "vitest";
import { startPreview } from "../../preview/server/index.ts";
import { catchUp, makeHero, useBench } from "./support/bench.ts";
import { IDS } from "./support/system.ts";

const { join, errors, systemDir, url } = useBench();

test("the hooks run in order, with text from i18nInit and documents prepared before setup", async () => {
  await makeHero(await join());
  expect((await join()).log).toEqual([
    { hook: "init", user: false, text: false },
    { hook: "i18nInit", user: false, text: true },
    "hero base",
    "hero derived",
    { hook: "setup", user: true, text: true },
    { hook: "ready", user: true, text: true },
  ]);
});

test("only a synchronous false cancels, and a handler that throws does not stop the next", async () => {
  const { Hooks } = await join();
  const last = vi.fn(() => false);
  Hooks.on("ask", async () => false);
  expect(Hooks.call("ask")).toBe(true);
  Hooks.on("ask", () => JSON.parse("{"));
  Hooks.once("ask", last);
  expect([Hooks.call("ask"), Hooks.call("ask")]).toEqual([false, true]);
  expect(errors.splice(0)).toHaveLength(2);
});

test("a new world holds the adventure, whose linked actors are the players'", async () => {
  const { game } = await join({ user: "player", sample: "1" });
  expect(game.scenes.active.name).toBe("Bridge");
  expect(game.actors.map(({ name, isOwner }) => [name, isOwner])).toEqual([
    ["Ana", true],
    ["Ogre", false],
  ]);
});

test("worlds are separate, and a reset empties one", async () => {
  const gm = await join();
  await makeHero(gm);
  expect((await join({ world: "elsewhere" })).game.actors.size).toBe(0);
  await gm.game.resetWorld();
  expect(gm.log).toContain("reset");
  expect((await join()).game.actors.size).toBe(0);
});

test("with a state folder, the default world outlives the server", async () => {
  const options = { systemDir, stateDir: joinPath(systemDir, "state") };
  const first = await startPreview(options);
  await makeHero(await join({ url: first.url, world: "preview" }));
  await first.close();
  const second = await startPreview(options);
  expect((await join({ url: second.url, world: "preview" })).game.actors.getName("Ana")).toBeDefined();
  await second.close();
});

test("an unknown user is told the choices, and a missing file is a 404", async () => {
  await expect(join({ user: "bob" })).rejects.toThrow("gm, gm2, player, player2");
  expect((await fetch(`${url()}systems/bench/system.json`)).status).toBe(200);
  expect((await fetch(`${url()}systems/bench/missing.hbs`)).status).toBe(404);
});

test("a user is active while any of their tabs is, and each of those tabs is the active GM", async () => {
  const player = await join({ user: "player" });
  const heard = [];
  player.Hooks.on("userConnected", (user, active) => heard.push([user.name, active]));
  expect(player.game.users.activeGM).toBeNull();
  const [tab1, tab2, other] = [await join(), await join(), await join({ user: "gm2" })];
  expect([tab1, tab2, other].map(({ game }) => game.user.isActiveGM)).toEqual([true, true, false]);
  tab1.game.connection.close();
  tab2.game.connection.close();
  await vi.waitFor(() => expect(player.game.users.activeGM.name).toBe("Gamemaster 2"));
  expect(heard).toEqual([
    ["Gamemaster", true],
    ["Gamemaster 2", true],
    ["Gamemaster", false],
  ]);
});

test("the socket names the sender and does not echo; a query does not name it", async () => {
  const [gm, player] = [await join(), await join({ user: "player" })];
  const [atGm, atPlayer] = [vi.fn(), vi.fn()];
  gm.game.socket.on("system.bench", atGm);
  player.game.socket.on("system.bench", atPlayer);
  player.game.socket.emit("system.bench", { at: new Date(0) });
  await catchUp(player, gm);
  expect(atGm.mock.calls).toEqual([[{ at: "1970-01-01T00:00:00.000Z" }, player.game.user.id]]);
  expect(atPlayer).not.toHaveBeenCalled();
  for (const { CONFIG } of [gm, player]) CONFIG.queries["bench.double"] = (n, options) => [n * 2, options.user];
  expect(await player.game.users.activeGM.query("bench.double", 4)).toEqual([8, null]);
});

test("settings reach as far as their scope", async () => {
  const [gm, player] = [await join(), await join({ user: "player" })];
  for (const scope of ["world", "user", "client"]) await gm.game.settings.set("bench", scope, 5);
  await player.game.settings.set("bench", "user", 7);
  await expect(player.game.settings.set("bench", "world", 9)).rejects.toThrow("lacks permission");
  const read = ({ game }) => ["world", "user", "client"].map((scope) => game.settings.get("bench", scope));
  expect([read(gm), read(player)]).toEqual([
    [5, 5, 5],
    [5, 7, 1],
  ]);
  expect(player.log.slice(-2)).toEqual(["world is 5", "user is 7"]);
  expect(() => gm.game.settings.get("bench", "other")).toThrow("not a registered");
});

test("a missing translation throws, and localize takes data only on v14", async () => {
  const [v13, v14] = [await join(), await join({ generation: 14 })];
  expect(v13.game.i18n.format("BENCH.Hello", { name: "Ana" })).toBe("Hello, Ana");
  expect(v13.game.i18n.localize("A plain title.")).toBe("A plain title.");
  expect(() => v13.game.i18n.localize("BENCH.Goodbye")).toThrow("no en translation");
  expect(() => v13.game.i18n.localize("BENCH.Hello", { name: "Ana" })).toThrow("only on v14");
  expect(v14._loc("BENCH.Hello", { name: "Ana" })).toBe("Hello, Ana");
  expect(v13.CONFIG.Actor.dataModels.hero.schema.fields.power.label).toBe("Power");
});

test("what is missing, deprecated or of the other generation throws or is absent", async () => {
  const [v13, v14] = [await join(), await join({ generation: 14 })];
  expect(() => v13.foundry.utils.noSuchThing).toThrow("not in the preview");
  expect(() => v13.mergeObject).toThrow("foundry.utils");
  expect([v13._del, v13.foundry.data.ActiveEffectTypeDataModel, v13.ChatMessage.applyMode]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
  expect(() => v14.CONST.ACTIVE_EFFECT_MODES).toThrow("deprecated");
  expect(() => v14.CONFIG.Dice.rollModes).toThrow("deprecated");
  expect(() => v14.game.settings.get("core", "rollMode")).toThrow("messageMode");
  expect(v14.CONFIG.statusEffects.dead.id).toBe("dead");
  expect(() => (v14.CONFIG.statusEffects = [{ id: "a" }, { id: "a" }])).toThrow("twice");
});

test("packs give an index at once and documents on request, and are locked", async () => {
  const { game, fromUuid, fromUuidSync, Actor } = await join();
  const uuid = `Compendium.bench.creatures.Actor.${IDS.ogre}`;
  const ogre = await fromUuid(uuid);
  expect([ogre.uuid, ogre.system.life.max]).toEqual([uuid, 90]);
  expect((await fromUuid(`${uuid}.Item.${IDS.club}`)).system.uses).toBe(3);
  expect(fromUuidSync(uuid)).not.toBeInstanceOf(Actor);
  await expect(ogre.update({ name: "Troll" })).rejects.toThrow("locked");
  const imported = await game.actors.importFromCompendium(game.packs.get("bench.creatures"), IDS.ogre);
  expect([imported.id === IDS.ogre, imported._stats.compendiumSource, imported.items.size]).toEqual([false, uuid, 1]);
  expect(game.packs.get("bench.adventure-en").visible).toBe(false);
});

test("an adventure imports with its ids, and again over itself", async () => {
  const { game } = await join();
  const [adventure] = await game.packs.get("bench.adventure-en").getDocuments();
  await adventure.import();
  await game.actors.get(IDS.hero).update({ name: "Bia" });
  await adventure.import();
  expect(game.actors.map(({ name }) => name)).toEqual(["Ana", "Ogre"]);
});
