import { SAVED_WORLDS } from "../../saved-worlds/index.ts";
import { expect, test } from "../support/index.ts";
import { cards } from "../support/world.ts";

for (const { name, data } of SAVED_WORLDS) {
  test(`${name} shows every card, combatant and sheet @node @v13`, async ({ table }) => {
    await table.driver.store(data);
    const gm = await table.join("gm", { keepWelcome: true });
    await expect(cards(gm)).toHaveCount(data.ChatMessage.length);
    const tracker = await table.driver.openSidebar(gm, "combat");
    await expect(tracker.locator(".escala-status")).toHaveCount(data.Combat[0].combatants.length);

    const opened = await gm.evaluate(async () => {
      const actors = [
        ...game.actors,
        ...canvas.scene.tokens.filter(({ actorLink }) => !actorLink).map(({ actor }) => actor),
      ];
      const documents = [...actors, ...game.items, ...actors.flatMap(({ items }) => items.contents)];
      for (const { sheet } of documents) await sheet.render({ force: true });
      return documents.length;
    });
    await expect(gm.locator(".escala-sheet")).toHaveCount(opened);
  });
}
