import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { separationOn } from "../../module/fight/field/field.ts";
import { MANNERS } from "../../module/fight/fight.ts";
import { rangeOf } from "../../module/fight/means.ts";
import { playFight } from "../../module/fight/simulation/play-fight.ts";
import { seededDie } from "../../module/fight/simulation/seeded-dice.ts";
import { suggestTurn } from "../../module/fight/tactics/suggest.ts";
import { freshTurn, RULESETS, standing } from "../../module/rules/index.ts";
import { between, forAll } from "../rules/support.ts";
import { means } from "./fighters.ts";
import { aFight, bomb, boon, bow, spell, sword, told } from "./fights.ts";
import { aGround } from "./maps.ts";

/** What the orc would do. */
const plan = (cast, { orders, ...setting } = {}) => told(suggestTurn(aFight(cast, setting), "orc", orders));
const orc = (more = {}) => ({ at: [5, 5], ...more });
const spent = (more) => ({ vitals: { turn: { ...freshTurn({ combat: "fight", round: 1 }), ...more } } });
const mana = (amount) => ({ cost: { pool: "mana", amount } });
const beside = { at: [6, 5] };

const potion = boon("potion", { heals: "2d4+2", kind: "gear", spends: "potion" });
const touch = boon("touch", { heals: "2d8", ...mana(4) });
const dart = spell("dart", { formula: "2d8" }, mana(3));
const maul = means("maul", { formula: "4d6" }, { action: "full" });
const jab = means("jab", { formula: "1d4" }, { action: "extra" });

test.each([
  ["strikes a foe beside it", { orc: orc(), Ana: beside }, "sword Ana"],
  ["walks up and strikes", { orc: orc(), Ana: { at: [11, 5] } }, "walk 5, sword Ana"],
  ["takes two moves toward a far foe", { orc: orc(), Ana: { at: [25, 5] } }, "walk 10"],
  [
    "uses what is left of a move",
    { orc: orc(spent({ moves: 1, metres: 3 })), Ana: { at: [8, 5] } },
    "walk 2, sword Ana",
  ],
  ["shoots rather than walk", { orc: orc({ means: [sword, bow] }), Ana: { at: [25, 5] } }, "bow Ana"],
  ["steps back to shoot", { orc: orc({ means: [bow] }), Ana: beside }, "walk 1, bow Ana"],
  [
    "shoots point blank when held",
    { orc: orc({ means: [bow], conditions: { grappled: {} } }), Ana: beside },
    "bow Ana",
  ],
  [
    "breaks a hold to get at a foe",
    { orc: orc({ conditions: { grappled: {} } }), Ana: { at: [9, 5] } },
    "end grappled orc",
  ],
  ["has no arrows", { orc: orc({ means: [{ ...bow, spends: "" }] }), Ana: { at: [9, 5] } }, "noMeans"],
  ["spends a whole round if it need not move", { orc: orc({ means: [sword, maul] }), Ana: beside }, "maul Ana"],
  ["and not if it must", { orc: orc({ means: [sword, maul] }), Ana: { at: [7, 5] } }, "walk 1, sword Ana"],
  [
    "takes an extra action first",
    { orc: orc({ means: [sword, jab] }), Ana: { at: [7, 5] } },
    "walk 1, jab Ana, sword Ana",
  ],
  ["stands up and strikes", { orc: orc({ conditions: { prone: {} } }), Ana: beside }, "end prone orc, sword Ana"],
  [
    "stands up and has one move left",
    { orc: orc({ conditions: { prone: {} } }), Ana: { at: [8, 5] } },
    "end prone orc, walk 2",
  ],
  ["puts out a bad fire", { orc: orc({ conditions: { onFire: { amount: 3 } } }), Ana: beside }, "end onFire orc"],
  [
    "bears a scratch to fell a foe",
    { orc: orc({ conditions: { bleeding: { amount: 1 } } }), Ana: { ...beside, life: 2 } },
    "sword Ana",
  ],
  ["drinks a potion when badly hurt", { orc: orc({ life: 3, means: [sword, potion] }), Ana: beside }, "potion orc"],
  ["and keeps it when not", { orc: orc({ life: 15, means: [sword, potion] }), Ana: beside }, "sword Ana"],
  [
    "gets a friend up",
    { orc: orc({ means: [sword, touch] }), pal: { at: [2, 5], life: 0 }, Ana: beside },
    "walk 2, touch pal",
  ],
  [
    "restores the mana for its spell",
    {
      orc: orc({ means: [dart, boon("tonic", { heals: "2d4", pool: "mana" })], vitals: { mana: { value: 0 } } }),
      Ana: { at: [9, 5] },
    },
    "tonic orc",
  ],
  [
    "casts an effect that pays",
    { orc: orc({ means: [sword, boon("rage", { changes: [["system.bonuses.damage", "12"]] })] }), Ana: beside },
    "rage orc",
  ],
  [
    "and not one that does not",
    { orc: orc({ means: [sword, boon("haste", { changes: [["system.bonuses.initiative", "5"]] })] }), Ana: beside },
    "sword Ana",
  ],
  ["cannot reach a balcony", { orc: orc(), Ana: { at: [9, 5], elevation: 3 } }, "outOfReach"],
  ["stays on its balcony", { orc: orc({ elevation: 3 }), Ana: { at: [9, 5], elevation: 3 } }, "outOfReach"],
  ["does not know of a hidden foe", { orc: orc(), Ana: { ...beside, hidden: true } }, "noFoes"],
  [
    "leaves the fallen and bystanders alone",
    { orc: orc(), Ana: { ...beside, life: 0 }, Eva: { at: [4, 5], team: "bystander" } },
    "noFoes",
  ],
  ["is paralysed", { orc: orc({ conditions: { paralysed: {} } }), Ana: beside }, "helpless"],
  ["has had its turn", { orc: orc(spent({ actions: 1, moves: 1, metres: 5 })), Ana: beside }, "turnSpent"],
])("an orc %s", (_name, cast, expected) => {
  expect(plan(cast)).toBe(expected);
});

