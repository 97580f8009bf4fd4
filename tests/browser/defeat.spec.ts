import { attack, defence, lastCard, weapon } from "./support/fight.ts";
import { expect, forceDice, test } from "./support/index.ts";
import { addCreature, expectState, stateOf } from "./support/world.ts";

const MAUL = weapon("Maul", { type: "blunt", formula: "10" });
const HIT = [
  [20, 15],
  [20, 2],
];

test("the victor kills, robs or spares, and undo takes it all back with the blow @node", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player");
  const ana = await addCreature(gm, { name: "Ana", player, at: [1, 1], items: [MAUL] });
  const loot = [
    weapon("Bite", { type: "piercing" }, { properties: ["natural"] }),
    { name: "Ring", type: "gear" },
    { name: "Potion", type: "gear", system: { quantity: 3 } },
  ];
  const goblin = await addCreature(gm, {
    name: "Goblin",
    at: [2, 1],
    system: { money: 9, defence: "dodge" },
    items: loot,
  });
  const start = [await stateOf(gm, ana), await stateOf(gm, goblin)];
  const cases = [
    ["Kill", null, { courage: 0 }, { courage: -1, conditions: ["dead", "fallen"] }],
    ["Mercy", null, { courage: 1 }, { courage: 0, conditions: ["fallen"] }],
    ["Rob", "Money (1d10+3)", { money: 9 }, { money: 0 }],
    ["Rob", "Ring", { items: ["1 Maul", "1 Ring"] }, { items: ["1 Bite", "3 Potion"] }],
    ["Rob", "Potion", { items: ["1 Maul", "1 Potion"] }, { items: expect.arrayContaining(["1 Ring", "2 Potion"]) }],
  ];
  for (const [choice, taken, victor, fallen] of cases) {
    const card = await attack(gm, { from: player, by: ana, with: "Maul", at: [goblin], dice: [...HIT, [10, 8]] });
    await card.getByRole("button", { name: choice, exact: true }).click();
    if (taken) {
      await expect(player.locator(".escala-loot-dialog label")).toHaveCount(3);
      await player.locator(".escala-loot-dialog").getByLabel(taken).check();
      await player.locator(".escala-loot-dialog [type=submit]").click();
    }
    await expectState(gm, goblin, fallen);
    await expectState(gm, ana, victor);
    await expect(card.locator("[data-choice]")).toHaveCount(0);
    await lastCard(gm).locator('[data-escala="undo"]').click();
    await expectState(gm, ana, start[0]);
    await expectState(gm, goblin, { ...start[1], items: expect.arrayContaining(start[1].items) });
  }
});

test("the spared have one try to rise, near death; the fainted die of further damage @full", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player");
  const ana = await addCreature(gm, { name: "Ana", player, at: [1, 1], system: { life: { value: 4, max: 20 } } });
  const ogre = await addCreature(gm, { name: "Ogre", at: [2, 1], items: [MAUL] });
  const fell = async (dice) => {
    const card = await attack(gm, { by: ogre, with: "Maul", at: [ana], dice });
    await defence(lastCard(player), "none").click();
    await card.getByRole("button", { name: "Mercy", exact: true }).click();
    await lastCard(player)
      .getByRole("button", { name: /Try to rise/ })
      .click();
  };
  await fell([
    [20, 10],
    [20, 20],
  ]);
  await expectState(player, ana, { life: 1, exhaustion: 2, conditions: ["nearDeath"] });
  await forceDice(player, [[20, 12]]);
  await player.evaluate(
    (uuid) =>
      fromUuidSync(uuid)
        .rollAttribute("strength", { fast: true })
        .then(() => {}),
    ana,
  );
  await expect(lastCard(player).locator(".total")).toHaveText("3");

  await fell([
    [20, 10],
    [20, 19],
  ]);
  await expect(lastCard(player)).toContainText("against 30: Failure");
  await expect(lastCard(player).locator('[data-escala="rise"]')).toHaveCount(0);
  for (const mortality of [10, 20]) {
    await attack(gm, { by: ogre, with: "Maul", at: [ana], dice: [[20, 10]] });
    await expectState(player, ana, { life: 0, mortality });
  }
  await expectState(player, ana, { conditions: expect.arrayContaining(["dead"]) });
});
