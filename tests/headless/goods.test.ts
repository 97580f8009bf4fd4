import { expect, test } from "vitest";
import { addCreatures, startFight, use, weapon } from "./support/party.ts";
import type { Tab } from "./support/tab.ts";
import { GENERATIONS, World } from "./support/world.ts";

const gear = (name: string, quantity = 1, system = {}) => ({ name, type: "gear", system: { quantity, ...system } });
const potions = (quantity: number) => gear("Potion", quantity, { use: "healing", price: 15, weight: 0.5 });

/** Two players' characters, a goblin, an open chest and an open merchant, saved once. */
const START = await (async () => {
  const world = new World({ generation: 14 });
  const gm = await world.join("gm");
  const bomb = gear("Bomb", 2, { use: "damage", damage: { formula: "1" } });
  const [ana, bento, goblin] = await world.quiet(
    addCreatures(gm, [
      { name: "Ana", player: "player", system: { money: 35 }, items: [potions(3), bomb] },
      { name: "Bento", player: "player2", system: { money: 1 } },
      {
        name: "Goblin",
        system: { money: 7, defence: "dodge" },
        items: [weapon("Club", {}), weapon("Bite", {}, { properties: ["natural"] })],
      },
    ]),
  );
  const trove = async (name: string, system: object, items: object[]) =>
    (await world.quiet(gm.Actor.create({ name, type: "trove", system, items, ownership: { default: 1 } }))).uuid;
  const plate = gear("Plate", 1, { price: 400, weight: 25, protection: 4 });
  const chest = await trove("Chest", { money: 10 }, [potions(1)]);
  const shop = await trove("Shop", { money: 20, merchant: true }, [potions(5), plate]);
  return { data: world.data, ids: { ana, bento, goblin, chest, shop } };
})();
const { ana, bento, goblin, chest, shop } = START.ids;

async function table(...players: ("player" | "player2")[]) {
  const world = new World({ generation: 14, data: START.data });
  const gm = await world.join("gm");
  const tabs: Tab[] = [];
  for (const player of players) tabs.push(await world.join(player));
  const rowOf = (tab: Tab, from: string, name: string) => tab.fromUuidSync(from).items.getName(name);
  const asking = (tab: Tab, from: string, name: string, to: string, quantity?: number) =>
    tab.game.system.api.give({ item: rowOf(tab, from, name), to: tab.fromUuidSync(to), quantity });
  /** The card, or what the sender was told. */
  async function give(tab: Tab, from: string, name: string, to: string, quantity?: number) {
    tab.notifications.length = 0;
    const result = await world.quiet(asking(tab, from, name, to, quantity));
    await world.quiet();
    return result === "done" ? gm.game.messages.contents.at(-1) : tab.notifications.join();
  }
  const holds = (uuid: string) => {
    const { system, items } = gm.fromUuidSync(uuid);
    const rows = items.contents.toSorted((a, b) => a.name.localeCompare(b.name));
    return [system.money, ...rows.map((item) => `${item.system.quantity} ${item.name}`)];
  };
  const all = () => Object.values(START.ids).map(holds);
  const undo = (card) => world.quiet(gm.game.system.api.undo(card));
  const edit = (uuid: string, changes: object) => world.quiet(gm.fromUuidSync(uuid).update(changes));
  return { world, gm, tabs, rowOf, asking, give, holds, all, undo, edit, start: all() };
}

test("a player gives to a character of another's, who gets one row; what cannot be given says why", async () => {
  const { world, gm, tabs, give, holds, all, start } = await table("player", "player2");
  const [player, other] = tabs;
  expect(await give(player, ana, "Potion", bento, 4)).toBe("Potion: 4 asked for, but only 3 there.");
  for (const wrong of [0, -1, 1.5, NaN])
    expect(await give(player, ana, "Potion", bento, wrong)).toMatch("whole number");
  expect(await give(player, ana, "Potion", ana)).toBe("It is already there.");
  expect(await give(other, ana, "Potion", bento)).toMatch("owner or the GM");
  expect(await give(gm, goblin, "Bite", ana)).toMatch("cannot change hands");
  expect(all()).toEqual(start);

  await give(player, ana, "Potion", bento);
  const card = await give(player, ana, "Potion", bento, 2);
  expect([holds(ana), holds(bento)]).toEqual([
    [35, "2 Bomb"],
    [1, "3 Potion"],
  ]);
  expect((await other.draw(card.id)).text).toMatch(/Given: 2 × Potion.*Ana Potion −2 Bento Potion 1 → 3/);
  expect(world.errors).toEqual([]);
});

test("a card tells what was paid, and what is left only to those who may read that sheet", async () => {
  const { world, gm, tabs } = await table("player", "player2");
  const [player, other] = tabs;
  await world.quiet(
    other.game.system.api.pay({ from: other.fromUuidSync(bento), to: other.fromUuidSync(ana), amount: 1 }),
  );
  const { id } = gm.game.messages.contents.at(-1);
  expect((await other.draw(id)).text).toMatch(/Bento Money 1 → 0 Ana Money \+1/);
  expect((await player.draw(id)).text).toMatch(/Bento Money −1 Ana Money 35 → 36/);
});

