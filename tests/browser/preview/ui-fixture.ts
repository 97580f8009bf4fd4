import type { Page } from "../support/index.ts";

/** Creates a hero of the fixture system and returns its id. */
export function createHero(page: Page, data: object = {}): Promise<string> {
  return page.evaluate(async (source) => (await Actor.create({ name: "Ana", type: "hero", ...source })).id, data);
}

export async function openHero(page: Page, id: string) {
  await page.waitForFunction((actorId) => game.actors.has(actorId), id);
  await page.evaluate(async (actorId) => {
    await game.actors.get(actorId).sheet.render({ force: true });
  }, id);
  return page.locator(".application.hero");
}

/** Places an unlinked hero on the viewed scene and returns the token's id. */
export async function placeHero(page: Page, token: object, actor: object = {}): Promise<string> {
  const id = await createHero(page, actor);
  return page.evaluate(
    async ([actorId, data]) => {
      const source = (await game.actors.get(actorId).getTokenDocument(data)).toObject();
      return (await canvas.scene.createEmbeddedDocuments("Token", [source]))[0].id;
    },
    [id, token],
  );
}
