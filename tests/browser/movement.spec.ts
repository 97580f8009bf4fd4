import { expectLeft, nextRound, settled, trackerRow } from "./support/combat.ts";
import { lastCard } from "./support/fight.ts";
import { expect, forceDice, type Page, type Table, test } from "./support/index.ts";
import { updateDocument } from "./support/sheet.ts";
import { expectRulePage, place, tokenOf, trait } from "./support/space.ts";
import { addCreature, cards, type CreatureOptions, expectState, setSetting, startFight } from "./support/world.ts";

const [ONE, TWO, TOO_FAR] = ["#2fbf71", "#f5b82e", "#e5484d"];

/** Ana, with a stride of 9 m, stands on the square 0, 2, and an ogre waits for its turn. */
async function field(table: Table, scene: object = {}, hero: Partial<CreatureOptions> = {}) {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player")]);
  await table.driver.createScene(gm, { width: 2400, ...scene });
  const ana = await addCreature(gm, { name: "Ana", player, system: { stride: 9 }, at: [0, 2], ...hero });
  const ogre = await addCreature(gm, { name: "Ogre", system: { size: "large" }, at: [0, 6] });
  await table.driver.openSidebar(player, "combat");
  const token = await tokenOf(player, ana);
  /** Drags Ana to a column, and reads the ruler on the way. */
  const drag = (column: number, label: string, colour?: string, page: Page = player) =>
    table.driver.dragToken(page, token, { x: column * 100 + 50, y: 250 }, async () => {
      await expect(page.locator(".waypoint-label")).toHaveText(label);
      if (colour) await expect(page.locator(".token-ruler .segment").last()).toHaveAttribute("stroke", colour);
    });
  return { gm, player, ana, ogre, token, drag };
}

function expectWalked(page: Page, actor: string, metres: number): Promise<unknown> {
  return page.waitForFunction(([uuid, total]) => fromUuidSync(uuid).system.turn.metres === total, [actor, metres]);
}

test("6 m and 6 m more at a stride of 9 take a second move, a third only warns, and the next turn starts afresh @full", async ({
  table,
}) => {
  const { gm, player, ana, ogre, drag } = await field(table);
  await startFight(gm, [ana, ogre]);
  await expectLeft(player, "Ana", 1, 2);
  await drag(6, "6 m · 1 move", ONE);
  await expectLeft(player, "Ana", 1, 1);
  await drag(12, "12 m · 2 moves", TWO);
  await expectLeft(player, "Ana", 0, 0);
  await drag(19, "19 m · too far", TOO_FAR);
  const warning = table.driver.notifications(player).filter({ hasText: "The token has moved anyway." });
  await warning.getByText("Read the rule").click();
  await expectRulePage(player, "Initiative and the turn");
  await table.driver.closeWindows(player);
  await expectWalked(player, ana, 19);

  await nextRound(gm);
  await expectLeft(player, "Ana", 1, 2);
  await player.waitForFunction(() => canvas.scene.tokens.getName("Ana").movementHistory.length === 0);
  await drag(10, "9 m · 1 move", ONE);
  await expectLeft(player, "Ana", 1, 1);
  await expect(cards(gm)).toHaveCount(0);
});

test("the GM arranges anyone for free, and pays only for whoever has the turn @node", async ({ table }) => {
  const { gm, player, ana, ogre, drag } = await field(table);
  await startFight(gm, [ogre, ana]);
  await drag(20, "20 m · too far", TOO_FAR, gm);
  await table.driver.dragToken(gm, await tokenOf(gm, ogre), { x: 400, y: 700 });
  await expect(table.driver.notifications(gm)).toHaveText([/Ogre is Large or bigger: a tight space/]);
  await expectLeft(player, "Ogre", 1, 1);
  await expectLeft(player, "Ana", 1, 2);
});