test("a player who keeps a shop cannot make another's character buy", async () => {
  const { tabs, give, holds, edit, all, start } = await table("player", "player2");
  const [customer, keeper] = tabs;
  await edit(shop, { [`ownership.${keeper.game.user.id}`]: 3 });
  expect(await give(keeper, shop, "Potion", ana)).toMatch("owner or the GM");
  expect(all()).toEqual(start);
  await give(customer, shop, "Potion", ana);
  expect(holds(ana)[0]).toBe(20);
});

test("a chest that is hidden on another map is shut until it is revealed", async () => {
  const { world, gm, tabs, give, holds } = await table("player");
  const cellar = await world.quiet(gm.game.scenes.documentClass.create({ name: "Cellar" }));
  const source = (await gm.fromUuidSync(chest).getTokenDocument({ hidden: true })).toObject();
  const [token] = await world.quiet(cellar.createEmbeddedDocuments("Token", [source]));
  expect(await give(tabs[0], chest, "Potion", ana)).toMatch("not opened that");
  await world.quiet(token.update({ hidden: false }));
  await give(tabs[0], chest, "Potion", ana);
  expect(holds(chest)).toEqual([10]);
});

test.each(GENERATIONS)("on v%d the leave to search a creature ends when it gets up", async (generation) => {
  const world = new World({ generation });
  const gm = await world.join("gm");
  const uuids = await world.quiet(addCreatures(gm, [{ name: "Ana", player: "player" }, { name: "Orc" }]));
  for (const body of uuids.map((uuid) => gm.fromUuidSync(uuid))) {
    const leaveAfter = async (change: () => Promise<unknown>) => {
      await world.quiet(body.modifyTokenAttribute("life", 0));
      await world.quiet(body.update({ "flags.escala.searchable": true }));
      await world.quiet(change());
      await world.quiet();
      return body.flags.escala.searchable;
    };
    expect(await leaveAfter(() => body.update({ "system.money": 2 }))).toBe(true);
    expect(await leaveAfter(() => body.modifyTokenAttribute("life", 5))).toBe(false);
    expect(await leaveAfter(() => body.deleteEmbeddedDocuments("ActiveEffect", [...body.effects.keys()]))).toBe(false);
  }
  expect(world.errors).toEqual([]);
});

test("two players who grab the last potion get one between them", async () => {
  const { world, tabs, asking, holds } = await table("player", "player2");
  const grabs = [asking(tabs[0], chest, "Potion", ana), asking(tabs[1], chest, "Potion", bento)];
  const results = await world.quiet(Promise.all(grabs));
  const won = results.indexOf("done");
  expect(results.toSorted()).toEqual(["done", "refused"]);
  expect([holds(ana)[2], holds(bento)[1], holds(chest)]).toEqual([
    `${4 - won} Potion`,
    won ? "1 Potion" : undefined,
    [10],
  ]);
  expect(tabs[1 - won].notifications.join()).toMatch("no longer there");
});

test("a merchant sells at the price and buys at the GM's share, while the money on both sides lasts", async () => {
  const { world, gm, tabs, rowOf, give, holds, edit } = await table("player");
  const [player] = tabs;
  expect(await give(player, shop, "Plate", ana)).toBe("Not enough money: Ana has 35, and this takes 400.");
  expect(await give(player, shop, "Potion", bento)).toMatch("owner or the GM");
  expect(await give(player, ana, "Potion", shop, 3)).toBe("Not enough money: Shop has 20, and this takes 22.");
  await give(player, ana, "Potion", shop);
  expect([holds(ana)[0], holds(shop)]).toEqual([42, [13, "1 Plate", "6 Potion"]]);
  const card = await give(player, shop, "Potion", ana, 2);
  expect([holds(ana)[0], holds(shop)[0]]).toEqual([12, 43]);
  expect((await player.draw(card.id)).text).toMatch(/Money 42 → 12.*Shop Money \+30 Potion −2/);

  await world.quiet(gm.game.settings.set("escala", "merchantsPay", 100));
  await give(player, ana, "Potion", shop);
  expect(holds(ana)[0]).toBe(27);
  await edit(shop, { system: { pays: 0, asks: 5 } });
  expect(await give(player, ana, "Potion", shop)).toBe("Shop buys nothing.");
  const heavy = await give(player, shop, "Plate", ana);
  expect((await player.draw(heavy.id)).text).toMatch("Carries 26.5 kg, over the limit of 2 kg");
  expect([holds(ana)[0], rowOf(gm, ana, "Plate").system.equipped]).toEqual([7, false]);
  await edit(shop, { "ownership.default": 0 });
  expect(await give(player, shop, "Potion", ana)).toMatch("not opened that");
});

