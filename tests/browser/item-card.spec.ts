import { power, weapon } from "./support/fight.ts";
import { expect, type Locator, type Page, test } from "./support/index.ts";
import { effectOn, enter, field, itemRow, openSheet, openTab } from "./support/sheet.ts";
import { addCreature, setSetting } from "./support/world.ts";

async function openItem(page: Page, source: object): Promise<Locator> {
  return openSheet(page, await page.evaluate(async (data) => (await Item.create(data)).uuid, source));
}

const gear = (system: object, effects: object[] = []) => ({ name: "Thing", type: "gear", system, effects });
const mana = { cost: { amount: 2 } };

const SENTENCES: [object, string][] = [
  [weapon("Sword", { bonus: 1 }), "Attacks a target in melee and deals cutting damage by its user's Dexterity +1."],
  [
    weapon("Pike", { formula: "2d6", type: "piercing", bleeds: true }, { properties: ["pole"], attack: { bonus: 2 } }),
    "Attacks a target up to 2 m away, deals 2d6 piercing damage, and causes bleeding. Its attack check is Dexterity +2.",
  ],
  [
    power("Breath", { ...mana, area: { shape: "cone", metres: 6 }, damage: { formula: "3d6", halfOnMiss: true } }),
    "For 2 mana, attacks everyone in a cone of 6 m and deals 3d6 burning damage. A miss deals half.",
  ],
  [
    gear({ use: "healing", range: { key: "melee" }, healing: { formula: "2d4" }, cures: ["bleeding"] }),
    "Affects a target within reach, restores 2d4 life, and cures Bleeding. Each use spends one.",
  ],
  [
    gear({ protection: 2 }, [effectOn("attributes.strength.value", 3)]),
    "While equipped, adds 2 to protection and gives Strength +3.",
  ],
  [
    {
      name: "Bones",
      type: "trait",
      effects: [
        effectOn("against.piercing", "resistant", 5),
        effectOn("against.cutting", "resistant", 5),
        effectOn("immunities", "bleeding"),
      ],
    },
    "Halves piercing and cutting damage taken and gives immunity to the condition Bleeding.",
  ],
  [
    power("Bark", { use: "protection", ward: 3, rounds: 120, uses: { per: "fight" } }),
    "Once a fight, affects a target up to 10 m away and adds 3 to protection. Lasts 10 minutes.",
  ],
  [
    power("Fade", { use: "effect", inflicts: "own:invisible", rounds: 3, uses: { per: "fight", max: 2 } }),
    "Twice a fight, affects a target up to 10 m away and gives the condition Invisible. Lasts 3 rounds. Invisible: Attack +2; Dodge +4. Cannot be seen, but can be heard.",
  ],
  [gear({}), "Does nothing by itself."],
];

test("an item's sheet says what it will do @node", async ({ table }) => {
  const gm = await table.join("gm");
  for (const [source, sentence] of SENTENCES)
    await expect((await openItem(gm, source)).locator(".says")).toHaveText(sentence);
});

test("a plain sword is plain, and its extras are a click away @node", async ({ table }) => {
  const gm = await table.join("gm");
  const sheet = await openItem(gm, weapon("Sword", { formula: "1d8", type: "piercing", bleeds: true }));
  const blocks = sheet.locator("[data-block] h2");
  await expect(blocks).toHaveText(["Damage", "Weapon", "As a belonging"]);
  await expect(field(sheet, "ammunition")).toHaveCount(0);

  await sheet.getByRole("button", { name: "Attack check" }).click();
  await enter(field(sheet, "attack.bonus"), "2");
  await expect(sheet.locator(".says")).toContainText("Dexterity +2");
  await enter(field(sheet, "attack.bonus"), "");
  await expect(sheet.locator(".says")).not.toContainText("Dexterity");
  await expect(field(sheet, "attack.bonus"), "clearing a field does not take it away").toBeVisible();

  await setSetting(gm, "ruleset", "battle");
  await expect(sheet.locator(".says"), "these rules have no bleeding").not.toContainText("bleeding");
});

test("a row opens to its description, which is posted without its secrets @node", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player");
  const description = '<p>Hemp.</p><section class="secret" id="secret-a"><p>Cursed.</p></section>';
  const items = [{ ...gear({ description }), name: "Rope [[1d6]]" }];
  const sheet = await openSheet(player, await addCreature(gm, { name: "Ana", player, items }));
  await openTab(sheet, "gear");
  const row = itemRow(sheet, "Rope [[1d6]]");
  await expect(row).not.toContainText("Hemp.");
  await row.getByRole("button", { name: "Description of Rope" }).click();
  await expect(row.locator(".row-card")).toContainText(/Does nothing by itself\.\s*Hemp\.\s*Cursed\./);

  await row.getByRole("button", { name: "Post to chat" }).click();
  const card = table.driver.messages(gm).last();
  await expect(card).toContainText(/Rope \[\[1d6\]\][^]*Hemp\./);
  expect(await gm.evaluate(() => game.messages.contents.at(-1).content)).not.toContain("Cursed");
  await row.locator(".row-name").click();
  await expect(row.locator(".row-card")).toHaveCount(0);
});
