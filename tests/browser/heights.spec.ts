import { confirm, expectLeft, faces, setSystem } from "./support/combat.ts";
import { attack, lastCard, line, weapon } from "./support/fight.ts";
import { expect, forceDice, type Page, type Table, test } from "./support/index.ts";
import { drag, expectAt, raised, wall } from "./support/map.ts";
import { openSheet } from "./support/sheet.ts";
import { dialog, dismiss, place, standingFor, trait } from "./support/space.ts";
import { addCreature, cards, expectState, setSetting, startFight, target, useItem } from "./support/world.ts";

const ROOF = raised(3, [6, 2, 10, 8]);
const OPEN = { defence: "none", life: { value: 30, max: 30 } };

async function onMap(table: Table, scene: object = { regions: [ROOF] }) {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player")]);
  const id = await table.driver.createScene(gm, { width: 1400, height: 1000, ...scene });
  await player.waitForFunction((wanted) => canvas.scene?.id === wanted, id);
  return { gm, player };
}

const undoLast = (gm: Page) => gm.evaluate(() => game.system.api.undo(game.messages.contents.at(-1)));
const push = (page: Page, uuid: string, options = { fast: true }) =>
  page.evaluate(([id, how]) => void fromUuidSync(id).attack("push", how), [uuid, options]);

/** A push that lands on one who does not defend itself, and the dice of whatever follows. */
async function shove(gm: Page, from: string, to: string, dice = ""): Promise<void> {
  await forceDice(gm, faces(`d20: 18 2${dice}`));
  await target(gm, to);
  await push(gm, from);
  await expect(lastCard(gm).locator('[data-verdict="hit"]')).toHaveCount(1);
}

test("a player drags a token to a roof, climbs it, and drops off the far side @full", async ({ table }) => {
  const { gm, player } = await onMap(table);
  const ana = await addCreature(gm, { name: "Ana", player, scores: { agility: 5 }, at: [3, 4] });
  await drag(player, ana, [8.5, 4.5], () => expect(player.locator(".waypoint-label")).toContainText("High ledge ↑3 m"));
  const form = dialog(player, "climb");
  await expect(form.locator('[data-option="scale"] .chance')).toHaveText("30%");
  await expect(form.locator('[data-option="place"]')).toHaveCount(0);
  await dismiss(form);
  await expectAt(gm, ana, [5, 4, 0]);

  await forceDice(gm, faces("d20: 15, d6: 4"));
  await drag(player, ana, [8.5, 4.5]);
  await confirm(player);
  await expectAt(gm, ana, [8, 4, 3]);

  await drag(player, ana, [12.5, 4.5]);
  await expect(form.locator('[data-option="drop"]')).toContainText("1d6 damage");
  await form.locator('[value="drop"]').check();
  await confirm(player);
  await expectState(gm, ana, { life: 6, conditions: ["prone"] });
  await expectAt(gm, ana, [10, 4, 0]);
  await undoLast(gm);
  await expectAt(player, ana, [9, 4, 3]);
  await expectState(gm, ana, { life: 10, conditions: [] });
});

test("the ruler names one edge for each body, and the GM can just place a token @node", async ({ table }) => {
  const { gm } = await onMap(table);
  const bodies = { large: "Medium", medium: "Extreme" };
  for (const [index, [size, name]] of Object.entries(bodies).entries()) {
    const [row, half] = [3 + 3 * index, size === "large" ? 1 : 0.5];
    const uuid = await addCreature(gm, { name, system: { size }, at: [2, row] });
    await drag(gm, uuid, [7 + half, row + half], () =>
      expect(gm.locator(".waypoint-label")).toContainText(`${name} ledge`),
    );
    await expect(dialog(gm, "climb").locator('[value="place"]')).toBeChecked();
    await confirm(gm);
    await expectAt(gm, uuid, [7, row, 3]);
  }
  await expect(cards(gm)).toHaveCount(0);
});

test("a low ledge is walked at double cost, and the Climb button steps onto the roof beside it @node", async ({
  table,
}) => {
  const { gm, player } = await onMap(table, { regions: [raised(2.5, [6, 2, 10, 8]), raised(0.5, [3, 2, 6, 8])] });
  const ana = await addCreature(gm, { name: "Ana", player, at: [0, 4] });
  await startFight(gm, [ana]);
  await drag(player, ana, [5.5, 4.5], () =>
    expect(player.locator(".waypoint-label")).toHaveText("6 m · 2 moves · Low ledge ↑0.5 m"),
  );
  await expectAt(gm, ana, [5, 4, 0.5]);
  await table.driver.openSidebar(player, "combat");
  await expectLeft(player, "Ana", 0, 0);
  await player.evaluate((uuid) => void fromUuidSync(uuid).climb(), ana);
  await expect(dialog(player, "climb").locator('[name="height"]')).toHaveValue("2");
  await confirm(player);
  await expectAt(gm, ana, [6, 4, 2.5]);
});

