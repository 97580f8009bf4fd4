import { lastCard } from "./support/fight.ts";
import { expect, forceDice, type Locator, type Table, test } from "./support/index.ts";
import {
  addEffect,
  effectOn,
  enter,
  expectStored,
  field,
  openSheet,
  openTab,
  updateDocument,
} from "./support/sheet.ts";
import { addCreature, expectState, setSetting } from "./support/world.ts";

async function playerSheet(table: Table, options: object = {}, lang: "en" | "pt-BR" = "en") {
  const gm = await table.join("gm");
  const player = await table.join("player", { lang });
  const ana = await addCreature(gm, { name: "Ana", player, ...options });
  return { gm, player, ana, sheet: await openSheet(player, ana) };
}

function tooltip(sheet: Locator): Locator {
  return sheet.page().locator("#tooltip");
}

test("typed attributes give the pools, dice, stride and load, and each says where it comes from @full", async ({
  table,
}) => {
  const { gm, ana, sheet } = await playerSheet(table);
  for (const [key, score] of Object.entries({ strength: 10, constitution: 6, speed: 12, will: 3 }))
    await enter(field(sheet, `attributes.${key}.value`), String(score));
  await expectState(gm, ana, { life: 16, energy: 13, mana: 10 });
  await expect(field(sheet, "life.max")).toHaveAttribute("placeholder", "16");
  await expect(field(sheet, "stride")).toHaveAttribute("placeholder", "7");
  await expect(sheet.locator('[data-kind="unarmed"]')).toContainText("2d4+1");

  await field(sheet, "life.max").hover();
  await expect(tooltip(sheet)).toContainText("Base 10 · Constitution +6");
  await field(sheet, "stride").hover();
  await expect(tooltip(sheet)).toContainText("By size 5 · Speed +2");
  const gear = await openTab(sheet, "gear");
  await gear.getByRole("button", { name: "Lifts 100 kg" }).hover();
  await expect(tooltip(sheet)).toContainText("Strength 10 × 10");

  await enter(field(sheet, "stride"), "9");
  await expectStored(gm, ana, "stride", 9);
  await enter(field(sheet, "stride"), "");
  await expectStored(gm, ana, "stride", null);
});

test("a pool takes +5, -5 and =5, stays within its bounds, and keeps its value on nonsense @node", async ({
  table,
}) => {
  const { gm, player, ana, sheet } = await playerSheet(table, { scores: { constitution: 10 } });
  const life = field(sheet, "life.value");
  for (const [typed, value] of [
    ["-5", 15],
    ["+3", 18],
    ["=5", 5],
    ["12", 12],
    ["+99", 20],
    ["−7", 13],
  ] as const) {
    await enter(life, typed);
    await expectState(gm, ana, { life: value });
    await expect(life).toHaveValue(String(value));
  }
  const refusals = { lots: "“lots” is not a number.", "1,5": "must be a whole number", "": "Type +5 or -5" };
  for (const [typed, why] of Object.entries(refusals)) {
    await enter(life, typed);
    await expect(table.driver.notifications(player).filter({ hasText: why })).toContainText("The old value was kept");
    await expect(life).toHaveValue("13");
  }
  await expectState(gm, ana, { life: 13 });
});

for (const [lang, shown, total] of [
  ["en", "1.5", "0.3 kg"],
  ["pt-BR", "1,5", "0,3 kg"],
] as const) {
  test(`a decimal comma and a decimal point both work, and weights add up exactly (${lang}) @node`, async ({
    table,
  }) => {
    const items = ["Chalk", "Flint", "Wick"].map((name) => ({ name, type: "gear", system: { weight: 0.1 } }));
    const { gm, ana, sheet } = await playerSheet(table, { items }, lang);
    for (const [path, typed] of [
      ["height", "1,5"],
      ["reach", "1.5"],
    ]) {
      await enter(field(sheet, path), typed);
      await expectStored(gm, ana, path, 1.5);
      await expect(field(sheet, path)).toHaveValue(shown);
    }
    await expect((await openTab(sheet, "gear")).locator(".carried strong")).toHaveText(total);
  });
}

test("an effect shows beside the stored value, and ten edits later leaves it intact @full", async ({ table }) => {
  const { gm, player, ana, sheet } = await playerSheet(table, { scores: { strength: 7 } });
  const effects = await openTab(sheet, "effects");
  await effects.locator('[data-action="createEffect"]').click();
  const editor = player.locator(".escala-effect");
  await enter(editor.locator('[name="name"]'), "Strength");
  await editor.locator('[data-action="addModifier"]').click();
  await editor.getByLabel("What it changes").selectOption({ label: "Strength" });
  await enter(editor.getByLabel("Strength: value"), "2");
  await editor.locator('[data-action="close"]').click();
  const strength = sheet.locator('.attribute[data-key="strength"]');
  await expect(strength).toHaveText(/9\s+Strength\s+1d20\+9/);
  await expect(strength.locator("input")).toHaveValue("7");

  for (let money = 1; money <= 10; money++) await enter(field(sheet, "money"), String(money));
  await expectStored(gm, ana, "money", 10);
  await effects.getByRole("checkbox", { name: "Strength is on" }).click();
  await expect(strength).toContainText("1d20+7");
  await effects.getByRole("button", { name: "Delete Strength" }).click();
  await player.locator('dialog [data-action="yes"]').click();
  await expect(effects).toContainText("No effects.");
  await expectStored(gm, ana, "attributes.strength.value", 7);
});

