import { confirm, faces, press, trackerRow, turnOrder } from "./support/combat.ts";
import { expect, forceDice, type Page, test } from "./support/index.ts";
import { expectPresentable } from "./support/look.ts";
import { openSheet } from "./support/sheet.ts";
import { addCreature, cards, expectState } from "./support/world.ts";

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name });

/** Names the character that the builder has opened on, picks a concept, and returns its UUID. */
async function buildAs(page: Page, name: string, concept: string, done: string): Promise<string> {
  const builder = page.locator(".escala-builder");
  await builder.locator('[name="name"]').fill(name);
  await builder.locator(`[data-does="concept"][data-key="${concept}"]`).click();
  await page.waitForFunction(() => game.user.character.flags.escala.builder.kit);
  await builder.getByRole("button", { name: done }).click();
  return page.evaluate(() => game.user.character.uuid);
}

test("a new group makes characters, shops, fights in the quarry, loots, rests and levels up @full", async ({
  table,
}) => {
  test.setTimeout(300_000);
  const { driver } = table;
  const gm = await table.join("gm", { keepWelcome: true });
  const player = await table.join("player", { keepWelcome: true });
  await button(gm, "Open the starter adventure").click();
  await gm.locator(".adventure-importer [type=submit]").click();
  await expect(gm.locator(".journal-sheet")).toBeVisible();
  await driver.closeWindows(gm);

  await button(gm, "Let the players make characters").click();
  await gm.getByLabel("Take Iara, Caio, Dalva, and Bento out of the party").check();
  await expectPresentable(gm.locator(".escala-prompt"));
  await confirm(gm);
  const rui = await buildAs(player, "Rui", "warrior", "Done");
  // The second player arrives late, and finds the builder open.
  const other = await table.join("player2", { lang: "pt-BR", theme: "light", keepWelcome: true });
  const lia = await buildAs(other, "Lia", "mage", "Concluir");
  await driver.closeWindows(player);

  await gm.evaluate(async () => {
    const quarry = game.scenes.getName("The quarry");
    await quarry.activate();
  });
  await gm.waitForFunction(() => canvas.ready && canvas.scene.name === "The quarry");
  await driver.dragToMap(gm, { pack: "escala.creatures-en", name: "General store" }, { x: 150, y: 950 });
  await (await driver.openSidebar(gm, "actors")).getByText("General store").click();
  await gm.getByLabel("Open to the players").click();
  await other.locator('.escala-actor [data-action="tab"]').getByText("Inventário").click();
  await button(other, "General store").click();
  await other.locator("li", { hasText: "Leather armour" }).getByRole("button", { name: "Comprar" }).click();
  await confirm(other);
  await expectState(gm, lia, { money: 15 });
  await expect(cards(other).last()).toContainText("Leather armour está na bagagem");
  for (const page of [gm, other]) await driver.closeWindows(page);

  await button(gm, "Spreadsheet").click();
  await gm
    .locator(".escala-table textarea")
    .fill("Name; Level; Life; Money; Attacks\nWolf; 1; 6; 8; Bite 1d4 piercing");
  await button(gm, "Make 1").click();
  await gm.waitForFunction(() => game.actors.getName("Wolf"));
  await driver.closeWindows(gm);
  const wolf = await driver.dragToMap(gm, { name: "Wolf" }, { x: 450, y: 650 });
  await driver.dragToMap(gm, { name: "Rui" }, { x: 350, y: 650 });
  await driver.dragToMap(gm, { name: "Lia" }, { x: 350, y: 550 });
  expect(await gm.evaluate((id) => canvas.scene.tokens.get(id).texture.src, wolf)).toContain("/tokens/foe/");

  await driver.openSidebar(gm, "combat");
  await button(gm, "Add everyone on the map").click();
  await expect(turnOrder(gm)).toHaveCount(6);
  await expect(button(gm, "Add everyone on the map")).toBeHidden();
  await button(gm, "Forecast").click();
  await expect(gm.locator(".escala-forecast")).toContainText(/Wins \d+% of/, { timeout: 30_000 });
  await driver.closeWindows(gm);

  await gm.evaluate(
    async (order) => {
      for (const seat of game.combat.combatants.contents) await seat.update({ initiative: order.indexOf(seat.name) });
    },
    ["Rui", "Wolf", "Lia"],
  );
  await driver.beginCombat(gm);
  await expect(driver.notifications(other).filter({ hasText: "É a vez de Lia." })).toBeVisible();
  await other.getByText("Ver o que você pode fazer").click();
  await trackerRow(other, "Bandit on the cliff").locator("[data-aim]").click();
  await forceDice(gm, faces("d20: 18 2, d8: 8 8"));
  await trackerRow(other, "Lia").getByRole("button", { name: "Dardo de fogo" }).click();
  await confirm(other);
  await expectState(gm, lia, { mana: 18 });
  await driver.nextTurn(other);

  await trackerRow(gm, "Wolf").getByRole("button", { name: /^Play/ }).click();
  await gm.waitForFunction(() => game.combat.combatant.name === "Rui");
  await expect(cards(gm).last()).toContainText("Bite");
  await driver.openSidebar(player, "combat");
  await trackerRow(player, "Wolf").locator("[data-aim]").click();
  await forceDice(gm, faces("d20: 18 2, d6: 6 6"));
  await trackerRow(player, "Rui").getByRole("button", { name: "Sword" }).first().click();
  await confirm(player);
  await gm.waitForFunction((id) => canvas.scene.tokens.get(id).actor.system.life.value === 0, wolf);

  await button(gm, "End combat").click();
  await button(gm, "Yes").click();
  await gm.locator('[data-reward="loot"]').click();
  await button(gm, "Let the players search them all").click();
  await button(player, "Search the fallen").click();
  await player.locator(".block", { hasText: "Wolf" }).getByRole("button", { name: "Take all" }).click();
  await expectState(gm, rui, { money: 18 });
  for (const page of [gm, player]) await driver.closeWindows(page);

  await button(gm, "Award 10 XP each").click();
  await gm.getByLabel("XP for each").fill("100");
  await confirm(gm);
  await expect(driver.messages(other).last().locator(".message-sender")).toHaveText("Gamemaster");
  await expect(other.locator('[data-escala="levelUp"]')).toHaveText([/Lia/]);
  await press(table, button(other, "Subir de nível: Lia"));
  await other.locator('[data-does="raise-constitution"]').click();
  await confirm(other);
  await expect(cards(gm).last()).toContainText(/Level\s+1 → 2/);
  await expect(other.locator('[data-escala="levelUp"]')).toHaveCount(0);

  await (await driver.openSidebar(gm, "actors")).getByRole("button", { name: "Party rest" }).click();
  await forceDice(gm, faces("d8: 8 8"));
  await confirm(gm);
  await expect(cards(gm).last().locator(".who")).toHaveText(["Rui", "Lia"]);
  await expectState(gm, lia, { life: 12, mana: 16 });
});

test("a shop that is opened from a sheet serves that character, of the several that a player has @full", async ({
  table,
}) => {
  const [gm, player] = [await table.join("gm"), await table.join("player")];
  await addCreature(gm, { name: "Ana", player });
  const bia = await addCreature(gm, { name: "Bia", player });
  await gm.evaluate(() => Actor.create({ name: "Stall", type: "trove", ownership: { default: 1 } }).then(() => {}));
  const sheet = await openSheet(player, bia);
  await sheet.locator('[data-action="tab"]').getByText("Belongings").click();
  await button(player, "Stall").click();
  await expect(player.locator("select", { hasText: "Ana" })).toHaveValue(bia);
});
