import { confirm, faces, giveCondition, nextRound, setSystem, trackerRow } from "./support/combat.ts";
import { attack, lastCard, line, power, weapon } from "./support/fight.ts";
import { expect, forceDice, test, unusedDice } from "./support/index.ts";
import { enter, field, openSheet } from "./support/sheet.ts";
import { addCreature, expectState, setSetting, startFight, useItem } from "./support/world.ts";

async function lucy(table, options: object = {}) {
  const gm = await table.join("gm");
  await setSetting(gm, "ruleset", "battle");
  const player = await table.join("player");
  const system = { life: { value: 20, max: 20 } };
  const uuid = await addCreature(gm, { name: "Lucy", player, at: [1, 1], system, ...options });
  return { gm, player, uuid, sheet: await openSheet(player, uuid) };
}

test("blows, ticks, protection and healing move the count toward death, and waking tires @full", async ({ table }) => {
  const { gm, player, uuid, sheet } = await lucy(table);
  const orc = await addCreature(gm, {
    name: "Orc",
    at: [2, 1],
    items: [
      weapon("Club", { type: "blunt", formula: "9" }),
      power("Ward", { use: "protection", ward: 4 }),
      power("Mend", { use: "healing", healing: { formula: "8" } }),
    ],
  });
  const help = (name: string) =>
    gm.evaluate(
      async ([healer, item, patient]) => {
        await fromUuidSync(healer)
          .items.getName(item)
          .use({ fast: true, targets: [fromUuidSync(patient)] });
      },
      [orc, name, uuid],
    );
  const notice = sheet.locator('[data-key="mortality"]');
  await enter(field(sheet, "life.value"), "-35");
  await expect(notice).toContainText("0 of 20 damage: 20 more would kill. Would wake with 2 exhaustion.");
  await expect(notice.getByRole("button", { name: "Wake with 1 life" })).toHaveCount(0);

  await help("Ward");
  await attack(gm, { by: orc, with: "Club", at: [uuid], dice: faces("d20: 10") });
  await expect(notice).toContainText("5 of 20");
  await giveCondition(gm, uuid, "onFire", { amount: 6 });
  await startFight(gm, [uuid]);
  await expect(notice).toContainText("11 of 20 damage: 9 more would kill. Would wake with 4 exhaustion.");
  await expect(trackerRow(player, "Lucy")).toContainText("11 of 20 toward death");

  await help("Mend");
  await expect(notice).toContainText("3 of 20");
  await help("Mend");
  await expectState(player, uuid, { life: 5, mortality: 0, exhaustion: 4, conditions: ["onFire"] });
  await expect(notice).toHaveCount(0);
});

test("the GM wakes the fainted, and Lucy dies at 20 of 20 @full", async ({ table }) => {
  const { gm, player, uuid, sheet } = await lucy(table);
  const hurt = async (amount: number, state: Record<string, unknown>) => {
    await enter(field(sheet, "life.value"), `-${amount}`);
    await expectState(player, uuid, state);
  };
  await hurt(20, { conditions: ["fallen"] });
  await (await openSheet(gm, uuid)).getByRole("button", { name: "Wake with 1 life" }).click();
  await expectState(player, uuid, { life: 1, exhaustion: 2, conditions: [] });

  await hurt(1, { life: 0 });
  await hurt(19, { mortality: 19, conditions: ["fallen"] });
  await hurt(1, { mortality: 20, conditions: ["dead", "fallen"] });
  await sheet.getByRole("button", { name: "Sleep" }).click();
  await expect(table.driver.notifications(player).last()).toContainText("The dead do not recover.");
});

test("passive resistance rolls itself at 40 and not at 39 @node", async ({ table }) => {
  const { gm, player, uuid } = await lucy(table, {
    scores: { constitution: 5 },
    system: { life: { value: 99, max: 99 } },
  });
  const items = ["39", "40"].map((formula) => weapon(formula, { type: "blunt", formula }));
  const giant = await addCreature(gm, { name: "Giant", at: [2, 1], items });
  await giveCondition(gm, uuid, "paralysed");
  await attack(gm, { by: giant, with: "39", at: [uuid], dice: faces("d20: 10, d12: 5") });
  await expectState(player, uuid, { life: 60 });
  expect(await unusedDice(gm)).toEqual([[12, 5]]);

  await attack(gm, { by: giant, with: "40", at: [uuid], dice: faces("d20: 10, d12: 1 1 7") });
  await expectState(player, uuid, { life: 60 - 31 });
  await expect(lastCard(player).locator('[data-line="Step.passive"] .face')).toHaveText(["1", "1", "7"]);
});

test("persistence appears with an empty pool, and costs the extra action and 1 exhaustion @node", async ({ table }) => {
  const { gm, player, uuid, sheet } = await lucy(table, {
    scores: { strength: 10, dexterity: 5, wisdom: 15, charisma: 5 },
    items: [power("Shout", { use: "none", cost: { pool: "energy", amount: 1 } })],
  });
  await startFight(gm, [uuid]);
  const persist = sheet.locator('[data-action="persist"]');
  const dialog = player.locator(".escala-persistence-dialog");
  await expect(persist).toHaveCount(0);

  await enter(field(sheet, "energy.value"), "0");
  await persist.click();
  await expect(dialog.getByRole("radio", { name: /Physical/ })).toBeChecked();
  await expect(dialog.locator(".formula")).toHaveText("Energy 2d6+2");
  await forceDice(gm, faces("d6: 3 4"));
  await confirm(player);
  await expectState(player, uuid, { energy: 9, exhaustion: 1 });
  await expect(persist).toHaveCount(0);

  await enter(field(sheet, "mana.value"), "0");
  await persist.click({ modifiers: ["Shift"] });
  await expect(dialog).toContainText("Each extra action can be used once a round.");
  await dialog.getByRole("radio", { name: /Mixed/ }).check();
  await dialog.locator('[name="favoured"]').selectOption("energy");
  await expect(dialog.locator(".formula")).toHaveText("Mana 1d6 and Energy 1d6+1");
  await forceDice(gm, faces("d6: 2 5"));
  await confirm(player);
  await expectState(player, uuid, { mana: 2, energy: 15, exhaustion: 2 });
  await lastCard(player).locator('[data-escala="undo"]').click();
  await expectState(player, uuid, { mana: 0, energy: 9, exhaustion: 1 });

  await nextRound(gm);
  await player.waitForFunction(() => game.combat.round === 2);
  await forceDice(gm, faces("d6: 1 2"));
  await persist.click({ modifiers: ["Shift"] });
  await expect(line(lastCard(player), "mana")).toHaveText("0 → 6");
  // It left the action.
  await useItem(player, uuid, "Shout");
  await expectState(player, uuid, { energy: 8 });

  await setSystem(gm, uuid, { mana: { value: 0 } });
  await expect(persist).toBeVisible();
  await setSetting(gm, "ruleset", "combat");
  await expect(persist).toHaveCount(0);
});
