import { writeFileSync } from "node:fs";
import { crowdedTable, plainAttack } from "../browser/support/crowd.ts";
import { forceDice, test, type Page } from "../browser/support/index.ts";
import { allocation, processorTime } from "./profile.ts";
import { figure, markdownTable, publish } from "./publish.ts";

const USUAL = { items: 50, combatants: 20, cards: 200 };
const TENFOLD = { items: 500, combatants: 200, cards: 2000 };
const [WARM_UPS, RUNS, MEMORY_RUNS] = [5, 20, 3];
/** Longer than any redraw of the system's is put off for. */
const SETTLE_MS = 120;

const JOBS: Record<string, (gm: Page) => Promise<unknown>> = {
  "Open a sheet": (gm) =>
    gm.evaluate(async () => {
      const { sheet } = game.actors.getName("Ana");
      await sheet.render({ force: true });
      await sheet.close({ animate: false });
    }),
  async "Resolve an attack"(gm) {
    await forceDice(gm, [
      [20, 15],
      [20, 2],
    ]);
    await plainAttack(gm);
  },
  "Advance a turn": (gm) => gm.evaluate(() => game.combat.nextTurn().then(() => {})),
};

async function measure(gm: Page, name: string) {
  const repeat = (times: number) => async () => {
    for (let run = 0; run < times; run++) {
      await JOBS[name](gm);
      await gm.waitForTimeout(SETTLE_MS);
    }
  };
  await repeat(WARM_UPS)();
  const { script, templates, whole, profile } = await processorTime(gm, repeat(RUNS));
  writeFileSync(test.info().outputPath(`${name}.cpuprofile`), JSON.stringify(profile));
  const memory = (await allocation(gm, repeat(MEMORY_RUNS))) / MEMORY_RUNS;
  return { script: script / RUNS, templates: templates / RUNS, whole: whole / RUNS, memory };
}

const results = [];

for (const [size, crowd] of Object.entries({ usual: USUAL, tenfold: TENFOLD })) {
  test(`play at the ${size} size`, async ({ table }) => {
    const gm = await crowdedTable(table, crowd);
    if (crowd === USUAL) {
      const bytes = await gm.evaluate(() => new Blob([JSON.stringify(game.messages.contents.at(-1).toObject())]).size);
      publish("card", `A plain hit's card stores ${figure(bytes / 1000)} kB, Foundry's own fields included.`);
    }
    const result = {};
    for (const name of Object.keys(JOBS)) result[name] = await measure(gm, name);
    results.push(result);
  });
}

test.afterAll(() => {
  const [usual, tenfold] = results;
  if (!tenfold) return;
  const measures = {
    "our time, ms": ({ script, templates }) => script + templates,
    "of which templates, ms": ({ templates }) => templates,
    "our allocation, kB": ({ memory }) => memory,
    "whole tab, ms": ({ whole }) => whole,
  };
  const rows = Object.keys(JOBS).flatMap((name) =>
    Object.entries(measures).map(([label, of]) => {
      const [small, large] = [of(usual[name]), of(tenfold[name])];
      return [`${name}: ${label}`, small, large, `×${figure(large / small)}`];
    }),
  );
  publish("play", markdownTable(["", "Usual", "Ten times", "Growth"], rows));
});
