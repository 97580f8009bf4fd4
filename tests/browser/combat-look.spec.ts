import type { Locator } from "@playwright/test";
import { expectAccessible } from "./support/axe.ts";
import { confirm, faces, giveCondition, openRules, setSystem } from "./support/combat.ts";
import { attack, defence, lastCard, power, weapon } from "./support/fight.ts";
import { expect, forceDice, test } from "./support/index.ts";
import { expectLegible } from "./support/legible.ts";
import { openSheet } from "./support/sheet.ts";
import { addCreature, expectState, setSetting, startFight, target, useItem } from "./support/world.ts";

const ITEMS = [
  weapon("Lança de caça", { type: "piercing", formula: "2d6+1" }, { properties: ["pole"] }),
  weapon("Marreta", { type: "crushing", formula: "45" }),
  power("Toque que cura", { use: "healing", cost: { amount: 3 }, cures: ["bleeding"] }),
  power("Passo para o lado", { action: "reaction", use: "none", cost: { amount: 4 }, reaction: { amount: 5 } }),
  power("Bola de fogo", { cost: { amount: 12 }, damage: { type: "explosion", formula: "2d8", radius: 2 } }),
  { name: "Escudo", type: "gear", system: { blockBonus: 2, protection: 1 } },
];

/** Outside `npm test` it also leaves a picture in test-results, for whoever changes the look. */
async function inspect(name: string, part: Locator): Promise<void> {
  await part.page().mouse.move(0, 0);
  // A card is drawn again when its creatures change, which can fall in the middle of this.
  await expect(async () => {
    if (!test.info().project.use.quick) await part.screenshot({ path: test.info().outputPath(`${name}.png`) });
    await expectLegible(part);
    await expectAccessible(part);
  }).toPass({ timeout: 30_000 });
}