test("without a grid and in feet, a goblin that is dragged off the roof comes down @node", async ({ table }) => {
  const { gm } = await onMap(table, { regions: [ROOF], grid: { type: 0, distance: 5, units: "ft" } });
  const goblin = await addCreature(gm, { name: "Goblin", system: { size: "medium" }, at: [8, 4] });
  await expectAt(gm, goblin, [8, 4, 10]);
  await startFight(gm, [goblin]);
  await forceDice(gm, faces("d6: 3"));
  await drag(gm, goblin, [12.5, 4.5]);
  await expect(dialog(gm, "climb").locator('[value="drop"]')).toBeChecked();
  await confirm(gm);
  await expectAt(gm, goblin, [10.25, 4, 0]);
  await expectState(gm, goblin, { life: 7, conditions: ["prone"] });
});

test("tokens follow the height that the GM types, and a bad one or no shape changes nothing @node", async ({
  table,
}) => {
  const { gm } = await onMap(table, { regions: [raised(null, [6, 2, 10, 8])] });
  const orc = await addCreature(gm, { name: "Orc", at: [7, 4] });
  const bat = await addCreature(gm, { name: "Bat", at: [8, 4], token: { elevation: 9 } });
  const type = (height: string) =>
    gm.evaluate(
      (typed) =>
        canvas.scene.regions.contents[0].behaviors.contents[0].update({ system: { height: typed } }).then(Boolean),
      height,
    );
  await type("10 ft");
  await expectAt(gm, orc, [7, 4, 3]);
  await type("1,5");
  await expectAt(gm, orc, [7, 4, 1.5]);
  expect(await type("tall")).toBe(false);
  await table.expectError(/must be a number of metres/);
  await expect(table.driver.notifications(gm).last()).toContainText("The height must be a number of metres");
  await gm.evaluate(
    (data) => canvas.scene.createEmbeddedDocuments("Region", [data]).then(Boolean),
    raised(6, [0, 0, 0, 0], { shapes: [] }),
  );
  await expect(table.driver.notifications(gm).filter({ hasText: "“Roof” has no shape" })).toHaveCount(1);
  await expectAt(gm, orc, [7, 4, 1.5]);
  await gm.evaluate(() => canvas.scene.regions.contents[0].delete().then(Boolean));
  await expectAt(gm, orc, [7, 4, 0]);
  await expectAt(gm, bat, [8, 4, 9]);
});

test("a push off the roof is foretold, and is one card and one undo while the GM views another scene @node", async ({
  table,
}) => {
  const { gm, player } = await onMap(table);
  const ana = await addCreature(gm, { name: "Ana", player, system: { size: "large" }, at: [7, 4] });
  const orc = await addCreature(gm, { name: "Orc", system: { ...OPEN, defence: "dodge" }, at: [9, 4] });
  await target(player, orc);
  await gm.evaluate(async () => (await (await Scene.create({ name: "Elsewhere", active: false })).view()).id);
  await forceDice(gm, faces("d20: 18 2, d6: 5"));
  await push(player, ana, { fast: false });
  await expect(dialog(player, "attack").locator("[data-push]")).toContainText("There is a 3 m drop behind it");
  await confirm(player);
  await expect(line(lastCard(player), "Fall.damage")).toHaveText("5");
  await expect(cards(player)).toHaveCount(1);
  await expectAt(player, orc, [11, 4, 0]);

  // Amending keeps the fall and its die, wherever the pusher has gone since, until the push misses.
  const amend = (add: number) =>
    gm.evaluate((more) => game.system.api.amend(game.messages.contents.at(-1), { side: "attack", add: more }), add);
  await place(player, ana, { y: 200 });
  await amend(1);
  await expectAt(player, orc, [11, 4, 0]);
  await expectState(gm, orc, { life: 25, conditions: ["prone"] });
  await undoLast(gm);
  await expectAt(player, orc, [9, 4, 3]);
  await expectState(gm, orc, { life: 30, conditions: [] });
});

test("a wall stops a push, one who has walked on stays down after an undo, and the GM can turn it all off @node", async ({
  table,
}) => {
  const { gm } = await onMap(table, { regions: [ROOF], walls: [wall([11, 0, 11, 10])] });
  const giant = await addCreature(gm, { name: "Giant", system: { size: "giant" }, at: [6, 3] });
  const orc = await addCreature(gm, { name: "Orc", system: { ...OPEN, defence: "dodge" }, at: [9, 4] });
  await shove(gm, giant, orc, ", d6: 1");
  await expect(lastCard(gm)).toContainText("Pushed back 1 m, and stopped by a wall");
  await expectAt(gm, orc, [10, 4, 0]);
  await place(gm, orc, { y: 700 });
  await undoLast(gm);
  await expectState(gm, orc, { life: 30 });
  await expectAt(gm, orc, [10, 7, 0]);

  await place(gm, orc, { x: 900, y: 400 });
  await expectAt(gm, orc, [9, 4, 3]);
  await setSetting(gm, "mapActs", false);
  await shove(gm, giant, orc);
  await expect(lastCard(gm)).toContainText("the GM says where to");
  await drag(gm, orc, [10.5, 4.5]);
  await expectAt(gm, orc, [10, 4, 3]);
});

