import { weapon } from "./support/fight.ts";
import { enlistAll, openForecast, settled } from "./support/forecast.ts";
import { expect, test } from "./support/index.ts";
import { expectPresentable, LOOKS } from "./support/look.ts";
import type { Table } from "./support/table.ts";
import { addCreature, startFight } from "./support/world.ts";

const SWORD = weapon("Sword", { formula: "1d6+3" });
const KNIFE = weapon("Knife", { formula: "1d4" });

/** Iara, who is the player's, and a weak orc two squares off, in a combat that has not begun. */
async function aDuel(table: Table, look = {}) {
  const gm = await table.join("gm", look);
  const iara = await addCreature(gm, { name: "Iara", player: gm, at: [2, 2], items: [SWORD] });
  const orc = await addCreature(gm, { name: "Orc <b>", at: [5, 2], items: [KNIFE], system: { life: { max: 4 } } });
  await enlistAll(gm);
  return { gm, iara, orc };
}

const forecast = (gm, options) => gm.evaluate((given) => game.system.api.forecast(given), options);

for (const look of LOOKS) {
  test(`a creature is dragged in, the fight is made hard and put on the map (${look.lang}, ${look.theme}) @full`, async ({
    table,
  }) => {
    const { gm } = await aDuel(table, look);
    await addCreature(gm, { name: "Rat", items: [KNIFE], system: { life: { max: 1 } } });
    const workers = () => gm.workers().map((worker) => worker.url().split("/").at(-1));
    const tracker = await table.driver.openSidebar(gm, "combat");
    expect(workers()).not.toContain("worker.js");
    await tracker.locator(".escala-forecast-button").hover();
    await expect.poll(workers).toContain("worker.js");
    const window = await openForecast(table, gm);
    await settled(window);
    await expect(window.locator("[data-verdict]")).toHaveAttribute("data-verdict", "easy");
    await expect(window.locator(".dealers dt")).toContainText(["Iara", "Orc <b>"]);

    const directory = await table.driver.openSidebar(gm, "actors");
    await directory.getByText("Rat", { exact: true }).dragTo(window.locator('[data-team="enemy"]'));
    const counts = window.locator('[name="count"]');
    await window.locator('[data-step="1"]').nth(1).dblclick();
    await expect(counts.nth(1)).toHaveValue("3");

    await window.locator('[data-aim="hard"]').click();
    await settled(window);
    await expect(window.locator("[data-verdict]")).toHaveAttribute("data-verdict", "hard");
    await window.locator("summary").click();
    await expectPresentable(window);
    expect(await gm.evaluate(() => [canvas.scene.tokens.size, game.combat.combatants.size])).toEqual([2, 2]);

    const proposed = await counts.evaluateAll((fields) => fields.reduce((all, { value }) => all + Number(value), 1));
    await window.locator('[data-action="deploy"]').dblclick();
    await expect(window.locator('[data-action="deploy"]')).toHaveCount(0);
    await settled(window);
    const squares = await gm.evaluate(() => game.combat.combatants.map(({ token }) => `${token.x} ${token.y}`));
    expect([squares.length, new Set(squares).size]).toEqual([proposed, proposed]);
    await expect(window.locator("[data-verdict]")).toHaveAttribute("data-verdict", "hard");
  });
}

test("a seed gives one answer, with a worker or without, and nothing is written or rolled", async ({ table }) => {
  const { gm, iara } = await aDuel(table);
  const refused = await table.join("gm");
  await refused.evaluate(() => {
    globalThis.Worker = function () {
      throw new DOMException("Another origin", "SecurityError");
    };
  });
  await gm.evaluate(() => {
    const heard = (globalThis.heard = []);
    CONFIG.Dice.randomUniform = () => heard.push("die");
    for (const kind of ["Actor", "Item", "Token", "Combat", "Combatant", "ChatMessage", "User", "Setting"])
      for (const change of ["preCreate", "preUpdate"]) Hooks.on(change + kind, () => heard.push(change + kind));
  });
  const first = await forecast(gm, { fights: 200, seed: 7 });
  expect(await forecast(refused, { fights: 200, seed: 7 })).toEqual(first);
  expect(await forecast(gm, { fights: 200, seed: 8 })).not.toEqual({ ...first, seed: 8 });
  expect(await gm.evaluate(() => globalThis.heard)).toEqual([]);
  expect(first.wins).toBeGreaterThan(0.9);
  expect(first.creatures.find(({ actor }) => actor === iara).damage).toBeCloseTo(4 * first.wins, 0);
});

