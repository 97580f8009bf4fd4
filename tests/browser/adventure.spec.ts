import { playFight, type Turn } from "../../tools/simulate/fight.ts";
import { starterEncounter } from "../../tools/simulate/index.ts";
import { cardOn, defence, lastCard } from "./support/fight.ts";
import { expect, forceDice, type Page, test, unusedDice } from "./support/index.ts";
import { expectPresentable, LOOKS } from "./support/look.ts";
import { attackButton, beginInOrder, expectBands, openBoard, pick, recruit } from "./support/space.ts";
import { cards, expectState } from "./support/world.ts";

const TITLES = { en: ["Start here", "The mill"], "pt-BR": ["Comece aqui", "O moinho"] };

async function importAdventure(gm: Page): Promise<void> {
  await cards(gm).locator('[data-escala="adventure"]').click();
  await gm.locator(".adventure-importer [type=submit]").click();
  await expect(gm.locator(".journal-sheet")).toBeVisible();
  await gm.waitForFunction(() => canvas.ready && canvas.tokens.placeables.length === 8);
}

for (const look of LOOKS) {
  test(`the welcome card leads a new GM to the adventure, and a player to the rules (${look.lang}, ${look.theme})`, async ({
    table,
  }) => {
    test.slow();
    const gm = await table.join("gm", { ...look, keepWelcome: true });
    const player = await table.join("player", look);
    const [firstPage, scene] = TITLES[look.lang];
    await expectPresentable(cards(gm));
    await importAdventure(gm);
    const journal = gm.locator(".journal-sheet");
    await expect(journal.locator("article h1")).toHaveText(firstPage);
    const pages = await gm.evaluate(() => game.journal.contents[0].pages.map(({ id }) => id));
    expect(pages).toHaveLength(5);
    for (const id of pages) {
      await journal.locator(`.toc [data-page-id="${id}"] .page-title`).click();
      const text = journal.locator(`article[data-page-id="${id}"] .journal-page-content`);
      await expectPresentable(text);
      await expect(text.locator(".broken")).toHaveCount(0);
      await expect(text).not.toContainText("[[");
    }

    await player.waitForFunction((name) => canvas.ready && canvas.scene.name === name, scene);
    const owned = await player.evaluate(() => game.actors.filter(({ isOwner }) => isOwner).map(({ name }) => name));
    expect(owned.toSorted()).toEqual(["Bento", "Caio", "Dalva", "Iara"]);
    expect(await player.evaluate(() => game.journal.some(({ visible }) => visible))).toBe(false);
    await expect(cards(player).locator('[data-escala="adventure"]')).toHaveCount(0);
    await cards(player).locator('[data-escala="rules"]').click();
    await expect(player.locator(".journal-sheet .toc li")).toHaveCount(24);

    await table.reload(gm);
    await cards(gm).locator('[data-escala="adventure"]').click();
    await expect(gm.locator(".journal-sheet article h1")).toHaveText(firstPage);
    expect(await gm.evaluate(() => game.messages.size)).toBe(1);
  });
}

test("at the mill, mud costs double and only a spear reaches the balcony", async ({ table }) => {
  const gm = await table.join("gm", { keepWelcome: true });
  await importAdventure(gm);
  await table.driver.closeWindows(gm);
  const [iara, lookout] = await gm.evaluate(async () => {
    const tokens = ["Iara", "Goblin lookout"].map((name) => canvas.scene.tokens.getName(name));
    const combat = await Combat.create({ scene: canvas.scene.id, active: true });
    await tokens[0].toggleCombatant();
    await combat.startCombat();
    return tokens.map(({ id }) => id);
  });
  // Two squares of road, then three of mud.
  await table.driver.dragToken(gm, iara, { x: 950, y: 850 });
  await expect.poll(() => gm.evaluate(() => game.actors.getName("Iara").system.turn.metres)).toBe(8);

  await table.driver.dragToken(gm, iara, { x: 1050, y: 550 });
  await table.driver.targetToken(gm, lookout);
  for (const [weapon, standing] of [
    ["Sword", /too high/],
    ["Spear", /in reach/i],
  ] as const) {
    await gm.evaluate((name) => void game.actors.getName("Iara").items.getName(name).use(), weapon);
    await expect(gm.locator(".escala-attack-dialog")).toContainText(standing);
    await table.driver.closeWindows(gm);
  }
});

