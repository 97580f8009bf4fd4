import { faces } from "./support/combat.ts";
import { attack, defence, lastCard, line, power, weapon } from "./support/fight.ts";
import { expect, forceDice, test, unusedDice } from "./support/index.ts";
import { addCreature, cards, expectState, setSetting, startFight, stateOf, target, useItem } from "./support/world.ts";

const SWORD = weapon("Sword", { type: "cutting", formula: "1d8+2" });
const CLUB = weapon("Club", { type: "blunt", formula: "2d6" });

async function heroAndOgre(table, { hero = {}, ogre = {}, lang = "en" } = {}) {
  const gm = await table.join("gm");
  const player = await table.join("player", { lang });
  const ana = await addCreature(gm, {
    name: "Ana",
    player,
    at: [2, 2],
    scores: { dexterity: 5, agility: 4, constitution: 4 },
    items: [SWORD],
    ...hero,
  });
  const brute = await addCreature(gm, {
    name: "Ogre",
    at: [3, 2],
    scores: { dexterity: 3, agility: 1, strength: 10 },
    items: [CLUB],
    ...ogre,
    system: { size: "large", life: { value: 30, max: 30 }, defence: "dodge", ...ogre.system },
  });
  return { gm, player, ana, ogre: brute };
}

test("a player's Shift-click hits an NPC on one card, which keeps the NPC's numbers secret @node", async ({
  table,
}) => {
  const { gm, player, ana, ogre } = await heroAndOgre(table);
  await startFight(gm, [ana, ogre]);
  const card = await attack(gm, {
    from: player,
    by: ana,
    with: "Sword",
    at: [ogre],
    dice: [
      [20, 12],
      [20, 9],
      [8, 6],
    ],
  });
  await expect(card.locator(".result .total")).toHaveText("8");
  await expect(line(card, "Step.attack")).toHaveText("17");
  await expect(line(card, "Defence.dodge")).toHaveText("10");
  await expectState(player, ogre, { life: 22 });
  await expect(line(lastCard(gm), "life")).toHaveText("30 → 22");
  await expect(line(card, "life")).toHaveCount(0);
  await expect(card).not.toContainText("1d20+1");
  await expect(card.locator('[data-escala="undo"]')).toHaveCount(0);
  await expect(cards(gm)).toHaveCount(1);
  const stored = await gm.evaluate(() => JSON.stringify(game.messages.find(({ type }) => type === "attack")).length);
  expect(stored).toBeLessThan(6000);

  // The action is spent, so the next Shift-click asks first, and still allows it.
  await useItem(player, ana, "Sword");
  const dialog = player.locator(".escala-attack-dialog");
  await expect(dialog).toContainText("Ana has no action left this round.");
  await expect(dialog.locator(".prompt-status")).toBeEmpty();
  await forceDice(gm, [
    [20, 4],
    [20, 8],
  ]);
  await dialog.getByRole("button", { name: "Attack anyway" }).click();
  await expect(lastCard(player).locator("[data-verdict]")).toHaveText("Miss");
  await expectState(gm, ogre, { life: 22 });
});

test("a player sees the odds of each defence, unticks a modifier, and answers in one click @node", async ({
  table,
}) => {
  const shield = { name: "Shield", type: "gear", system: { blockBonus: 2, protection: 1 } };
  const { gm, player, ana, ogre } = await heroAndOgre(table, { hero: { items: [shield] }, lang: "pt-BR" });
  await attack(gm, {
    by: ogre,
    with: "Club",
    at: [ana],
    dice: [
      [6, 5],
      [6, 6],
      [4, 2],
    ],
  });
  const card = lastCard(player);
  // 1d20+3 against 1d20+4+1, with naturals: 159 of the 400 pairs hit.
  await expect(defence(card, "dodge")).toContainText("39,75%");
  await expect(defence(card, "none")).toContainText("100%");
  await card.getByRole("checkbox", { name: "Tamanho menor" }).click();
  await expect(defence(card, "dodge")).toContainText("43,75%");
  await defence(card, "block").click();
  // 11 and 1 for impact, less 1d4 and the shield, less its protection.
  await expectState(player, ana, { life: 14 - 7 });
  await expect(line(card, "Defence.block")).toHaveText("−4");
  await expect(line(card, "life")).toHaveText("14 → 7");
  expect(await unusedDice(gm)).toEqual([]);

  await setSetting(gm, "npcOdds", "never");
  await attack(gm, { by: ogre, with: "Club", at: [ana], dice: [] });
  await expect(defence(lastCard(player), "dodge")).toBeVisible();
  await expect(lastCard(player)).not.toContainText("%");
  await expect(lastCard(player)).not.toContainText("2d6");
});

