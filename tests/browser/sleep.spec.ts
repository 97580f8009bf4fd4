import { confirm, endFight, faces, giveCondition, press, setSystem } from "./support/combat.ts";
import { attack, lastCard, line, power, weapon } from "./support/fight.ts";
import { expect, forceDice, test, unusedDice } from "./support/index.ts";
import { openSheet } from "./support/sheet.ts";
import { addCreature, cards, expectState, setSetting, startFight, stateOf, useItem } from "./support/world.ts";

const pools = (life: number, energy: number, mana: number) => ({
  life: { value: life },
  energy: { value: energy },
  mana: { value: mana },
});
const worldTime = (page) => page.evaluate(() => game.time.worldTime);

/** Each of his pools holds 10, so that a point is 10%. */
async function felix(table, options: object = {}) {
  const gm = await table.join("gm");
  const player = await table.join("player");
  const uuid = await addCreature(gm, { name: "Félix", player, at: [1, 1], ...options });
  const sheet = await openSheet(player, uuid);
  const lieDown = async (dice: string, modifiers = []) => {
    await forceDice(gm, faces(dice));
    await sheet.locator('[data-action="sleep"]').click({ modifiers });
  };
  return { gm, player, uuid, sheet, lieDown, dialog: player.locator(".escala-sleep-dialog") };
}

test("Félix's three nights, with the cut to 80% shown before and explained after @node", async ({ table }) => {
  const { gm, player, uuid, lieDown, dialog } = await felix(table);
  for (const evening of [pools(6, 6, 6), pools(7, 8, 6)]) {
    await setSystem(gm, uuid, { ...evening, motivation: 0 });
    await expectState(player, uuid, { mana: 6, motivation: 0 });
    await lieDown("d8: 8", ["Shift"]);
    await expectState(player, uuid, { life: 8, energy: 8, mana: 8, motivation: 6 });
  }

  await setSystem(gm, uuid, pools(2, 10, 8));
  await expectState(player, uuid, { energy: 10 });
  await lieDown("d8: 4");
  await expect(dialog.locator('[data-forecast="life"]')).toHaveText("2 → 4–8");
  await expect(dialog.locator('[data-forecast="energy"]')).toHaveText("10 → 8 ▼");
  await expect(dialog.locator('[data-notice="cut"]')).toContainText("drops to 80%");
  await confirm(player);
  await expectState(player, uuid, { life: 6, energy: 8, mana: 8, motivation: 2 });
  await expect(lastCard(player)).toContainText("What was above 80% drops to 80%");
  await expect(line(lastCard(player), "Sleep.surplus")).toHaveText("2");
  expect(await worldTime(gm)).toBe(0);

  await lastCard(player).locator('[data-escala="undo"]').click();
  await expectState(gm, uuid, { life: 2, energy: 10, mana: 8, motivation: 6 });
});

test("hours, bedding and exhaustion set the dice; nonsense is refused @full", async ({ table }) => {
  const { gm, player, uuid, lieDown, dialog } = await felix(table);
  const nights = [
    ["8", "bed", 0, "d8: 3 2", { life: 6 }],
    ["9", "rough", 2, "d8: 8, d4: 3", { life: 4, exhaustion: 1 }],
    ["7,5", "bed", 1, "d6: 2 4", { life: 6, exhaustion: 1 }],
    ["5", "rough", 0, "d6: 1", { life: 2 }],
    ["0.5", "bed", 0, "d4: 2", { life: 3 }],
  ];
  for (const [hours, bedding, exhaustion, dice, morning] of nights) {
    await setSystem(gm, uuid, { ...pools(1, 1, 1), exhaustion });
    await expectState(player, uuid, { life: 1 });
    await lieDown(dice);
    await dialog.locator('[name="hours"]').fill(hours);
    await dialog.locator('[name="bedding"]').selectOption(bedding);
    await confirm(player);
    await expectState(player, uuid, morning);
    expect(await unusedDice(gm)).toEqual([]);
  }

  await lieDown("");
  await dialog.locator('[name="hours"]').fill("all night");
  await dialog.locator("[type=submit]").click();
  await expect(dialog.locator(".prompt-status")).toHaveText("“all night” is not a number.");
});

test("recovery uses a maximum that an effect has raised, with the sleep rules and without @node", async ({ table }) => {
  const changes = [{ key: "system.life.max", mode: 2, value: "20" }];
  const { gm, player, uuid, lieDown } = await felix(table, {
    items: [{ name: "Giant's blood", type: "trait", effects: [{ name: "Hardy", changes }] }],
    system: pools(3, 10, 1),
  });
  await setSetting(gm, "switches", { complete: { sleepCuts: false } });
  await lieDown("d8: 5", ["Shift"]);
  await expectState(player, uuid, { life: 3 + 15, energy: 10, mana: 6, motivation: 0 });

  await setSetting(gm, "ruleset", "combat");
  await lieDown("", ["Shift"]);
  await expectState(player, uuid, { life: 30, mana: 10 });
  await expect(lastCard(player).locator(".card-title")).toHaveText("Rest");
});

