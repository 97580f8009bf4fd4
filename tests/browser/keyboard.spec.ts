import { attack, defence, lastCard, weapon } from "./support/fight.ts";
import { expect, test } from "./support/index.ts";
import { openSheet } from "./support/sheet.ts";
import { addCreature, expectState } from "./support/world.ts";

test("Tab and Space work on a card, where Foundry would take them for the map", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player");
  const ana = await addCreature(gm, { name: "Ana", player, at: [1, 1] });
  const orc = await addCreature(gm, { name: "Orc", at: [2, 1], items: [weapon("Axe", { formula: "4" })] });
  await attack(gm, { by: orc, with: "Axe", at: [ana], dice: [] });
  await defence(lastCard(player), "dodge").focus();
  await player.keyboard.press("Tab");
  await expect(defence(lastCard(player), "block")).toBeFocused();
  await player.keyboard.press("Space");
  await expectState(gm, ana, { life: 7 });
});

test("Escape closes a dialog without rolling, and leaves the sheet open", async ({ table }) => {
  const gm = await table.join("gm");
  const sheet = await openSheet(gm, await addCreature(gm, { name: "Orc" }));
  await sheet.locator('[data-attribute="strength"]').press("Enter");
  await expect(gm.locator(".escala-check-dialog :focus")).toBeVisible();
  await gm.keyboard.press("Escape");
  await expect(gm.locator(".escala-check-dialog")).toHaveCount(0);
  await expect(sheet).toBeVisible();
  expect(await gm.evaluate(() => game.messages.filter(({ type }) => type === "check").length)).toBe(0);
});