test("the dialog aims a blow, adds a bonus and refuses nonsense @node", async ({ table }) => {
  const spear = weapon("Spear", { type: "piercing", formula: "1d8" }, { properties: ["pole"] });
  const { gm, player, ana, ogre } = await heroAndOgre(table, { hero: { items: [spear] } });
  await setSetting(gm, "npcOdds", "always");
  await target(player, ogre);
  await useItem(player, ana, "Spear", {});
  const dialog = player.locator(".escala-attack-dialog");
  const formula = dialog.locator('[data-roll="attack"] .formula');
  await expect(formula).toHaveText("1d20+3");
  await dialog.locator('[name="location"]').selectOption("head");
  await dialog.getByRole("checkbox", { name: "Adjacent target" }).uncheck();
  await dialog.getByRole("checkbox", { name: "Low cover" }).check();
  await dialog.locator('[name="bonus"]').fill("lots");
  await dialog.locator("[type=submit]").click();
  await expect(dialog.locator(".prompt-status")).toHaveText("“lots” is not a number.");
  await dialog.locator('[name="bonus"]').fill("+4");
  await expect(formula).toHaveText("1d20+1");
  await expect(dialog.locator(".prompt-status")).toContainText("to hit");
  await forceDice(gm, [
    [20, 15],
    [20, 2],
    [8, 5],
  ]);
  await dialog.locator("[type=submit]").click();
  await expectState(gm, ogre, { life: 20, amounts: { bleeding: 2 } });
  await expect(line(lastCard(player), "Step.location")).toHaveText("×2");
  await expect(lastCard(player).locator('[data-modifier="aim"]')).toHaveText("Aimed blow −6");
});

test("the attacker chooses what a critical does, and a fumble that hits deals half @node", async ({ table }) => {
  const { gm, player, ana, ogre } = await heroAndOgre(table);
  const blow = { from: player, by: ana, with: "Sword", at: [ogre] };
  const critical = [
    [20, 20],
    [20, 20],
    [8, 2],
  ];
  await (await attack(gm, { ...blow, dice: critical })).getByRole("button", { name: "Double the damage" }).click();
  await expectState(gm, ogre, { life: 22 });
  await (await attack(gm, { ...blow, dice: critical })).getByRole("button", { name: "Break: Club" }).click();
  await expectState(gm, ogre, { life: 18, items: ["1 Club (broken)"] });
  await lastCard(gm).locator('[data-escala="undo"]').click();
  await expectState(gm, ogre, { life: 22, items: ["1 Club"] });
  await (await attack(gm, { ...blow, dice: critical })).getByRole("button", { name: "Break a leg" }).click();
  await expectState(gm, ogre, { life: 18, wounds: ["broken leg"] });
  const fumbled = await attack(gm, {
    ...blow,
    dice: [
      [20, 1],
      [20, 1],
      [8, 5],
    ],
  });
  await expect(fumbled.locator("[data-verdict]")).toHaveAttribute("data-verdict", "fumble");
  await expectState(gm, ogre, { life: 15 });
});

