import { lastCard } from "../support/fight.ts";
import { expect, forceDice, test } from "../support/index.ts";
import { itemRow, openSheet } from "../support/sheet.ts";
import { cards } from "../support/world.ts";

test.use({ system: "escala", sample: true });

test("the preview opens on the starter adventure, where a player can shoot at once @full", async ({ table }) => {
  const gm = await table.join("gm", { keepWelcome: true });
  const player = await table.join("player");
  await cards(gm).locator('[data-escala="adventure"]').click();
  await expect(gm.locator(".journal-sheet article h1")).toHaveText("Start here");

  const { scene, character, goblin, caio } = await player.evaluate(() => ({
    scene: canvas.scene.name,
    character: game.user.character.name,
    goblin: canvas.scene.tokens.getName("Goblin lookout").id,
    caio: game.actors.getName("Caio").uuid,
  }));
  expect([scene, character]).toEqual(["The mill", "Iara"]);
  await table.driver.targetToken(player, goblin);
  await forceDice(gm, [
    [20, 15],
    [20, 2],
    [6, 3],
  ]);
  await itemRow(await openSheet(player, caio), "Short bow")
    .locator('[data-action="useItem"]')
    .click({ modifiers: ["Shift"] });
  await expect(lastCard(gm).locator('[data-line="life"] > .value')).toHaveText("7 → 2");
});
