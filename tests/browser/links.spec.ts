import { lastCard } from "./support/fight.ts";
import { expect, forceDice, type Locator, type Page, test } from "./support/index.ts";
import { expectPresentable, LOOKS } from "./support/look.ts";
import { openSheet, openTab } from "./support/sheet.ts";
import { addCreature, expectState, setSetting } from "./support/world.ts";

const SHIFT = { modifiers: ["Shift"] };

function writeJournal(gm: Page, lines: string[]): Promise<string> {
  const content = lines.map((line) => `<p>${line}</p>`).join("");
  return gm.evaluate(async (html) => {
    const pages = [{ name: "Traps", type: "text", text: { content: html } }];
    return (await JournalEntry.create({ name: "Notes", pages, ownership: { default: 2 } })).uuid;
  }, content);
}

async function read(page: Page, journal: string): Promise<Locator> {
  return (await openSheet(page, journal)).locator(".journal-page-content");
}

test("links are worded in the reader's language and ruleset, and what cannot be read says why @node", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player", { lang: "pt-BR" });
  const unreadable = {
    "[[/check luck]]": "“luck” is not an attribute",
    "[[/check will soon]]": "“soon” is not a difficulty",
    "[[/damage 99999d99999 blunt]]": "“99999d99999” is too large",
    "[[/damage 2d6 frost]]": "“frost” is not a type of damage",
    "[[/condition prone amount=2]]": "Prone deals no damage a round",
  };
  const journal = await writeJournal(gm, [
    "[[/check strength]]",
    "[[/check Agility very hard]]",
    "[[/check will 12]]{Hold &lt;b&gt;fast}",
    "[[/damage 2d6 + 1 burning]]",
    "[[/condition bleeding 3 amount=2]]",
    ...Object.keys(unreadable),
  ]);
  await expect((await read(gm, journal)).locator("p")).toContainText([
    "Strength check",
    "Agility check (30)",
    "Hold <b>fast",
    "2d6+1 (Burning)",
    "Bleeding (2 a round, 3 rounds)",
    ...Object.entries(unreadable).map((parts) => parts.join(" ")),
  ]);
  await setSetting(gm, "ruleset", "numbers");
  await player.waitForFunction(() => game.system.api.ruleset().mode === "tier");
  await expect((await read(player, journal)).locator("p").nth(1)).toHaveText("Teste de Mobilidade (25)");
});

test("a player's links roll for their character and give it conditions, by mouse or keyboard @full", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player");
  const journal = await writeJournal(gm, ["[[/check strength easy]] [[/condition bleeding 3 amount=2]]"]);
  const [check, bleed] = await (await read(player, journal)).getByRole("button").all();
  await check.click();
  await expect(table.driver.notifications(player)).toContainText("Select a token first");

  const ana = await addCreature(gm, { name: "Ana", player, scores: { strength: 4 } });
  await forceDice(player, [[20, 11]]);
  await check.press("Enter");
  await expect(player.locator('.escala-check-dialog [name="difficulty"]')).toHaveValue("15");
  await player.locator(".escala-check-dialog [type=submit]").click();
  await expect(lastCard(gm).locator(".result")).toHaveAttribute("data-outcome", "success");

  await bleed.click();
  await expectState(gm, ana, { conditions: ["bleeding"], amounts: { bleeding: 2 }, rounds: { bleeding: 3 } });
  await lastCard(player).locator('[data-escala="undo"]').click();
  await expectState(gm, ana, { conditions: [] });
});

test("the GM's links deal a trap's damage to the selected token, and ask the party @node", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player");
  const ana = await addCreature(gm, { name: "Ana", player, at: [1, 1] });
  const journal = await writeJournal(gm, ["[[/damage 1d6+2 blunt]] [[/check agility 12]]"]);
  await gm.evaluate(() => void canvas.tokens.placeables[0].control());
  const page = await read(gm, journal);
  await forceDice(gm, [[6, 4]]);
  await page.getByRole("button", { name: "1d6+2 (Blunt)" }).click();
  await lastCard(gm).locator('[data-scale="half"]').click();
  await expectState(player, ana, { life: 7 });

  await page.getByRole("button", { name: "Ask the party for a check" }).click(SHIFT);
  await expect(lastCard(player)).toContainText("Agility check");
  await expect(lastCard(player).locator(".tally")).toContainText("12");
});

test("a link works on a sheet that the player may only read @node", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player");
  await addCreature(gm, { name: "Ana", player });
  const sphinx = await gm.evaluate(async () => {
    const system = { biography: "<p>[[/check intelligence 20]]</p>" };
    return (await Actor.create({ name: "Sphinx", type: "npc", system, ownership: { default: 2 } })).uuid;
  });
  const story = await openTab(await openSheet(player, sphinx), "story");
  await story.getByRole("button", { name: "Intelligence check (20)" }).click(SHIFT);
  await expect(lastCard(gm).locator(".card-subtitle")).toHaveText("Ana");
});

for (const look of LOOKS) {
  test(`links are legible and accessible (${look.lang}, ${look.theme}) @full`, async ({ table }) => {
    const gm = await table.join("gm", look);
    const page = await read(
      gm,
      await writeJournal(gm, ["[[/check speed hard]], [[/damage 1d4 electric]], [[/condition asleep 1]]"]),
    );
    await expect(page.locator(".escala-link")).toHaveCount(3);
    await expectPresentable(page);
  });
}