test("an effect on a pool's maximum counts once, over a derived or a typed one @node", async ({ table }) => {
  const { gm, ana, sheet } = await playerSheet(table, { scores: { constitution: 4 } });
  await addEffect(gm, ana, effectOn("life.max", 5));
  await expect(field(sheet, "life.max")).toHaveAttribute("placeholder", "19");
  await enter(field(sheet, "life.max"), "30");
  await expect(sheet.locator('[data-pool="life"] .with-effects')).toHaveText("35");
  await expectStored(gm, ana, "life.max", 30);
});

test("scroll, focus, half-typed text and a draft outlive damage from the GM", async ({ table }) => {
  const items = Array.from({ length: 30 }, (_, n) => ({ name: `Skill ${n}`, type: "skill" }));
  const { gm, player, ana, sheet } = await playerSheet(table, { items });
  const hurt = async (life: number) => {
    await updateDocument(gm, ana, { "system.life.value": life });
    await expect(field(sheet, "life.value")).toHaveValue(String(life));
  };
  const main = sheet.locator('.tab[data-tab="main"]');
  await main.evaluate((tab) => tab.scrollTo(0, 300));
  await field(sheet, "attributes.strength.value").fill("4");
  await player.keyboard.press("Tab");
  await player.keyboard.press("Tab");
  await player.keyboard.type("1");
  await hurt(8);
  await player.keyboard.type("2");
  await expect(field(sheet, "attributes.dexterity.value")).toBeFocused();
  await expect(field(sheet, "attributes.dexterity.value")).toHaveValue("12");
  expect(await main.evaluate((tab) => tab.scrollTop)).toBe(300);

  const biography = (await openTab(sheet, "story")).locator('prose-mirror[name="system.biography"]');
  await biography.hover();
  await biography.locator("button.toggle").click();
  await biography.locator("[contenteditable=true]").pressSequentially("Born by the river");
  await hurt(5);
  await expect(biography).toContainText("Born by the river");
  await sheet.locator('[data-action="close"]').click();
  await expect(sheet).toHaveCount(0);
  await expect.poll(() => gm.evaluate((id) => fromUuidSync(id).system.biography, ana)).toContain("Born by the river");
  await expectStored(gm, ana, "attributes.dexterity.value", 12);
  await expectState(gm, ana, { life: 5 });
});

test("Shift-click rolls at once, and so does the keyboard @full", async ({ table }) => {
  const { gm, player, sheet } = await playerSheet(table, { scores: { agility: 4 } });
  const agility = sheet.locator('[data-action="rollAttribute"][data-attribute="agility"]');
  await forceDice(player, [
    [20, 9],
    [20, 16],
  ]);
  await agility.click({ modifiers: ["Shift"] });
  await expect(lastCard(gm).locator(".total")).toHaveText("13");
  await agility.press("Enter");
  await expect(player.locator(".escala-check-dialog :focus")).toBeVisible();
  await player.keyboard.press("Enter");
  await expect(lastCard(gm).locator(".result")).toHaveText(/20\s+Success/);
});

test("under Batalha a player types modifiers, which are stored as scores @node", async ({ table }) => {
  const { gm, ana, sheet } = await playerSheet(table, { scores: { strength: 7 } });
  await setSetting(gm, "ruleset", "battle");
  await expect(field(sheet, "attributes.strength.value")).toHaveValue("+1");
  await expect(field(sheet, "attributes.agility.value")).toHaveCount(0);
  await enter(field(sheet, "attributes.wisdom.value"), "+3");
  await expectStored(gm, ana, "attributes.wisdom.value", 15);
  await expectStored(gm, ana, "attributes.strength.value", 7);
  await enter(field(sheet, "attributes.strength.value"), "+2");
  await expectStored(gm, ana, "attributes.strength.value", 12);
  await enter(field(sheet, "attributes.strength.value"), "+1");
  await expectStored(gm, ana, "attributes.strength.value", 7);
});

test("a limited user sees only name, portrait and public text; an observer looks and cannot edit @node", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player");
  const biography = '<p>Keeps the toll.</p><section class="secret"><p>Fears geese.</p></section>';
  const system = { biography, notes: "<p>Has the key.</p>", life: { value: 47, max: 47 } };
  const ogre = await addCreature(gm, { name: "Ogre", system, items: [{ name: "Club", type: "weapon" }] });
  const permit = async (level: number) => {
    await updateDocument(gm, ogre, { "ownership.default": level });
    await player.waitForFunction(([id, now]) => fromUuidSync(id)?.permission === now, [ogre, level]);
    return openSheet(player, ogre);
  };
  const content = (await permit(1)).locator(".window-content");
  await expect(content).toHaveText(/^\s*Ogre\s+Keeps the toll\.\s*$/);
  expect(await content.innerHTML()).not.toMatch(/geese|key\.|47|Club/);

  const sheet = await permit(2);
  await expect(field(sheet, "life.value")).toHaveValue("47");
  await expect(field(sheet, "life.value")).toBeDisabled();
  await expect(sheet.locator('[data-attribute="strength"]')).toBeDisabled();
  await expect(await openTab(sheet, "story")).toContainText("Keeps the toll.");
  expect(await content.innerHTML()).not.toMatch(/geese|Has the key/);
});
