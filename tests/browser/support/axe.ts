import { createRequire } from "node:module";
import { expect, type Locator } from "@playwright/test";

const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");

/** Runs every rule of axe on one window or card, as it now stands. A window's title bar is Foundry's markup. */
export async function expectAccessible(part: Locator): Promise<void> {
  await expect(part).toBeVisible();
  // Loading axe costs more than an audit, so a page loads it once.
  if (await part.page().evaluate(() => !globalThis.axe)) await part.page().addScriptTag({ path: AXE });
  const found = await part.evaluate(async (element) => {
    const context = { include: [element], exclude: [".window-header"] };
    const { violations } = await axe.run(context, { resultTypes: ["violations"], preload: false });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 200)}\n${failureSummary}`),
    );
  });
  expect(found, "axe finds no violation").toEqual([]);
}
