import { afflictAll, crowdedTable, passRound } from "../browser/support/crowd.ts";
import { defence, lastCard } from "../browser/support/fight.ts";
import { expect, forceDice, test, type Page } from "../browser/support/index.ts";
import { processorTime } from "./profile.ts";
import { figure, markdownTable, publish } from "./publish.ts";

const RUNS = 3;
/** Longer than any redraw of the system's is put off for. */
const SETTLE_MS = 300;

/** Counts the writes that a tab sends, their bytes, and its tracker's renders. Each call gives those since the last. */
async function meter(gm: Page) {
  const session = await gm.context().newCDPSession(gm);
  await session.send("Network.enable");
  let frames: string[] = [];
  session.on("Network.webSocketFrameSent", ({ response }) => frames.push(response.payloadData));
  await gm.evaluate(() => {
    globalThis.renders = 0;
    Hooks.on("renderCombatTracker", () => renders++);
  });
  return async () => {
    await gm.waitForTimeout(SETTLE_MS);
    const writes = frames.filter((frame) => frame.includes('"documentName"'));
    frames = [];
    const renders = await gm.evaluate(() => {
      const counted = globalThis.renders;
      globalThis.renders = 0;
      return counted;
    });
    return { writes: writes.length, "kB sent": Buffer.byteLength(writes.join("")) / 1000, "tracker renders": renders };
  };
}

async function round(gm: Page) {
  const read = await meter(gm);
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    await read();
    const { script, templates, whole } = await processorTime(gm, async () => {
      await passRound(gm);
      await gm.waitForTimeout(SETTLE_MS);
    });
    runs.push({ ...(await read()), "our time, ms": script + templates, "whole tab, ms": whole });
  }
  return runs.toSorted((a, b) => a["whole tab, ms"] - b["whole tab, ms"])[Math.floor(RUNS / 2)];
}

const JOBS = {
  "Next Round, 10 or 100 bleeding": {
    few: 10,
    tab: "combat",
    async measure(gm: Page) {
      await afflictAll(gm, "bleeding", { amount: 2 });
      return round(gm);
    },
  },
  "The same, with rounds to count down": {
    few: 10,
    tab: "combat",
    async measure(gm: Page) {
      await afflictAll(gm, "corroding", { amount: 2, rounds: 20 });
      return round(gm);
    },
  },
  "3 or 30 targets who each answer": {
    few: 3,
    tab: "chat",
    async measure(gm: Page, count: number) {
      await gm.evaluate(() =>
        game.actors
          .getName("Goblin")
          .update({ "system.defence": "ask" })
          .then(() => {}),
      );
      await forceDice(gm, [[20, 15]]);
      const read = await meter(gm);
      await gm.evaluate(async () => {
        const [ana, ...targets] = game.combat.turns.map(({ actor }) => actor);
        const axe = ana.items.getName("Axe");
        await axe.update({ "system.range.key": "shot" });
        await axe.use({ fast: true, targets });
      });
      for (let target = 0; target < count; target++)
        await defence(lastCard(gm).locator(`.target[data-target="${target}"]`), "none").click();
      await expect(lastCard(gm).locator("[data-verdict]")).toHaveCount(count);
      const { "tracker renders": _, ...sent } = await read();
      return sent;
    },
  },
};

const rows = [];

for (const [name, job] of Object.entries(JOBS)) {
  const results = [];
  for (const count of [job.few, job.few * 10])
    test(`${name}: ${count}`, async ({ table }) => {
      const gm = await crowdedTable(table, { items: 1, combatants: count + 1, cards: 1 });
      await table.driver.openSidebar(gm, job.tab);
      results.push(await job.measure(gm, count));
      const [small, large] = results;
      for (const key in large)
        rows.push([`${name}: ${key}`, small[key], large[key], `×${figure(large[key] / small[key])}`]);
    });
}

test.afterAll(() => publish("growth", markdownTable(["", "Few", "Ten times", "Growth"], rows)));
