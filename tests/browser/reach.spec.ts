import { power, weapon } from "./support/fight.ts";
import { expect, type Page, type Table, test } from "./support/index.ts";
import { addEffect, effectOn } from "./support/sheet.ts";
import { dialog, expectRulePage, modifierValue, place, standingFor, tokenOf } from "./support/space.ts";
import { addCreature, cards, target, useItem } from "./support/world.ts";

const ARSENAL = [
  weapon("Sword", { formula: "1d8" }),
  weapon("Spear", { formula: "1d6" }, { properties: ["pole"] }),
  weapon("Whip", { formula: "1d4" }, { properties: ["flexible"] }),
  weapon("Javelin", { formula: "1d6" }, { range: { key: "thrown", metres: 9 } }),
  power("Spark", { range: { key: "spell" } }),
];

/** Ana stands on the square 5, 5 and has targeted a foe. */
async function facing(table: Table, { grid = {}, size = "normal", own = "normal", diagonals = 0 } = {}) {
  const gm = await table.join("gm");
  await gm.evaluate(async (rule) => {
    await game.settings.set("core", "gridDiagonals", rule);
  }, diagonals);
  await table.driver.createScene(gm, { grid });
  const ana = await addCreature(gm, { name: "Ana", system: { size: own }, items: ARSENAL, at: [5, 5] });
  const foe = await addCreature(gm, { name: "Foe", system: { size }, items: ARSENAL, at: [10, 5] });
  await target(gm, foe);
  return { gm, ana, foe };
}

const AROUND = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].flatMap((dy) => (dx || dy ? [[dx, dy]] : [])));

test("a half-square token measures the same from every corner of its square, and in both directions @full", async ({
  table,
}) => {
  test.slow();
  const { gm, ana, foe } = await facing(table, { own: "small" });
  const measured = new Set<string>();
  for (const [dx, dy] of AROUND) {
    await place(gm, foe, { x: 500 + 200 * dx, y: 500 + 200 * dy });
    for (const corner of [0, 1, 2, 3]) {
      await place(gm, ana, { x: 500 + 50 * (corner % 2), y: 500 + 50 * (corner >> 1) });
      await target(gm, foe);
      measured.add(await standingFor(gm, ana, "Sword"));
      await target(gm, ana);
      measured.add(await standingFor(gm, foe, "Sword"));
    }
  }
  expect([...measured]).toEqual(["Out of reach: 1 m away"]);
});

test("a giant is reached at its nearest square from every side, from above, and from inside its space @node", async ({
  table,
}) => {
  test.slow();
  const { gm, ana, foe } = await facing(table, { size: "giant" });
  await place(gm, foe, { x: 500, y: 500 });
  for (const [dx, dy] of AROUND) {
    await place(gm, ana, { x: 600 + 200 * dx, y: 600 + 200 * dy });
    expect(await standingFor(gm, ana, "Sword"), `${dx}, ${dy}`).toBe("Adjacent");
    await place(gm, ana, { x: 600 + 300 * dx, y: 600 + 300 * dy });
    expect(await standingFor(gm, ana, "Sword"), `${dx}, ${dy}`).toBe("Out of reach: 1 m away");
  }
  await place(gm, ana, { x: 600, y: 600 });
  expect(await standingFor(gm, ana, "Sword")).toBe("Adjacent");
  // Its head is 4.5 m up.
  await place(gm, ana, { elevation: 5 });
  expect(await standingFor(gm, ana, "Sword")).toBe("Adjacent");
  await place(gm, ana, { elevation: 6 });
  expect(await standingFor(gm, ana, "Sword")).toBe("Out of reach: 1.5 m below, and the gap must be under 1 m");
  expect(await standingFor(gm, ana, "Spear")).toBe("In reach, across a gap of 1.5 m");
});

/** Puts the foe so many spaces to Ana's right, by the scene's own grid. */
async function spacesAway(gm: Page, ana: string, foe: string, spaces: number): Promise<void> {
  const [from, to] = await gm.evaluate(
    (count) =>
      [3, 3 + count].map((j) =>
        canvas.grid.isGridless ? { x: j * 100, y: 400 } : canvas.grid.getTopLeftPoint({ i: 4, j }),
      ),
    spaces,
  );
  await place(gm, ana, { x: Math.round(from.x), y: Math.round(from.y) });
  await place(gm, foe, { x: Math.round(to.x), y: Math.round(to.y) });
}

for (const [name, type] of Object.entries({ square: 1, hexagonal: 2, gridless: 0 })) {
  test(`a target at exactly the longest reach is in reach on a ${name} scene, and the next space is not @node`, async ({
    table,
  }) => {
    const { gm, ana, foe } = await facing(table, { grid: { type } });
    for (const [item, spaces, words] of [
      ["Sword", 1, "Adjacent"],
      ["Sword", 2, "Out of reach: 1 m away"],
      ["Spear", 2, "In reach, across a gap of 1 m"],
      ["Spear", 3, "Out of reach: 2 m away"],
      ["Javelin", 9, "In reach, across a gap of 8 m"],
      ["Javelin", 10, "Out of reach: 9 m away"],
    ] as const) {
      await spacesAway(gm, ana, foe, spaces);
      expect(await standingFor(gm, ana, item), `${item} at ${spaces}`).toBe(words);
    }
  });
}

