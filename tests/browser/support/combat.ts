import type { Locator, Page } from "@playwright/test";
import { expect } from "./expect.ts";
import type { Table } from "./table.ts";

/** Dice for `forceDice`, in the order that they are rolled: `faces("d20: 12 9, d8: 6")`. */
export function faces(text: string): [faces: number, face: number][] {
  return text.split(",").flatMap((group) => {
    const [die, ...results] = (group.match(/\d+/g) ?? []).map(Number);
    return results.map((face): [number, number] => [die, face]);
  });
}

/** Writes below an actor's `system`, as a macro would. */
export function setSystem(page: Page, uuid: string, system: object): Promise<void> {
  return page.evaluate(
    async ([id, data]) => {
      await fromUuidSync(id).update({ system: data });
    },
    [uuid, system],
  );
}

/** Gives a condition as the token's HUD does, and then its amount or rounds. */
export function giveCondition(page: Page, uuid: string, key: string, details: object = {}): Promise<void> {
  return page.evaluate(
    async ([id, status, escala]) => {
      const effect = await fromUuidSync(id).toggleStatusEffect(status, { active: true });
      await effect.update({ flags: { escala } });
    },
    [uuid, key, details],
  );
}

export function trackerRow(page: Page, name: string): Locator {
  const named = page.locator(".token-name").getByText(name, { exact: true });
  return page.locator("#sidebar #combat .combatant").filter({ has: named });
}

export function turnOrder(page: Page): Locator {
  return page.locator("#sidebar #combat .combatant .name");
}

/** The actions and moves that the tracker gives a combatant. */
export async function expectLeft(page: Page, name: string, actions: number, moves: number): Promise<void> {
  const counts = trackerRow(page, name).locator('[data-part="actions"], [data-part="moves"]');
  await expect(counts).toHaveText([String(actions), String(moves)]);
}

export function nextRound(gm: Page): Promise<void> {
  return gm.evaluate(async () => {
    await game.combat.nextRound();
  });
}

export function endFight(gm: Page): Promise<void> {
  return gm.evaluate(() => game.combat.delete().then(() => {}));
}

/** Clicks a button of a card, with the chat log in view. */
export async function press(table: Table, button: Locator): Promise<void> {
  await table.driver.openSidebar(button.page(), "chat");
  await button.click();
}

/** Confirms the one dialog that is open, and waits for it to close. */
export async function confirm(page: Page): Promise<void> {
  await page.locator(".escala-prompt [type=submit]").click();
  await expect(page.locator(".escala-prompt")).toHaveCount(0);
}

/** Waits until whatever these tabs have asked for is done, so that a test can tell that nothing more happened. */
export async function settled(uuid: string, ...pages: Page[]): Promise<void> {
  // Requests are carried out in order, and this one changes nothing.
  for (const page of pages)
    await page.evaluate(async (id) => {
      await fromUuidSync(id).modifyTokenAttribute("mana", 0, true);
    }, uuid);
}

/** Opens the rules window through its settings menu. */
export async function openRules(gm: Page): Promise<Locator> {
  await gm.evaluate(async () => {
    await new (game.settings.menus.get("escala.rules").type)().render({ force: true });
  });
  return gm.locator("#escala-rules");
}
