import { confirm, expectLeft, faces, nextRound, press, trackerRow } from "./support/combat.ts";
import { lastCard, line, weapon } from "./support/fight.ts";
import { expect, forceDice, type Locator, type Page, type Table, test } from "./support/index.ts";
import { openSheet } from "./support/sheet.ts";
import { dialog, dismiss, modifierValue, place, trait } from "./support/space.ts";
import {
  addCreature,
  type CreatureOptions,
  expectState,
  setSetting,
  startFight,
  target,
  useItem,
} from "./support/world.ts";

/** Ana, with Agility 5, has the turn, below an archer who stands 3 m up. */
async function belowBalcony(table: Table, hero: Partial<CreatureOptions> = {}, grid = { distance: 1, units: "m" }) {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player")]);
  await table.driver.createScene(gm, { grid });
  const ana = await addCreature(gm, { name: "Ana", player, scores: { agility: 5 }, at: [2, 2], ...hero });
  const archer = await addCreature(gm, {
    name: "Archer",
    at: [3, 2],
    token: { elevation: grid.units === "m" ? 3 : 10 },
  });
  await startFight(gm, [ana, archer]);
  return { gm, player, ana, archer };
}

/** Opens the dialog from the tracker. */
async function climb(table: Table, page: Page, height?: string): Promise<Locator> {
  await table.driver.openSidebar(page, "combat");
  await trackerRow(page, "Ana").getByRole("button", { name: "Climb", exact: true }).click();
  const form = dialog(page, "climb");
  if (height) await form.locator('[name="height"]').fill(height);
  return form;
}

const way = (form: Locator, key: string) => form.locator(`[data-option="${key}"]`);

async function expectElevation(page: Page, elevation: number): Promise<void> {
  await expect.poll(() => page.evaluate(() => canvas.scene.tokens.getName("Ana").elevation)).toBe(elevation);
}

test("a 3 m balcony is extreme for a goblin, high for a human and medium for an ogre @node", async ({ table }) => {
  const gm = await table.join("gm");
  for (const [size, kind, ways] of [
    ["medium", "Extreme ledge", ["By flight, magic, a trait or gear"]],
    ["normal", "High ledge", ["Hand over hand", "By flight, magic, a trait or gear"]],
    ["large", "Medium ledge", ["Carefully", "Nimbly"]],
    ["colossal", "Low ledge", ["On the way"]],
  ] as const) {
    const sheet = await openSheet(gm, await addCreature(gm, { name: size, system: { size } }));
    await sheet.getByRole("button", { name: "Climb", exact: true }).click();
    const form = dialog(gm, "climb");
    await form.locator('[name="height"]').fill("3");
    await expect(form.locator(".ledge strong")).toHaveText(kind);
    await expect(form.locator(".option span > strong")).toHaveText([...ways]);
    await table.driver.closeWindows(gm);
  }
});

test("the height is typed either way, or taken from a category, and nonsense is refused @full", async ({ table }) => {
  const { player } = await belowBalcony(table);
  const form = await climb(table, player);
  await expect(form.locator(".prompt-status")).toHaveText("Type a height, or pick a kind of ledge.");
  for (const kind of ["Low", "Medium", "High", "Extreme"]) {
    await form.getByRole("button", { name: new RegExp(` m ${kind}$`) }).click();
    await expect(form.locator(".ledge strong")).toHaveText(`${kind} ledge`);
    await expect(form.locator("[type=submit]")).toBeInViewport({ ratio: 1 });
  }
  await form.locator('[name="height"]').fill("2,2");
  await expect(form.locator(".ledge")).toContainText("2.2 m, for a body of 1.7 m");
  await form.locator('[name="height"]').fill("tall");
  await form.locator("[type=submit]").click();
  await expect(form.locator('[name="height"]')).toHaveAttribute("aria-invalid", "true");
  await expectElevation(player, 0);
});

test("a player climbs to the targeted token, in feet, and back down; undo puts the token back @full", async ({
  table,
}) => {
  const skill = { name: "Climbing", type: "skill", system: { attribute: "agility", bonus: 2, serves: ["climbing"] } };
  const { gm, player, archer } = await belowBalcony(table, { items: [skill] }, { distance: 5, units: "ft" });
  await target(player, archer);
  const form = await climb(table, player);
  await expect(form.locator('[name="height"]')).toHaveValue("3");
  await expect(modifierValue(form, "skill")).toHaveText("+2");
  await expect(way(form, "scale").locator(".chance")).toHaveText("40%");
  await forceDice(gm, faces("d20: 13"));
  await confirm(player);
  await expectElevation(player, 10);
  await expectLeft(player, "Ana", 0, 0);
  await expect(line(lastCard(player), "Check.against")).toHaveText("20");

  await nextRound(gm);
  await expectLeft(player, "Ana", 1, 2);
  await climb(table, player);
  await expect(form.locator("[type=submit]")).toHaveText("Go down");
  await forceDice(gm, faces("d20: 18"));
  await confirm(player);
  await expectElevation(player, 0);
  await press(table, lastCard(gm).locator('[data-escala="undo"]'));
  await expectElevation(player, 10);
  await expectLeft(player, "Ana", 1, 2);
});

