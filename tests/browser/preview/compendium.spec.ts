import { expect, forceDice, test } from "../support/index.ts";

test.use({ system: "fixture" });

test("a pack's actor opens locked, and is imported when dropped on the map @full", async ({ table }) => {
  const gm = await table.join("gm");
  const { driver } = table;
  await driver.createScene(gm);
  const pack = await driver.openCompendium(gm, "fixture.heroes");
  await expect(gm.locator("#compendium .folder [data-pack]")).toHaveText(/Heroes/);
  await pack.locator(".folder", { hasText: "Giants" }).getByText("Ogre").click();
  await expect(gm.locator('.application.hero [name="name"]')).toBeDisabled();
  await driver.closeWindows(gm);

  const ogre = await driver.dragToMap(gm, { pack: "fixture.heroes", name: "Ogre" }, { x: 310, y: 290 });
  const placed = () =>
    gm.evaluate((id) => {
      const { x, y, width, baseActor } = canvas.scene.tokens.get(id);
      return { x, y, width, source: baseActor._stats.compendiumSource };
    }, ogre);
  expect(await placed()).toEqual({
    x: 200,
    y: 200,
    width: 2,
    source: "Compendium.fixture.heroes.Actor.actorOgre0000001",
  });
  await (await driver.openTokenHud(gm, ogre)).getByLabel("Configure").click();
  await gm.getByLabel("Width").fill("3");
  await gm.getByRole("button", { name: "Save" }).click();
  await expect.poll(placed).toMatchObject({ width: 3 });
});

test("an adventure is imported, its table is drawn from, and the banner resets the world @full", async ({ table }) => {
  const gm = await table.join("gm");
  const { driver } = table;
  await (await driver.openCompendium(gm, "fixture.quests")).getByText("Raid").click();
  await gm.getByRole("button", { name: "Import" }).click();
  await (await driver.openSidebar(gm, "tables")).getByText("Loot").click();
  await forceDice(gm, [[2, 2]]);
  await gm.locator('[data-action="drawResult"]').click();
  await expect(driver.messages(gm)).toContainText("A gem");

  await gm.getByRole("button", { name: "Reset" }).click();
  await gm.getByRole("button", { name: "Yes" }).click();
  await gm.waitForFunction(() => globalThis.game?.ready && game.tables.size === 0);
});
