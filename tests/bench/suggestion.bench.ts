import { expect, test, type Page } from "../browser/support/index.ts";
import { orcsAtTheGate, suggestion, whoseTurn } from "../browser/support/monsters.ts";
import type { Table } from "../browser/support/table.ts";
import { setSetting } from "../browser/support/world.ts";
import { processorTime } from "./profile.ts";
import { markdownTable, publish } from "./publish.ts";

/** Longer than any redraw of the system's is put off for. */
const SETTLE_MS = 120;
/** The time that the tab is given between two turns: less than monsters take when they play by themselves. */
const TURN_MS = 500;
const GRIDS = { Squares: 1, Hexagons: 2, "No grid": 0 };
const PARTY = ["Iara", "Bento", "Caio", "Dalva"];
const MONSTERS = ["Goblin", "Orc raider", "Storm cultist", "Ogre"];

/** Runs in the tab. Four characters behind a wall with one gap, and sixteen monsters beyond a field of mud. */
async function stage({ type, party, monsters }) {
  const wall = (from, to) => ({ c: [1200, from * 100, 1200, to * 100] });
  const mud = {
    name: "Mud",
    shapes: [{ type: "rectangle", x: 1500, y: 1000, width: 800, height: 2000 }],
    behaviors: [{ type: "modifyMovementCost", system: { difficulties: { walk: 2 } } }],
  };
  const grid = { type, size: 100, distance: 1, units: "m" };
  const ground = { width: 4000, height: 4000, padding: 0, grid, walls: [wall(0, 30), wall(34, 40)], regions: [mud] };
  const scene = await Scene.create({ name: "Field", active: true, ...ground });
  const pack = game.packs.get("escala.creatures-en");
  const tokens = [];
  for (const name of [...monsters, ...party]) {
    const actor = await game.actors.importFromCompendium(pack, pack.index.getName(name)._id);
    const [count, column] = party.includes(name) ? [1, 4] : [4, 25 + 3 * monsters.indexOf(name)];
    for (let copy = 0; copy < count; copy++) {
      const row = party.includes(name) ? 8 + 2 * party.indexOf(name) : 4 + 9 * copy;
      const token = await actor.getTokenDocument({ x: column * 100, y: row * 100 }, { parent: scene });
      const { x, y } = token.getSnappedPosition();
      tokens.push({ ...token.toObject(), x: Math.round(x), y: Math.round(y) });
    }
  }
  const placed = await scene.createEmbeddedDocuments("Token", tokens);
  const rows = placed.map(({ id, actorId }, n) => ({ tokenId: id, actorId, sceneId: scene.id, initiative: 99 - n }));
  await Combat.create({ scene: scene.id, active: true, combatants: rows });
}

/** Our processor time, from turning suggestions on until this turn's is in the tracker and on the map. */
async function timeSuggestion(gm: Page): Promise<number> {
  await gm.waitForTimeout(SETTLE_MS);
  const { script, templates } = await processorTime(gm, () =>
    gm.evaluate(async () => {
      await game.settings.set("escala", "suggestions", true);
      const drawn = () =>
        [".escala-suggestion [data-sentence]", ".escala-plan"].every((part) => document.querySelector(part));
      while (!drawn()) await new Promise((resolve) => setTimeout(resolve, 20));
    }),
  );
  return script + templates;
}

const times = [];

async function atTheField(table: Table, type: number): Promise<Page> {
  const gm = await table.join("gm");
  await gm.evaluate(stage, { type, party: PARTY, monsters: MONSTERS });
  await table.driver.openSidebar(gm, "combat");
  return gm;
}

/** Suggestions are off while the turn passes, so that they are timed apart from it. */
async function timeNextTurn(gm: Page): Promise<number> {
  await setSetting(gm, "suggestions", false);
  await gm.evaluate(() => (game.combat.started ? game.combat.nextTurn() : game.combat.startCombat()).then(() => {}));
  const time = await timeSuggestion(gm);
  await expect(suggestion(gm).locator("[data-sentence]")).toHaveText(/^(Move|Attack|Use)/);
  return time;
}

