import { expect, forceDice, test } from "../support/index.ts";
import { createHero, placeHero } from "./ui-fixture.ts";

test.use({ system: "fixture" });

test("tokens are dropped, fight in the system's tracker and stay hidden from players @full", async ({ table }) => {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player")]);
  const { driver } = table;
  await driver.createScene(gm);
  await createHero(gm, { ownership: { default: 3 } });
  const ana = await driver.dragToMap(gm, { name: "Ana" }, { x: 440, y: 360 });
  expect(await gm.evaluate((id) => canvas.tokens.get(id).center, ana)).toMatchObject({ x: 450, y: 350 });
  const spy = await placeHero(gm, { x: 1200, y: 300, hidden: true }, { name: "Spy" });
  await driver.addToCombat(gm, ana, spy);
  await forceDice(gm, [
    [20, 15],
    [20, 15],
  ]);
  await driver.rollAllInitiative(gm);
  await gm.locator(".combatant", { hasText: "Ana" }).getByLabel("Initiative").fill("+2");
  await gm.keyboard.press("Enter");
  await expect(gm.locator(".combatant .name")).toHaveText(["Ana (10)", "Spy (10)"]);
  await expect(player.locator(".combatant .token-initiative")).toHaveText(["17"]);
  await expect(player.locator(`[data-token-id="${spy}"]`)).toBeHidden();

  await gm.evaluate(async (id) => {
    await canvas.tokens.get(id).actor.update({ "system.life.value": 4 });
  }, ana);
  await expect(player.locator(".combatant .name")).toHaveText(["Ana (4)"]);
  await driver.beginCombat(gm);
  await driver.nextTurn(player);
  await expect(gm.locator(".combatant.active")).toContainText("Spy");
  await gm.locator(".combatant.active").getByLabel("Defeated").click();
  await expect(gm.locator(`[data-token-id="${spy}"] .overlay`)).toBeVisible();
});

test("the system's ruler sees what was already moved this turn @full", async ({ table }) => {
  const gm = await table.join("gm");
  const { driver } = table;
  await driver.createScene(gm);
  const ana = await placeHero(gm, { x: 200, y: 200 });
  await driver.addToCombat(gm, ana);
  await driver.beginCombat(gm);
  const shows = (label: string, color: string) => async () => {
    await expect(gm.locator(".waypoint-label")).toHaveText(label);
    await expect(gm.locator(".token-ruler .segment").last()).toHaveAttribute("stroke", color);
  };
  await driver.dragToken(gm, ana, { x: 650, y: 250 }, shows("4 m", "#00ff00"));
  await driver.dragToken(gm, ana, { x: 650, y: 550 }, shows("7 m", "#ff0000"));
  await driver.nextTurn(gm);
  await gm.waitForFunction((id) => canvas.tokens.get(id).document.movementHistory.length === 0, ana);
  await driver.dragToken(gm, ana, { x: 850, y: 550 }, shows("2 m", "#00ff00"));
});

for (const [name, type] of Object.entries({ gridless: 0, hexagonal: 2 })) {
  test(`a token moves on a ${name} scene @full`, async ({ table }) => {
    const gm = await table.join("gm");
    await table.driver.createScene(gm, { grid: { type } });
    const ana = await placeHero(gm, { x: 200, y: 200 });
    await table.driver.dragToken(gm, ana, { x: 830, y: 620 });
    const { center, space } = await gm.evaluate(
      (id) => ({ center: canvas.tokens.get(id).center, space: canvas.grid.getCenterPoint({ x: 830, y: 620 }) }),
      ana,
    );
    expect(Math.hypot(center.x - space.x, center.y - space.y)).toBeLessThan(3);
  });
}

test("a player targets any token, and controls only their own @full", async ({ table }) => {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player")]);
  await table.driver.createScene(gm);
  const ana = await placeHero(gm, { x: 200, y: 200 }, { ownership: { default: 3 } });
  const foe = await placeHero(gm, { x: 1200, y: 200 }, { name: "Foe" });
  const state = () =>
    player.evaluate(() =>
      [canvas.tokens.controlled, [...game.user.targets]].map((list) => list.map(({ name }) => name)),
    );
  await table.driver.selectToken(player, ana);
  await player.locator(`[data-token-id="${foe}"]`).click();
  await table.driver.targetToken(player, foe);
  expect(await state()).toEqual([["Ana"], ["Foe"]]);

  const hud = await table.driver.openTokenHud(player, ana);
  await hud.locator('[data-status-id="prone"]').click();
  await expect(gm.locator(`[data-token-id="${ana}"] .statuses img`)).toHaveCount(1);
  await hud.getByLabel("Elevation").fill("3");
  await player.keyboard.press("Enter");
  await expect(gm.locator(`[data-token-id="${ana}"] .elevation`)).toHaveText("+3 m");
  await gm.evaluate(async (id) => {
    await canvas.scene.tokens.get(id).delete();
  }, foe);
  await expect.poll(state).toEqual([["Ana"], []]);
});

test("with core.noCanvas there is no scene and no token layer @full", async ({ table }) => {
  const gm = await table.join("gm");
  await table.driver.createScene(gm);
  await gm.evaluate(() => game.settings.set("core", "noCanvas", true));
  await table.reload(gm);
  expect(await gm.evaluate(() => [canvas.ready, canvas.scene, canvas.tokens])).toEqual([false, null, undefined]);
});

test("the ruler charges for difficult ground, and text floats over the map @full", async ({ table }) => {
  const gm = await table.join("gm");
  const behaviors = [{ type: "modifyMovementCost", system: { difficulties: { walk: 2 } } }];
  const shapes = [{ type: "rectangle", x: 400, y: 0, width: 200, height: 600 }];
  await table.driver.createScene(gm, { regions: [{ name: "Mud", shapes, behaviors }] });
  const ana = await placeHero(gm, { x: 200, y: 200 });
  await expect(gm.locator("#board .region rect")).toBeVisible();
  await table.driver.dragToken(gm, ana, { x: 650, y: 250 }, () =>
    expect(gm.locator(".waypoint-label")).toHaveText("6 m"),
  );
  await gm.evaluate(
    () => void canvas.interface.createScrollingText({ x: 100, y: 100 }, "-5", { fill: 0xff0000, duration: 60_000 }),
  );
  await expect(gm.locator(".scrolling-text")).toHaveCSS("color", "rgb(255, 0, 0)");
});
