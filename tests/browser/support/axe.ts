import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Locator } from "@playwright/test";

const MARK = "data-under-audit";

/** Runs every rule of axe on one window or card, as it now stands. A window's title bar is Foundry's markup. */
export async function expectAccessible(part: Locator): Promise<void> {
  await expect(part).toBeVisible();
  await part.evaluate((element, mark) => element.setAttribute(mark, ""), MARK);
  // Legacy mode only spares axe a second tab, which it needs for frames of other origins.
  const axe = new AxeBuilder({ page: part.page() }).setLegacyMode();
  const { violations } = await axe.include(`[${MARK}]`).exclude(".window-header").analyze();
  await part.evaluate((element, mark) => element.removeAttribute(mark), MARK);
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 200)}\n${failureSummary}`),
  );
  expect(found, "axe finds no violation").toEqual([]);
}
