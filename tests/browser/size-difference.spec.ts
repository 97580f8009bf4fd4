import { confirm, faces, press } from "./support/combat.ts";
import { attack, defence, lastCard, line, power, weapon } from "./support/fight.ts";
import { expect, forceDice, type Page, type Table, test } from "./support/index.ts";
import { addEffect, effectOn, updateDocument } from "./support/sheet.ts";
import { dialog, dismiss, expectRulePage, modifierValue } from "./support/space.ts";
import { addCreature, expectState, setSetting, target, useItem } from "./support/world.ts";

/** A player's rat next to the GM's giant robot, each targeting the other. */
async function ratAndRobot(table: Table) {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player")]);
  await table.driver.createScene(gm);
  const stealth = { name: "Stealth", type: "skill", system: { attribute: "agility", bonus: 1, serves: ["stealth"] } };
  const rat = await addCreature(gm, {
    name: "Rat",
    player,
    system: { size: "mini", life: { value: 30, max: 30 } },
    items: [stealth],
    at: [1, 2],
  });
  const robot = await addCreature(gm, {
    name: "Robot",
    system: { size: "giant" },
    items: [
      weapon("Piston", { formula: "1d6", type: "crushing" }, { size: "giant" }),
      weapon("Saw", { formula: "1d6", type: "cutting" }, { size: "giant" }),
      power("Force palm", { range: { key: "melee" }, damage: { formula: "1d6", type: "blunt" } }),
    ],
    at: [2, 2],
  });
  await Promise.all([target(gm, rat), target(player, robot)]);
  return { gm, player, rat, robot };
}

/** The size modifiers that a check's dialog offers, with a tick for those that count. */
async function sizeModifiersOf(page: Page, actor: string, attribute: string): Promise<string[]> {
  await page.evaluate(([uuid, key]) => void fromUuidSync(uuid).rollAttribute(key), [actor, attribute]);
  const form = dialog(page, "check");
  await expect(form).toBeVisible();
  const found = await form
    .locator('[data-modifier="larger"], [data-modifier="smaller"]')
    .evaluateAll((rows) =>
      rows.map((row) => `${row.querySelector(".value").textContent}${row.querySelector(":checked") ? " ✓" : ""}`),
    );
  await dismiss(form);
  return found;
}

test("a rat has +4 on stealth against a giant, by name and with its rule, once it opposes or is ticked @full", async ({
  table,
}) => {
  const { gm, player, rat } = await ratAndRobot(table);
  expect(await sizeModifiersOf(player, rat, "strength")).toEqual([]);
  expect(await sizeModifiersOf(player, rat, "agility")).toEqual(["+4"]);
  await useItem(player, rat, "Stealth", {});
  const form = dialog(player, "check");
  const smaller = form.locator('[data-modifier="smaller"]');
  await expect(form.locator(".formula")).toHaveText("1d20+1");
  await form.locator('[name="opponent"]').selectOption({ label: "Robot" });
  await expect(form.locator(".formula")).toHaveText("1d20+5");
  await form.locator('[name="opponent"]').selectOption("");
  await expect(form.locator(".formula")).toHaveText("1d20+1");
  await smaller.locator("input").check();
  await forceDice(player, faces("d20: 10"));
  await confirm(player);
  await expect(lastCard(gm).locator(".total")).toHaveText("15");
  await press(table, lastCard(player).locator('[data-modifier="smaller"] .rule-link'));
  await expectRulePage(player, "Size");
});

test("the giant's +4 on strength follows effects, a typed bonus and the switches @node", async ({ table }) => {
  const { gm, rat, robot } = await ratAndRobot(table);
  const strength = () => sizeModifiersOf(gm, robot, "strength");
  expect(await strength()).toEqual(["+4"]);
  await setSetting(gm, "switches", { complete: { sevenSizeSteps: true } });
  expect(await strength()).toEqual(["+5"]);
  await setSetting(gm, "switches", { complete: { sevenSizeSteps: false } });
  await addEffect(gm, rat, effectOn("sizeShift", 1));
  expect(await strength()).toEqual(["+3"]);
  await updateDocument(gm, robot, { "system.sizeBonus.larger": 7 });
  expect(await strength()).toEqual(["+7"]);
  await setSetting(gm, "ruleset", "combat");
  expect(await strength()).toEqual([]);
  await setSetting(gm, "ruleset", "numbers");
  await target(gm);
  expect(await strength()).toEqual([]);
});

test("a manoeuvre has the larger's bonus, and the smaller's dodge has its own @node", async ({ table }) => {
  const { gm, player, rat, robot } = await ratAndRobot(table);
  await gm.evaluate((uuid) => void fromUuidSync(uuid).attack("grapple"), robot);
  await expect(modifierValue(dialog(gm, "attack"), "larger")).toHaveText("+4");
  await forceDice(gm, faces("d20: 11 10"));
  await confirm(gm);
  await press(table, defence(lastCard(player), "dodge"));
  await expect(line(lastCard(gm), "Step.attack")).toHaveText("15");
  await expect(line(lastCard(gm), "Defence.dodge")).toHaveText("14");
  await expectState(player, rat, { conditions: ["grappled"] });
});

test("impact is ticked for a crushing blow, offered for a blade, and never for a spell; a block gains too @node", async ({
  table,
}) => {
  const { gm, player, rat, robot } = await ratAndRobot(table);
  const form = dialog(gm, "attack");
  for (const [item, formula, boxes] of [
    ["Piston", "1d6+4", 1],
    ["Saw", "1d6", 1],
    ["Force palm", "1d6", 0],
  ] as const) {
    await useItem(gm, robot, item, {});
    await expect(form.locator('[data-roll="damage"] .formula')).toHaveText(formula);
    await expect(modifierValue(form, "impact")).toHaveCount(boxes);
    await dismiss(form);
  }
  await attack(gm, { by: robot, with: "Piston", at: [rat], dice: faces("d6: 6") });
  await press(table, defence(lastCard(player), "block"));
  // 6 + 4 for impact, less the block's 1 + 4.
  await expectState(player, rat, { life: 25 });
});
