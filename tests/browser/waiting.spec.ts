import { endFight, faces, giveCondition } from "./support/combat.ts";
import { attack, weapon } from "./support/fight.ts";
import { expect, forceDice, test } from "./support/index.ts";
import { expectPresentable, LOOKS } from "./support/look.ts";
import { addCreature, expectState, setSetting, startFight } from "./support/world.ts";

const CLUB = weapon("Club", { type: "blunt", formula: "3" }, { range: { key: "shot" } });
const system = { life: { value: 40, max: 40 } };

const list = (page) => page.locator("#sidebar .escala-waiting");
const lines = (page) => list(page).locator(".waiter-line");

/** Orcs that each strike Ana or Bia, neither of whom has answered. */
async function ambush(table, struck: string[], { look = {}, ruleset = "" } = {}) {
  const gm = await table.join("gm", look);
  const player = await table.join("player", look);
  const other = await table.join("player2");
  if (ruleset) await setSetting(gm, "ruleset", ruleset);
  const heroes = {
    Ana: await addCreature(gm, { name: "Ana", player, at: [1, 1], system }),
    Bia: await addCreature(gm, { name: "Bia", player: other, at: [1, 2], system }),
  };
  await table.leave(other);
  const orcs = [];
  for (const index of struck.keys())
    orcs.push(await addCreature(gm, { name: `Orc ${index + 1}`, at: [4, index], items: [CLUB] }));
  await startFight(gm, [...orcs, heroes.Ana, heroes.Bia]);
  for (const [index, name] of struck.entries()) {
    await attack(gm, { by: orcs[index], with: "Club", at: [heroes[name]], dice: [] });
    await gm.evaluate(() => game.combat.nextTurn().then(() => {}));
  }
  for (const page of [gm, player]) await table.driver.openSidebar(page, "combat");
  return { gm, player, orcs, ...heroes };
}

for (const look of LOOKS)
  test(`a player answers several attacks at the foot of the tracker (${look.lang}, ${look.theme}) @full`, async ({
    table,
  }) => {
    const { gm, player, Ana } = await ambush(table, ["Ana", "Bia", "Ana", "Ana"], { look });
    await expect(list(player).locator(".wait")).toHaveCount(3);
    await expectPresentable(list(player));
    await player.locator("#sidebar").screenshot({ path: test.info().outputPath("player.png") });
    await forceDice(gm, faces("d20: 10"));
    await list(player).locator('[data-defence="none"]').first().click();
    await expectState(gm, Ana, { life: 37 });
    await expect(lines(player).locator(".tally")).toHaveText(["1", "2"]);
    await gm.locator("#sidebar").screenshot({ path: test.info().outputPath("gm.png") });

    const [bonus, dodge] = ["input", '[data-defence="dodge"]'].map((part) => list(player).locator(part).first());
    const plain = await dodge.textContent();
    await bonus.fill("+5");
    await expect(dodge).not.toHaveText(plain);
    await list(player).locator("select").first().selectOption("better");
    await forceDice(gm, faces("d20: 12 3 8"));
    await dodge.click();
    await expect(player.locator('[data-line="Defence.dodge"] .value').first()).toHaveText("13");
    await expect(list(player).locator("input").first()).toHaveValue("");
    await expect(list(player).locator("select").first()).toHaveValue("once");
  });

test("all see who holds up whom, a player answers for their own, and the GM for everyone @full", async ({ table }) => {
  test.slow();
  const struck = ["Ana", "Ana", "Bia", "Ana", "Ana", "Bia", "Ana"];
  const { gm, player, Ana, Bia } = await ambush(table, struck, { ruleset: "battle" });
  for (const page of [gm, player])
    await expect(lines(page)).toHaveText(["Ana Orc 1, Orc 2 and 3 more 5", "Bia Orc 3 and Orc 6 2"]);
  // Bia's player has left, so hers are the GM's to answer.
  await expect(list(gm).locator(".asks")).toHaveText(["Defend: Club (Orc 3)", "Defend: Club (Orc 6)"]);
  await lines(player).last().click();
  await expect(list(player).locator(".waiter").last().locator(".asks, [data-answer]")).toHaveCount(2);

  // Each dodge fails, and the second question, whether to resist, is answered too.
  const blows = (count: number) => faces(`d20: ${"15 2 2 ".repeat(count)}`);
  await forceDice(gm, blows(5));
  await list(player).locator('[data-wait="all"]').click();
  // The cards are answered one by one, and each may take a whole wait on a busy machine.
  for (const life of [37, 34, 31, 28])
    await expect.poll(() => gm.evaluate((uuid) => fromUuidSync(uuid).system.life.value, Ana)).toBeLessThanOrEqual(life);
  await expect(lines(gm)).toHaveText(["Bia Orc 3 and Orc 6 2"]);
  await expectState(gm, Ana, { life: 25 });
  await expect(list(player).locator('[data-wait="all"]')).toHaveCount(0);
  await forceDice(gm, blows(2));
  await list(gm).locator('[data-wait="all"]').click();
  await expectState(player, Bia, { life: 34 });
  for (const page of [gm, player]) await expect(list(page)).toBeHidden();
});

test("the list names no hidden attacker, and follows a card through all that it waits for @full", async ({ table }) => {
  const { gm, player, orcs, Ana } = await ambush(table, ["Ana", "Ana", "Ana"]);
  await gm.evaluate(
    (id) =>
      fromUuidSync(id)
        .token.update({ hidden: true })
        .then(() => {}),
    orcs[1],
  );
  await expect(lines(player)).toHaveText(["Ana Orc 1, Someone, and Orc 3 3"]);
  await expect(list(player)).not.toContainText("Orc 2");

  await setSetting(gm, "autoApply", false);
  await forceDice(gm, faces("d20: 20"));
  await list(player).locator('[data-defence="none"]').first().click();
  await expect(list(gm).locator(".asks")).toHaveText(["Critical on Ana: Club (Orc 1)"]);
  await expect(list(player).locator('[data-answer="critical"]')).toHaveCount(0);
  await list(gm).locator('[data-choice="double"]').click();
  await list(player).locator('[data-answer="apply"]').click();
  await expectState(gm, Ana, { life: 34 });

  await giveCondition(gm, Ana, "asleep");
  await expect(lines(gm).locator("strong")).toHaveText(["Orc 2", "Orc 3"]);
  await expect(list(gm).locator(".asks")).toHaveText(["Not rolled yet: Club (Orc 2)"]);
  await expect(lines(player).locator("strong")).toHaveText(["Orc 3"]);
  await table.reload(gm);
  await table.driver.openSidebar(gm, "combat");
  await expect(lines(gm)).toHaveCount(2);
  await endFight(gm);
  for (const page of [gm, player]) await expect(list(page)).toBeHidden();
});
