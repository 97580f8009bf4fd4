import { enlistAll } from "../browser/support/forecast.ts";
import { test, type Page } from "../browser/support/index.ts";
import type { Table } from "../browser/support/table.ts";
import { markdownTable, publish } from "./publish.ts";

test.use({ sample: true });

/** Runs in the tab. Times a gesture by the clock, until its first figure and its last are on the page. */
async function timeForecast(gesture: "open" | "reseed") {
  const has = (selector) => document.querySelector(`#escala-forecast .forecast-verdict${selector}`);
  const start = performance.now();
  if (gesture === "open") document.querySelector(".escala-forecast-button").click();
  else {
    const seed = Object.assign(document.querySelector('#escala-forecast [name="seed"]'), { value: "2" });
    seed.dispatchEvent(new Event("change", { bubbles: true }));
  }
  let [first, longest, begun] = [0, 0, gesture === "open"];
  for (let last = start; ;) {
    await new Promise(requestAnimationFrame);
    const now = performance.now();
    [longest, last] = [Math.max(longest, now - last), now];
    begun ||= Boolean(has(' [aria-busy="true"]'));
    if (begun && has(":not(.stale) [data-verdict]")) first ||= now - start;
    if (first && has(' [aria-busy="false"]')) return [first, now - start, longest];
  }
}

/** Runs in the tab. Nine more of each creature at the mill, in ranks on its own side of the map. */
async function multiply() {
  const { scene } = canvas;
  const { sceneX, sceneY, size } = scene.dimensions;
  const [tokens, placed] = [[], { character: 0, npc: 0, ogre: 0 }];
  for (const token of scene.tokens.contents) {
    const kind = token.width > 1 ? "ogre" : token.actor.type;
    for (let copy = 0; copy < 9; copy++) {
      const n = placed[kind]++;
      const [column, row] = {
        character: [[0, 1, 3][n % 3], 1 + Math.floor(n / 3)],
        npc: [[10, 11, 12][n % 3], 5 + Math.floor(n / 3)],
        ogre: [16 + 2 * (n % 2), 2 + 2 * Math.floor(n / 2)],
      }[kind];
      const actorId = token.actorLink ? (await Actor.create(token.actor.toObject())).id : token.actorId;
      tokens.push({ ...token.toObject(), actorId, x: sceneX + column * size, y: sceneY + row * size, elevation: 0 });
    }
  }
  await scene.createEmbeddedDocuments("Token", tokens);
}

async function atTheMill(table: Table, prepare?: () => unknown): Promise<Page> {
  const gm = await table.join("gm");
  await table.driver.closeWindows(gm);
  if (prepare) await gm.evaluate(prepare);
  await enlistAll(gm);
  await table.driver.openSidebar(gm, "combat");
  await gm.waitForTimeout(1500);
  return gm;
}

/** By the row that they go in. */
const runs = new Map<string, number[][]>();

async function time(row: string, gm: Page, gesture: "open" | "reseed" = "open"): Promise<void> {
  runs.set(row, [...(runs.get(row) ?? []), await gm.evaluate(timeForecast, gesture)]);
}

for (const run of [1, 2, 3]) {
  test(`a forecast at the mill, ${run}`, async ({ table }) => {
    const gm = await atTheMill(table);
    await time("The tab's first", gm);
    await time("The next, with another seed", gm, "reseed");
  });

  for (const seconds of [0.4, 1])
    test(`a forecast whose button was pointed at for ${seconds} s, ${run}`, async ({ table }) => {
      const gm = await atTheMill(table);
      await gm.locator(".escala-forecast-button").hover();
      await gm.waitForTimeout(1000 * seconds);
      await time(`The tab's first, ${seconds} s after the pointer came`, gm);
    });

  test(`a forecast with no worker, ${run}`, async ({ table }) => {
    await time("The tab's first, with no worker", await atTheMill(table, () => delete globalThis.Worker));
  });
}

test("a forecast of ten times the combatants", async ({ table }) => {
  await time("The tab's first, with 80 combatants", await atTheMill(table, multiply));
});

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];

test.afterAll(() => {
  const heading = ["At the mill", "First figure, ms", "1,000 fights, ms", "Longest frame, ms"];
  const rows = [...runs].map(([row, all]) => [row, ...[0, 1, 2].map((at) => median(all.map((run) => run[at])))]);
  if (rows.length > 0) publish("forecast", markdownTable(heading, rows));
});
