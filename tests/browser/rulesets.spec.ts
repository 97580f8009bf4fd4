import { faces, giveCondition, openRules, trackerRow, turnOrder } from "./support/combat.ts";
import { attack, defence, lastCard, weapon } from "./support/fight.ts";
import { expect, test } from "./support/index.ts";
import { openSheet } from "./support/sheet.ts";
import { addCreature, expectState, startFight, useItem } from "./support/world.ts";

const SPEAR = weapon("Spear", { type: "piercing", formula: "6" });

async function underWay(table) {
  const gm = await table.join("gm");
  const player = await table.join("player");
  const scores = { strength: 7, dexterity: 6, agility: 8, speed: 3, will: 9, wisdom: 11, charisma: 2 };
  const system = { life: { value: 30, max: 30 }, courage: 2, exhaustion: 1, motivation: 3, stimulus: 1 };
  const ana = await addCreature(gm, { name: "Ana", player, at: [1, 1], scores, system, items: [SPEAR] });
  const orc = await addCreature(gm, { name: "Orc", at: [2, 1], items: [SPEAR] });
  await startFight(gm, [ana, orc]);
  const pick = async (key: string) => {
    await gm.locator(`#escala-ruleset-${key}`).check();
    await player.waitForFunction((chosen) => game.settings.get("escala", "ruleset") === chosen, key);
  };
  return { gm, player, ana, orc, pick, sheet: await openSheet(player, ana) };
}

test("open sheets and the tracker follow the rules window, a card keeps its own rules, and nothing is lost @full", async ({
  table,
}) => {
  const { gm, player, ana, orc, pick, sheet } = await underWay(table);
  await giveCondition(gm, ana, "bleeding", { amount: 2, rounds: 3 });
  await table.driver.nextTurn(gm);
  await table.driver.openSidebar(gm, "chat");
  await attack(gm, { by: orc, with: "Spear", at: [ana], dice: faces("d20: 19 2") });
  const stored = () =>
    player.evaluate((uuid) => JSON.stringify([fromUuidSync(uuid), game.combat, game.messages.contents]), ana);
  await expect(defence(lastCard(player), "block")).toBeVisible();
  const before = await stored();

  await openRules(gm);
  const shown = [
    ["numbers", "Strength Acuity Mobility Endurance Spirit", ""],
    ["battle", "Strength Dexterity Endurance Intelligence Wisdom Charisma", "exhaustion"],
    ["combat", "Strength Dexterity Agility Speed Constitution Intelligence Will", "courage"],
    ["complete", "Strength Dexterity Agility Speed Constitution Intelligence Will", "courage exhaustion"],
  ];
  for (const [key, attributes, counters] of shown) {
    await pick(key);
    await expect(sheet.locator('[data-action="rollAttribute"] strong')).toHaveText(attributes.split(" "));
    await expect(lastCard(player).locator(".option strong")).toHaveText(["Dodge", "Block", "No defence"]);
    for (const counter of ["courage", "exhaustion"])
      await expect(sheet.locator(`[name="system.${counter}"]`)).toHaveCount(Number(counters.includes(counter)));
    await expect(trackerRow(player, "Ana").locator(".count")).toHaveCount(key === "battle" ? 5 : 2);
    await expect(turnOrder(player)).toHaveText(["Ana", "Orc"]);
  }
  expect(await stored()).toBe(before);

  // Battle would go on to ask whether she resists.
  await pick("battle");
  await defence(lastCard(player), "dodge").click();
  await expect(lastCard(player).locator("[data-verdict]")).toBeVisible();
  await pick("complete");
  await table.driver.closeWindows(gm);
  await expectState(player, ana, { life: 24 });
  await table.driver.nextTurn(gm);
  await expectState(player, ana, { life: 22, rounds: { bleeding: 2 } });
});

test("a flipped switch takes effect, is kept for its own ruleset, and can be restored @full", async ({ table }) => {
  const { gm, player, ana, pick } = await underWay(table);
  const rules = await openRules(gm);
  const effects = rules.getByRole("checkbox", { name: "Damage effects" });
  const expectAiming = async (offered: boolean) => {
    await useItem(player, ana, "Spear", {});
    await expect(player.locator(".escala-attack-dialog .formula").first()).toBeVisible();
    await expect(player.locator('.escala-attack-dialog [name="location"]')).toHaveCount(Number(offered));
    await player.locator('.escala-attack-dialog [data-action="close"]').click();
    await expect(player.locator(".escala-attack-dialog")).toHaveCount(0);
  };
  await effects.press("Space");
  await expect(rules.locator('[data-switch="damageEffects"] .flipped')).toBeVisible();
  await expect(effects).toBeFocused();
  await player.waitForFunction(() => game.settings.get("escala", "switches").complete);
  await expectAiming(false);

  await pick("combat");
  await expect(effects).toBeChecked();
  await expectAiming(true);
  await pick("complete");
  await expect(effects).not.toBeChecked();
  await rules.getByRole("button", { name: "Restore this ruleset's switches" }).click();
  await expect(effects).toBeChecked();
});
