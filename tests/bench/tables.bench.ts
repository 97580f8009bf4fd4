import { expect, test, type Page, type Table } from "../browser/support/index.ts";
import { markdownTable, publish } from "./publish.ts";

const HEADER = "Name;Size;Level;Strength;Dexterity;Life;Height;Immunities;Attacks;Notes";
const rowOf = (n: number) => `Ogre ${n};Large;5;12;3;40;2,8 m;fire, bleeding;Bite 2d6+1 piercing, Club;Hates elves`;
const bestiary = (length: number) => [HEADER, ...Array.from({ length }, (_, n) => rowOf(n))].join("\n");

/** Runs in the tab. Times a gesture by the clock, until the page has been painted with what it leads to. */
async function timeGesture({ file, click, until }: { file?: string; click?: string; until: string }) {
  const find = (selector) => document.querySelector(`.escala-table ${selector}`);
  const chosen = new DataTransfer();
  if (file) chosen.items.add(new File([file], "bestiary.csv"));
  const start = performance.now();
  if (click) find(click).click();
  else
    Object.assign(find('[type="file"]'), { files: chosen.files }).dispatchEvent(new Event("change", { bubbles: true }));
  for (let [last, longest, shown] = [start, 0, false]; ; shown = Boolean(find(until))) {
    await new Promise(requestAnimationFrame);
    const now = performance.now();
    [longest, last] = [Math.max(longest, now - last), now];
    if (shown) return [now - start, longest];
  }
}

async function atTheWindow(table: Table): Promise<Page> {
  const gm = await table.join("gm");
  await (await table.driver.openSidebar(gm, "actors")).locator(".escala-table-button").click();
  await expect(gm.locator(".escala-table textarea")).toBeFocused();
  await gm.waitForTimeout(500);
  return gm;
}

const rows = [];

test("a table that is too long, and one of 500 rows", async ({ table }) => {
  const gm = await atTheWindow(table);
  const time = async (name: string, gesture) => rows.push([name, ...(await gm.evaluate(timeGesture, gesture))]);
  await time("Refuse 2,001 rows", { file: bestiary(2001), until: ".notice.warning" });
  await time("Preview 500 rows", { file: bestiary(500), until: '[data-action="confirm"]' });
  await time("Make the 500", { click: '[data-action="confirm"]', until: ".ledger" });
  expect(await gm.evaluate(() => game.actors.filter(({ items }) => items.size === 2).length)).toBe(500);
  await time("Preview 2,000 rows", { file: bestiary(2000), until: '[data-action="confirm"]' });
});

test.afterAll(() => {
  if (rows.length > 0) publish("tables", markdownTable(["From a CSV file", "Elapsed, ms", "Longest frame, ms"], rows));
});