for (const [name, diagonals, length, gap] of [
  ["equidistant", 0, "3", "2"],
  ["exact", 1, "4.24", "3.24"],
  ["rectilinear", 3, "6", "5"],
  ["alternating", 4, "4", "3"],
] as const) {
  test(`the attack and the ruler count ${name} diagonals alike @node`, async ({ table }) => {
    const { gm, ana, foe } = await facing(table, { diagonals });
    await place(gm, foe, { x: 800, y: 800 });
    expect(await standingFor(gm, ana, "Sword")).toBe(`Out of reach: ${gap} m away`);
    await table.driver.dragToken(gm, await tokenOf(gm, ana), { x: 850, y: 850 }, () =>
      expect(gm.locator(".waypoint-label")).toContainText(`${length} m`),
    );
  });
}

for (const grid of [
  { distance: 1.5, units: "m" },
  { distance: 5, units: "ft" },
]) {
  test(`a range of 9 m is six squares of ${grid.distance} ${grid.units} @node`, async ({ table }) => {
    const { gm, ana, foe } = await facing(table, { grid });
    await spacesAway(gm, ana, foe, 6);
    expect(await standingFor(gm, ana, "Javelin")).toBe("In reach, across a gap of 7.5 m");
    await spacesAway(gm, ana, foe, 7);
    expect(await standingFor(gm, ana, "Javelin")).toBe("Out of reach: 9 m away");
    await spacesAway(gm, ana, foe, 1);
    await place(gm, foe, { elevation: 2 * grid.distance });
    expect(await standingFor(gm, ana, "Sword")).toBe("Out of reach: 1.3 m overhead, and the gap must be under 1 m");
  });
}

test("a new scene is metric, and a unit that nobody knows counts as a metre, with one warning @node", async ({
  table,
}) => {
  const { gm, ana } = await facing(table);
  expect(await gm.evaluate(() => [canvas.grid.distance, canvas.grid.units])).toEqual([1, "m"]);
  await gm.evaluate(async () => {
    await canvas.scene.update({ grid: { units: "cubits" } });
  });
  await target(gm, await gm.evaluate(() => canvas.scene.tokens.getName("Foe").actor.uuid));
  expect(await standingFor(gm, ana, "Sword")).toBe("Out of reach: 4 m away");
  const warning = table.driver.notifications(gm).filter({ hasText: "“cubits”" });
  await expect(warning).toHaveCount(1);
});

test("a player's sword misses a balcony that the spear reaches, and the attack can go on anyway @full", async ({
  table,
}) => {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player")]);
  await table.driver.createScene(gm);
  const ana = await addCreature(gm, { name: "Ana", player, items: ARSENAL, at: [5, 5] });
  const archer = await addCreature(gm, { name: "Archer", at: [6, 5], token: { elevation: 3 } });
  await target(player, archer);
  expect(await standingFor(player, ana, "Spear")).toBe("In reach, across a gap of 1.3 m");

  // Even a Shift-click stops to say so.
  await useItem(player, ana, "Sword");
  const window = dialog(player, "attack");
  await expect(window.locator("[data-standing]")).toHaveText(
    "Out of reach: 1.3 m overhead, and the gap must be under 1 m",
  );
  await window.locator("[data-standing] .rule-link").click();
  await expectRulePage(player, "Reach on a map");
  await player.locator('.journal-sheet [data-action="close"]').click();
  await window.getByRole("button", { name: "Attack anyway" }).click();
  await expect(cards(gm).last().locator(".card-title")).toHaveText("Sword");
});

test("long and thrown weapons take −2 up close, spells do not, and a whip ignores low cover @node", async ({
  table,
}) => {
  const { gm, ana, foe } = await facing(table);
  await place(gm, foe, { x: 600 });
  const standings = [];
  for (const item of ["Sword", "Spear", "Whip", "Javelin", "Spark"]) standings.push(await standingFor(gm, ana, item));
  expect(standings).toEqual(["Adjacent", "Adjacent −2", "Adjacent −2", "Adjacent −2", "Adjacent"]);

  const window = dialog(gm, "attack");
  const formula = window.locator('[data-roll="attack"] .formula');
  await useItem(gm, ana, "Spear", {});
  await expect(formula).toHaveText("1d20-2");
  await window.getByLabel("Low cover", { exact: true }).check();
  await expect(formula).toHaveText("1d20-4");
  await window.getByLabel("Adjacent target", { exact: true }).uncheck();
  await expect(formula).toHaveText("1d20-2");
  await table.driver.closeWindows(gm);
  await useItem(gm, ana, "Whip", {});
  await expect(modifierValue(window, "adjacent")).toHaveText("−2");
  await expect(modifierValue(window, "cover")).toHaveCount(0);
});

test("one who grows outgrows a spear unless it adjusts, and a spell keeps its range @node", async ({ table }) => {
  const { gm, ana, foe } = await facing(table);
  const staff = weapon("Staff", {}, { properties: ["pole", "sizeAdjusted"] });
  await gm.evaluate(
    async ([uuid, item]) => {
      await fromUuidSync(uuid).createEmbeddedDocuments("Item", [item]);
    },
    [ana, staff],
  );
  const grow = async (squares: number) => {
    await addEffect(gm, ana, effectOn("sizeShift", 1));
    await gm.waitForFunction(([uuid, width]) => fromUuidSync(uuid).token.width === width, [ana, squares]);
    await place(gm, ana, { x: 900 - 100 * squares, y: 500 });
  };
  await grow(2);
  expect(await standingFor(gm, ana, "Spear")).toBe("Out of reach: 1 m away");
  expect(await standingFor(gm, ana, "Staff")).toBe("In reach, across a gap of 1 m");
  await grow(3);
  expect(await standingFor(gm, ana, "Sword")).toBe("In reach, across a gap of 1 m");
  await place(gm, foe, { x: 1900 });
  expect(await standingFor(gm, ana, "Spark")).toBe("Out of reach: 10 m away");
});