test("it starts from the present state, says what it leaves out, and is for the GM alone @node", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player");
  const omen = { name: "Omen", type: "power", system: { use: "none" } };
  const iara = await addCreature(gm, { name: "Iara", player, at: [2, 2], items: [SWORD, omen] });
  const orc = await addCreature(gm, { name: "Orc", at: [6, 2], items: [KNIFE] });
  await startFight(gm, [orc, iara]);
  const whole = await forecast(gm, { fights: 40 });
  await gm.evaluate((id) => game.system.api.addToPool(fromUuidSync(id), "life", -9), iara);
  const wounded = await forecast(gm, { fights: 40 });
  expect(whole.wins - wounded.wins).toBeGreaterThan(0.25);

  await gm.evaluate(async () => {
    const { size } = canvas.scene.grid;
    await canvas.scene.createEmbeddedDocuments("Wall", [{ c: [4 * size, 0, 4 * size, 99 * size], door: 1 }]);
  });
  const window = await openForecast(table, gm);
  await window.locator("summary").click();
  await window.locator('[name="fights"]').selectOption("200");
  await expect(window.locator("[data-verdict]")).toHaveText("No end: nobody has won after 30 rounds.");
  await expect(window.locator("[data-stalemate]")).toContainText("Still standing: Orc.");
  await expect(window.locator('[data-key="unplayed"] li')).toHaveText([
    "Closed doors: nobody opens them.",
    "What only its text describes: Omen (Iara).",
  ]);
  await window.locator('[name="doorsOpen"]').check();
  await expect(window.locator("[data-verdict]")).toContainText("Deadly: the party");
  await gm.evaluate((id) => game.system.api.giveCondition(fromUuidSync(id), "paralysed"), orc);
  await expect(window.locator("[data-verdict]")).toHaveText("Easy: the party wins every time, and nobody falls.");

  await expect(forecast(gm, { fights: 0.5 })).rejects.toThrow("whole number from 1");
  await expect(forecast(player, {})).rejects.toThrow("Only a GM");
  const tracker = await table.driver.openSidebar(player, "combat");
  await expect(tracker.locator(".escala-tracker-buttons button")).toHaveText(["Range board"]);
});

test("one more of a hidden kind is hidden too, and one who leaves keeps its token @node @v13", async ({ table }) => {
  const gm = await table.join("gm");
  await addCreature(gm, { name: "Iara", player: gm, at: [2, 2], items: [SWORD] });
  await addCreature(gm, { name: "Ogre", at: [6, 2], system: { size: "large" }, token: { hidden: true } });
  await addCreature(gm, { name: "Rat", at: [4, 6] });
  await enlistAll(gm);
  const window = await openForecast(table, gm);
  const [ogres, rats] = [0, 1].map((row) => window.locator('[name="count"]').nth(row));
  await ogres.fill("many");
  await ogres.blur();
  await expect(table.driver.notifications(gm).filter({ hasText: "“many” is not a number" })).toHaveCount(1);
  await expect(ogres).toHaveValue("1");
  await window.locator('[data-step="1"]').first().click();
  await rats.fill("0");
  await rats.blur();
  await window.locator('[data-action="deploy"]').click();
  const tokens = () =>
    gm.evaluate(() =>
      canvas.scene.tokens.map(({ name, hidden, width, combatant }) => [name, hidden, width, !!combatant]),
    );
  await expect.poll(tokens).toEqual([
    ["Iara", false, 1, true],
    ["Ogre", true, 2, true],
    ["Rat", true, 1, false],
    ["Ogre 2", true, 2, true],
  ]);
  await window.locator('[data-action="close"]').click();
});

