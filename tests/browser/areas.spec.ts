import { confirm, faces } from "./support/combat.ts";
import { lastCard, power } from "./support/fight.ts";
import { expect, forceDice, type Page, type Table, test } from "./support/index.ts";
import { pointAt, wall } from "./support/map.ts";
import { dialog, dismiss } from "./support/space.ts";
import { addCreature, cards, expectState, startFight, target, useItem } from "./support/world.ts";

const ITEMS = [
  power("Breath", {
    area: { shape: "cone", metres: 6 },
    damage: { formula: "6", halfOnMiss: true },
    cost: { amount: 2 },
  }),
  power("Fireball", { damage: { type: "explosion", formula: "6", radius: 3 }, cost: { amount: 2 } }),
  power("Mend", { use: "healing", area: { shape: "burst", metres: 2 }, healing: { formula: "3" } }),
];
const DODGES = { defence: "dodge" };

/** Ana faces east: an orc, a hidden spider and her friend Bento ahead, a goblin aside, and an imp behind a wall. */
async function yard(table: Table, grid: object = {}) {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player")]);
  await table.driver.createScene(gm, { width: 1600, height: 1000, grid, walls: [wall([8, 0, 8, 10])] });
  const ana = await addCreature(gm, { name: "Ana", player, items: ITEMS, at: [2, 4] });
  const bento = await addCreature(gm, { name: "Bento", player, system: { ...DODGES, life: { value: 7 } }, at: [7, 5] });
  const orc = await addCreature(gm, { name: "Orc", system: DODGES, at: [5, 4] });
  const spider = await addCreature(gm, { name: "Spider", system: DODGES, at: [6, 3], token: { hidden: true } });
  const goblin = await addCreature(gm, { name: "Goblin", system: DODGES, at: [2, 8] });
  const imp = await addCreature(gm, { name: "Imp", system: DODGES, at: [8, 4] });
  await player.waitForFunction(() => canvas.scene.tokens.size === 6);
  return { gm, player, ana, bento, orc, spider, goblin, imp };
}

const listed = (page: Page) => dialog(page, "attack").locator(".target strong");
const useAt = (page: Page, uuid: string, name: string, point: unknown) =>
  page.evaluate(
    ([id, item, at]) => fromUuidSync(id).items.getName(item).use({ point: at }).then(Boolean),
    [uuid, name, point],
  );

test("a player aims a cone with the pointer, sees whom it catches but not who hides, and leaves nothing behind @v13", async ({
  table,
}) => {
  const { gm, player, ana, bento, orc, spider, imp } = await yard(table);
  const [notice, outline] = [player.locator(".escala-aiming"), player.locator("#board .outline")];
  await useItem(player, ana, "Breath", {});
  await expect(notice).toContainText("Aim Breath on the map");
  await pointAt(player, 2.5, 9);
  await expect(notice).toContainText("Catches Goblin.");
  await player.keyboard.press("Escape");
  await expect(outline.or(notice)).toHaveCount(0);

  await useItem(player, ana, "Breath", {});
  await expect(notice).toBeVisible();
  await pointAt(player, 7.5, 4.5);
  await expect(notice).toContainText("Catches Bento (friend) and Orc.");
  await expect(outline).toHaveCount(1);
  await expect(player.locator(".escala-caught g")).toHaveClass(["friend", "foe"]);
  await player.mouse.down();
  await player.mouse.up();
  await expect(listed(player)).toHaveText(["Bento", "Orc"]);
  await expect(dialog(player, "attack")).not.toContainText("Spider");
  await expect(outline).toHaveCount(1);

  await forceDice(gm, faces("d20: 10 15 2 2"));
  await confirm(player);
  await expectState(gm, orc, { life: 4 });
  await expectState(gm, spider, { life: 4 });
  await expectState(gm, bento, { life: 4 });
  await expectState(gm, imp, { life: 10 });
  await expect(lastCard(player)).toContainText("Cone of 6 m");
  await expect(lastCard(player)).not.toContainText("Spider");
  await expect(outline.or(player.locator(".escala-caught"))).toHaveCount(0);
  expect(await gm.evaluate(() => canvas.scene.regions.size)).toBe(0);
});