test("after the action only one move is left, and a correction by hand gives the metres back too @node", async ({
  table,
}) => {
  const { gm, player, ana, ogre, drag } = await field(table);
  await startFight(gm, [ana, ogre]);
  await trackerRow(player, "Ana").locator('[data-part="actions"]').click();
  await expectLeft(player, "Ana", 0, 1);
  await drag(10, "10 m · too far", TOO_FAR);
  await expectWalked(player, ana, 10);
  await trackerRow(player, "Ana").locator('[data-part="moves"]').click();
  await expectLeft(player, "Ana", 0, 1);
  await player.waitForFunction(() => canvas.scene.tokens.getName("Ana").movementHistory.length === 0);
  await drag(12, "2 m · 1 move", ONE);
  await expectLeft(player, "Ana", 0, 0);
});

for (const [grid, six, seven] of [
  [{ distance: 1.5, units: "m" }, "9 m", "10.5 m"],
  [{ distance: 5, units: "ft" }, "30 ft", "35 ft"],
] as const) {
  test(`a stride of 9 m is six squares of ${grid.distance} ${grid.units} @node`, async ({ table }) => {
    const { gm, player, ana, ogre, drag } = await field(table, { grid });
    await startFight(gm, [ana, ogre]);
    await drag(6, `${six} · 1 move`, ONE);
    await expectLeft(player, "Ana", 1, 1);
    await drag(7, `${seven} · 2 moves`, TWO);
    await expectLeft(player, "Ana", 0, 0);
  });
}

function mud(name: string): object {
  const behaviors = [{ type: "modifyMovementCost", system: { difficulties: { walk: 2 } } }];
  return { name, shapes: [{ type: "rectangle", x: 300, y: 0, width: 200, height: 600 }], behaviors };
}

test("difficult ground, steps and an unnatural element cost double, and never more @node", async ({ table }) => {
  const scene = { regions: [mud("Mud"), mud("Brambles")] };
  const { player, ana, token, drag } = await field(table, scene, { items: [trait("Gills", "swim")] });
  for (const [movementAction, label] of [
    ["walk", "7 m · 1 move"],
    ["steps", "10 m · 2 moves"],
    ["climb", "10 m · 2 moves"],
    ["fly", "10 m · 2 moves"],
    ["swim", "5 m · 1 move"],
  ]) {
    await place(player, ana, { x: 0 });
    await updateDocument(player, token, { movementAction });
    await drag(5, label);
  }
});

test("one who is not made for swimming is offered the checks once, and a natural swimmer never @node", async ({
  table,
}) => {
  const { gm, player, ana, token, drag } = await field(table, {}, { items: [trait("Wings", "fly")] });
  await updateDocument(player, token, { movementAction: "fly" });
  await drag(2, "2 m · 1 move");
  await updateDocument(player, token, { movementAction: "swim" });
  await drag(4, "4 m · 1 move");
  await drag(5, "2 m · 1 move");
  await settled(ana, player);
  await expect(cards(gm).locator(".card-title")).toHaveText(["Swimming"]);

  await table.driver.openSidebar(player, "chat");
  await expect(lastCard(player).locator("[data-choice]")).toHaveText(["Agility", "Dexterity", "Constitution"]);
  await forceDice(player, [[20, 19]]);
  await lastCard(player)
    .getByRole("button", { name: "Constitution" })
    .click({ modifiers: ["Shift"] });
  await expect(lastCard(gm).locator(".result")).toHaveText(/19\s+Failure\s+Difficulty 20/);
});

