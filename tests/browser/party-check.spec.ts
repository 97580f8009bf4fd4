import { lastCard } from "./support/fight.ts";
import { expect, forceDice, type Locator, type Page, type Table, test } from "./support/index.ts";
import { expectPresentable, LOOKS } from "./support/look.ts";
import { addCreature, cards } from "./support/world.ts";

const ATHLETICS = { name: "Athletics", type: "skill", system: { attribute: "strength", bonus: 3 } };
const LORE = { name: "Lore", type: "skill", system: { attribute: "intelligence", bonus: 9 } };
const SHIFT = { modifiers: ["Shift"] };

async function openRequest(table: Table, gm: Page): Promise<Locator> {
  await (await table.driver.openSidebar(gm, "actors")).locator('[data-escala="partyCheck"]').click();
  await table.driver.openSidebar(gm, "chat");
  return gm.locator(".escala-party-dialog");
}

const member = (page: Page, name: string) => lastCard(page).locator(".card-section", { hasText: name });

test("the GM asks the party for a check, each player rolls their own, and one card gathers the results @node", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const [player, other] = [await table.join("player"), await table.join("player2")];
  await addCreature(gm, { name: "Ana", player, scores: { strength: 6 }, items: [ATHLETICS, LORE] });
  await addCreature(gm, { name: "Bia", player: other, scores: { strength: 2 } });
  await addCreature(gm, { name: "Cid", player: other });
  await addCreature(gm, { name: "Orc" });
  await expect((await table.driver.openSidebar(player, "actors")).locator("[data-escala]")).toHaveText(["The party"]);
  await table.driver.openSidebar(player, "chat");

  const dialog = await openRequest(table, gm);
  await dialog.getByRole("button", { name: "15 Easy" }).click();
  await expect(dialog.locator(".ledger li")).toHaveText([/Ana\s+60%/, /Bia\s+40%/, /Cid\s+30%/]);
  await dialog.getByLabel("Cid").uncheck();
  await dialog.locator("[type=submit]").click();

  await expect(lastCard(player).locator('[data-escala="roll"]')).toHaveCount(1);
  await forceDice(gm, [
    [20, 6],
    [20, 12],
  ]);
  await member(player, "Ana").locator('[data-escala="roll"]').click();
  const answer = player.locator(".escala-answer-dialog");
  await expect(answer.locator('[name="with"] option')).toHaveText(["Strength", "Athletics"]);
  await answer.locator('[name="with"]').selectOption({ label: "Athletics" });
  await expect(answer.locator(".prompt-status")).toContainText("75%");
  await answer.locator("[type=submit]").click();
  await expect(member(other, "Ana")).toContainText(/Success\s+15/);

  await member(gm, "Bia").locator('[data-escala="roll"]').click(SHIFT);
  await expect(member(other, "Bia")).toContainText(/Failure\s+14/);
  await expect(lastCard(other).locator(".tally")).toContainText("Passed: 1 of 2");
  await expect(lastCard(other).locator('[data-escala="roll"]')).toHaveCount(0);
  await expect(cards(gm)).toHaveCount(1);
});

test("a secret check gives the player a button, and neither difficulty, odds nor result @node", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player");
  await addCreature(gm, { name: "Ana", player });
  await addCreature(gm, { name: "Bia", player });
  await gm.evaluate(() =>
    game.system.api.requestCheck({ attribute: "will", difficulty: 13, secret: true, fast: true }).then(() => {}),
  );
  await forceDice(gm, [[20, 17]]);
  await member(player, "Ana").locator('[data-escala="roll"]').click();
  await expect(player.locator(".escala-answer-dialog")).not.toContainText(/%|13/);
  await player.locator(".escala-answer-dialog [type=submit]").click();
  await expect(member(gm, "Ana")).toContainText(/Success\s+17/);
  await expect(lastCard(player).locator('[data-escala="roll"]')).toHaveCount(1);
  await expect(lastCard(player)).not.toContainText(/\d|Success/);
});

test("two clicks on one character's button roll once @node", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player");
  await addCreature(gm, { name: "Ana", player });
  await gm.evaluate(() => game.system.api.requestCheck({ fast: true }).then(() => {}));
  // Kept in hand, so that the second click comes from a card that has not heard of the first.
  const stale = await lastCard(player).locator('[data-escala="roll"]').elementHandle();
  await lastCard(gm).locator('[data-escala="roll"]').click(SHIFT);
  await expect(lastCard(gm).locator("[data-line]")).toHaveCount(1);
  await stale.dispatchEvent("click", { shiftKey: true });
  await expect(table.driver.notifications(player)).toContainText(/already/i);
  await expect(lastCard(gm).locator("[data-line]")).toHaveCount(1);
});

test("the dialog says why it cannot ask @node", async ({ table }) => {
  const gm = await table.join("gm");
  await openRequest(table, gm);
  await expect(table.driver.notifications(gm)).toContainText("no characters");
  await addCreature(gm, { name: "Ana", player: gm });
  const dialog = await openRequest(table, gm);
  await dialog.locator('[name="difficulty"]').fill("tough");
  await expect(dialog.locator('[name="difficulty"]')).toHaveAttribute("aria-invalid", "true");
  await dialog.locator('[name="difficulty"]').fill("12");
  await dialog.getByLabel("Ana").uncheck();
  await dialog.locator("[type=submit]").click();
  await expect(dialog.locator(".prompt-status")).toHaveText("Tick at least one character.");
  await expect(cards(gm)).toHaveCount(0);
});

for (const look of LOOKS) {
  test(`the party check is legible and accessible (${look.lang}, ${look.theme}) @full`, async ({ table }) => {
    const gm = await table.join("gm", look);
    for (const name of ["Ana", "Maria Auxiliadora dos Prazeres"])
      await addCreature(gm, { name, player: gm, items: [ATHLETICS] });
    const dialog = await openRequest(table, gm);
    await expectPresentable(dialog);
    await dialog.locator("[type=submit]").click();
    await member(gm, "Ana").locator('[data-escala="roll"]').click();
    await expectPresentable(gm.locator(".escala-answer-dialog"));
    await gm.locator(".escala-answer-dialog [type=submit]").click();
    await expect(lastCard(gm).locator("[data-line]")).toHaveCount(1);
    await expectPresentable(lastCard(gm));
  });
}