test("each of three targets answers for itself, whatever is targeted later, and the GM for the absent @node", async ({
  table,
}) => {
  const ward = power("Ward", {
    action: "reaction",
    use: "none",
    cost: { amount: 3 },
    reaction: { step: "dodge", benefit: "negate" },
  });
  const { gm, player, ana, ogre } = await heroAndOgre(table, { hero: { items: [ward] } });
  const absent = await table.join("player2");
  const bia = await addCreature(gm, { name: "Bia", player: absent, at: [2, 3] });
  const sleeper = await addCreature(gm, { name: "Sleeper", at: [3, 1] });
  await gm.evaluate(
    (uuid) =>
      fromUuidSync(uuid)
        .toggleStatusEffect("asleep")
        .then(() => {}),
    sleeper,
  );
  await table.leave(absent);
  const card = await attack(gm, {
    by: ogre,
    with: "Club",
    at: [ana, bia, sleeper],
    dice: [
      [20, 10],
      [6, 2],
      [6, 2],
    ],
  });
  await target(gm, ogre);
  await expect(card.locator('.target[data-target="2"] .option strong')).toHaveText(["No defence"]);
  await expect(lastCard(player).locator(".option strong")).toHaveText(["Dodge", "Block", "No defence", "Ward"]);
  await lastCard(player).getByRole("button", { name: /^Ward/ }).click();
  await expect(card.locator('.target[data-target="0"] .option')).toHaveCount(0);
  await expectState(gm, ana, { mana: 10 });
  await defence(card.locator('.target[data-target="1"]'), "none").click();
  await expectState(gm, bia, { life: 5 });
  await expectState(gm, sleeper, { life: 5, conditions: [] });
  await expectState(gm, ana, { life: 14, mana: 7 });
});

test("manoeuvres set strength against strength or a dodge, and an unarmed blow can be pulled @node", async ({
  table,
}) => {
  const { gm, player, ana, ogre } = await heroAndOgre(table);
  const strike = (kind, options = {}) =>
    gm.evaluate(
      ([uuid, what, how]) =>
        fromUuidSync(uuid)
          .attack(what, { fast: true, ...how })
          .then(() => {}),
      [ogre, kind, options],
    );
  await target(gm, ana);
  await forceDice(gm, [
    [20, 5],
    [20, 15],
  ]);
  await strike("grapple");
  await expect(lastCard(player).locator(".option strong")).toHaveText(["Dodge", "Stand firm", "No defence"]);
  await defence(lastCard(player), "brace").click();
  await expect(line(lastCard(player), "Step.attack")).toHaveText("16");
  await expectState(player, ana, { conditions: ["grappled"], life: 14 });
  expect(await player.evaluate((uuid) => fromUuidSync(uuid).system.body.stride, ana)).toBe(0);

  await forceDice(gm, [
    [20, 10],
    [4, 4],
    [4, 4],
  ]);
  await strike("unarmed", { nonLethal: true });
  await defence(lastCard(player), "none").click();
  await expectState(player, ana, { life: 14, energy: 0, conditions: ["grappled", "knockedOut"], mortality: 0 });
  await expect(lastCard(gm).locator('[data-choice="mercy"]')).toBeVisible();
});

test("with no target the card offers its damage to the selected tokens, each once @node", async ({ table }) => {
  const { gm, player, ana, ogre } = await heroAndOgre(table);
  const card = await attack(gm, {
    from: player,
    by: ana,
    with: "Sword",
    at: [],
    dice: [
      [20, 11],
      [8, 7],
    ],
  });
  await expect(card.locator(".total")).toHaveText(["16", "9"]);
  const select = (uuid) => gm.evaluate((id) => void fromUuidSync(id).getActiveTokens()[0].control(), uuid);
  await select(ogre);
  await lastCard(gm).getByRole("button", { name: "Half" }).click();
  await expectState(gm, ogre, { life: 26 });
  await lastCard(gm).getByRole("button", { name: "Double" }).click();
  await expect(table.driver.notifications(gm).last()).toContainText("already been applied");
  await select(ana);
  await lastCard(gm).getByRole("button", { name: "Full" }).click();
  await expectState(gm, ana, { life: 5 });

  await attack(gm, {
    from: player,
    by: ana,
    with: "Sword",
    at: [],
    dice: [
      [20, 11],
      [8, 1],
    ],
  });
  await expect(cards(gm)).toHaveCount(2);
  await lastCard(gm).getByRole("button", { name: "Heal" }).click();
  await expectState(gm, ana, { life: 8 });
  expect((await stateOf(gm, ogre)).life).toBe(26);
});

