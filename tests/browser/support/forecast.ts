import type { Locator, Page } from "@playwright/test";
import { expect } from "./expect.ts";
import type { Table } from "./table.ts";

export async function openForecast(table: Table, gm: Page): Promise<Locator> {
  await (await table.driver.openSidebar(gm, "combat")).locator(".escala-forecast-button").click();
  return gm.locator("#escala-forecast");
}

/** Waits until every fight has been played. */
export async function settled(forecast: Locator): Promise<void> {
  await expect(forecast.locator('.forecast-verdict:not(.stale) [aria-busy="false"] [data-verdict]')).toHaveCount(1, {
    timeout: 60_000,
  });
}

/** Puts all the tokens of the scene in view in a combat that has not begun. */
export function enlistAll(gm: Page): Promise<void> {
  return gm.evaluate(async () => {
    const { id: sceneId, tokens } = canvas.scene;
    const combatants = tokens.map(({ id, actorId, hidden }) => ({ tokenId: id, actorId, sceneId, hidden }));
    await Combat.create({ scene: sceneId, active: true, combatants });
  });
}
