import { faces, trackerRow } from "./support/combat.ts";
import { attack, defence, lastCard, weapon } from "./support/fight.ts";
import { expect, type Locator, test } from "./support/index.ts";
import { addCreature, expectState, startFight } from "./support/world.ts";

/** Holds a button down while something has its surroundings drawn anew. */
async function pressDuring(button: Locator, redraw: () => void): Promise<void> {
  const page = button.page();
  await button.hover();
  await page.mouse.down();
  await page.evaluate(redraw);
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  await page.mouse.up();
}

test("a click counts though its card or the tracker is drawn again under it", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player")];
  const ana = await addCreature(gm, { name: "Ana", player, at: [1, 1] });
  const orc = await addCreature(gm, { name: "Orc", at: [2, 1], items: [weapon("Club", { formula: "4" })] });
  await startFight(gm, [orc, ana]);
  await attack(gm, { by: orc, with: "Club", at: [ana], dice: faces("d20: 15 2") });
  await table.driver.openSidebar(player, "chat");
  await pressDuring(
    defence(lastCard(player), "dodge"),
    () => void ui.chat.updateMessage(game.messages.contents.at(-1)),
  );
  await expectState(player, ana, { life: 6 });

  await table.driver.openSidebar(player, "combat");
  await pressDuring(trackerRow(player, "Orc").locator("[data-aim]"), () => void ui.combat.render());
  await expect(trackerRow(player, "Orc").locator("[data-aim]")).toHaveAttribute("aria-pressed", "true");
});
