import { expect, type Page, test } from "./support/index.ts";
import { addEffect, effectOn, field, itemRow, openSheet, openTab, updateDocument } from "./support/sheet.ts";
import { addCreature, expectState, squaresOf, startFight } from "./support/world.ts";

function tokenOf(page: Page, actor: string) {
  return page.evaluate((id) => {
    const token = canvas.scene.tokens.find((each) => each.actor?.uuid === id);
    const { uuid, x, y, width, depth, texture, movementHistory } = token;
    return { uuid, x, y, width, depth, scale: texture.scaleX, moved: movementHistory.some(({ cost }) => cost > 0) };
  }, actor);
}

function prototypeOf(page: Page, name: string): Promise<number[]> {
  return page.evaluate((key) => {
    const { width, height } = game.actors.getName(key).prototypeToken;
    return [width, height];
  }, name);
}

test("each size gives a player's linked token and its prototype their squares, on the grid @node @v13", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player");
  await table.driver.createScene(gm);
  const ana = await addCreature(gm, { name: "Ana", player, at: [5, 5] });
  await startFight(gm, [ana]);
  const sheet = await openSheet(player, ana);
  const sizes = { large: 2, giant: 3, colossal: 4, mini: 0.5, small: 0.5, medium: 1, normal: 1 };
  for (const [size, squares] of Object.entries(sizes)) {
    await field(sheet, "size").selectOption(size);
    const depth = table.generation === 14 ? squares : undefined;
    const scale = size === "mini" ? 0.4 : 1;
    await expect.poll(() => tokenOf(gm, ana)).toMatchObject({ width: squares, depth, scale, moved: false });
    expect(await prototypeOf(gm, "Ana")).toEqual([squares, squares]);
    const { x, y } = await tokenOf(gm, ana);
    expect([x, y].map((pixels) => pixels % (squares < 1 ? 50 : 100))).toEqual([0, 0]);
  }
});

test("an effect grows one unlinked token, with its reach and stride, and its end puts it back @node", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await table.driver.createScene(gm);
  const ogre = await addCreature(gm, { name: "Ogre", system: { size: "large" }, at: [5, 5] });
  const twin = await table.driver.dragToMap(gm, { name: "Ogre" }, { x: 200, y: 300 });
  const before = await tokenOf(gm, ogre);
  const effect = await addEffect(gm, ogre, effectOn("sizeShift", 1));
  await expect.poll(() => squaresOf(gm, ogre)).toEqual([3, 3]);
  expect([await squaresOf(gm, twin), await prototypeOf(gm, "Ogre")]).toEqual([
    [2, 2],
    [2, 2],
  ]);
  const sheet = await openSheet(gm, ogre);
  await expect(sheet.locator(".size-now")).toHaveText("Giant for now, by an effect");
  await expect(field(sheet, "size")).toHaveValue("large");
  await expect(field(sheet, "reach")).toHaveAttribute("placeholder", "2");
  await expect(field(sheet, "stride")).toHaveAttribute("placeholder", "10");

  await updateDocument(gm, effect, { disabled: true });
  await expect.poll(() => tokenOf(gm, ogre)).toEqual(before);

  await updateDocument(gm, await gm.evaluate(() => game.actors.getName("Ogre").uuid), { "system.size": "colossal" });
  await expect
    .poll(async () => [await squaresOf(gm, ogre), await squaresOf(gm, twin)])
    .toEqual([
      [4, 4],
      [4, 4],
    ]);
});

test("a worn item that sets the size shrinks the token while it is equipped @node @v13", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player");
  await table.driver.createScene(gm);
  const ring = { name: "Ring", type: "gear", effects: [effectOn("size", "small", 5)] };
  const ana = await addCreature(gm, { name: "Ana", player, at: [5, 5], items: [ring] });
  expect(await squaresOf(gm, ana)).toEqual([0.5, 0.5]);
  const sheet = await openSheet(player, ana);
  await openTab(sheet, "gear");
  await itemRow(sheet, "Ring").getByRole("switch").click();
  await expect.poll(() => tokenOf(gm, ana)).toMatchObject({ width: 1, x: 500, y: 500 });
});

test("a custom size outlives damage, combat, a new category and a copy, until its switch is ticked @node", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await table.driver.createScene(gm);
  const wyrm = await addCreature(gm, { name: "Wyrm", system: { size: "large" }, at: [5, 5] });
  await updateDocument(gm, (await tokenOf(gm, wyrm)).uuid, { width: 2, height: 4 });
  await expect(table.driver.notifications(gm).last()).toContainText("Wyrm keeps the token size that you gave it");
  await startFight(gm, [wyrm]);
  await updateDocument(gm, wyrm, { "system.life.value": 4, "system.size": "giant" });
  await expectState(gm, wyrm, { life: 4 });

  // A copy is made from the source data, as an import from a compendium is.
  await updateDocument(gm, await gm.evaluate(() => game.actors.getName("Wyrm").uuid), {
    prototypeToken: { width: 2, height: 4 },
  });
  await gm.evaluate(async () => {
    await Actor.create({ ...game.actors.fromCompendium(game.actors.getName("Wyrm")), name: "Copy" });
  });
  const copy = await table.driver.dragToMap(gm, { name: "Copy" }, { x: 200, y: 400 });
  expect([await squaresOf(gm, wyrm), await squaresOf(gm, copy)]).toEqual([
    [2, 4],
    [2, 4],
  ]);

  const sheet = await openSheet(gm, wyrm);
  await sheet.getByRole("checkbox", { name: "Tokens follow size" }).click();
  await expect.poll(() => squaresOf(gm, wyrm)).toEqual([3, 3]);
});

test("on a grid of 5 feet a giant takes two squares, and follows a change of the grid @node", async ({ table }) => {
  const gm = await table.join("gm");
  const scene = await table.driver.createScene(gm, { grid: { distance: 5, units: "ft" } });
  const giant = await addCreature(gm, { name: "Giant", system: { size: "giant" }, at: [5, 5] });
  expect(await squaresOf(gm, giant)).toEqual([2, 2]);
  await updateDocument(gm, `Scene.${scene}`, { grid: { distance: 1, units: "m" } });
  await expect.poll(() => squaresOf(gm, giant)).toEqual([3, 3]);
});