test("the fallen are searched only by the GM's leave, while they are down and not hidden", async () => {
  const { world, gm, tabs, give, holds, edit } = await table("player");
  const body = gm.fromUuidSync(goblin);
  const search = () => give(tabs[0], goblin, "Club", ana);
  await edit(goblin, { "flags.escala.searchable": true });
  expect(await search()).toMatch("owner or the GM");
  await edit(goblin, { "flags.escala.searchable": false });
  await world.quiet(body.modifyTokenAttribute("life", 0));
  expect(await search()).toMatch("not opened that");
  await edit(goblin, { "flags.escala.searchable": true });
  await world.quiet(body.token.update({ hidden: true }));
  expect(await search()).toMatch("not opened that");
  await world.quiet(body.token.update({ hidden: false }));
  await search();
  expect([holds(goblin), holds(ana).includes("1 Club"), gm.game.actors.getName("Goblin").items.size]).toEqual([
    [7, "1 Bite"],
    true,
    2,
  ]);
});

test("an undo leaves what the other exchanges would have done alone, and takes those that needed it", async () => {
  const { world, gm, rowOf, give, holds, all, undo, start } = await table();
  const [first, second] = [await give(gm, ana, "Potion", bento), await give(gm, ana, "Potion", bento, 2)];
  await undo(first);
  expect([holds(ana)[2], holds(bento)[1], second.system.undone]).toEqual(["1 Potion", "2 Potion", false]);

  // Bento drinks one, and can afford another only by selling the other.
  await world.quiet(use(gm, bento, "Potion", [bento]));
  await world.quiet(rowOf(gm, shop, "Plate").update({ "system.price": 8 }));
  const later = [await give(gm, bento, "Potion", shop), await give(gm, shop, "Plate", bento)];
  await undo(second);
  expect(later.map(({ system }) => system.undone)).toEqual([true, true]);
  expect(all()).toEqual(start);
  expect(world.errors).toEqual([]);
});

test("an attack that is amended has still spent a thing that has been given away since", async () => {
  const { world, gm, give, holds } = await table();
  const attack = await world.quiet(use(gm, ana, "Bomb", [goblin]));
  await give(gm, ana, "Bomb", bento);
  await world.quiet(gm.game.system.api.amend(attack, { side: "attack", add: 1 }));
  expect([holds(ana), holds(bento), world.errors]).toEqual([[35, "3 Potion"], [1, "1 Bomb"], []]);
});

test("a sling finds its home-made stones, whichever is handed over first", async () => {
  const { world, gm, give, rowOf } = await table();
  const [stones] = await world.quiet(gm.fromUuidSync(ana).createEmbeddedDocuments("Item", [gear("Stones", 9)]));
  await world.quiet(
    gm.fromUuidSync(ana).createEmbeddedDocuments("Item", [weapon("Sling", {}, { ammunition: stones.id })]),
  );
  const shotOf = (uuid: string) =>
    gm.fromUuidSync(uuid).items.get(rowOf(gm, uuid, "Sling").system.ammunition)?.system.quantity;
  await give(gm, ana, "Sling", bento);
  await give(gm, ana, "Stones", bento, 9);
  expect(shotOf(bento)).toBe(9);
  await world.quiet(gm.fromUuidSync(ana).createEmbeddedDocuments("Item", [gear("Stones", 1)]));
  await give(gm, bento, "Stones", ana, 9);
  await give(gm, bento, "Sling", ana);
  expect(shotOf(ana)).toBe(10);
});

test.each(["preCreateItem", "preUpdateItem", "preUpdateActor"])(
  "a sale whose %s a module refuses is taken back whole",
  async (hook) => {
    const { gm, give, all, edit } = await table();
    await edit(bento, { "system.money": 20 });
    const before = all();
    gm.Hooks.once(hook, () => false);
    expect(await give(gm, shop, "Potion", bento)).toMatch("A module refused");
    expect(all()).toEqual(before);
  },
);

test.each(GENERATIONS)("on v%d a trove stays out of fights, and its stock does nothing to it", async (generation) => {
  const world = new World({ generation });
  const gm = await world.join("gm");
  const effects = [{ name: "Charm", changes: [{ key: "system.money", mode: 2, value: "5" }] }];
  const box = await world.quiet(
    gm.Actor.create({ name: "Box", type: "trove", system: { money: "1.000" }, items: [{ ...potions(1), effects }] }),
  );
  const [hero] = await world.quiet(addCreatures(gm, [{ name: "Ana", player: "player" }]));
  await world.quiet(
    gm.game.scenes.active.createEmbeddedDocuments("Token", [(await box.getTokenDocument({ x: 300 })).toObject()]),
  );
  await world.quiet(startFight(gm));
  await world.quiet(use(gm, box.uuid, "Potion", [hero]));
  await world.quiet(box.toggleStatusEffect("onFire"));
  await world.quiet(gm.game.time.advance(3600));
  await world.quiet(gm.game.settings.set("escala", "ruleset", "battle"));
  expect(gm.game.combats.contents[0].turns.map(({ name }) => name)).toEqual(["Ana"]);
  expect([box.system.money, box.items.contents[0].system.quantity, world.errors]).toEqual([1000, 1, []]);
});