/** The longest task of the tab while it is left alone, or 0 if none is of 50 ms. */
function leaveAlone(gm: Page, milliseconds: number): Promise<number> {
  return gm.evaluate(async (wait) => {
    let longest = 0;
    const observer = new PerformanceObserver((list) => {
      for (const { duration } of list.getEntries()) longest = Math.max(longest, duration);
    });
    observer.observe({ type: "longtask" });
    await new Promise((resolve) => setTimeout(resolve, wait));
    observer.disconnect();
    return longest;
  }, milliseconds);
}

for (const [name, type] of Object.entries(GRIDS)) {
  test(`a suggestion on ${name}`, async ({ table }) => {
    const gm = await atTheField(table, type);
    await gm.waitForTimeout(SETTLE_MS);
    const [each, stalls] = [[], []];
    for (let monster = 0; monster < 16; monster++) {
      stalls.push(await leaveAlone(gm, monster === 0 ? 3 * TURN_MS : TURN_MS));
      each.push(await timeNextTurn(gm));
    }
    await setSetting(gm, "suggestions", false);
    await gm.evaluate(() => game.combat.update({ turn: 0 }).then(() => {}));
    await table.reload(gm);
    await table.driver.openSidebar(gm, "combat");
    const unrehearsed = await timeSuggestion(gm);
    const later = each.slice(1).toSorted((a, b) => a - b);
    times.push([name, each[0], later[7], later[14], unrehearsed, stalls.filter(Boolean).length]);
  });
}

const WAYS: Record<string, (gm: Page, open: () => Promise<unknown>) => Promise<void>> = {
  async "Open the tracker, then Play for each"(gm, open) {
    await open();
    for (let orc = 1; orc <= 8; orc++) {
      await expect(whoseTurn(gm)).toHaveText(`Orc ${orc}`);
      await suggestion(gm).locator("[data-play]").click();
    }
  },
  async "`N` for each"(gm) {
    for (let orc = 1; orc <= 8; orc++) {
      await expect(whoseTurn(gm)).toHaveText(`Orc ${orc}`);
      await gm.keyboard.press("n");
    }
  },
  "`Shift+N`, until a player's turn": (gm) => gm.keyboard.press("Shift+N"),
};

const counts = [];

for (const [name, play] of Object.entries(WAYS)) {
  test(`a round of eight monsters: ${name}`, async ({ table }) => {
    const { gm } = await orcsAtTheGate(table, 8);
    await table.driver.openSidebar(gm, "chat");
    await gm.evaluate(() => {
      const tally = (globalThis.tally = { gestures: 0, moves: 0 });
      for (const type of ["click", "keydown"])
        addEventListener(type, ({ key }) => (tally.gestures += Number(key !== "Shift")), { capture: true });
      Hooks.on("moveToken", () => (tally.moves += 1));
    });
    await play(gm, () => table.driver.openSidebar(gm, "combat"));
    await expect(whoseTurn(gm)).toHaveText("Iara", { timeout: 60_000 });
    const attacks = await gm.evaluate(() => game.messages.filter(({ type }) => type === "attack").length);
    const { gestures, moves } = await gm.evaluate(() => globalThis.tally);
    counts.push([name, gestures, moves, attacks]);
  });
}

test.afterAll(() => {
  if (times.length > 0)
    publish(
      "suggestion",
      markdownTable(
        [
          "Map",
          "The tab's first, ms",
          "Median of the rest, ms",
          "Slowest, ms",
          "Unrehearsed, ms",
          "Rehearsals with a task over 50 ms",
        ],
        times,
      ),
    );
  if (counts.length > 0)
    publish("clicks", markdownTable(["The GM's way", "Clicks and keys", "Moves", "Attacks"], counts));
});
