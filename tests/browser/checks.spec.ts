import { lastCard } from "./support/fight.ts";
import { expect, forceDice, test } from "./support/index.ts";
import { addCreature, cards, setSetting, target, useItem } from "./support/world.ts";

function roll(page, uuid: string, attribute: string, options: object = {}) {
  return page.evaluate(([id, key, how]) => void fromUuidSync(id).rollAttribute(key, how), [uuid, attribute, options]);
}

test("the dialog shows the exact chance as it is filled in, and the card names each modifier", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player", { lang: "pt-BR" });
  const ana = await addCreature(gm, { name: "Ana", player, at: [1, 1], scores: { strength: 7 } });
  await target(player, await addCreature(gm, { name: "Rat", at: [2, 1], system: { size: "mini" } }));
  await roll(player, ana, "strength");
  const dialog = player.locator(".escala-check-dialog");
  await dialog.getByRole("checkbox", { name: "Tamanho maior" }).check();
  await expect(dialog.locator(".odds")).toHaveText(/1d20\+9\s+50%/);
  await dialog.getByRole("button", { name: "15 Fácil" }).click();
  await expect(dialog.locator(".chance")).toHaveText("75%");
  await dialog.getByRole("checkbox", { name: "Tamanho maior" }).uncheck();
  await expect(dialog.locator(".chance")).toHaveText("65%");
  await dialog.locator('[name="bonus"]').fill("1,5");
  await expect(dialog.locator(".prompt-status")).toHaveText("“1,5” precisa ser um número inteiro.");
  await dialog.locator('[name="bonus"]').fill("−2");
  await expect(dialog.locator(".odds")).toHaveText(/1d20\+5\s+55%/);
  await forceDice(player, [[20, 10]]);
  await dialog.locator('[name="bonus"]').press("Enter");

  await expect(lastCard(player).locator(".result")).toHaveText(/15\s+Sucesso\s+Dificuldade 15/);
  await expect(lastCard(gm).locator(".ledger > li")).toHaveText([/1d20\+5\s*10/, /Strength\s*\+7/, /Other bonus\s+−2/]);
  await lastCard(gm).locator(".card-header .rule-link").click();
  await expect(gm.locator(".application", { hasText: "natural 20" })).toBeVisible();
});

test("each check mode rolls its own dice, and a skill adds its bonus @node", async ({ table }) => {
  const gm = await table.join("gm");
  const stealth = { name: "Stealth", type: "skill", system: { attribute: "agility", bonus: 3, serves: ["stealth"] } };
  const ana = await addCreature(gm, {
    name: "Ana",
    at: [1, 1],
    scores: { strength: 25, agility: -2, dexterity: 12 },
    items: [stealth],
  });
  const cases = [
    ["complete", "strength", [[20, 1]], "1d20+25", /26\s+Fumble/],
    [
      "numbers",
      "strength",
      [
        [20, 3],
        [20, 20],
      ],
      "2d20kh+25",
      /45\s+Critical success/,
    ],
    ["numbers", "speed", [[4, 4]], "1d4-10", /−6\s+Failure/],
    ["battle", "agility", [[20, 13]], "1d20+2", /15\s+Success\s+Difficulty 15/],
  ];
  for (const [ruleset, attribute, dice, formula, result] of cases) {
    await setSetting(gm, "ruleset", ruleset);
    await forceDice(gm, dice);
    await roll(gm, ana, attribute, { fast: true });
    await expect(lastCard(gm).locator(".dice .name")).toHaveText(formula);
    await expect(lastCard(gm).locator(".result")).toHaveText(result);
  }

  await setSetting(gm, "ruleset", "complete");
  await target(gm, await addCreature(gm, { name: "Giant", at: [5, 5], system: { size: "giant" } }));
  await useItem(gm, ana, "Stealth", {});
  const dialog = gm.locator(".escala-check-dialog");
  await dialog.locator('[data-modifier="smaller"] input').check();
  await expect(dialog.locator(".formula")).toHaveText("1d20-5");
  await dialog.getByLabel(/everyday task/).check();
  await expect(dialog.locator(".formula")).toHaveText("1d20+1");
});

test("each owner rolls their side of an opposed check on one card, and a tie goes to who resists @node", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const [first, second] = [await table.join("player"), await table.join("player2")];
  const ana = await addCreature(gm, { name: "Ana", player: first, at: [1, 1], scores: { strength: 6 } });
  const bia = await addCreature(gm, { name: "Bia", player: second, at: [2, 1], scores: { strength: 4 } });
  await target(first, bia);
  await roll(first, ana, "strength");
  const dialog = first.locator(".escala-check-dialog");
  await dialog.locator('[name="opponent"]').selectOption({ label: "Bia" });
  await expect(dialog.locator(".chance")).toHaveText("57.25%");
  await forceDice(first, [[20, 9]]);
  await dialog.locator("[type=submit]").click();
  await expect(lastCard(first)).toContainText("Waiting for Bia.");

  await forceDice(second, [[20, 11]]);
  await lastCard(second).getByRole("button", { name: "Roll Strength for Bia" }).click();
  await expect(second.locator(".escala-answer-dialog .chance")).toHaveText("50%");
  await second.locator(".escala-answer-dialog [type=submit]").click();
  for (const page of [gm, first, second]) {
    await expect(lastCard(page).locator(".total")).toHaveText(["15", "15"]);
    await expect(lastCard(page).locator(".verdict")).toHaveText("A tie: Bia resists.");
  }
  await expect(cards(gm).filter({ hasText: "Opposed check" })).toHaveCount(1);
});