test("damage waits for a click when the world does not apply it at once @node", async ({ table }) => {
  const { gm, player, ana, ogre } = await heroAndOgre(table);
  await setSetting(gm, "autoApply", false);
  const card = await attack(gm, {
    from: player,
    by: ana,
    with: "Sword",
    at: [ogre],
    dice: [
      [20, 12],
      [20, 2],
      [8, 6],
    ],
  });
  await expect(card.locator(".result .total")).toHaveText("8");
  await expect(card.locator('[data-escala="apply"]')).toHaveCount(0);
  expect((await stateOf(gm, ogre)).life).toBe(30);
  await lastCard(gm).locator('[data-escala="apply"]').dblclick();
  await expect(lastCard(gm).locator('[data-escala="apply"]')).toHaveCount(0);
  await expectState(gm, ogre, { life: 22 });
});

test("in Batalha a defender escapes, then resists, paying with free uses and then energy @node", async ({ table }) => {
  const brace = power("Iron skin", {
    action: "reaction",
    use: "none",
    cost: { amount: 2 },
    reaction: { step: "resist", benefit: "protection", amount: 4 },
  });
  const { gm, player, ana, ogre } = await heroAndOgre(table, {
    hero: {
      scores: { dexterity: 5, constitution: 15 },
      items: [brace],
      system: { life: { value: 60, max: 60 }, energy: { value: 1 } },
    },
    ogre: { items: [weapon("Club", { type: "blunt", formula: "45" })] },
  });
  await setSetting(gm, "ruleset", "battle");
  await startFight(gm, [ogre, ana]);
  const blow = { by: ogre, with: "Club", at: [ana] };
  const again = () => gm.evaluate(() => game.combat.nextRound().then(() => {}));

  // Lucy's example: 45 damage, a modifier of 3, and the dice 5, 5, 1 and 8.
  await attack(gm, {
    ...blow,
    dice: [
      [20, 15],
      [20, 3],
      [8, 5],
      [8, 5],
      [8, 1],
      [8, 8],
    ],
  });
  await expect(defence(lastCard(player), "dodge")).toContainText(/Escape\s*Free \(1 left\)/);
  await defence(lastCard(player), "dodge").click();
  await expect(defence(lastCard(player), "resist")).toContainText("45% to soften it");
  await lastCard(player)
    .getByRole("button", { name: /Take the blow/ })
    .click();
  await expectState(player, ana, { life: 34, energy: 1 });
  await expect(lastCard(player).locator('[data-line="Step.passive"] .face')).toHaveText(["5", "5", "1", "8"]);

  await again();
  await attack(gm, {
    ...blow,
    dice: [
      [20, 15],
      [20, 3],
      [20, 12],
    ],
  });
  await expect(defence(lastCard(player), "dodge")).toContainText("1 Energy");
  await defence(lastCard(player), "dodge").click();
  await lastCard(player)
    .getByRole("button", { name: /Iron skin/ })
    .click();
  await expectState(player, ana, { life: 34 - 20, energy: 0, mana: 8 });

  await again();
  const card = await attack(gm, {
    ...blow,
    dice: [
      [20, 2],
      [20, 19],
    ],
  });
  await expect(defence(lastCard(player), "dodge")).toContainText("Not enough to pay");
  await defence(lastCard(player), "dodge").click();
  await expect(card).toContainText("Went on without enough to pay");
  await expectState(gm, ana, { energy: 0 });
  await expect(card.locator("[data-verdict]")).toHaveText("Miss");
});

test("while 3D dice roll nobody sees the result, the life or the victor's choice; then everyone does @node", async ({
  table,
}) => {
  const { gm, player, ana, ogre } = await heroAndOgre(table, { ogre: { system: { life: { value: 5, max: 30 } } } });
  await gm.evaluate(() => {
    const landed = new Promise((resolve) => (globalThis.landDice = resolve));
    game.dice3d = { showForRoll: () => ((globalThis.rolling = true), landed) };
  });
  await attack(gm, { from: player, by: ana, with: "Sword", at: [ogre], dice: faces("d20: 12 2, d8: 6") });
  await gm.waitForFunction(() => globalThis.rolling);
  const outcome = (page) => lastCard(page).locator('.result .total, [data-choice="mercy"]');
  expect([await outcome(player).count(), (await stateOf(player, ogre)).life]).toEqual([0, 5]);

  await gm.evaluate(() => landDice(true));
  for (const page of [gm, player]) await expect(outcome(page)).toHaveText(["8", "Mercy"]);
  await expectState(player, ogre, { life: 0 });
});
