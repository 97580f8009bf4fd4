import { endFight, faces, giveCondition, setSystem, trackerRow } from "./support/combat.ts";
import { attack, defence, lastCard, power, weapon } from "./support/fight.ts";
import { expect, test, unusedDice } from "./support/index.ts";
import { openSheet } from "./support/sheet.ts";
import { addCreature, expectState, setSetting, startFight } from "./support/world.ts";

const CLUB = weapon("Club", { type: "blunt", formula: "10" });
const reaction = (step: string, benefit: string, cost = 1) =>
  power(`${step} ${benefit}`, {
    action: "reaction",
    use: "none",
    cost: { amount: cost },
    reaction: { step, benefit, amount: 4 },
  });

async function battle(table, hero: object) {
  const gm = await table.join("gm");
  await setSetting(gm, "ruleset", "battle");
  const player = await table.join("player");
  const system = { life: { value: 99, max: 99 }, ...hero.system };
  const ana = await addCreature(gm, { name: "Ana", player, at: [1, 1], ...hero, system });
  const orc = await addCreature(gm, { name: "Orc", at: [2, 1], items: [CLUB] });
  const swing = (dice: string) => attack(gm, { by: orc, with: "Club", at: [ana], dice: faces(dice) });
  const option = (name: string | RegExp) => lastCard(player).locator(".option", { hasText: name });
  return { gm, player, ana, orc, swing, option };
}

test("free uses show on the sheet and the tracker, go before energy, and come back with the next fight @full", async ({
  table,
}) => {
  const { gm, player, ana, orc, swing } = await battle(table, {
    scores: { strength: 5, dexterity: 10, constitution: 5 },
  });
  await startFight(gm, [orc, ana]);
  const sheet = await openSheet(player, ana);
  const expectFree = async (...left: number[]) => {
    await expect(sheet.locator("[data-effort] .value")).toHaveText(left.map(String));
    const free = '[data-part="move"], [data-part="dodge"], [data-part="resist"]';
    await expect(trackerRow(player, "Ana").locator(free)).toHaveText(left.map(String));
    // Between her turns, others see only what she has left to defend with.
    await expect(trackerRow(gm, "Ana").locator(free)).toHaveText(left.slice(1).map(String));
  };
  await expectFree(1, 2, 1);

  await swing("d20: 12 2 11");
  await defence(lastCard(player), "dodge").click();
  await expect(defence(lastCard(player), "resist")).toHaveText(/Free \(1 left\)\s+50% to soften it\s+avg. damage 7.5/);
  await defence(lastCard(player), "resist").click();
  await expectState(player, ana, { life: 94, energy: 15 });
  await expectFree(1, 1, 0);

  for (const energy of [15, 14]) {
    await giveCondition(gm, ana, "prone");
    await sheet.getByRole("button", { name: "Stand up" }).click();
    await player.getByRole("button", { name: "Do it anyway" }).click();
    await expectState(player, ana, { energy, conditions: [] });
    await expectFree(0, 1, 0);
  }

  await setSetting(gm, "switches", { battle: { resist: false } });
  await expectFree(0, 1);
  await endFight(gm);
  await startFight(gm, [orc, ana]);
  await expectFree(1, 2);
});

test("each kind of reaction is offered at its own step, and does what it says @full", async ({ table }) => {
  const benefits = ["bonus", "success", "protection", "negate"];
  const items = ["dodge", "resist"].flatMap((step) => benefits.map((benefit) => reaction(step, benefit)));
  const { gm, player, ana, swing, option } = await battle(table, { items, system: { energy: { value: 50, max: 50 } } });
  const cases = [
    ["d20: 12 8", ["dodge bonus"], 0, 1],
    ["d20: 12", ["dodge success"], 0, 1],
    ["d20: 12 2", ["dodge protection", "Take the blow"], 6, 1],
    ["d20: 12", ["dodge negate"], 0, 0],
    ["d20: 12 2 8", [/Escape\s+1/, "resist bonus"], 5, 2],
    ["d20: 12 2", [/Escape\s+1/, "resist success"], 5, 2],
    ["d20: 12 2 8", [/Escape\s+1/, "resist protection"], 6, 2],
    ["d20: 12 2", [/Escape\s+1/, "resist negate"], 0, 1],
  ];
  const state = { life: 99, energy: 50, mana: 10 };
  for (const [dice, clicks, damage, effort] of cases) {
    await swing(dice);
    await expect(option("dodge ")).toHaveCount(4);
    await expect(option(/resist \w/)).toHaveCount(0);
    for (const name of clicks) await option(name).click();
    Object.assign(state, { life: state.life - damage, energy: state.energy - effort, mana: state.mana - 1 });
    await expectState(player, ana, state);
    expect(await unusedDice(gm)).toEqual([]);
  }
});

test("what the GM waives costs nothing, Motivado pays for a reaction, and a spent NPC says why it stands @node", async ({
  table,
}) => {
  const { gm, player, ana, orc, swing, option } = await battle(table, {
    items: [reaction("dodge", "success", 5), CLUB],
    system: { mana: { value: 3 } },
  });
  const card = await swing("d20: 12");
  await expect(option("dodge success")).toContainText("Not enough to pay");
  await card.locator(".option", { hasText: "waives the cost" }).click();
  await expect(lastCard(player).locator("[data-verdict]")).toHaveText("Miss");
  await expect(lastCard(player)).toContainText("The GM waived the cost");

  await setSystem(gm, ana, { motivated: 1 });
  await swing("d20: 12");
  await option("1 Energy + Motivated").click();
  await expectState(player, ana, { life: 99, energy: 9, mana: 3 });
  await swing("d20: 12");
  await expect(option("dodge success")).toContainText("Not enough to pay");

  await setSystem(gm, orc, { energy: { value: 0 }, life: { value: 30, max: 30 } });
  await attack(gm, { from: player, by: ana, with: "Club", at: [orc], dice: faces("d20: 2") });
  await expectState(gm, orc, { life: 20 });
  await expect(lastCard(gm)).toContainText("No energy to pay for a defence");
});

test("a defender answers by keyboard, and the focus stays on the card as it is drawn again", async ({ table }) => {
  const { player, ana, swing } = await battle(table, { system: { lucky: 1 } });
  await swing("d20: 12 2");
  const card = lastCard(player);
  await defence(card, "none").focus();
  for (const role of ["textbox", "combobox", "checkbox"] as const) {
    await player.keyboard.press("Tab");
    await expect(card.getByRole(role)).toBeFocused();
  }
  await player.keyboard.press("Space");
  await expect(defence(card, "dodge")).toContainText("48% to be hit");
  await expect(card.getByRole("checkbox", { name: "Lucky" })).toBeFocused();

  await defence(card, "dodge").press("Enter");
  await expect(card.getByRole("button", { name: /Take the blow/ })).toBeVisible();
  await expect(card).toBeFocused();
  await card.getByRole("button", { name: /Take the blow/ }).press("Enter");
  await expectState(player, ana, { life: 89 });
});