test("with the keyboard an area is aimed at a creature from a list, and an old target can be aimed away from @full", async ({
  table,
}) => {
  const { player, ana, goblin } = await yard(table);
  const form = dialog(player, "attack");
  await useItem(player, ana, "Breath");
  await expect(player.locator(".escala-aiming")).toBeVisible();
  await player.keyboard.press("Enter");
  await expect(form.locator("[data-aim] option")).toHaveText(["Nobody yet", "Bento", "Orc", "Goblin", "Imp"]);
  await form.locator("[data-aim]").selectOption({ label: "Imp" });
  await expect(form.locator("[data-standing]")).toHaveText(["Outside the area", "A friend, caught in the area"]);
  await expect(form.locator(".who input").first()).not.toBeChecked();
  await dismiss(form);
  await expect(player.locator("#board .outline")).toHaveCount(0);

  await target(player, goblin);
  await useItem(player, ana, "Breath", {});
  await expect(listed(player)).toHaveText(["Goblin"]);
  await form.locator('[data-does="point"]').click();
  await pointAt(player, 7.5, 4.5);
  await player.mouse.down();
  await player.mouse.up();
  await expect(listed(player)).toHaveText(["Bento", "Orc"]);
  await expect(form.locator(".who input:checked")).toHaveCount(2);
});

test("a fireball on the ground keeps its shares, and a point that will not do changes nothing @node", async ({
  table,
}) => {
  const { gm, player, ana, bento, orc, spider, imp } = await yard(table);
  const refusals: [string, unknown, string][] = [
    ["Fireball", { x: 1450, y: 450 }, "Out of range: the point is 11 m away, and must be under 10 m."],
    ["Fireball", { x: -50, y: 450 }, "That point is off the map."],
    ["Fireball", { x: "here", y: 450 }, "A point needs two numbers"],
    ["Breath", { x: 250, y: 450 }, "Aim away from its user"],
  ];
  for (const [name, point, words] of refusals) {
    expect(await useAt(player, ana, name, point)).toBe(false);
    await expect(table.driver.notifications(player).filter({ hasText: words })).toHaveCount(1);
  }
  await expect(cards(gm)).toHaveCount(0);
  await expectState(gm, ana, { mana: 10 });

  await forceDice(gm, faces("d20: 2 15 15 15"));
  expect(await useAt(player, ana, "Fireball", { x: 600, y: 300 })).toBe(true);
  await expectState(gm, ana, { mana: 8, life: 10 });
  for (const [uuid, life] of [
    [orc, 7],
    [spider, 7],
    [bento, 5],
    [imp, 10],
  ])
    await expectState(gm, uuid, { life });

  await useAt(player, ana, "Mend", { x: 650, y: 600 });
  await expectState(gm, bento, { life: 8 });
  await expectState(gm, orc, { life: 10 });
});

test("to a player, an area that holds nobody looks like one that holds only the hidden @node", async ({ table }) => {
  const { gm, player, ana, spider } = await yard(table);
  await useAt(player, ana, "Breath", { x: 50, y: 450 });
  await expect(lastCard(player)).toContainText("Catches nobody in sight.");
  await expect(lastCard(gm).locator('[data-roll="damage"]')).toHaveCount(1);
  await expect(lastCard(player).locator("[data-roll]")).toHaveCount(0);

  await gm.evaluate(() => canvas.scene.tokens.getName("Spider").update({ x: 0, y: 400 }).then(Boolean));
  await player.waitForFunction(() => canvas.scene.tokens.getName("Spider").x === 0);
  await forceDice(gm, faces("d20: 15 2"));
  await useAt(player, ana, "Breath", { x: 50, y: 450 });
  await expectState(gm, spider, { life: 4 });
  await expect(lastCard(player)).toContainText("Catches nobody in sight.");
  await expect(lastCard(player).locator("[data-roll]")).toHaveCount(0);
});

test("on hexagons in feet a cone is as long in metres, and on the range board its user picks whom it holds @node", async ({
  table,
}) => {
  const { gm, player, ana, orc, goblin } = await yard(table, { type: 2, distance: 20, units: "ft" });
  await useItem(player, ana, "Breath", { point: { x: 750, y: 450 }, fast: false });
  await expect(dialog(player, "attack").locator(".prompt-status")).toHaveText("Catches nobody in sight.");
  await dismiss(dialog(player, "attack"));
  await gm.evaluate(() => canvas.scene.update({ grid: { distance: 5 } }).then(Boolean));
  await player.waitForFunction(() => canvas.scene.grid.distance === 5);
  await useItem(player, ana, "Breath", { point: { x: 750, y: 450 }, fast: false });
  await expect(listed(player)).toHaveText(["Orc"]);
  await dismiss(dialog(player, "attack"));

  await startFight(gm, [ana, orc, goblin]);
  await gm.evaluate(() => game.combat.update({ system: { mapless: true } }).then(Boolean));
  await player.waitForFunction(() => game.combat?.system.mapless);
  await target(player, orc, goblin);
  await useItem(player, ana, "Breath");
  await expect(lastCard(player)).toContainText("Usually holds up to 3");
  await expect(lastCard(player).locator(".target")).toHaveCount(2);
});
