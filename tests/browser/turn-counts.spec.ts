import { confirm, expectLeft, giveCondition, trackerRow } from "./support/combat.ts";
import { expect, test } from "./support/index.ts";
import { addCreature, startFight } from "./support/world.ts";

test("the helpless have no counts, help from afar is warned of, and the ruler restarts with the moves @node", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const ana = await addCreature(gm, { name: "Ana", system: { stride: 3 }, at: [1, 2] });
  const bia = await addCreature(gm, { name: "Bia", at: [17, 2] });
  await startFight(gm, [ana, bia]);
  await table.driver.openSidebar(gm, "combat");

  await giveCondition(gm, bia, "bleeding");
  await expectLeft(gm, "Bia", 1, 2);
  await giveCondition(gm, bia, "paralysed");
  await expect(trackerRow(gm, "Bia").locator("[data-part], [data-what]")).toHaveCount(0);
  await trackerRow(gm, "Bia").getByRole("button", { name: "Staunch" }).click();
  await expect(gm.locator(".escala-prompt")).toContainText("Ana cannot touch Bia. Out of reach: 15 m away");
  await confirm(gm);
  await expectLeft(gm, "Ana", 0, 1);

  const token = await gm.evaluate((id) => fromUuidSync(id).token.id, ana);
  const drag = (column: number, label: string) =>
    table.driver.dragToken(gm, token, { x: column * 100 + 50, y: 250 }, () =>
      expect(gm.locator(".waypoint-label")).toContainText(label),
    );
  await drag(4, "3 m · 1 move");
  await expectLeft(gm, "Ana", 0, 0);
  await trackerRow(gm, "Ana").locator('[data-part="moves"]').click();
  await gm.waitForFunction((id) => canvas.tokens.get(id).document.movementHistory.length === 0, token);
  await drag(6, "2 m · 1 move");
});