test("the fight in the woods is set up as its page says, and a player shoots from the board", async ({ table }) => {
  const gm = await table.join("gm", { keepWelcome: true });
  const player = await table.join("player");
  await importAdventure(gm);
  await table.driver.closeWindows(gm);
  const master = await openBoard(table, gm);
  await expect(master.getByLabel("Fight without a map")).toBeChecked();
  await master.getByRole("button", { name: "Add the party" }).click();
  await gm.waitForFunction(() => game.combat.combatants.size === 4);
  await recruit(master, "Human bandit", { count: 2 });
  await recruit(master, "Dog");
  const who = await beginInOrder(gm, ["Caio", "Iara", "Dalva", "Bento", "Human bandit 1", "Human bandit 2", "Dog"]);

  const board = await openBoard(table, player);
  await expectBands(board, ["2 2 2", "2 2 2", "2 2 2", "2 2 2"]);
  await pick(board, "Dog");
  await forceDice(gm, [
    [20, 15],
    [20, 2],
    [6, 3],
  ]);
  await attackButton(board, "Short bow").click({ modifiers: ["Shift"] });
  await expectState(gm, who.Dog, { life: 4 });
});

/** Answers whatever a card asks, as the simulation's table does, until the attack is over. */
async function seeThrough(gm: Page, id: string, chosen: string): Promise<void> {
  const card = cardOn(gm, id);
  const stage = () => gm.evaluate((message) => game.messages.get(message).system.progress.stage, id);
  if ((await stage()) === "defence") await defence(card, chosen).click();
  await expect.poll(stage).not.toBe("defence");
  await expect(async () => {
    const second = card.locator(
      '[data-choice="double"], [data-stage="decision"][data-defence="none"][data-reaction=""]',
    );
    if ((await stage()) === "decision") await second.first().click({ timeout: 1000 });
    expect(await stage()).toBe("done");
  }).toPass();
}

async function replay(gm: Page, { fighter, path, use }: Turn): Promise<void> {
  if (path.length > 0) {
    const waypoints = path.map(({ x, y }) => ({ x: x * 100, y: y * 100 }));
    await gm.evaluate(([id, to]) => canvas.scene.tokens.get(id).move(to), [fighter, waypoints]);
    await gm.waitForFunction(
      (id) => game.system.api.vitalsOf(canvas.scene.tokens.get(id).actor).turn.moves > 0,
      fighter,
    );
  }
  if (!use) return;
  await forceDice(gm, use.dice);
  // Were the simulation's choice out of reach or out of actions, a dialog would open and this would never return.
  const card = await gm.evaluate(
    async ([id, { item, target }]) => {
      const [actor, other] = [id, target].map((token) => canvas.scene.tokens.get(token).actor);
      return (await actor.items.get(item).use({ fast: true, targets: [other] }))?.id;
    },
    [fighter, use],
  );
  if (use.defence) await seeThrough(gm, card, use.defence);
  expect(await unusedDice(gm)).toEqual([]);
}

test("a simulated fight, played again in the game with the same dice, leaves the same life after every turn", async ({
  table,
}) => {
  test.setTimeout(300_000);
  const encounter = starterEncounter();
  const fights = Array.from({ length: 200 }, (_, seed) => playFight(encounter, seed));
  const uses = ({ turns }) => turns.flatMap(({ use }) => use ?? []);
  const eventful = (fight) =>
    uses(fight).some(({ defence }) => !defence) &&
    uses(fight).some(({ dice: [[faces, face]] }) => faces === 20 && face === 20);
  const { order, turns } = fights.find((fight) => fight.won && fight.rounds <= 6 && eventful(fight));

  const gm = await table.join("gm", { keepWelcome: true });
  await importAdventure(gm);
  await table.driver.closeWindows(gm);
  await gm.evaluate(async (ids) => {
    const combat = await Combat.create({ scene: canvas.scene.id, active: true });
    const seat = (tokenId, place) => ({
      tokenId,
      sceneId: canvas.scene.id,
      actorId: canvas.scene.tokens.get(tokenId).actorId,
      initiative: 50 - place,
    });
    await combat.createEmbeddedDocuments("Combatant", ids.map(seat));
    await combat.startCombat();
  }, order);

  const life = () =>
    gm.evaluate(() => Object.fromEntries(canvas.scene.tokens.map(({ id, actor }) => [id, actor.system.life.value])));
  for (const [index, turn] of turns.entries()) {
    const at = { round: 1 + Math.floor(index / order.length), turn: index % order.length };
    await gm.evaluate((moment) => game.combat.update(moment).then(() => {}), at);
    await replay(gm, turn);
    await expect.poll(life, `after ${JSON.stringify(turn)}`).toEqual(turn.life);
  }
  await expect(lastCard(gm).locator('[data-choice="mercy"]')).toBeVisible();
});