for (const look of [
  { lang: "en", theme: "dark" },
  { lang: "pt-BR", theme: "light" },
] as const) {
  test.describe(`a fight (${look.lang}, ${look.theme})`, () => {
    test.slow();

    async function stage(table, ruleset = "complete") {
      const gm = await table.join("gm", look);
      await setSetting(gm, "ruleset", ruleset);
      const scores = { strength: 7, dexterity: 6, agility: 4, constitution: 15 };
      const system = { motivated: 1, lucky: 1, motivation: 4, exhaustion: 1, life: { value: 18 } };
      const iara = await addCreature(gm, {
        name: "Iara das Neves",
        player: gm,
        at: [1, 1],
        scores,
        system,
        items: ITEMS,
      });
      const ogre = await addCreature(gm, {
        name: "Ogro",
        at: [2, 1],
        items: ITEMS,
        system: { size: "large", money: 20, life: { value: 20, max: 45 }, defence: "dodge" },
      });
      const run = (method: string, ...input: unknown[]) =>
        gm.evaluate(([uuid, name, rest]) => void fromUuidSync(uuid)[name](...rest), [iara, method, input]);
      return { gm, iara, ogre, run, dialog: gm.locator(".escala-prompt") };
    }

    test("checks, items and their cards are legible and accessible @full", async ({ table }) => {
      const { gm, iara, ogre, run, dialog } = await stage(table);
      await target(gm, ogre);
      await run("rollAttribute", "agility");
      await inspect("check-dialog", dialog);
      await confirm(gm);
      await inspect("check-card", lastCard(gm));

      await run("rollAttribute", "strength");
      await dialog.locator('[name="opponent"]').selectOption(ogre);
      await confirm(gm);
      await lastCard(gm).locator('[data-escala="answer"]').click();
      await inspect("answer-dialog", dialog);
      await confirm(gm);
      await expect(lastCard(gm).locator(".verdict")).toBeVisible();
      await inspect("opposed-card", lastCard(gm));

      await giveCondition(gm, iara, "bleeding");
      await useItem(gm, iara, "Toque que cura", {});
      await inspect("use-dialog", dialog);
      await confirm(gm);
      await expectState(gm, iara, { conditions: [] });
      await inspect("use-card", lastCard(gm));

      await useItem(gm, iara, "Bola de fogo", {});
      await inspect("blast-dialog", dialog);
      await table.driver.closeWindows(gm);
      const loose = await attack(gm, { by: iara, with: "Lança de caça", at: [], dice: [] });
      await expect(loose.locator(".choices")).toBeVisible();
      await inspect("untargeted-card", loose);
    });

    test("an attack is legible and accessible from its dialog to its undo", async ({ table }) => {
      const { gm, iara, ogre, dialog } = await stage(table);
      await target(gm, ogre);
      await useItem(gm, iara, "Lança de caça", { location: "vitals" });
      await inspect("attack-dialog", dialog);
      await forceDice(gm, faces("d20: 20 4, d6: 5 4"));
      await confirm(gm);
      const card = lastCard(gm);
      await expect(card.locator('[data-choice="double"]')).toBeVisible();
      await inspect("critical-card", card);
      await card.locator('[data-choice="double"]').click();
      await expect(card.locator('[data-choice="rob"]')).toBeVisible();
      await inspect("defeat-card", card);
      await card.locator('[data-choice="rob"]').click();
      await inspect("loot-dialog", dialog);
      await confirm(gm);
      await expect(card.locator('[data-escala="rise"]')).toBeVisible();
      await card.locator('[data-escala="undo"]').click();
      await expectState(gm, ogre, { life: 20 });
      await inspect("undone-card", card);

      await attack(gm, { by: ogre, with: "Marreta", at: [iara], dice: [] });
      await inspect("defence-card", card);
    });

    test("effort, the tracker and ticks are legible and accessible @full", async ({ table }) => {
      const { gm, iara, ogre, run, dialog } = await stage(table, "battle");
      await startFight(gm, [ogre, iara]);
      await setSystem(gm, iara, { mana: { value: 0 } });
      const card = await attack(gm, { by: ogre, with: "Marreta", at: [iara], dice: faces("d20: 15 3 2, d8: 5 5 1 8") });
      await inspect("escape-card", card);
      await defence(card, "dodge").click();
      await expect(card.locator('[data-stage="decision"]').first()).toBeVisible();
      await inspect("resist-card", card);
      await defence(card, "resist").click();
      await expectState(gm, iara, { life: 0 });
      await inspect("passive-card", card);

      await giveCondition(gm, iara, "internalBleeding", { amount: 6 });
      await giveCondition(gm, ogre, "corroding", { amount: 2, rounds: 3 });
      await table.driver.nextTurn(gm);
      await expectState(gm, iara, { mortality: 6 });
      await gm.locator("#sidebar #combat").screenshot({ path: test.info().outputPath("tracker.png") });
      for (const [index, strip] of (await gm.locator("#sidebar .escala-status").all()).entries())
        await inspect(`strip-${index}`, strip);
      await table.driver.openSidebar(gm, "chat");
      await inspect("tick-card", lastCard(gm));
      await run("remedy", "internalBleeding");
      await inspect("warning-dialog", dialog);
      await table.driver.closeWindows(gm);
      await inspect("fainted-sheet", await openSheet(gm, iara));
    });

    test("persistence, sleep and the rules window are legible and accessible @full", async ({ table }) => {
      const { gm, iara, run, dialog } = await stage(table);
      await setSystem(gm, iara, { mana: { value: 0 } });
      await run("persist");
      await dialog.locator('[value="mixed"]').check();
      await expect(dialog.locator('[name="favoured"]')).toBeVisible();
      await inspect("persistence-dialog", dialog);
      await forceDice(gm, faces("d6: 1 2"));
      await confirm(gm);
      await inspect("persistence-card", lastCard(gm));

      await run("sleep");
      await inspect("sleep-dialog", dialog);
      await table.driver.closeWindows(gm);
      await addCreature(gm, { name: "Bento", player: gm });
      await (await table.driver.openSidebar(gm, "actors")).locator('[data-escala="partySleep"]').click();
      await inspect("party-dialog", dialog);
      await forceDice(gm, faces("d8: 2 8 5"));
      await confirm(gm);
      await table.driver.openSidebar(gm, "chat");
      await expectState(gm, iara, { energy: 8 });
      await inspect("sleep-card", lastCard(gm));

      await setSetting(gm, "switches", { complete: { resist: true } });
      await inspect("rules-window", await openRules(gm));
    });
  });
}
