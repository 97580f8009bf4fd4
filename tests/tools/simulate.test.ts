import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { separationOn } from "../../module/fight/field/field.ts";
import { playFight } from "../../module/fight/simulation/play-fight.ts";
import { seededDie } from "../../module/fight/simulation/seeded-dice.ts";
import { Skirmish } from "../../module/fight/simulation/skirmish.ts";
import { tallyFights } from "../../module/fight/simulation/tally.ts";
import { ROOT } from "../../tools/paths.ts";
import { setUp } from "../../tools/simulate/encounter.ts";
import { Library } from "../../tools/simulate/library.ts";
import { readOptions } from "../../tools/simulate/options.ts";
import { readPacks } from "../../tools/simulate/packs.ts";
import { meanRounds, report } from "../../tools/simulate/report.ts";
import { openWorld } from "../../tools/simulate/world.ts";

const packs = readPacks();
const library = new Library(packs);
const folder = mkdtempSync(join(tmpdir(), "simulate-"));
const fightFor = (...args) => setUp(readOptions(args, library).encounter, library);
let mill;

beforeAll(async () => {
  await openWorld(packs.english);
  mill = await fightFor();
});
afterAll(() => rmSync(folder, { recursive: true }));

/** Saves a changed copy of a creature or a scene, as Foundry's export would. */
function exported(kind: string, slug: string, change: (data) => void): string {
  const data = structuredClone(library.find(kind, slug));
  change(data);
  const file = join(folder, `${slug}.json`);
  writeFileSync(file, JSON.stringify(data));
  return file;
}

const idOf = ({ fighters }, name: string) => fighters.find((fighter) => fighter.name === name).id;

test("the party usually wins the starter fight, at a price, in five to seven rounds", () => {
  const tally = tallyFights(mill, { fights: 100, seed: 1 });
  expect(tally.won).toBeGreaterThan(90);
  expect(tally.unscathed).toBeLessThan(60);
  expect(Math.abs(meanRounds(tally) - 6)).toBeLessThan(1);
});

test("the command gives the same figures on two threads as one run does here", () => {
  const trial = { fights: 160, seed: 5, mostRounds: 30 };
  const args = ["tools/run.js", "simulate", "--fights", "160", "--seed", "5", "--threads", "2"];
  const printed = execFileSync(process.execPath, args, { cwd: ROOT, encoding: "utf8" });
  expect(printed.trim()).toBe(report(mill, trial, tallyFights(mill, trial)));
});

test("a seed always gives the same fight, and another seed another", () => {
  const [first, other, again] = [7, 8, 7].map((seed) => playFight(mill, { die: seededDie(seed) }));
  expect(other).not.toEqual(first);
  expect(again).toEqual(first);
});

test("the figures change when the ogre's protection does", async () => {
  const wins = async (protection) => {
    const ogre = exported("creature", "ogre", ({ system }) => (system.protection = protection));
    return tallyFights(await fightFor("--enemy", ogre), { fights: 10, seed: 1, mostRounds: 12 }).won;
  };
  expect(await wins(0)).toBeGreaterThan(7);
  expect(await wins(50)).toBe(0);
});

test("a wrong value in an exported creature is named", async () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  await fightFor(
    "--enemy",
    exported("creature", "ogre", ({ system }) => (system.protection = "n/a")),
  );
  expect(warn.mock.calls).toEqual([['Ogre: protection is "n/a", and is read as 0.']]);
  warn.mockRestore();
});

