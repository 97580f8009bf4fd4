import { expect, type Page, test } from "../support/index.ts";

async function dragOver(page: Page, from: number[], to = from): Promise<void> {
  const [start, end] = await page.evaluate(
    (points) => points.map(([x, y]) => canvas.clientCoordinatesFromCanvas({ x, y })),
    [from, to],
  );
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y);
  await page.mouse.up();
}

test("a door that the GM draws stops a token until a player opens it, and a region takes a behaviour @full", async ({
  table,
}) => {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player")]);
  await table.driver.createScene(gm, { width: 1200, height: 800, padding: 0 });
  await gm.evaluate(() =>
    canvas.scene.createEmbeddedDocuments("Token", [{ name: "Crate", x: 300, y: 300 }]).then(Boolean),
  );
  const walkTo = (x: number) =>
    gm.evaluate(async (to) => {
      const [token] = canvas.scene.tokens;
      await token.move([{ x: to }]);
      return token.x;
    }, x);

  await gm.locator('button[data-tool="door"]').click();
  await dragOver(gm, [610, 190], [590, 510]);
  await expect(player.locator(".wall.door")).toHaveCount(1);
  expect(await walkTo(900)).toBe(500);
  await dragOver(player, [600, 250]);
  await expect(gm.locator(".wall.open")).toHaveCount(1);
  expect(await walkTo(900)).toBe(900);

  await gm.locator('button[data-tool="erase"]').click();
  await dragOver(gm, [600, 250]);
  await expect(player.locator(".wall")).toHaveCount(0);

  await gm.locator('button[data-tool="region"]').click();
  await dragOver(gm, [100, 100], [300, 200]);
  await gm.getByRole("button", { name: "Movement cost" }).click();
  await gm.locator('[name="system.difficulties.walk"]').fill("2");
  await gm.keyboard.press("Enter");
  await player.waitForFunction(
    () => canvas.scene.regions.contents[0]?.behaviors.contents[0]?.system.difficulties.walk === 2,
  );
});