test("a plan gives the exact odds", () => {
  const fight = aFight({ orc: orc(), Ana: { ...beside, conditions: { asleep: {} } } });
  // A sure hit of 5.5 on average: doubled on a 20, and on a 1 halved and rounded down, to 2.5.
  const damage = (18 * 5.5 + 11 + 2.5) / 20;
  expect(suggestTurn(fight, "orc").deeds).toEqual([
    { kind: "attack", means: "sword", target: "Ana", caught: [], odds: { hit: 1, damage: expect.closeTo(damage) } },
  ]);
});

test("a hidden foe changes nothing in a plan, not even its path", () => {
  const cast = { orc: orc(), Ana: { at: [10, 5] } };
  const ambush = aFight({ ...cast, Eva: { at: [7, 5], life: 1, hidden: true } });
  expect(suggestTurn(ambush, "orc")).toEqual(suggestTurn(aFight(cast), "orc"));
});

test("it goes round a wall and strikes through none", () => {
  const cast = { orc: orc(), Ana: beside };
  expect(plan(cast, { ground: aGround({ walls: [[6, 4, 6, 7]] }) })).toBe("walk 4, sword Ana");
  expect(plan(cast, { ground: aGround({ walls: [[6, 0, 6, 12]] }) })).toBe("outOfReach");
});

describe("a manner or an order chooses the foe", () => {
  const party = { Near: beside, Weak: { at: [5, 9], life: 4 }, Strong: { at: [1, 5], means: [maul] } };

  test.each([
    [{ manner: "nearest" }, "sword Near"],
    [{ manner: "weakest" }, "walk 3, sword Weak"],
    [{ manner: "threat" }, "walk 3, sword Strong"],
    [{ target: "Strong" }, "walk 3, sword Strong"],
    [{ means: "stick", target: "Near" }, "stick Near"],
    [{ means: "push", target: "Near" }, "push Near"],
    [{ means: "potion" }, "potion orc"],
    [{ means: "wand" }, "noMeans"],
  ])("%o", (orders, expected) => {
    const push = means("push", {}, { kind: "push", damage: null });
    expect(
      plan({ orc: orc({ means: [sword, means("stick", { formula: "1" }), push, potion] }), ...party }, { orders }),
    ).toBe(expected);
  });

  test("the witless go for the nearest", () => {
    expect(plan({ orc: orc({ scores: { intelligence: 0 } }), ...party })).toBe("sword Near");
  });

  test("the GM can name a hidden foe, but nobody outside the fight", () => {
    const cast = { orc: orc(), Ana: { ...beside, hidden: true } };
    expect(plan(cast, { orders: { target: "Ana" } })).toBe("sword Ana");
    expect(() => plan(cast, { orders: { target: "Zoe" } })).toThrow("Zoe is not in the fight");
  });

  test("one that keeps away shoots and gets beyond a charge", () => {
    expect(plan({ orc: orc({ means: [bow], manner: "keepAway" }), Ana: { at: [9, 5] } })).toBe("bow Ana, walk 3");
  });
});

