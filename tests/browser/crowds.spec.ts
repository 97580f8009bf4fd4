import { faces, giveCondition, trackerRow } from "./support/combat.ts";
import { attack, defence, lastCard, line, power, weapon } from "./support/fight.ts";
import { expect, test } from "./support/index.ts";
import { expectPresentable, LOOKS } from "./support/look.ts";
import { addCreature, expectState, startFight } from "./support/world.ts";

const FIREBALL = power("Fireball", {
  use: "attack",
  range: { key: "spell" },
  damage: { type: "burning", formula: "2d6" },
});
const life = { value: 30, max: 30 };

async function addOrcs(gm, count: number, system: (index: number) => object, items: object[] = []) {
  const orcs = [];
  for (let index = 0; index < count; index++)
    orcs.push(await addCreature(gm, { name: `Orc ${index + 1}`, at: [4 + index, 1], system: system(index), items }));
  return orcs;
}

for (const look of LOOKS)
  test(`six targets share one roll, and twelve rows fit the tracker (${look.lang}, ${look.theme}) @full`, async ({
    table,
  }) => {
    const gm = await table.join("gm", look);
    await gm.setViewportSize({ width: 1440, height: 900 });
    const mage = await addCreature(gm, { name: "Mage", at: [1, 1], items: [FIREBALL, weapon("Staff", {})] });
    const orcs = await addOrcs(gm, 11, () => ({ life, defence: "dodge" }));
    await giveCondition(gm, orcs[1], "fuel");
    const dice = faces("d20: 12 2 3 19 4 5 6, d6: 3 4");
    const card = await attack(gm, { by: mage, with: "Fireball", at: orcs.slice(0, 6), dice });
    await expect(card.locator("summary [data-verdict]")).toHaveCount(6);
    await expect(card.locator("[data-roll] .total")).toHaveText(["12", "7"]);
    await expect(card.locator('[data-line="Step.attack"], [data-line="Step.damage"]')).toHaveCount(0);
    await expect(card.locator("summary .total")).toHaveText(["7", "14", "7", "7", "7"]);
    expect((await card.boundingBox()).height).toBeLessThan(500);

    const second = card.locator('.target[data-target="1"]');
    await expect(line(second, "life")).toBeHidden();
    await second.locator("summary").press("Enter");
    await expect(line(second, "life")).toBeVisible();
    await expectPresentable(card);
    await card.screenshot({ path: test.info().outputPath("card.png") });

    await startFight(gm, [mage, ...orcs]);
    const tracker = await table.driver.openSidebar(gm, "combat");
    await trackerRow(gm, "Orc 1").locator("[data-aim]").click();
    await expect(tracker.locator(".escala-turn .figures").first()).toBeVisible();
    await tracker.screenshot({ path: test.info().outputPath("tracker.png") });
    for (const name of ["Mage", "Orc 11"]) await expect(trackerRow(gm, name)).toBeInViewport({ ratio: 1 });
    await expectPresentable(tracker.locator(".escala-turn"));
  });

test("the fallen of one blow are decided one after another @node", async ({ table }) => {
  const gm = await table.join("gm");
  const mage = await addCreature(gm, { name: "Mage", at: [1, 1], items: [FIREBALL] });
  const orcs = await addOrcs(gm, 3, () => ({ life: { value: 2, max: 30 }, defence: "dodge" }));
  await attack(gm, { by: mage, with: "Fireball", at: orcs, dice: faces("d20: 12 2 2 2, d6: 3 4") });
  const open = lastCard(gm).locator(".defeat[open]");
  await expect(open.locator(".who")).toHaveText(["Orc 1 is down."]);
  await open.locator('[data-choice="kill"]').click();
  await expect(open.locator(".who")).toHaveText(["Orc 2 is down."]);
  await expectState(gm, orcs[0], { conditions: expect.arrayContaining(["dead"]) });
});

test("a crowd's card opens the next line that waits, and keeps what the reader opened @node", async ({ table }) => {
  const gm = await table.join("gm");
  const mage = await addCreature(gm, { name: "Mage", at: [1, 1], items: [FIREBALL] });
  const orcs = await addOrcs(gm, 3, () => ({ life, defence: "ask" }));
  await attack(gm, { by: mage, with: "Fireball", at: orcs, dice: faces("d20: 12, d6: 3 4") });
  const open = lastCard(gm).locator("details[open]");
  await expect(open.locator(".who")).toHaveText(["Orc 1"]);
  await lastCard(gm).locator("summary").last().click();
  await defence(open.first(), "none").click();
  await expect(open.locator(".who")).toHaveText(["Orc 2", "Orc 3"]);
  await defence(open.first(), "none").click();
  await expect(open.locator(".who")).toHaveText(["Orc 3"]);
  await defence(open.first(), "none").click();
  await expectState(gm, orcs[2], { life: 23 });
  await expect(open).toHaveCount(0);
});
