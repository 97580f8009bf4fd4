// What a GM does in the preview's own interface, with Escala loaded.
import { expectLeft } from "../support/combat.ts";
import { expect, test } from "../support/index.ts";
import { openBoard, recruit } from "../support/space.ts";
import { addCreature, startFight } from "../support/world.ts";

test("a GM writes a journal page with a link in it @full", async ({ table }) => {
  const gm = await table.join("gm", { lang: "pt-BR" });
  await gm.evaluate(async () => {
    await (await JournalEntry.create({ name: "Notas" })).sheet.render(true);
  });
  await gm.locator('[data-action="createPage"]').click();
  await gm.locator(".ProseMirror").fill("Role [[/r 1d6]]");
  await gm.locator('.form-footer [type="submit"]').click();
  await expect(gm.locator(".journal-page-content a.inline-roll")).toHaveText("1d6");
  await gm.locator('[data-action="editPage"]').click();
  await expect(gm.locator(".ProseMirror")).toHaveText("Role [[/r 1d6]]");
});

test("Ctrl+Z takes moves back, with what they cost, and ending the combat asks plainly @full", async ({ table }) => {
  const gm = await table.join("gm");
  const ana = await addCreature(gm, { name: "Ana", system: { stride: 3 }, at: [1, 2] });
  const token = await gm.evaluate((id) => fromUuidSync(id).token.id, ana);
  const dragTo = (column: number) => table.driver.dragToken(gm, token, { x: column * 100 + 50, y: 250 });
  const undoTo = async (column: number) => {
    await gm.keyboard.press("Control+z");
    await gm.waitForFunction(([id, x]) => canvas.tokens.get(id).x === x, [token, column * 100]);
  };
  await dragTo(2);
  await startFight(gm, [ana]);
  await table.driver.openSidebar(gm, "combat");
  await dragTo(4);
  await dragTo(7);
  await expectLeft(gm, "Ana", 0, 0);
  await undoTo(4);
  await expectLeft(gm, "Ana", 1, 1);
  await undoTo(2);
  await expectLeft(gm, "Ana", 1, 2);
  await undoTo(1);

  await gm.locator('[data-action="endCombat"]').click();
  await expect(gm.locator("dialog.dialog")).toContainText("End this combat and empty the tracker?");
});

test("wildcard token art gives a picture, on the map and on the range board @full", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.evaluate(async () => {
    const art = (src) => ({ randomImg: true, texture: { src } });
    await Actor.create({ name: "Orc", type: "npc", prototypeToken: art("systems/escala/icons/f*.svg") });
    await Actor.create({ name: "Ghost", type: "npc", prototypeToken: art("nowhere/*.png") });
  });
  const ghost = await table.driver.dragToMap(gm, { name: "Ghost" }, { x: 250, y: 250 });
  await expect(gm.locator(`[data-token-id="${ghost}"] .art`)).toHaveAttribute("src", "icons/svg/mystery-man.svg");

  await gm.evaluate(() => Combat.create({ active: true, system: { mapless: true } }).then(() => {}));
  const board = await openBoard(table, gm);
  await recruit(board, "Orc");
  const face = board.locator("img").first();
  await expect(face).toHaveAttribute("src", /^systems\/escala\/icons\/f[\w-]+\.svg$/);
  await expect.poll(() => face.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
});
