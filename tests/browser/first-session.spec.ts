import { lastCard } from "./support/fight.ts";
import { expect, forceDice, test } from "./support/index.ts";
import { enter, field, openSheet, updateDocument } from "./support/sheet.ts";
import { setSetting, squaresOf } from "./support/world.ts";

test("a new table makes a character, rolls, grows an ogre and plays a round @full", async ({ table }) => {
  const { driver } = table;
  const gm = await table.join("gm", { lang: "pt-BR" });
  const player = await table.join("player", { lang: "pt-BR" });
  await driver.createScene(gm);
  expect(await gm.evaluate(() => [canvas.scene.grid.distance, canvas.scene.grid.units])).toEqual([1, "m"]);

  await setSetting(gm, "growth", { opensBuilder: false });
  const ana = await driver.createActor(gm, { name: "Ana", type: "character" });
  const owner = await player.evaluate(() => game.user.id);
  await updateDocument(gm, ana, { ownership: { [owner]: 3 } });
  await driver.closeWindows(gm);
  const anaToken = await driver.dragToMap(gm, { name: "Ana" }, { x: 250, y: 450 });
  const defaults = await gm.evaluate((id) => {
    const { actorLink, bar1, bar2 } = canvas.scene.tokens.get(id);
    return [actorLink, bar1.attribute, bar2.attribute];
  }, anaToken);
  expect(defaults).toEqual([true, "life", "energy"]);

  const sheet = await openSheet(player, ana);
  await enter(field(sheet, "attributes.strength.value"), "7");
  await enter(field(sheet, "attributes.speed.value"), "5");
  await expect(sheet.getByRole("button", { name: /Velocidade\s+1d20\+5/ })).toBeVisible();
  await forceDice(player, [[20, 14]]);
  await sheet.getByRole("button", { name: /Força\s+1d20\+7/ }).click();
  const dialog = player.locator(".escala-check-dialog");
  await expect(dialog.locator(".chance")).toHaveText("40%");
  await dialog.locator('[type="submit"]').click();
  await expect(lastCard(gm).locator(".result")).toHaveText(/21\s+Sucesso/);
  await driver.closeWindows(player);

  const ogre = await driver.dragToMap(gm, { pack: "escala.creatures-pt-br", name: "Ogro" }, { x: 700, y: 500 });
  await expect.poll(() => squaresOf(player, ogre)).toEqual([2, 2]);
  const ogreSheet = await openSheet(gm, await gm.evaluate((id) => canvas.scene.tokens.get(id).actor.uuid, ogre));
  await field(ogreSheet, "size").selectOption({ label: "Gigante" });
  await expect.poll(() => squaresOf(player, ogre)).toEqual([3, 3]);
  await driver.closeWindows(gm);

  await driver.addToCombat(gm, anaToken, ogre);
  await forceDice(gm, [
    [20, 10],
    [20, 10],
  ]);
  await driver.rollAllInitiative(gm);
  await driver.beginCombat(gm);
  const tracker = await driver.openSidebar(player, "combat");
  await expect(tracker.locator(".combatant")).toHaveText([/Ana/, /Ogro/]);
  expect(await player.evaluate(() => game.combat.turns.map(({ initiative }) => initiative))).toEqual([15, 12]);
  await expect(tracker.locator(".combatant.active")).toContainText("Ana");
  await driver.nextTurn(player);
  await expect(tracker.locator(".combatant.active")).toContainText("Ogro");
  await gm.waitForFunction(() => game.combat.turn === 1);
  await driver.nextTurn(gm);
  await expect(tracker.locator(".combatant.active")).toContainText("Ana");
  expect(await player.evaluate(() => game.combat.round)).toBe(2);
});