test("an electric hit paralyses only after a failed check, and the paralysis ends", async () => {
  const shocking = exported("creature", "goblin", ({ items, system }) => {
    system.protection = 50;
    for (const item of items) if (item.type === "weapon") item.system.damage = { type: "electric", formula: "5" };
  });
  const fight = await fightFor("--party", "iara", "--enemy", shocking);
  const iara = idOf(fight, "Iara");
  const seen = { resisted: 0, paralysed: 0, recovered: 0 };
  for (let seed = 1; seed <= 20; seed++) {
    let before = fight.fighters.find(({ id }) => id === iara).vitals;
    const turnEnded = (_id, { play }) => {
      const now = play.fighter(iara).vitals;
      const [was, is] = [before, now].map(({ conditions }) => Boolean(conditions.paralysed));
      if (!was && now.life.value < before.life.value) seen[is ? "paralysed" : "resisted"]++;
      if (was && !is && now.life.value > 0) seen.recovered++;
      before = now;
    };
    playFight(fight, { die: seededDie(seed), watcher: { turnEnded } });
  }
  expect(Object.entries(seen).filter(([, count]) => count === 0)).toEqual([]);
});

test("Grow makes its target larger, stronger and wider on the map, for five rounds", () => {
  const [dalva, iara, ogre] = ["Dalva", "Iara", "Ogre"].map((name) => idOf(mill, name));
  const skirmish = new Skirmish(mill, { die: seededDie(1) });
  const state = () => {
    const { body, scores } = skirmish.play.fighter(iara).stats;
    return [body.size, scores.strength, separationOn(skirmish.field, iara, ogre).across];
  };
  const grow = skirmish.play.fighter(dalva).means.find(({ name }) => name === "Grow");
  skirmish.beginTurn(dalva, { combat: "fight", round: 1 });
  skirmish.finishTurn(dalva, { means: grow.id, target: iara });
  for (let round = 1; round <= 5; round++) {
    expect(state()).toEqual(["large", 11, 7]);
    skirmish.beginTurn(iara, { combat: "fight", round });
  }
  expect(state()).toEqual(["normal", 9, 8]);
});

test("any ruleset, scene and creatures can be played, each with room of its own", async () => {
  const hexagons = exported("scene", "mill", ({ grid }) => (grid.type = 2));
  const args = ["--ruleset", "Battle", "--scene", hexagons, "--party", "iara, Young dragon", "--enemy", "3 orc,bento,"];
  const fight = await fightFor(...args);
  expect([fight.ruleset.turn, fight.field.ground.grid.kind]).toEqual(["battle", "hexRows"]);
  const cells = Object.values(fight.field.places).flatMap(({ q, r, footprint }) =>
    footprint.cells.map((cell) => `${q + cell.q} ${r + cell.r}`),
  );
  expect(new Set(cells).size).toBe(5 + 7);
  const trial = { fights: 4, seed: 1, mostRounds: 30 };
  expect(report(fight, trial, tallyFights(fight, trial))).toMatch(
    /^Iara, Young dragon against Bento, 3 × Orc raider: 4 fights/,
  );
  expect((await fightFor("--board")).field.ground).toBeNull();
});

test.each([
  [["--fights", "0"], /whole number/],
  [["--fights", "1.5"], /whole number/],
  [["--seed", "many"], /whole number/],
  [["--threads", "0"], /from 1 to 64/],
  [["--rounds", "101"], /from 1 to 100/],
  [["--ruleset", "dnd"], /no ruleset "dnd".*battle/],
  [["--scene", "moon"], /no scene "moon".*mill/],
  [["--enemy", "gobin"], /no creature "gobin".*goblin/],
  [["--enemy", "0 goblin"], /count of goblin/],
  [["--enemy", " , "], /takes creatures/],
  [["--enemy", "absent.json"], /absent\.json: ENOENT/],
  [["--party", "package.json"], /not a creature/],
  [["--enemy", "200 rat"], /200 creatures at most/],
])("%j is refused", async (args, message) => {
  await expect(async () => fightFor(...args)).rejects.toThrow(message);
});

test("a scene without one of the sides, or with strangers on it, is refused", async () => {
  const empty = exported("scene", "mill", ({ tokens }) => tokens.splice(4));
  await expect(fightFor("--scene", empty)).rejects.toThrow("The scene has no enemy");
  const strange = exported("scene", "mill", ({ tokens }) => (tokens[0].actorId = "0123456789abcdef"));
  await expect(fightFor("--scene", strange)).rejects.toThrow('"Iara" is of no creature in the packs');
});