describe("a blast", () => {
  const foes = { Ana: { at: [12, 5] }, Eva: { at: [12, 12] }, Ivo: { at: [13, 12] } };
  const bomber = orc({ means: [bow, bomb] });

  test("goes where it catches most foes", () => {
    expect(suggestTurn(aFight({ orc: bomber, ...foes }), "orc").deeds).toMatchObject([
      { target: "Eva", caught: ["Ivo"] },
    ]);
  });

  test("is kept off friends, fallen ones too, unless the GM orders it", () => {
    const cast = { orc: bomber, ...foes, pal: { at: [12, 13], life: 0 } };
    expect(plan(cast)).toBe("bomb Ana");
    expect(plan(cast, { orders: { means: "bomb", target: "Eva" } })).toBe("bomb Eva");
  });

  test("is thrown from outside its radius", () => {
    expect(plan({ orc: bomber, Ana: beside })).toBe("walk 2, bomb Ana");
  });
});

test.each([
  [sword, 1, "complete", "approach Ana, sword Ana"],
  [sword, 3, "complete", "approach Ana, approach Ana"],
  [sword, 3, "battle", "approach Ana"],
  [sword, 4, "complete", "outOfReach"],
  [bow, 0, "numbers", "leave Ana, bow Ana"],
  [bow, 3, "combat", "bow Ana"],
  [bomb, 1, "complete", "leave Ana, bomb Ana"],
])("on the range board, case %#", (weapon, band, key, expected) => {
  const setting = { ground: null, bands: { "orc Ana": band }, ruleset: RULESETS[key] };
  expect(plan({ orc: { means: [weapon] }, Ana: {} }, setting)).toBe(expected);
});

test("in any fight, each plan is within the turn and the reach, and a seed plays the same again from a clone", () => {
  const arms = fc.subarray([sword, bow, bomb, dart, maul, jab, potion, touch], { minLength: 1 });
  const anyone = fc.record({
    means: arms,
    manner: fc.constantFrom(...MANNERS),
    life: between(5, 20),
    y: between(0, 11),
  });
  const setting = fc.record({
    ruleset: fc.constantFrom(...Object.values(RULESETS)),
    kind: fc.constantFrom("squares", "hexRows", "hexColumns", "none", null),
    cast: fc.array(anyone, { minLength: 4, maxLength: 4 }),
    seed: between(1, 1000),
  });
  let attacks = 0;
  forAll(
    setting,
    ({ ruleset, kind, cast, seed }) => {
      const ground = kind && aGround({ kind, walls: [[6.07, 3, 6.07, 8]], mud: [[2, 2, 5, 5]] });
      const named = ["Ana", "Eva", "orc", "pal"].map((id, n) => [id, { ...cast[n], at: [3 * n + 1, cast[n].y] }]);
      const fight = aFight(Object.fromEntries(named), { ruleset, ground });
      const faults = [];
      const watcher = {
        begun(id, deed, { play, field }) {
          if (!deed.means || deed.target === id) return;
          const user = play.fighter(id);
          const used = user.means.find((one) => one.id === deed.means);
          attacks++;
          if (!standing(rangeOf(user.stats, used), separationOn(field, id, deed.target)).reachable) faults.push(deed);
          if (used.cost.amount > user.vitals.mana.value) faults.push(deed);
        },
        turnEnded(id, { play }) {
          const { actions, moves } = play.fighter(id).vitals.turn;
          if (actions > 1 || moves > (ruleset.turn === "standard" ? 2 - actions : 1)) faults.push({ actions, moves });
        },
      };
      const ending = playFight(fight, { die: seededDie(seed), watcher, mostRounds: 6 });
      expect(faults).toEqual([]);
      expect(playFight(structuredClone(fight), { die: seededDie(seed), mostRounds: 6 })).toEqual(ending);
    },
    40,
  );
  expect(attacks).toBeGreaterThan(200);
});