test("a medium ledge takes the whole turn, or a move and a check whose failure costs the action @node", async ({
  table,
}) => {
  const { gm, player, ana } = await belowBalcony(table);
  for (const [key, dice, elevation, actions, moves] of [
    ["careful", "", 2, 0, 0],
    ["agile", "d20: 10", 2, 1, 1],
    ["agile", "d20: 9", 0, 0, 0],
  ] as const) {
    await expectLeft(player, "Ana", 1, 2);
    const form = await climb(table, player, "2");
    await expect(way(form, "agile").locator(".chance")).toHaveText("55%");
    await way(form, key).click();
    await forceDice(gm, faces(dice));
    await confirm(player);
    await expectLeft(player, "Ana", actions, moves);
    await expectElevation(player, elevation);
    await place(player, ana, { elevation: 0 });
    await nextRound(gm);
  }
});

test("a low ledge is difficult terrain, which Parkour crosses for free, with +5 on a nimble climb @node", async ({
  table,
}) => {
  const { gm, player, ana } = await belowBalcony(table);
  const walked = () => player.evaluate((uuid) => fromUuidSync(uuid).system.turn.metres, ana);
  await climb(table, player, "1");
  await confirm(player);
  await expectElevation(player, 1);
  await expect.poll(walked).toBe(2);

  await nextRound(gm);
  await player.evaluate(async (uuid) => {
    const pack = game.packs.get("escala.items-en");
    const parkour = await pack.getDocument(pack.index.find(({ name }) => name === "Parkour")._id);
    await fromUuidSync(uuid).createEmbeddedDocuments("Item", [parkour.toObject()]);
  }, ana);
  const form = await climb(table, player, "2");
  await way(form, "agile").click();
  await expect(modifierValue(form, "easedClimb")).toHaveText("+5");
  await expect(way(form, "agile").locator(".chance")).toHaveText("80%");
  await form.getByLabel("At home on ledges", { exact: true }).uncheck();
  await expect(way(form, "agile").locator(".chance")).toHaveText("55%");
  await form.locator('[name="height"]').fill("1");
  await expect(way(form, "vault")).toBeVisible();
  await confirm(player);
  await expectElevation(player, 0);
  await expectLeft(player, "Ana", 1, 2);
});

test("on a high ledge a failure loses the turn, and a fumble falls @node", async ({ table }) => {
  const { gm, player, ana } = await belowBalcony(table, { system: { height: 2.5 } });
  await climb(table, player, "4,5");
  await forceDice(gm, faces("d20: 14"));
  await confirm(player);
  await expect(lastCard(player)).toContainText("Stays put, and the turn is lost");
  await expectLeft(player, "Ana", 0, 0);

  await nextRound(gm);
  await climb(table, player, "4,5");
  await forceDice(gm, faces("d20: 1, d6: 3 4"));
  await confirm(player);
  await expect(line(lastCard(player), "Climb.fall")).toHaveText("7");
  await expectState(player, ana, { life: 3 });
  await expectElevation(player, 0);
});

test("a long climb leaves one exposed, warns against attacking, and rolls on its last turn @node", async ({
  table,
}) => {
  const { gm, player, ana } = await belowBalcony(table, { items: [weapon("Sword", {})] });
  const form = await climb(table, player, "3");
  await form.locator('[name="turns"]').selectOption("3");
  await confirm(player);
  await expectState(player, ana, { conditions: ["climbing"], rounds: { climbing: 2 } });

  await nextRound(gm);
  await expectState(player, ana, { rounds: { climbing: 1 } });
  await useItem(player, ana, "Sword");
  await expect(dialog(player, "attack").locator('.warning [data-rule="ledges"]')).toBeVisible();
  await dismiss(dialog(player, "attack"));
  await climb(table, player);
  await expect(way(form, "hold").locator("input")).toBeChecked();
  await confirm(player);
  await expectLeft(player, "Ana", 0, 0);
  await expectElevation(player, 0);

  await nextRound(gm);
  await expectState(player, ana, { rounds: { climbing: 0 } });
  await climb(table, player);
  await forceDice(gm, faces("d20: 15"));
  await confirm(player);
  await expectElevation(player, 3);
  await expectState(player, ana, { conditions: [] });
});

test("a long climb can be given up, at no cost @node", async ({ table }) => {
  const { gm, player, ana } = await belowBalcony(table);
  const form = await climb(table, player, "3");
  await form.locator('[name="turns"]').selectOption("2");
  await confirm(player);
  await expectState(player, ana, { conditions: ["climbing"] });
  await nextRound(gm);
  await expectState(player, ana, { rounds: { climbing: 0 } });
  await way(await climb(table, player), "abandon").click();
  await confirm(player);
  await expectState(player, ana, { conditions: [] });
  await expectLeft(player, "Ana", 1, 2);
  await expectElevation(player, 0);
});

test("an extreme ledge is warned of and allowed, and a natural climber just walks up it @node", async ({ table }) => {
  const { gm, player, ana } = await belowBalcony(table);
  await setSetting(gm, "ruleset", "battle");
  const form = await climb(table, player, "5");
  await expect(form.locator(".warning")).toHaveText("Only with the means for it, and if the GM agrees.");
  await confirm(player);
  await expectElevation(player, 5);
  await expectState(player, ana, { energy: 9 });

  await nextRound(gm);
  await player.evaluate(
    async ([uuid, item]) => {
      await fromUuidSync(uuid).createEmbeddedDocuments("Item", [item]);
    },
    [ana, trait("Sticky feet", "climb")],
  );
  await table.leave(gm);
  await player.waitForFunction(() => !game.users.activeGM);
  await climb(table, player);
  await expect(way(form, "natural")).toContainText("5 m of stride, and no check");
  await confirm(player);
  await expectElevation(player, 0);
  await expectLeft(player, "Ana", 1, 0);
});
