import { confirm, faces } from "./support/combat.ts";
import { attack, cardOn, defence, lastCard, line, weapon } from "./support/fight.ts";
import { expect, forceDice, test } from "./support/index.ts";
import { expectPresentable, LOOKS } from "./support/look.ts";
import { openSheet, openTab } from "./support/sheet.ts";
import { dialog } from "./support/space.ts";
import { addCreature, expectState } from "./support/world.ts";

const AXE = weapon("Machado", { formula: "1d8" });

/** Outside `npm test` it also leaves a picture in test-results. */
async function inspect(name: string, part): Promise<void> {
  await part.page().mouse.move(0, 0);
  await expect(async () => {
    if (!test.info().project.use.quick) await part.screenshot({ path: test.info().outputPath(`${name}.png`) });
    await expectPresentable(part);
  }).toPass();
}

for (const look of LOOKS) {
  test(`a player defends with a bonus and amends, and the GM overrules and undoes (${look.lang}, ${look.theme}) @full`, async ({
    table,
  }) => {
    const [gm, player] = [await table.join("gm", look), await table.join("player", look)];
    const ana = await addCreature(gm, { name: "Ana", player, at: [1, 1], system: { life: { value: 10, max: 10 } } });
    const orc = await addCreature(gm, { name: "Orc", at: [2, 1], items: [AXE] });
    await attack(gm, { by: orc, with: "Machado", at: [ana], dice: faces("d20: 14 4 9, d8: 6") });
    const id = await gm.evaluate(() => game.messages.contents.at(-1).id);
    const [own, told] = [cardOn(player, id), cardOn(gm, id)];

    const [bonus, chance] = [own.locator('[data-field="bonus"]'), defence(own, "dodge").locator(".chance")];
    await bonus.fill("2x");
    await defence(own, "dodge").click();
    await expect(bonus).toHaveAttribute("aria-invalid", "true");
    const plain = await chance.textContent();
    await bonus.fill("+2");
    await own.locator('[data-field="twice"]').selectOption("better");
    await expect(chance).not.toHaveText(plain);
    await inspect("defence", own);
    await defence(own, "dodge").click();
    await expect(line(own, "Defence.dodge")).toHaveText("11");
    await expectState(gm, ana, { life: 4 });

    await own.locator('[data-escala="amend"]').click();
    await dialog(player, "amend").locator("input:focus").fill("3");
    await expect(dialog(player, "amend").locator(".prompt-status")).toHaveText("Total: 11 → 14");
    await inspect("amend-player", dialog(player, "amend"));
    await confirm(player);
    await expectState(gm, ana, { life: 10 });

    await told.locator('[data-escala="amend"]').click();
    await inspect("amend-gm", dialog(gm, "amend"));
    await dialog(gm, "amend").locator('[value="result"]').check();
    await dialog(gm, "amend").locator("select").selectOption("hit");
    await dialog(gm, "amend").locator("input[type=text]").fill("7");
    await inspect("ruling", dialog(gm, "amend"));
    await confirm(gm);
    await expectState(gm, ana, { life: 3 });
    await expect(own.locator(".amendments li")).toHaveCount(3);
    await inspect("amended", own);

    const felling = await attack(gm, { by: orc, with: "Machado", at: [ana], dice: [] });
    await forceDice(gm, faces("d20: 14, d8: 4"));
    await defence(lastCard(player), "none").click();
    await felling.locator('[data-choice="kill"]').click();
    await expectState(gm, ana, { conditions: ["dead", "fallen"] });
    await told.locator('[data-escala="amend"]').click();
    await dialog(gm, "amend").locator('[value="result"]').check();
    await dialog(gm, "amend").locator("input[type=text]").fill("1");
    await dialog(gm, "amend").locator("[type=submit]").click();
    await expect(dialog(gm, "losses").locator("li")).toHaveCount(1);
    await inspect("losses", dialog(gm, "losses"));
    await gm.keyboard.press("Escape");
    await told.locator('[data-escala="undo"]').click();
    await expect(dialog(gm, "undo").locator("li")).toHaveCount(2);
    await inspect("undo", dialog(gm, "undo"));
    await confirm(gm);
    await expectState(gm, ana, { life: 6, conditions: [] });
  });
}

test("a reroll that may take back a kill says so first, and the sheet makes every check roll twice @node", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const ana = await addCreature(gm, {
    name: "Ana",
    at: [1, 1],
    system: { life: { value: 5, max: 5 }, defence: "dodge" },
  });
  const orc = await addCreature(gm, { name: "Orc", at: [2, 1], items: [AXE] });
  const sheet = await openTab(await openSheet(gm, ana), "effects");
  await sheet.locator('[name="system.bonuses.twice"]').selectOption("-1");
  await expect.poll(() => gm.evaluate((uuid) => fromUuidSync(uuid).system.bonuses.twice, ana)).toBe(-1);
  const card = await attack(gm, { by: orc, with: "Machado", at: [ana], dice: faces("d20: 14 18 3, d8: 6") });
  await expect(line(card, "Defence.dodge")).toHaveText("3");
  await card.locator('[data-choice="kill"]').click();
  await expectState(gm, ana, { conditions: ["dead", "fallen"] });

  await card.locator('[data-escala="amend"]').click();
  await dialog(gm, "amend").locator('[name$="Reroll"]').check();
  await dialog(gm, "amend").locator("[type=submit]").click();
  await expect(dialog(gm, "losses").locator("li")).toHaveText(["The victor's choice on Machado (Orc) → Ana"]);
  await expect(dialog(gm, "losses")).toContainText("if the new dice");
  await forceDice(gm, faces("d20: 2"));
  await confirm(gm);
  await expectState(gm, ana, { life: 5, conditions: [] });
});