test("the GM calls the party's sleep: one card, the clock moves once, and undo takes it all back @node", async ({
  table,
}) => {
  const { gm, player, uuid } = await felix(table, { system: pools(1, 1, 1) });
  const twin = await table.join("gm");
  const lucy = await addCreature(gm, { name: "Lucy", player, system: pools(2, 2, 2) });
  const guard = await addCreature(gm, { name: "Guard", player, system: pools(3, 3, 3) });
  await expect((await table.driver.openSidebar(player, "actors")).getByText("Party rest")).toHaveCount(0);
  await (await table.driver.openSidebar(gm, "actors")).getByRole("button", { name: "Party rest" }).click();
  const dialog = gm.locator(".escala-sleep-dialog");
  await dialog.getByRole("button", { name: /Short sleep/ }).click();
  await dialog.getByRole("checkbox", { name: "Guard" }).uncheck();
  await dialog.getByLabel("Where Lucy sleeps").selectOption("rough");
  await expect(dialog.locator(".prompt-status")).toHaveText("The world's clock moves on 6 h.");
  await forceDice(gm, faces("d6: 4 6, d4: 1"));
  await confirm(gm);

  await expectState(player, uuid, { life: 5 });
  await expectState(player, lucy, { life: 7 });
  await expectState(player, guard, { life: 3 });
  await expect.poll(() => worldTime(twin)).toBe(6 * 3600);
  await expect(cards(player)).toHaveCount(1);
  await expect(lastCard(player).locator('[data-escala="undo"]')).toHaveCount(0);

  await press(table, lastCard(twin).locator('[data-escala="undo"]'));
  await expectState(player, uuid, { life: 1 });
  await expectState(player, lucy, { life: 2 });
  await expect.poll(() => worldTime(player)).toBe(0);
});

test("all five purchases work, outlast a nap, and end with a long sleep @full", async ({ table }) => {
  const { gm, player, uuid, sheet, lieDown, dialog } = await felix(table, {
    system: { ...pools(1, 8, 8), motivation: 13 },
    items: [weapon("Staff", { type: "blunt", formula: "3" }), power("Mend", { use: "healing", cost: { amount: 5 } })],
  });
  const orc = await addCreature(gm, { name: "Orc", at: [2, 1], system: { defence: "dodge" } });
  const maxima = () =>
    player.evaluate((id) => ["life", "energy", "mana"].map((key) => fromUuidSync(id).system[key].max), uuid);
  let motivation = 13;
  for (const [purchase, price] of [
    ["lucky", 5],
    ["motivated", 3],
    ["inspiration", 1],
    ["vigour", 1],
    ["stimulus", 1],
    ["stimulus", 1],
  ]) {
    await sheet.locator(`[data-purchase="${purchase}"]`).click();
    await expectState(player, uuid, { motivation: (motivation -= price) });
  }
  await expectState(player, uuid, { life: 5, energy: 10, mana: 10 });
  expect(await maxima()).toEqual([14, 12, 12]);
  await expect(sheet.locator('[data-purchase="motivated"]')).toBeDisabled();

  // A tie would miss, but for luck.
  await attack(gm, { from: player, by: uuid, with: "Staff", at: [orc], dice: faces("d20: 10 10") });
  await expectState(player, orc, { life: 10 - 4 });
  await useItem(player, uuid, "Mend", {});
  await player.getByRole("checkbox", { name: /Pay with Motivated/ }).check();
  await confirm(player);
  await expectState(player, uuid, { life: 5 + 2, mana: 10 });
  await useItem(player, uuid, "Mend");
  await expectState(player, uuid, { life: 9, mana: 5 });

  await lieDown("d4: 1");
  await dialog.getByRole("button", { name: /Nap/ }).click();
  await confirm(player);
  await expectState(player, uuid, { life: 10, motivation: 1 });
  expect(await maxima()).toEqual([14, 12, 12]);

  await setSystem(gm, uuid, pools(1, 1, 1));
  await lieDown("d8: 4", ["Shift"]);
  await expectState(player, uuid, { life: 5, motivation: 0 });
  expect(await maxima()).toEqual([10, 10, 10]);
  await expect(sheet.locator('[data-key="shop"]')).toHaveCount(0);
});

test("what lasts for rounds is listed when the combat ends, and a nap outlasts it @node", async ({ table }) => {
  const ward = power("Ward", { use: "protection", ward: 3, rounds: 4 });
  const { gm, player, uuid, lieDown, dialog } = await felix(table, { items: [ward] });
  await startFight(gm, [uuid]);
  await useItem(gm, uuid, "Ward");
  await expectState(gm, uuid, { rounds: { Ward: 4 } });
  await endFight(gm);
  await expect(lastCard(gm)).toContainText("Ward, 4 rounds left");

  await giveCondition(gm, uuid, "corroding", { rounds: 2 });
  await giveCondition(gm, uuid, "bleeding");
  await expectState(player, uuid, { conditions: ["bleeding", "corroding"] });
  await lieDown("d4: 1", ["Shift"]);
  await expect(dialog).toContainText("the rest waits for the GM");
  await dialog.getByRole("button", { name: /Nap/ }).click();
  await confirm(player);
  await press(table, lastCard(gm).locator('[data-care="treat"]'));
  await expect.poll(async () => (await stateOf(player, uuid)).rounds).toEqual({});
  await lastCard(player).locator('[data-escala="undo"]').click();
  await expectState(player, uuid, { rounds: { Ward: 4, corroding: 2 } });
});
