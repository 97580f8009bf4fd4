import { test } from "../browser/support/index.ts";
import { figure, markdownTable, publish } from "./publish.ts";

const CASES = [
  { name: "Usual: 2d6+1", damage: "2d6+1", block: "1d4", blow: { type: "cutting" }, passive: 1, targets: 1 },
  {
    name: "Worst for one target: 40d100",
    damage: "40d100",
    block: "20d4",
    blow: { type: "burning", location: "head", fuel: true },
    passive: 5,
    targets: 1,
  },
];
CASES.push({ ...CASES[1], name: "The same on 50 targets, no two alike", targets: 50 });

/** Runs in the tab. Gives the best time of several, in milliseconds, of the odds and of a simulation of the same. */
function timeOdds({ damage, block, blow, passive, targets }) {
  const { attackOdds, diceOf, finalDamage, landing, passiveDice } = game.system.api.rules;
  const attack = { mode: "score", score: 8 };
  const dodge = { mode: "score", score: 5 };
  const guards = [{ kind: "contest", check: dodge }, { kind: "block", aimed: false, dodge }, { kind: "open" }];
  // Each run has a bonus of its own, so that none is answered from what another has worked out.
  const options = (run) =>
    Array.from({ length: targets }, (_, protection) =>
      guards.map((guard) => {
        const dice = { ...diceOf(damage), bonus: run };
        return {
          guard,
          damage: dice,
          blow,
          block: guard.kind === "block" ? diceOf(block) : null,
          protection,
          passive,
          nearMiss: null,
        };
      }),
    ).flat();

  const die = (faces) => 1 + Math.floor(Math.random() * faces);
  const roll = ({ terms: [{ count, faces }], bonus }) => {
    let total = bonus;
    for (let rolled = 0; rolled < count; rolled++) total += die(faces);
    return total;
  };
  const [passiveCount, passiveFaces] = passiveDice(passive).match(/\d+/g).map(Number);
  function simulate(threat) {
    let dealt = 0;
    for (let trial = 0; trial < 100_000; trial++) {
      const { hit, critical, fumble } = landing(attack, die(20), threat.guard, die(20));
      if (!hit) continue;
      const blocked = threat.protection + (threat.block ? roll(threat.block) : 0);
      let left = finalDamage({ ...blow, critical, fumble, blocked, rolled: roll(threat.damage) });
      for (let dice = left >= 40 ? passiveCount : 0; dice > 0; dice--) {
        const face = die(passiveFaces);
        left -= face;
        if (face === 1) dice++;
      }
      dealt += Math.max(0, left);
    }
    return dealt / 100_000;
  }

  const times = (runs, work) =>
    Array.from({ length: runs }, (_, run) => {
      const start = performance.now();
      work(run);
      return performance.now() - start;
    }).toSorted((a, b) => a - b);
  // The tab's clock is coarse, so a quick case is timed in batches.
  const batch = targets === 1 ? 10 : 1;
  const exact = times(15, (run) => {
    for (let part = 0; part < batch; part++)
      for (const threat of options(run * batch + part)) attackOdds(attack, threat.guard, threat);
  });
  const [simulated] = times(3, () => options(0).slice(0, guards.length).map(simulate));
  return { exact: exact[0] / batch, simulated: simulated * targets };
}

test("the odds", async ({ table }) => {
  const gm = await table.join("gm");
  const rows = [];
  for (const entry of CASES) {
    const { exact, simulated } = await gm.evaluate(timeOdds, entry);
    rows.push([entry.name, exact, simulated, `×${figure(simulated / exact)}`]);
  }
  publish("odds", markdownTable(["Dodge, block and no defence", "Computed, ms", "Simulated, ms", "Quicker"], rows));
});
