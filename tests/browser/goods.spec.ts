import { confirm } from "./support/combat.ts";
import { expect, type Locator, type Page, test } from "./support/index.ts";
import { expectPresentable, LOOKS } from "./support/look.ts";
import { pointAt } from "./support/map.ts";
import { enter, expectStored, field, itemRow, openSheet, openTab, updateDocument } from "./support/sheet.ts";
import { addCreature, cards, target } from "./support/world.ts";

const gear = (name: string, quantity: number, system = {}) => ({ name, type: "gear", system: { quantity, ...system } });

async function expectHolds(page: Page, uuid: string, money: number, ...rows: string[]): Promise<void> {
  const read = () =>
    page.evaluate((id) => {
      const { system, items } = fromUuidSync(id);
      return [system.money, ...items.map((item) => `${item.system.quantity} ${item.name}`).toSorted()];
    }, uuid);
  await expect.poll(read).toEqual([money, ...rows]);
}

function importStore(gm: Page): Promise<string> {
  return gm.evaluate(async () => {
    const pack = game.packs.get(`escala.creatures-${game.i18n.lang.toLowerCase()}`);
    const { _id } = pack.index.find(({ img }) => img.endsWith("/shop.svg"));
    return (await game.actors.importFromCompendium(pack, _id)).uuid;
  });
}

const fell = (gm: Page, uuid: string) =>
  gm.evaluate((id) => void fromUuidSync(id).modifyTokenAttribute("life", 0), uuid);
const button = (part: Locator, action: string) => part.locator(`[data-action="${action}"]`);

test("a player drags a thing to a friend's token and sheet, and splits money by keyboard", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player");
  await table.driver.createScene(gm);
  const ana = await addCreature(gm, {
    name: "Ana",
    player,
    system: { money: 11 },
    items: [gear("Rations", 5), gear("Map", 1)],
  });
  const bento = await addCreature(gm, { name: "Bento", player: gm, at: [0, 1] });
  await updateDocument(gm, bento, { "ownership.default": 1 });
  const sheet = await openSheet(player, ana);
  await player.evaluate((uuid) => void fromUuidSync(uuid).sheet.setPosition({ left: 380 }), ana);
  await openTab(sheet, "gear");
  await itemRow(sheet, "Rations").locator(".grip").hover();
  await player.mouse.down();
  await pointAt(player, 0.6, 1.6);
  await pointAt(player, 0.5, 1.5);
  await player.mouse.up();
  const dialog = player.locator(".escala-handover-dialog");
  await expect(dialog.locator('[name="quantity"]')).toBeFocused();
  await player.keyboard.type("6");
  await expect(dialog.getByRole("status")).toHaveText("Rations: 6 asked for, but only 5 there.");
  await dialog.locator('[name="quantity"]').fill("2");
  await player.keyboard.press("Enter");
  await expectHolds(player, bento, 0, "2 Rations");

  const friend = await openSheet(player, bento);
  await player.evaluate((uuid) => void fromUuidSync(uuid).sheet.setPosition({ left: 0, top: 0 }), bento);
  await itemRow(sheet, "Map").locator(".grip").dragTo(friend.locator("img"));
  await expectHolds(player, bento, 0, "1 Map", "2 Rations");

  await button(sheet, "pay").press("Enter");
  const payment = player.locator(".escala-payment-dialog");
  await expect(payment.locator('[name="amount"]')).toBeFocused();
  await player.keyboard.type("11");
  await payment.locator('[name="to"]').press("End");
  // No player plays Bento, so he has no share until he is ticked.
  await expect(payment.getByRole("status")).toHaveText("There is no one else to give to.");
  await payment.getByLabel("Bento", { exact: true }).press("Space");
  await expect(payment.getByRole("status")).toHaveText("Each gets 5. The odd 1 stays with Ana.");
  await payment.locator("[type=submit]").press("Enter");
  await expectHolds(gm, ana, 6, "3 Rations");
  await cards(gm).last().locator('[data-escala="undo"]').click();
  await expectHolds(gm, ana, 11, "3 Rations");
});

