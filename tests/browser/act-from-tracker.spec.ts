import { confirm, expectLeft, faces, giveCondition, trackerRow } from "./support/combat.ts";
import { power, weapon } from "./support/fight.ts";
import { expect, forceDice, test } from "./support/index.ts";
import { addCreature, expectState, setSetting, startFight } from "./support/world.ts";

const ARMS = [
  weapon("Club", { type: "blunt", formula: "4" }),
  weapon("Bow", { formula: "2" }, { range: { key: "shot" } }),
];
const MEND = power("Mend", { use: "healing", healing: { formula: "3" } });

async function skirmish(table) {
  const gm = await table.join("gm");
  const player = await table.join("player");
  const system = { defence: "dodge" };
  const ana = await addCreature(gm, { name: "Ana", player, at: [1, 1], items: [...ARMS, MEND], system });
  const bia = await addCreature(gm, { name: "Bia", player: gm, at: [1, 2], system: { life: { value: 4 } } });
  const orc = await addCreature(gm, { name: "Orc", at: [2, 1], items: ARMS, system });
  const imp = await addCreature(gm, { name: "Imp", at: [6, 1], items: ARMS, system });
  await startFight(gm, [ana, orc, imp, bia]);
  for (const page of [gm, player]) await table.driver.openSidebar(page, "combat");
  return { gm, player, ana, bia, orc, imp };
}

const aim = (page, name: string) => trackerRow(page, name).locator("[data-aim]");
const entries = (page) => page.locator("#sidebar .escala-turn .entries .entry");
const entry = (page, name: string) => entries(page).filter({ hasText: name });
const targetsOf = (page) => page.evaluate(() => [...game.user.targets].map(({ name }) => name));

test("a player and the GM each attack in two clicks, and a new turn selects the monster and drops the target", async ({
  table,
}) => {
  const { gm, player, ana, orc } = await skirmish(table);
  await aim(player, "Imp").click();
  await expect(entries(player)).toHaveText(["Club 4 m away", "Bow In range", "Unarmed blow 4 m away", "Mend +3"]);
  await aim(player, "Orc").click();
  expect(await targetsOf(player)).toEqual(["Orc"]);
  await forceDice(gm, faces("d20: 15 2"));
  await entry(player, "Club").click({ modifiers: ["Shift"] });
  await expectState(gm, orc, { life: 6 });
  await expectLeft(player, "Ana", 0, 1);

  await aim(gm, "Imp").click();
  await table.driver.nextTurn(gm);
  await expect(trackerRow(gm, "Orc").locator(".escala-turn")).toContainText("Pick a target");
  expect(await targetsOf(gm)).toEqual([]);
  expect(await gm.evaluate(() => canvas.tokens.controlled.map(({ name }) => name))).toEqual(["Orc"]);
  await aim(gm, "Ana").click();
  // The row and the dialog tell the same odds.
  await expect(entry(gm, "Club")).toHaveText("Club In range 48% · 2.1");
  await entry(gm, "Club").click();
  await expect(gm.locator(".escala-prompt")).toContainText("48% to hit, 2.1 damage on average");
  await forceDice(gm, faces("d20: 15 2"));
  await confirm(gm);
  await expectState(player, ana, { life: 6 });
  await expect(trackerRow(player, "Orc").locator(".escala-turn")).toHaveCount(0);
});

test("a row helps a friend, follows the rules and its creature, and knows nothing of the hidden @full", async ({
  table,
}) => {
  const { gm, player, ana, bia, imp } = await skirmish(table);
  await giveCondition(gm, bia, "bleeding");
  await aim(player, "Bia").click();
  await entry(player, "Staunch: Bia").click();
  await expectState(gm, bia, { conditions: [] });
  await trackerRow(gm, "Ana").getByRole("button", { name: "Give another action" }).click();
  await expectLeft(player, "Ana", 1, 2);
  await entry(player, "Mend").click();
  await confirm(player);
  await expectState(gm, bia, { life: 7 });

  await aim(player, "Imp").click();
  await aim(player, "Orc").click({ modifiers: ["Shift"] });
  const heading = player.locator("#sidebar .escala-turn [data-target]");
  await expect(heading).toHaveText("Target: Imp and 1 more");
  await expect(entry(player, "Bow").locator(".figures")).toHaveCount(0);
  await setSetting(gm, "npcOdds", "always");
  await expect(entry(player, "Bow").locator(".figures")).toContainText("48%");
  await gm.evaluate(
    (id) =>
      fromUuidSync(id)
        .token.update({ hidden: true })
        .then(() => {}),
    imp,
  );
  await expect(heading).toHaveText("Target: Orc");

  await gm.evaluate(
    (id) =>
      fromUuidSync(id)
        .items.getName("Bow")
        .update({ "system.equipped": false })
        .then(() => {}),
    ana,
  );
  await expect(entry(player, "Bow")).toHaveCount(0);
  await giveCondition(gm, ana, "fallen");
  await expect(entries(player)).toHaveCount(0);
  await expect(trackerRow(player, "Ana").locator("[data-part]")).toHaveCount(0);
});
