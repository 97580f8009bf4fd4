import { trackerRow } from "./support/combat.ts";
import { lastCard, weapon } from "./support/fight.ts";
import { expect, test, type Page } from "./support/index.ts";
import { field, itemRow, openSheet } from "./support/sheet.ts";
import { dialog, dismiss, openBoard } from "./support/space.ts";
import { addCreature, expectState, startFight } from "./support/world.ts";

const SHIFT = { modifiers: ["Shift" as const] };

/** The number of cards, once all that was asked for has been carried out. */
function cardCount(gm: Page): Promise<number> {
  return gm.evaluate(async () => {
    await game.time.sync();
    await game.system.api.addToPool(game.actors.getName("Ana"), "mana", 0);
    return game.messages.size;
  });
}

test("a double click is one use of a control, and a control opens one dialog", async ({ table }) => {
  const gm = await table.join("gm");
  const ana = await addCreature(gm, { name: "Ana", player: gm, items: [weapon("Axe", { formula: "7" })] });
  await table.driver.openSidebar(gm, "combat");
  await (await openBoard(table, gm)).getByRole("button", { name: "Add the party" }).dblclick();
  await expect(trackerRow(gm, "Ana")).toHaveCount(1);
  await table.driver.closeWindows(gm);
  await trackerRow(gm, "Ana").locator('[data-action="rollInitiative"]').dblclick();
  await expect.poll(() => cardCount(gm)).toBe(1);
  await gm.evaluate(() => game.combat.startCombat().then(() => {}));
  await trackerRow(gm, "Ana").locator('[data-what="action"]').dblclick();
  await expect.poll(() => cardCount(gm)).toBe(2);

  const sheet = await openSheet(gm, ana);
  const strength = sheet.locator('[data-action="rollAttribute"][data-attribute="strength"]');
  await strength.dblclick(SHIFT);
  await expect.poll(() => cardCount(gm)).toBe(3);
  await strength.click();
  await expect(dialog(gm, "check")).toHaveCount(1);
  await strength.press("Enter");
  await dismiss(dialog(gm, "check"));
  await expect(dialog(gm, "check")).toHaveCount(0);

  const slot = gm.locator('#hotbar [data-slot="1"]');
  await itemRow(sheet, "Axe").dragTo(slot);
  await expect(slot.locator("img")).toBeVisible();
  await table.driver.closeWindows(gm);
  await slot.dblclick(SHIFT);
  await expect.poll(() => cardCount(gm)).toBe(4);
  expect(await gm.evaluate(() => game.combat.combatants.size)).toBe(1);
});

test("a number entered twice counts twice, however slow the GM, and a card lapses with its fight @full", async ({
  table,
}) => {
  const [gm, player] = [await table.join("gm"), await table.join("player")];
  const ana = await addCreature(gm, { name: "Ana", player, at: [1, 1], system: { life: { value: 100, max: 100 } } });
  const life = field(await openSheet(player, ana), "life.value");
  await gm.evaluate((uuid) => {
    const held = new Promise((resolve) => (globalThis.release = resolve));
    fromUuidSync(uuid)._preUpdate = () => held;
  }, ana);
  await life.selectText();
  for (let time = 0; time < 2; time++) await life.pressSequentially("-5\n");
  await gm.waitForFunction(() => game.users.some(({ flags }) => Object.keys(flags.escala?.requests ?? {}).length > 0));
  await gm.evaluate(() => release());
  await expect(life).toHaveValue("90");
  await life.pressSequentially("-5\n");
  await expectState(player, ana, { life: 85 });

  const orc = await addCreature(gm, { name: "Orc", at: [2, 1], items: [weapon("Axe", { formula: "7" })] });
  await startFight(gm, [orc, ana]);
  await gm.evaluate(
    ([by, at]) =>
      fromUuidSync(by)
        .items.getName("Axe")
        .use({ fast: true, targets: [fromUuidSync(at)] })
        .then(() => {}),
    [orc, ana],
  );
  await expect(lastCard(player).locator('[data-escala="defend"]').first()).toBeVisible();
  await gm.evaluate(() => game.combat.delete().then(() => {}));
  await expect(lastCard(player).locator('[data-notice="lapsed"]')).toBeVisible();
  await expect(lastCard(player).locator("[data-escala]")).toHaveCount(0);
  await expectState(player, ana, { life: 85 });
  await lastCard(gm).locator('[data-escala="reopen"]').click();
  await expect(lastCard(player).locator('[data-escala="defend"]').first()).toBeVisible();
});
