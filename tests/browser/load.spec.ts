import { confirm, faces } from "./support/combat.ts";
import { lastCard } from "./support/fight.ts";
import { expect, forceDice, type Table, test } from "./support/index.ts";
import { openSheet, openTab } from "./support/sheet.ts";
import { dialog, expectRulePage } from "./support/space.ts";
import { addCreature, cards } from "./support/world.ts";

/** Bento lifts 100 kg and carries 50. */
async function porter(table: Table, anvil: number) {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player")]);
  const items = [
    { name: "Anvil", type: "gear", system: { weight: anvil } },
    { name: "Nail", type: "gear", system: { weight: 0.1, quantity: 3 } },
  ];
  const sheet = await openSheet(
    player,
    await addCreature(gm, { name: "Bento", player, scores: { strength: 10 }, items }),
  );
  return { gm, player, sheet, form: dialog(player, "lift") };
}

test("the dialog says when no check is needed, adds the three factors, and flags the implausible @full", async ({
  table,
}) => {
  const { gm, player, sheet, form } = await porter(table, 40);
  await sheet.getByRole("button", { name: "Lift", exact: true }).click();
  const [weight, verdict, status] = ['[name="weight"]', "[data-verdict]", ".prompt-status"].map((part) =>
    form.locator(part),
  );
  await expect(status).toHaveText("Type a weight, or pick an item.");
  await form.locator('[name="burden"]').selectOption({ label: "Anvil (40 kg)" });
  await expect(verdict).toHaveText("No check");
  await weight.fill("58");
  await expect(status).toHaveText("It is within the limit, so it just works.");
  await form.getByLabel("Carry").check();
  await expect(verdict).toHaveText("Difficulty 8");
  await expect(status).toHaveText("Chance of success: 95%");
  for (const [factor, difficulty] of Object.entries({ urgency: 13, complexity: 18, realism: 23 })) {
    await form.locator(`[name="${factor}"]`).check();
    await expect(verdict).toHaveText(`Difficulty ${difficulty}`);
  }
  await expect(status).toHaveText("Chance of success: 40%");
  await form.getByLabel("Throw").first().check();
  await expect(form).toContainText("Only thrown and improvised weapons attack");

  await weight.fill("100,5");
  await expect(form.locator(".warning")).toContainText("implausible");
  await form.locator(".warning .rule-link").click();
  await expectRulePage(player, "Load");
  await player.locator('.journal-sheet [data-action="close"]').click();
  for (const nonsense of ["heavy", "-3"]) {
    await weight.fill(nonsense);
    await form.locator("[type=submit]").click();
    await expect(weight).toHaveAttribute("aria-invalid", "true");
  }
  await weight.fill("50");
  await confirm(player);
  await expect(cards(gm)).toHaveCount(0);
});

test("an overloaded inventory offers its check, and the card names each outcome @node", async ({ table }) => {
  const { gm, player, sheet, form } = await porter(table, 64.7);
  const load = (await openTab(sheet, "gear")).locator(".load");
  await expect(load).toContainText(/65 kg.*100 kg.*50 kg.*50 kg/s);
  for (const [face, outcome, follows] of [
    [20, "critical", "Done, with something extra"],
    [5, "success", "Done, despite the strain."],
    [4, "failure", "Not done"],
    [1, "fumble", "It goes wrong"],
  ] as const) {
    await load.getByRole("button", { name: "Strength check" }).click();
    await expect(form.locator("[data-verdict]")).toHaveText("Difficulty 15");
    await forceDice(player, faces(`d20: ${face}`));
    await confirm(player);
    await expect(lastCard(gm).locator(".result")).toHaveAttribute("data-outcome", outcome);
    await expect(lastCard(gm).locator(".card-title")).toHaveText("Carrying 65 kg");
    await expect(lastCard(gm)).toContainText(follows);
  }
});