test("a new fight has the foes that stand on its map, and one that is left out is not touched @node", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await addCreature(gm, { name: "Iara", player: gm, at: [2, 2], items: [SWORD] });
  await addCreature(gm, { name: "Miller", at: [3, 6], token: { disposition: 0 } });
  await addCreature(gm, { name: "Ogre", at: [6, 2], items: [KNIFE], token: { hidden: true } });
  await addCreature(gm, { name: "Rat", at: [4, 6] });
  const dead = await addCreature(gm, { name: "Wolf", at: [5, 6] });
  await gm.evaluate((uuid) => fromUuidSync(uuid).toggleStatusEffect("dead").then(Boolean), dead);
  const window = await openForecast(table, gm);
  const [foes, wholeMap] = [window.locator('[data-team="enemy"] .who'), window.locator('[name="wholeMap"]')];
  await expect(foes).toHaveText(["Ogre", "Rat"]);
  await settled(window);
  expect(await gm.evaluate(() => game.combats.size)).toBe(0);
  await wholeMap.click();
  await expect(foes).toHaveCount(0);
  await wholeMap.click();

  await window.locator('[data-step="-1"]').nth(1).click();
  await expect(window.locator('[name="count"]').nth(1)).toHaveValue("0");
  await window.locator('[data-action="deploy"]').click();
  const tokens = () =>
    gm.evaluate(() => canvas.scene.tokens.map(({ name, hidden, combatant }) => [name, hidden, combatant?.hidden]));
  await expect.poll(tokens).toEqual([
    ["Iara", false, false],
    ["Miller", false, undefined],
    ["Ogre", true, true],
    ["Rat", false, undefined],
    ["Wolf", false, undefined],
  ]);
  await expect(foes).toHaveText(["Ogre"]);
  await wholeMap.click();
  await expect(window.locator(".change")).toHaveText(["+1"]);
  await window.locator('[data-action="close"]').click();
});

test("a new fight is made from a compendium, stopped halfway and put on the board @node @v13", async ({ table }) => {
  const gm = await table.join("gm");
  await addCreature(gm, { name: "Iara", player: gm, items: [SWORD] });
  const window = await openForecast(table, gm);
  await window.locator('[name="where"]').selectOption("board");
  await expect(window.locator(".sentence")).toContainText("Drag in a foe");
  await window.locator('[data-team="enemy"] [data-action="recruit"]').click();
  const form = gm.locator(".escala-recruit-dialog");
  await form.locator('[name="who"]').selectOption({ label: "Elf ranger" });
  await form.locator('[name="count"]').fill("2");
  await form.locator("[type=submit]").click();
  await window.locator('[data-action="cancel"]').click();
  await expect(window.locator('[data-action="play"]')).toBeVisible();
  expect(await gm.evaluate(() => [game.actors.size, game.combats.size])).toEqual([1, 0]);

  await window.locator('[data-action="deploy"]').click();
  await expect(window.locator('[name="where"]')).toHaveValue("tracker");
  await expect(window.locator('[data-team="enemy"] [name="count"]')).toHaveValue("2");
  await window.locator('[data-step="-1"]').click();
  await window.locator('[data-action="deploy"]').click();
  await expect(window.locator('[data-action="deploy"]')).toHaveCount(0);
  await window.locator('[data-action="close"]').click();
  const fight = () =>
    gm.evaluate(() => [game.combat.system.mapless, ...game.combat.combatants.map(({ name }) => name)]);
  await expect.poll(fight).toEqual([true, "Iara", "Elf ranger 1"]);
});
