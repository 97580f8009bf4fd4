import { faces, setSystem, trackerRow, turnOrder } from "./support/combat.ts";
import { lastCard } from "./support/fight.ts";
import { expect, forceDice, test, unusedDice } from "./support/index.ts";
import { openSheet } from "./support/sheet.ts";
import { addCreature, cards, setSetting } from "./support/world.ts";

const seatEveryone = (gm) =>
  gm.evaluate(async () => {
    const combat = await Combat.create({ scene: canvas.scene.id, active: true });
    const seats = canvas.scene.tokens.map(({ id, actorId }) => ({ tokenId: id, actorId, sceneId: canvas.scene.id }));
    await combat.createEmbeddedDocuments("Combatant", seats);
  });

const initiatives = (page) =>
  page.evaluate(() => game.combat.turns.map(({ name, initiative }) => `${name} ${initiative}`));

test("a player rolls initiative from the sheet, once, with the ruleset's attribute and die @node", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player");
  const ana = await addCreature(gm, {
    name: "Ana",
    player,
    at: [1, 1],
    scores: { speed: 3, agility: 6, dexterity: 10 },
  });
  const button = (await openSheet(player, ana)).getByRole("button", { name: "Initiative" });
  await button.click();
  await expect(table.driver.notifications(player).last()).toContainText("There is no combat yet");

  await gm.evaluate(async () => {
    await Combat.create({ scene: canvas.scene.id, active: true });
  });
  await player.waitForFunction(() => game.combat);
  const cases = [
    ["complete", "d20: 9", "1d20+3", "Speed", 12],
    ["numbers", "d8: 5", "1d8+6", "Mobility", 11],
    ["combat", "d20: 1", "1d20+3", "Speed", 4],
    ["battle", "d20: 14", "1d20+2", "Dexterity", 16],
  ];
  for (const [index, [ruleset, dice, formula, attribute, total]] of cases.entries()) {
    await setSetting(gm, "ruleset", ruleset);
    await gm.evaluate(async () => {
      await game.combat.resetAll();
    });
    await player.waitForFunction(
      (key) => game.settings.get("escala", "ruleset") === key && game.combat.turns.every((c) => c.initiative === null),
      ruleset,
    );
    await forceDice(player, faces(dice));
    await button.dblclick();
    await expect.poll(() => initiatives(gm)).toEqual([`Ana ${total}`]);
    await expect(lastCard(gm).locator(".ledger .name")).toHaveText([formula, attribute]);
    await expect(cards(gm)).toHaveCount(index + 1);
  }
  await button.click();
  await expect(table.driver.notifications(player).last()).toContainText("Ana has already rolled initiative");
});

test("identical NPCs share one roll, whose card keeps their numbers from players @node", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player");
  await addCreature(gm, { name: "Ana", player, at: [0, 0] });
  const goblin = await addCreature(gm, { name: "Goblin", at: [1, 1], scores: { speed: 5 } });
  const swift = await gm.evaluate(async (uuid) => {
    const { baseActor } = fromUuidSync(uuid).token;
    const copy = async (name, index) => (await baseActor.getTokenDocument({ name, x: index * 100, y: 300 })).toObject();
    const copies = await Promise.all(["Goblin", "Goblin", "Swift"].map(copy));
    const placed = await canvas.scene.createEmbeddedDocuments("Token", copies);
    return placed.find(({ name }) => name === "Swift").actor.uuid;
  }, goblin);
  await setSystem(gm, swift, { bonuses: { initiative: 4 } });
  await seatEveryone(gm);

  await table.driver.openSidebar(gm, "combat");
  await forceDice(gm, faces("d20: 10 2 7"));
  await trackerRow(gm, "Goblin").first().locator('[data-action="rollInitiative"]').click();
  await expect(lastCard(player).locator(".card-title")).toHaveText("Initiative, one roll for 3");
  await expect(lastCard(player).locator(".total")).toHaveText("15");
  await expect(lastCard(player)).not.toContainText("Speed");
  await expect(lastCard(gm)).toContainText("Speed");

  await table.driver.openSidebar(player, "combat");
  await forceDice(player, faces("d20: 13"));
  await trackerRow(player, "Ana").locator('[data-action="rollInitiative"]').click();
  await expect.poll(() => initiatives(gm)).toContain("Ana 13");
  await table.driver.rollAllInitiative(gm);
  await expect.poll(() => initiatives(player)).toEqual(["Goblin 15", "Goblin 15", "Goblin 15", "Ana 13", "Swift 11"]);
  expect(await unusedDice(gm)).toEqual([[20, 7]]);
});

test("ties go to the higher attribute, then to players, through a rename and a reload, until the GM overrides @node", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player");
  const bat = await addCreature(gm, { name: "Bat", at: [1, 1], scores: { speed: 4 } });
  await addCreature(gm, { name: "Zoe", player, at: [2, 1], scores: { speed: 4 } });
  await addCreature(gm, { name: "Wolf", at: [3, 1], scores: { speed: 9 } });
  await seatEveryone(gm);
  await gm.evaluate(async () => {
    const tied = game.combat.combatants.map(({ id }) => ({ _id: id, initiative: 15 }));
    await game.combat.updateEmbeddedDocuments("Combatant", tied);
  });
  const expectOrder = async (names: string[]) => {
    for (const page of [gm, player]) {
      await table.driver.openSidebar(page, "combat");
      await expect(turnOrder(page)).toHaveText(names);
    }
  };
  await expectOrder(["Wolf", "Zoe", "Bat"]);

  // A speed that changes afterwards must not reorder only the clients that happen to sort again.
  await setSystem(gm, bat, { attributes: { speed: { value: 20 } } });
  await gm.evaluate(async () => {
    await game.combat.turns[2].update({ name: "Aardvark" });
  });
  await table.reload(player);
  await expectOrder(["Wolf", "Zoe", "Aardvark"]);

  const input = trackerRow(gm, "Zoe").locator(".initiative-input");
  await input.fill("16");
  await input.blur();
  await expectOrder(["Zoe", "Wolf", "Aardvark"]);
});