test("the GM opens a shop, where a player buys and sells @node", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player");
  const ana = await addCreature(gm, {
    name: "Ana",
    player,
    system: { money: 35 },
    items: [gear("Ring", 1, { price: 35 })],
  });
  const store = await importStore(gm);
  const gearTab = await openTab(await openSheet(player, ana), "gear");
  await expect(button(gearTab, "openTrove")).toHaveCount(0);
  const keeper = await openSheet(gm, store);
  await keeper.locator('[data-change="open"]').click();
  await enter(itemRow(keeper, "Chain mail").locator('[data-change="price"]'), "40");
  await button(gearTab, "openTrove").click();
  const shop = player.locator(".escala-goods");
  const dialog = player.locator(".escala-handover-dialog");
  await expect(shop.locator("input")).toHaveCount(0);
  await expect(itemRow(shop, "Chain mail").locator(".price")).toHaveText("40");
  await expect(itemRow(shop, "Chain mail").locator(".dear")).toHaveAttribute("data-tooltip-text", "More than Ana has");
  await button(itemRow(shop, "Chain mail"), "take").click();
  await expect(dialog.locator(".prompt-status")).toHaveText("Not enough money: Ana has 35, and this takes 40.");
  await button(dialog, "close").click();

  await openTab(shop, "offers");
  await button(itemRow(shop, "Ring"), "put").click();
  await expect(dialog.locator("[type=submit]")).toHaveText("Sell for 17");
  await confirm(player);
  await expect(shop.locator("[data-purse]")).toHaveText("52");
  await openTab(shop, "stock");
  await button(itemRow(shop, "Chain mail"), "take").click();
  await expect(dialog.locator(".warning")).toContainText("can carry 2 kg");
  await confirm(player);
  await expectHolds(gm, ana, 12, "1 Chain mail");
  await expectStored(gm, store, "money", 273);
  await expect(keeper.locator('[data-list="stock"]')).not.toContainText("Chain mail");
  await expect(field(keeper, "money")).toHaveValue("273");
  await keeper.locator('[data-change="open"]').click();
  await expect(shop).toHaveCount(0);
  await expect(table.driver.notifications(player)).toHaveCount(0);
});

test("nobody pays a price that they were not shown, or sells for nothing unwarned @node", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player");
  const items = [gear("Pebble", 1, { price: 1 })];
  const ana = await addCreature(gm, { name: "Ana", player, system: { money: 35 }, items });
  const stall = { name: "Stall", type: "trove", ownership: { default: 1 }, system: { merchant: true } };
  const store = await gm.evaluate(async (source) => (await Actor.create(source)).uuid, {
    ...stall,
    items: [gear("Rope", 3, { price: 2 })],
  });
  await player.waitForFunction((uuid) => fromUuidSync(uuid), store);
  const shop = await openSheet(player, store);
  const dialog = player.locator(".escala-handover-dialog");
  await button(itemRow(shop, "Rope"), "take").click();
  await expect(dialog.locator("[type=submit]")).toHaveText("Buy for 2");
  await updateDocument(gm, store, { "system.asks": 500 });
  await expect(itemRow(shop, "Rope").locator(".price")).toHaveText("10");
  await confirm(player);
  await expect(table.driver.notifications(player)).toContainText("The price has just changed to 10");
  await expectHolds(gm, ana, 35, "1 Pebble");

  await button(itemRow(await openTab(shop, "offers"), "Pebble"), "put").click();
  await expect(dialog.locator(".warning")).toContainText("Stall would pay nothing");
});

test("players search those of the fallen whom the GM allows @node", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player");
  await table.driver.createScene(gm);
  const ana = await addCreature(gm, { name: "Ana", player });
  const spoils = { system: { money: 3 }, items: [gear("Key", 1), gear("Darts", 4)] };
  const [orc, boss] = [
    await addCreature(gm, { name: "Orc", at: [1, 1], ...spoils }),
    await addCreature(gm, { name: "Boss", at: [2, 1], ...spoils }),
  ];
  for (const uuid of [orc, boss]) await fell(gm, uuid);
  await button(await openSheet(gm, orc), "allowSearch").click();
  await cards(player).last().locator('[data-escala="search"]').click();
  const loot = player.locator("#escala-loot");
  await expect(loot.locator("h2")).toHaveText(["Orc"]);
  await button(itemRow(loot, "Key"), "take").click();
  await expect(itemRow(loot, "Key")).toHaveCount(0);
  await button(loot, "takeAll").click();
  await expect(loot).toContainText("Nothing here.");
  await expectHolds(gm, ana, 3, "1 Key", "4 Darts");

  await cards(gm).locator('[data-escala="search"]').click();
  await button(gm.locator("#escala-loot"), "allowAll").click();
  await expect(loot.locator("h2")).toHaveText(["Boss", "Orc"]);
});

