import type { Locator, Page } from "@playwright/test";
import { expect } from "./expect.ts";

/** Opens the sheet of an actor or item, and returns its window. */
export async function openSheet(page: Page, uuid: string): Promise<Locator> {
  // Not waitForFunction, which takes any promise for a yes.
  await expect.poll(() => page.evaluate(async (id) => Boolean(await fromUuid(id)), uuid)).toBe(true);
  const id = await page.evaluate(async (key) => (await (await fromUuid(key)).sheet.render({ force: true })).id, uuid);
  return page.locator(`[id="${id}"]`);
}

export async function openTab(sheet: Locator, tab: string): Promise<Locator> {
  await sheet.locator(`.tabs [data-tab="${tab}"]`).click();
  const panel = sheet.locator(`.tab[data-tab="${tab}"]`);
  await expect(panel).toBeVisible();
  return panel;
}

/** The control that stores a path below `system`. */
export function field(sheet: Locator, path: string): Locator {
  return sheet.locator(`[name="system.${path}"]`);
}

/** Types over what an input holds, and leaves it. */
export async function enter(input: Locator, text: string): Promise<void> {
  await input.fill(text);
  await input.blur();
}

export function itemRow(sheet: Locator, name: string): Locator {
  return sheet.locator("[data-item-id]:visible").filter({ has: sheet.page().getByText(name, { exact: true }) });
}

/** Waits for a document to store a value at a path below `system`, before any effect. */
export async function expectStored(page: Page, uuid: string, path: string, value: unknown): Promise<void> {
  const read = () =>
    page.evaluate(([id, key]) => foundry.utils.getProperty(fromUuidSync(id).toObject().system, key), [uuid, path]);
  await expect.poll(read, { message: path }).toEqual(value);
}

/** Changes a document by data paths, as a macro would. */
export function updateDocument(page: Page, uuid: string, changes: object): Promise<void> {
  return page.evaluate(
    ([id, data]) =>
      fromUuidSync(id)
        .update(data)
        .then(() => {}),
    [uuid, changes],
  );
}

/** The source of an effect that adds to a path below `system`, or with mode 5 overrides it. */
export function effectOn(path: string, value: number | string, mode = 2) {
  return { name: "Charm", changes: [{ key: `system.${path}`, mode, value: String(value) }] };
}

/** Returns the effect's UUID. */
export function addEffect(page: Page, uuid: string, source: object): Promise<string> {
  return page.evaluate(
    async ([id, data]) => (await fromUuidSync(id).createEmbeddedDocuments("ActiveEffect", [data]))[0].uuid,
    [uuid, source],
  );
}
