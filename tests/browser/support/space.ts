import type { Locator, Page } from "@playwright/test";
import { expect } from "./expect.ts";
import type { Table } from "./table.ts";
import { useItem } from "./world.ts";

export function trait(name: string, ...eases: string[]): object {
  return { name, type: "trait", system: { eases } };
}

export function dialog(page: Page, name: string): Locator {
  return page.locator(`.escala-${name}-dialog`);
}

export async function dismiss(window: Locator): Promise<void> {
  await window.locator('[data-action="close"]').click();
  await expect(window).toHaveCount(0);
}

/** A modifier's value, in a dialog or on a card. */
export function modifierValue(part: Locator, id: string): Locator {
  return part.locator(`[data-modifier="${id}"] .value`);
}

/** The token of an actor that has one on the scene in view. */
export async function tokenOf(page: Page, actor: string): Promise<string> {
  const found = await page.waitForFunction((uuid) => fromUuidSync(uuid)?.getActiveTokens()[0]?.document.uuid, actor);
  return found.jsonValue();
}

/** Puts a creature's token somewhere, in pixels and scene units, without it counting as movement. */
export async function place(page: Page, actor: string, at: { x?: number; y?: number; elevation?: number }) {
  await page.evaluate(
    async ([uuid, to]) => {
      await fromUuidSync(uuid).move([{ ...to, action: "displace" }]);
    },
    [await tokenOf(page, actor), at],
  );
}

/** What the attack dialog says of the one target: where it stands, and the adjacent penalty if there is one. */
export async function standingFor(page: Page, actor: string, item: string): Promise<string> {
  await useItem(page, actor, item, {});
  const window = dialog(page, "attack");
  const words = await window.locator("[data-standing]").innerText();
  const penalty = await modifierValue(window, "adjacent").allInnerTexts();
  await page.evaluate(
    (id) => foundry.applications.instances.get(id).close({ animate: false }).then(Boolean),
    await window.getAttribute("id"),
  );
  return [words.trim(), ...penalty].join(" ");
}

export async function expectRulePage(page: Page, title: string): Promise<void> {
  await expect(page.locator(".journal-sheet").getByRole("heading", { name: title, exact: true })).toBeInViewport();
}

export async function openBoard(table: Table, page: Page): Promise<Locator> {
  await (await table.driver.openSidebar(page, "combat")).locator(".escala-board-button").click();
  const board = page.locator("#escala-range-board");
  await expect(board).toBeVisible();
  return board;
}

/** Adds a creature of the world, or else of the compendium, through the board's own dialog. */
export async function recruit(board: Locator, name: string, { count = 1, hidden = false } = {}): Promise<void> {
  const gm = board.page();
  const before = await gm.evaluate(() => game.combat.combatants.size);
  await board.locator('[data-action="recruit"]').click();
  const form = dialog(gm, "recruit");
  await form.locator('[name="who"]').selectOption({ label: name });
  await form.locator('[name="count"]').fill(String(count));
  await form.locator('[name="hidden"]').setChecked(hidden);
  await form.locator("[type=submit]").click();
  await gm.waitForFunction((size) => game.combat.combatants.size === size, before + count);
}

/** Gives initiative in the order of these names, and begins. Returns each one's actor, by name. */
export function beginInOrder(gm: Page, names: string[]): Promise<Record<string, string>> {
  return gm.evaluate(async (order) => {
    const { combat } = game;
    const updates = combat.combatants.map(({ id, name }) => ({ _id: id, initiative: 100 - order.indexOf(name) }));
    await combat.updateEmbeddedDocuments("Combatant", updates);
    await combat.startCombat();
    return Object.fromEntries(combat.combatants.map(({ name, actor }) => [name, actor.uuid]));
  }, names);
}

/** Someone in the board's picture; with a band, only while they are in it. */
export function chip(board: Locator, name: string, band?: number): Locator {
  const lanes = board.locator(band === undefined ? ".lane" : `.lane[data-band="${band}"]`);
  return lanes.locator(".chip").filter({ has: board.page().getByText(name, { exact: true }) });
}

export async function pick(board: Locator, name: string, { add = false } = {}): Promise<void> {
  const portrait = chip(board, name).locator('[data-action="pick"]');
  await portrait.click({ modifiers: add ? ["Shift"] : [] });
  await expect(portrait).toHaveAttribute("aria-pressed", "true");
}

export function stepButton(board: Locator, name: string, way: "toward" | "away"): Locator {
  return chip(board, name).locator(`.step.${way}`);
}

export function attackButton(board: Locator, name: string): Locator {
  return board.locator('[data-action="attack"]').filter({ has: board.page().getByText(name, { exact: true }) });
}

/** Waits for the table of every pair to read as given, a row a character: `["2 0 ×", "1 1 3"]`. */
export async function expectBands(board: Locator, rows: string[]): Promise<void> {
  const read = () =>
    board
      .locator("tbody tr")
      .evaluateAll((all) =>
        all.map((row) => [...row.querySelectorAll("td")].map((cell) => cell.textContent.trim()).join(" ")),
      );
  await expect.poll(read).toEqual(rows);
}
