import { fileURLToPath } from "node:url";
import { faces, nextRound } from "../browser/support/combat.ts";
import { attack, defence, lastCard } from "../browser/support/fight.ts";
import { enlistAll, openForecast, settled } from "../browser/support/forecast.ts";
import { expect, type Locator, type Page, test } from "../browser/support/index.ts";
import { openSheet } from "../browser/support/sheet.ts";
import { beginInOrder, chip, openBoard, pick, place, recruit, stepButton } from "../browser/support/space.ts";
import { startFight } from "../browser/support/world.ts";

async function shoot(subject: Page | Locator, name: string): Promise<void> {
  const page = "page" in subject ? subject.page() : subject;
  await page.mouse.move(0, 0);
  await page.waitForFunction(
    () =>
      document.fonts.status === "loaded" && [...document.images].every((img) => img.complete || !img.checkVisibility()),
  );
  const path = fileURLToPath(new URL(`../../docs/images/${name}.png`, import.meta.url));
  await subject.screenshot({ path, animations: "disabled" });
}

function actorsOf(page: Page, names: string[]): Promise<string[]> {
  return page.evaluate((all) => all.map((name) => canvas.scene.tokens.getName(name).actor.uuid), names);
}

test("a fight on the map", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player");
  await table.driver.closeWindows(gm);
  const cast = await actorsOf(gm, ["Iara", "Ogre", "Caio", "Goblin lookout", "Dalva", "Bento"]);
  const [iara, ogre] = cast;
  await place(gm, iara, { x: 1200, y: 800 });
  await startFight(gm, cast);
  await gm.evaluate(() => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)).then(() => {}));
  await attack(gm, { from: player, by: iara, with: "Sword", at: [ogre], dice: faces("d6: 5, d4: 2") });
  await expect(lastCard(gm).getByRole("button", { name: "Undo" })).toBeVisible();
  await gm.evaluate(() => game.combat.nextTurn().then(() => {}));
  const club = await gm.evaluate((id) => fromUuidSync(id).itemTypes.weapon[0].name, ogre);
  await attack(gm, { by: ogre, with: club, at: [iara], dice: [] });
  await table.driver.openSidebar(player, "chat");
  await expect(defence(lastCard(player), "dodge")).toBeVisible();
  await shoot(player, "fight");
});

test("the sheet", async ({ table }) => {
  const gm = await table.join("gm", { lang: "pt-BR", theme: "light" });
  await shoot(await openSheet(gm, (await actorsOf(gm, ["Ogro"]))[0]), "sheet");
});

test("a fight on the range board", async ({ table }) => {
  const gm = await table.join("gm");
  await table.driver.closeWindows(gm);
  const board = await openBoard(table, gm);
  await board.getByRole("button", { name: "Add the party" }).click();
  await gm.waitForFunction(() => game.combat.combatants.size === 4);
  await recruit(board, "Ogre");
  await recruit(board, "Goblin", { count: 3 });
  await beginInOrder(gm, ["Iara", "Caio", "Ogre", "Dalva", "Bento", "Goblin 1", "Goblin 2", "Goblin 3"]);
  for (const [name, way, band] of [
    ["Ogre", "toward", 1],
    ["Goblin 3", "away", 3],
    ["Goblin 1", "toward", 1],
    ["Goblin 1", "toward", 0],
  ] as const) {
    await stepButton(board, name, way).click();
    await expect(chip(board, name, band)).toBeVisible();
    await nextRound(gm);
  }
  await pick(board, "Ogre");
  await shoot(board, "board");
});

test("the forecast", async ({ table }) => {
  const gm = await table.join("gm");
  await table.driver.closeWindows(gm);
  await enlistAll(gm);
  const forecast = await openForecast(table, gm);
  await forecast.getByRole("button", { name: "One more: Goblin" }).click();
  await expect(forecast.locator(".dealers")).toContainText("Goblin × 4");
  await settled(forecast);
  await shoot(forecast, "forecast");
});
