import { afflictAll, crowdedTable, passRound, plainAttack } from "../support/crowd.ts";
import { attack, defence, lastCard, weapon } from "../support/fight.ts";
import { expect, forceDice, test, type Page } from "../support/index.ts";
import { addCreature, expectState, startFight } from "../support/world.ts";

const HIT = [
  [20, 15],
  [20, 2],
];
const MOST_BYTES = 6000;

/** Counts, from now on, the writes that reach a tab, by document, and its tracker's renders. */
async function startCounting(page: Page): Promise<void> {
  await page.evaluate(() => {
    globalThis.counts = {};
    const count = (name) => void (counts[name] = (counts[name] ?? 0) + 1);
    for (const kind of [
      "Actor",
      "Item",
      "ActiveEffect",
      "Token",
      "Combat",
      "Combatant",
      "ChatMessage",
      "User",
      "Setting",
    ]) {
      for (const verb of ["create", "update", "delete"])
        Hooks.on(`${verb}${kind}`, ({ name }) => count(kind === "Actor" ? name : kind));
    }
    Hooks.on("renderCombatTracker", () => count("renders"));
  });
}

/** Gives the counts and clears them. A request to the GM goes first, so that all that was under way is counted. */
function takeCounts(gm: Page): Promise<Record<string, number>> {
  return gm.evaluate(async () => {
    await game.actors.getName("Ana").modifyTokenAttribute("mana", 0, true);
    await game.time.sync();
    const taken = counts;
    globalThis.counts = {};
    return taken;
  });
}

function bytesOfLastCard(page: Page): Promise<number> {
  return page.evaluate(() => new Blob([JSON.stringify(game.messages.contents.at(-1).toObject())]).size);
}

test("an attack writes each document once and its card twice, and the card stays small @full", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player")];
  const armed = {
    items: [weapon("Axe", { formula: "2d6" }), weapon("Torch", { formula: "9d6", type: "burning", ignites: true })],
  };
  const ana = await addCreature(gm, { name: "Ana", player, at: [0, 0], ...armed });
  const orc = await addCreature(gm, { name: "Orc", at: [1, 0], system: { defence: "dodge" }, ...armed });
  await startFight(gm, [orc, ana]);
  await startCounting(gm);
  await takeCounts(gm);
  const blow = [...HIT, [6, 1], [6, 1]];

  await attack(gm, { by: orc, with: "Axe", at: [ana], dice: blow });
  await defence(lastCard(player), "dodge").click();
  await expectState(gm, ana, { life: 8 });
  // A player's request is left on their User and taken off again, and the GM's User marks each commit as finished.
  await gm.waitForFunction(() => counts.User === 3);
  const { renders: _, ...writes } = await takeCounts(gm);
  expect(writes).toEqual({ ChatMessage: 2, Ana: 1, Orc: 1, User: 3 });
  expect(await bytesOfLastCard(gm)).toBeLessThan(MOST_BYTES);

  // A full card: a critical that fells and sets alight, and the victor's choice.
  await gm.evaluate(() => game.combat.nextTurn().then(() => {}));
  const card = await attack(gm, {
    by: ana,
    with: "Torch",
    at: [orc],
    dice: [
      [20, 20],
      [20, 2],
    ],
  });
  await card.locator('[data-choice="double"]').click();
  await expectState(gm, orc, { conditions: ["fallen", "onFire"] });
  await card.locator('[data-choice="mercy"]').click();
  await expectState(gm, ana, { courage: 1 });
  expect(await bytesOfLastCard(gm)).toBeLessThan(MOST_BYTES);
});

test("with 2,000 cards and 40 combatants, a turn is one write and one render, and an attack draws one card @full", async ({
  table,
}) => {
  test.slow();
  const gm = await crowdedTable(table, { items: 50, combatants: 40, cards: 2000 });
  const tracker = await table.driver.openSidebar(gm, "combat");
  await expect(tracker.locator(".escala-status")).toHaveCount(40);
  await startCounting(gm);
  await takeCounts(gm);
  await takeCounts(gm);
  await gm.evaluate(() => {
    globalThis.drawn = new Set();
    Hooks.on("renderChatMessageHTML", ({ id }) => drawn.add(id));
    // Strips that are drawn again lose this mark.
    for (const button of document.querySelectorAll(".escala-status button")) button.dataset.old = "";
  });

  await forceDice(gm, HIT);
  await plainAttack(gm);
  const { renders: _, ...writes } = await takeCounts(gm);
  expect(writes).toEqual({ ChatMessage: 2, Ana: 1, Goblin: 1, User: 1 });
  await expect(tracker.locator(".escala-status:not(:has([data-old]))")).toHaveCount(2);
  await expect.poll(() => gm.evaluate(() => drawn.size)).toBe(1);
  await takeCounts(gm);

  await gm.evaluate(() => game.combat.nextTurn().then(() => {}));
  await expect(tracker.locator(".combatant").nth(1)).toHaveClass(/active/);
  await gm.waitForFunction(() => counts.renders > 0);
  expect(await takeCounts(gm)).toEqual({ Combat: 1, renders: 1 });
});

test("a round in which thirty count a condition down renders the tracker at most five times @full", async ({
  table,
}) => {
  const gm = await crowdedTable(table, { items: 1, combatants: 31, cards: 1 });
  const tracker = await table.driver.openSidebar(gm, "combat");
  await afflictAll(gm, "corroding", { amount: 2, rounds: 5 });
  await expect(tracker.locator('[data-condition="corroding"]')).toHaveCount(30);
  await startCounting(gm);
  await passRound(gm);
  await expect(tracker.locator(".condition").last()).toContainText("4 rounds left");
  const { renders, ActiveEffect, ChatMessage } = await takeCounts(gm);
  expect({ ActiveEffect, ChatMessage }).toEqual({ ActiveEffect: 30, ChatMessage: 1 });
  expect(renders).toBeLessThanOrEqual(5);
  await expect(lastCard(gm).locator("summary")).toHaveCount(30);
});