test("a flier falls on the card that fells it, or when a condition is ticked, and anyone by the Fall button @node", async ({
  table,
}) => {
  const { gm } = await onMap(table);
  const bow = weapon("Bow", { formula: "10" }, { range: { key: "shot" } });
  const archer = await addCreature(gm, { name: "Archer", items: [bow], at: [2, 4], token: { elevation: 2 } });
  const flier = { name: "Bat", items: [trait("Wings", "fly")], system: { defence: "dodge" }, token: { elevation: 7 } };
  const bat = await addCreature(gm, { ...flier, at: [7, 4] });
  const card = await attack(gm, { by: archer, with: "Bow", at: [bat], dice: faces("d20: 18 2, d6: 1 2") });
  await expect(line(card, "Fall.damage")).toHaveText("3");
  await expectAt(gm, bat, [7, 4, 3]);
  await undoLast(gm);
  await expectAt(gm, bat, [7, 4, 7]);

  await forceDice(gm, faces("d6: 2 2"));
  await gm.evaluate((uuid) => fromUuidSync(uuid).toggleStatusEffect("paralysed").then(Boolean), bat);
  await expectAt(gm, bat, [7, 4, 3]);
  await expectState(gm, bat, { life: 6, conditions: ["paralysed", "prone"] });

  await setSystem(gm, archer, { protection: 5 });
  await forceDice(gm, faces("d6: 1 2 3"));
  await (await openSheet(gm, archer)).locator('[data-action="fall"]').click();
  await expect(dialog(gm, "fall").locator(".prompt-status")).toHaveText("The fall is too short to hurt.");
  await dialog(gm, "fall").locator('[name="height"]').fill("20 ft");
  await confirm(gm);
  await expectState(gm, archer, { life: 4, conditions: ["prone"] });
  await expectAt(gm, archer, [2, 4, 0]);
});

test("on v14 a fall changes the level too, undo restores it, and a wall below does not stop the push @node", async ({
  table,
}) => {
  const [yard, roof] = ["defaultLevel0000", "roofLevel0000000"];
  const levels = [
    { _id: yard, name: "Yard", elevation: { bottom: 0, top: 3 } },
    { _id: roof, name: "Roof", elevation: { bottom: 3, top: 6 } },
  ];
  const layered = table.generation >= 14;
  const { gm } = await onMap(table, {
    regions: [ROOF],
    ...(layered && { levels, walls: [wall([10, 2, 10, 8], { levels: [yard] })] }),
  });
  const ana = await addCreature(gm, { name: "Ana", at: [8, 4] });
  const orc = await addCreature(gm, { name: "Orc", system: { ...OPEN, defence: "dodge" }, at: [9, 4] });
  const expectLevel = (id: string) =>
    expect
      .poll(() => gm.evaluate((uuid) => fromUuidSync(uuid).token._source.level, orc))
      .toBe(layered ? id : undefined);
  await expectLevel(roof);
  await shove(gm, ana, orc, ", d6: 2");
  await expectAt(gm, orc, [10, 4, 0]);
  await expectLevel(yard);
  await undoLast(gm);
  await expectAt(gm, orc, [9, 4, 3]);
  await expectLevel(roof);
});

test("a wall ticks low cover or warns that there is no line, until its door is opened @node", async ({ table }) => {
  const { gm, player } = await onMap(table, {
    walls: [wall([5, 0, 5, 4]), wall([5, 4, 5, 5], { door: 1 }), wall([5, 5, 5, 10])],
  });
  const bow = weapon("Bow", {}, { range: { key: "shot" } });
  const ana = await addCreature(gm, { name: "Ana", player, items: [bow], at: [2, 4] });
  const orc = await addCreature(gm, { name: "Orc", system: { defence: "dodge" }, at: [7, 4] });
  await target(player, orc);
  expect(await standingFor(player, ana, "Bow")).toBe("No line of attack: a wall is in the way");
  await player.evaluate(() =>
    canvas.scene.walls
      .find(({ door }) => door)
      .update({ ds: 1 })
      .then(Boolean),
  );
  const form = dialog(player, "attack");
  const cover = form.locator('[data-modifier="cover"] input');
  await useItem(player, ana, "Bow", {});
  await expect(cover).not.toBeChecked();
  await dismiss(form);

  await place(player, ana, { y: 300 });
  await useItem(player, ana, "Bow", {});
  await expect(cover).toBeChecked();
  await confirm(player);
  await expect(lastCard(player)).toContainText("Low cover");
});