test("a row's menu gives its thing to a friend, and not to the foe who is still targeted @node", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player");
  await table.driver.createScene(gm);
  const ana = await addCreature(gm, { name: "Ana", player, at: [0, 0], items: [gear("Map", 1), gear("Rations", 5)] });
  const bento = await addCreature(gm, { name: "Bento", player });
  await target(player, await addCreature(gm, { name: "Orc", at: [1, 1], token: { disposition: -1 } }));
  const row = itemRow(await openTab(await openSheet(player, ana), "gear"), "Rations");
  await row.locator('[data-key="toggle"]').click();
  await button(row, "giveItem").click();
  await confirm(player);
  await expectHolds(gm, bento, 0, "1 Rations");
});

test("damage that is offered to a selection passes over a chest in it @node", async ({ table }) => {
  const gm = await table.join("gm");
  await table.driver.createScene(gm);
  const orc = await addCreature(gm, { name: "Orc", at: [1, 1] });
  await gm.evaluate(async () => {
    const chest = await Actor.create({ name: "Chest", type: "trove" });
    await canvas.scene.createEmbeddedDocuments("Token", [(await chest.getTokenDocument()).toObject()]);
    for (const token of canvas.tokens.placeables) token.control({ releaseOthers: false });
    await game.system.api.rollDamage("4", "cutting");
  });
  await cards(gm).locator('[data-scale="full"]').click();
  await expectStored(gm, orc, "life.value", 6);
});

test("a token's ring follows its side, and the size picture has the creature's own figure @node", async ({ table }) => {
  const gm = await table.join("gm");
  await table.driver.createScene(gm);
  const { uuid, rings } = await gm.evaluate(async () => {
    const pack = game.packs.get("escala.creatures-en");
    const dog = await game.actors.importFromCompendium(
      pack,
      pack.index.find(({ img }) => img.includes("sitting-dog"))._id,
    );
    const [token] = await canvas.scene.createEmbeddedDocuments("Token", [(await dog.getTokenDocument()).toObject()]);
    const seen = [token.texture.src];
    for (const disposition of [1, -2]) seen.push((await token.update({ disposition })).texture.src);
    await dog.update({ prototypeToken: { disposition: 1 } });
    return { uuid: dog.uuid, rings: [...seen, dog.prototypeToken.texture.src].map((src) => src.split("/")[3]) };
  });
  expect(rings).toEqual(["foe", "friend", "neutral", "friend"]);
  const figure = (await openSheet(gm, uuid)).locator(".scale-picture .own");
  await expect(figure).toHaveAttribute("src", "systems/escala/figures/sitting-dog.svg");
});

for (const look of LOOKS) {
  test(`the shop, the loot and their dialogs are legible and accessible (${look.lang}, ${look.theme}) @full`, async ({
    table,
  }) => {
    const gm = await table.join("gm", look);
    await table.driver.createScene(gm);
    await addCreature(gm, { name: "Ana", player: gm, system: { money: 900 }, items: [gear("Ring", 2, { price: 35 })] });
    await fell(gm, await addCreature(gm, { name: "Orc", at: [1, 1], system: { money: 3 }, items: [gear("Key", 1)] }));
    const store = await importStore(gm);
    await gm.evaluate((uuid) => {
      const actor = fromUuidSync(uuid);
      return actor.deleteEmbeddedDocuments("Item", actor.items.map(({ id }) => id).slice(0, -3)).then(() => {});
    }, store);
    const shop = await openSheet(gm, store);
    await expectPresentable(shop);
    await button(shop, "take").first().click();
    await expectPresentable(gm.locator(".escala-handover-dialog"));
    await confirm(gm);
    await expectPresentable(cards(gm).last());
    await table.driver.closeWindows(gm);
    await gm.evaluate(() => ChatMessage.create({ type: "loot" }).then(() => {}));
    await cards(gm).locator('[data-escala="search"]').click();
    await expectPresentable(gm.locator("#escala-loot"));
    await button(gm.locator("#escala-loot"), "splitMoney").click();
    await expectPresentable(gm.locator(".escala-payment-dialog"));
  });
}