test("with effort on, each move takes a free use and then energy, and goes on when there is none @node", async ({
  table,
}) => {
  const system = { stride: 3, energy: { value: 1, max: 10 } };
  const { gm, player, ana, ogre, drag } = await field(table, {}, { scores: { strength: 5 }, system });
  await setSetting(gm, "ruleset", "battle");
  await startFight(gm, [ana, ogre]);
  const free = trackerRow(player, "Ana").locator('[data-part="move"]');
  const newRound = async () => {
    await nextRound(gm);
    await expectLeft(player, "Ana", 1, 1);
    await player.waitForFunction(() => canvas.scene.tokens.getName("Ana").movementHistory.length === 0);
  };
  await expect(free).toHaveText("1");
  await drag(2, "2 m · 1 move", ONE);
  await expect(free).toHaveText("0");
  await drag(3, "3 m · 1 move", ONE);
  await expectWalked(player, ana, 3);
  await expectState(gm, ana, { energy: 1 });

  await newRound();
  await drag(6, "3 m · 1 move", ONE);
  await expectState(gm, ana, { energy: 0 });
  await newRound();
  // A turn of Batalha has no second move.
  await drag(10, "4 m · too far", TOO_FAR);
  await expect(table.driver.notifications(player).filter({ hasText: "Ana has no energy to pay" })).toBeVisible();
  await expectWalked(player, ana, 4);
  await expectState(gm, ana, { energy: 0 });
});

test("a move is paid once from two tabs, and with no GM connected @node", async ({ table }) => {
  const { gm, player, ana, ogre, drag } = await field(table);
  await startFight(gm, [ana, ogre]);
  const twin = await table.join("player");
  await drag(4, "4 m · 1 move");
  await expectWalked(twin, ana, 4);
  await table.leave(gm);
  await player.waitForFunction(() => !game.users.activeGM);
  await drag(10, "10 m · 2 moves");
  await settled(ana, player, twin);
  await expectWalked(twin, ana, 10);
  await expectLeft(player, "Ana", 0, 0);
});

test("one who is grappled has no stride, and growing is no movement @node", async ({ table }) => {
  const { gm, player, ana, ogre, token, drag } = await field(table);
  await startFight(gm, [ana, ogre]);
  await updateDocument(player, ana, { "system.size": "large" });
  await player.waitForFunction((uuid) => fromUuidSync(uuid).width === 2, token);
  await updateDocument(player, ana, { "system.size": "normal" });
  await player.waitForFunction((uuid) => fromUuidSync(uuid).width === 1, token);
  await place(player, ana, { x: 0, y: 200 });
  await settled(ana, player);
  await expectLeft(player, "Ana", 1, 2);

  await player.evaluate(async (uuid) => {
    await fromUuidSync(uuid).toggleStatusEffect("grappled");
  }, ana);
  await drag(1, "1 m · too far", TOO_FAR);
  await expect(table.driver.notifications(player).filter({ hasText: "its stride is 0" })).toBeVisible();
});

test("undoing a token's movement gives back its move and its energy @node", async ({ table }) => {
  const { gm, player, ana, ogre, token, drag } = await field(table);
  await setSetting(gm, "switches", { complete: { effort: true } });
  await startFight(gm, [ana, ogre]);
  await drag(6, "6 m · 1 move");
  await expectWalked(player, ana, 6);
  await drag(12, "12 m · 2 moves");
  await expectState(player, ana, { energy: 8 });
  await player.evaluate((uuid) => {
    const moved = fromUuidSync(uuid);
    return moved.revertRecordedMovement(moved.movementHistory.at(-1).movementId);
  }, token);
  await expectLeft(player, "Ana", 1, 1);
  await expectState(player, ana, { energy: 9 });
  await drag(9, "9 m · 1 move", ONE);
});

test("a token that is not the one fighting, or is only scenery to a fight without a map, spends nothing @node", async ({
  table,
}) => {
  const { gm, player, ana, ogre, token, drag } = await field(table);
  await startFight(gm, [ana, ogre]);
  const double = await gm.evaluate(async (uuid) => {
    const [copy] = await canvas.scene.createEmbeddedDocuments("Token", [{ ...fromUuidSync(uuid).toObject(), y: 400 }]);
    return copy.id;
  }, token);
  await table.driver.dragToken(player, double, { x: 350, y: 450 });
  await updateDocument(gm, await gm.evaluate(() => game.combat.uuid), { "system.mapless": true });
  await player.waitForFunction(() => game.combat.system.mapless);
  await drag(3, "3 m · 1 move");
  await settled(ana, player);
  await expectLeft(player, "Ana", 1, 2);
});
