import { attack, defence, lastCard, weapon } from "./support/fight.ts";
import { expect, forceDice, type Page, test } from "./support/index.ts";
import { updateDocument } from "./support/sheet.ts";
import { addCreature, expectState } from "./support/world.ts";

const AXE = weapon("Axe", { type: "cutting", formula: "7" });
const ORC = { life: { value: 10, max: 10 }, defence: "block" };

/** From now on, gives what has floated over the map in a tab, with the column of each. */
async function watchFloats(page: Page): Promise<() => Promise<string[]>> {
  await page.evaluate(() => {
    globalThis.floated = [];
    const draw = canvas.interface.createScrollingText.bind(canvas.interface);
    canvas.interface.createScrollingText = (origin, text, options) => {
      floated.push(`${text} at ${Math.floor(origin.x / canvas.scene.grid.size)}`);
      return draw(origin, text, options);
    };
  });
  return () => page.evaluate(() => floated);
}

function addToLife(page: Page, uuid: string, value: number): Promise<string> {
  return page.evaluate(([id, amount]) => game.system.api.addToPool(fromUuidSync(id), "life", amount), [uuid, value]);
}

function announced(page: Page): Promise<string[]> {
  return page.evaluate(() => heard);
}

/** Announcements leave the page after a while, so they are noted as they come. */
function listen(page: Page): Promise<void> {
  return page.evaluate(() => {
    globalThis.heard = [];
    const note = (changes) =>
      heard.push(...changes.flatMap(({ addedNodes }) => [...addedNodes].map((node) => node.textContent)));
    new MutationObserver(note).observe(document.querySelector('#escala-announcer[aria-live="polite"]'), {
      childList: true,
    });
  });
}

test("damage and healing float over the token, and tell players no more of an NPC than the card does @node", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player");
  const ana = await addCreature(gm, { name: "Ana", player, at: [1, 1], items: [AXE] });
  const orc = await addCreature(gm, { name: "Orc", at: [2, 1], system: ORC });
  const lurker = await addCreature(gm, { name: "Lurker", at: [5, 1], token: { hidden: true } });
  const [gmSees, playerSees] = [await watchFloats(gm), await watchFloats(player)];
  const blow = { from: player, by: ana, with: "Axe", at: [orc], dice: [] };

  await attack(gm, blow);
  await expectState(player, orc, { life: 4 });
  await attack(gm, blow);
  await expectState(player, orc, { life: 0 });
  await lastCard(gm).locator('[data-escala="undo"]').click();
  await expectState(player, orc, { life: 4 });
  await updateDocument(gm, orc, { "system.life.value": 10 });
  await attack(gm, { ...blow, from: gm, options: { visibility: "gm" } });
  await expectState(player, orc, { life: 4 });
  await addToLife(gm, lurker, -1);
  await addToLife(player, ana, -3);
  await addToLife(player, ana, 2);

  await expect.poll(playerSees).toEqual(["−6 at 2", "−6 at 2", "−3 at 1", "+2 at 1"]);
  await expect.poll(gmSees).toEqual(["−6 at 2", "−4 at 2", "+4 at 2", "+6 at 2", "−6 at 2", "−3 at 1", "+2 at 1"]);
});

test("screen readers are told each result once, and nothing that the viewer may not see @node", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player");
  const ana = await addCreature(gm, { name: "Ana", player, at: [1, 1], scores: { will: 3 } });
  const orc = await addCreature(gm, { name: "Orc", at: [2, 1], items: [AXE] });
  await listen(player);
  const roll = (options: object) =>
    player.evaluate(
      ([uuid, how]) =>
        fromUuidSync(uuid)
          .rollAttribute("will", { fast: true, ...how })
          .then(() => {}),
      [ana, options],
    );
  await forceDice(player, [
    [20, 19],
    [20, 14],
  ]);
  await roll({ visibility: "blind" });
  await roll({ difficulty: 15 });
  await expect
    .poll(() => announced(player))
    .toEqual([
      "Ana. Will check. Rolled blind: only the GM sees the dice.",
      "Ana. Will check. 17 Success Difficulty 15",
    ]);

  await attack(gm, { by: orc, with: "Axe", at: [ana], dice: [] });
  await expect.poll(() => announced(player)).toHaveLength(3);
  await defence(lastCard(player), "block").click();
  await expectState(player, ana, { life: 4 });
  await expect
    .poll(async () => (await announced(player)).slice(2))
    .toEqual([
      expect.stringMatching(/^Orc\. Axe\. Ana/),
      expect.stringMatching(/^Orc\. Axe\. Ana\. 6 damage.*Life 10 → 4$/),
    ]);

  await table.reload(player);
  await expect(lastCard(player)).toContainText("10 → 4");
  await expect(player.locator("#escala-announcer")).toBeEmpty();
});

/** Dice So Nice animates the rolls of new messages, rolls added to old ones, and whatever it is handed. */
function installDiceSoNice(page: Page): Promise<void> {
  return page.evaluate(() => {
    globalThis.thrown = [];
    const show = (roll) =>
      thrown.push(...roll.dice.flatMap(({ faces, results }) => results.map(({ result }) => [faces, result])));
    const seen = new Map();
    const showNew = ({ id, rolls, isAuthor }) => {
      if (isAuthor) rolls.slice(seen.get(id) ?? 0).forEach(show);
      seen.set(id, rolls.length);
    };
    Hooks.on("createChatMessage", showNew);
    Hooks.on("updateChatMessage", showNew);
    globalThis.speakers = [];
    game.dice3d = {
      async showForRoll(roll, _user, _synchronize, _users, _blind, _message, speaker) {
        speakers.push(speaker.alias ?? "nobody");
        show(roll);
      },
    };
  });
}

test("with Dice So Nice, each die of a check, an attack, a party check and a trap is thrown once @node", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player");
  const ana = await addCreature(gm, {
    name: "Ana",
    player,
    at: [1, 1],
    items: [weapon("Axe", { type: "cutting", formula: "2d6" })],
  });
  const orc = await addCreature(gm, { name: "Orc", at: [2, 1], system: { ...ORC, defence: "dodge" } });
  for (const page of [gm, player]) await installDiceSoNice(page);

  await forceDice(player, [[20, 9]]);
  await player.evaluate(
    (uuid) =>
      fromUuidSync(uuid)
        .rollAttribute("will", { fast: true })
        .then(() => {}),
    ana,
  );
  const dice = [
    [20, 15],
    [20, 2],
    [6, 3],
    [6, 4],
    [20, 11],
    [8, 5],
  ];
  await attack(gm, { from: player, by: ana, with: "Axe", at: [orc], dice });
  await expectState(player, orc, { life: 3 });
  await gm.evaluate(() => game.system.api.requestCheck({ fast: true }).then(() => {}));
  await lastCard(player)
    .locator('[data-escala="roll"]')
    .click({ modifiers: ["Shift"] });
  await expect(lastCard(player)).toContainText("Passed: 0 of 1");
  await player.evaluate(() => game.system.api.rollDamage("1d8", "burning").then(() => {}));
  await expect(lastCard(player).locator(".total")).toHaveText("5");

  expect(await player.evaluate(() => thrown)).toEqual([[20, 9]]);
  expect(await gm.evaluate(() => thrown)).toEqual(dice);
  expect(await gm.evaluate(() => speakers)).toEqual(["Ana", "Orc", "Ana", "Ana", "nobody"]);
});
