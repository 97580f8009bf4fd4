import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { spacesBetween } from "../../module/fight/field/footprint.ts";
import { balance, MOST_PROPOSED } from "../../module/fight/forecast/balance.ts";
import { frequencyOf, gradeOf, marginOf, perilOf, PERILS } from "../../module/fight/forecast/grades.ts";
import { fightWith } from "../../module/fight/forecast/lineup.ts";
import { addTallies, noTally, tallyFights } from "../../module/fight/simulation/tally.ts";
import { pairKey, sum } from "../../module/rules/index.ts";
import { means } from "./fighters.ts";
import { aFight, boon, sword } from "./fights.ts";
import { aGround, aPlace } from "./maps.ts";

/** Ana and Bea against the orcs of the cast, of whom there can be more. */
function aLineup(orcs, { ground = aGround({ side: 30 }), wide = 1, onlookers = [] } = {}) {
  const fight = aFight({ Ana: { at: [2, 2] }, Bea: { at: [2, 3] }, ...orcs }, { ground });
  const { fighters, seats } = aFight({ orc: { life: 8 } });
  const fresh = {
    fighter: fighters[0],
    seat: seats[0],
    place: ground && aPlace(ground, 0, 0, { wide }),
    placed: false,
  };
  const kinds = [
    ...["Ana", "Bea"].map((id) => ({ team: "party", present: [id], fresh: null })),
    { team: "enemy", present: Object.keys(orcs), fresh },
  ];
  return { fight, kinds, onlookers };
}

describe("a lineup", () => {
  const orcs = { orc1: { at: [9, 2] }, orc2: { at: [9, 12] } };

  test("with its own counts is the fight as it stands", () => {
    const lineup = aLineup(orcs);
    expect(fightWith(lineup, [1, 1, 2])).toEqual(lineup.fight);
  });

  test("loses its last members first, and the turn stays with its holder", () => {
    const lineup = aLineup(orcs);
    lineup.fight.now = { combat: "fight", round: 3, turn: 2 };
    const { seats, fighters, field, now } = fightWith(lineup, [0, 1, 1]);
    for (const ids of [seats.map(({ id }) => id), fighters.map(({ id }) => id), Object.keys(field.places)])
      expect(ids).toEqual(["Bea", "orc1"]);
    expect(seats[now.turn].id).toBe("orc1");
  });

  test("puts newcomers beside each of their kind in turn", () => {
    const { places, ground } = fightWith(aLineup(orcs), [1, 1, 4]).field;
    const gap = (a, b) => spacesBetween(ground.grid, places[a].footprint, places[a], places[b]);
    expect([gap("new.2.2", "orc1"), gap("new.2.3", "orc2")]).toEqual([0, 0]);
  });

  test("puts the first of a side a walk away from the other, on its side of a wall", () => {
    const ground = aGround({ side: 30, walls: [[0, 6, 30, 6]] });
    const { q, r } = fightWith(aLineup({}, { ground }), [1, 1, 1]).field.places["new.2.0"];
    expect([q, r < 6]).toEqual([12, true]);
  });

  test("on the range board, starts allies near each other", () => {
    const { bands } = fightWith(aLineup(orcs, { ground: null }), [1, 1, 3]).field;
    expect(bands).toEqual({ [pairKey("new.2.2", "orc1")]: 1, [pairKey("new.2.2", "orc2")]: 1 });
  });

  test("never puts one on top of another, or off the map", () => {
    const kinds = fc.constantFrom("squares", "hexRows", "none");
    const placing = fc.property(
      kinds,
      fc.integer({ min: 1, max: 2 }),
      fc.integer({ min: 1, max: 9 }),
      (kind, wide, count) => {
        const ground = aGround({ kind, side: 14 });
        const onlookers = [aPlace(ground, 11, 2)];
        const lineup = aLineup({}, { ground, wide: kind === "hexRows" ? 1 : wide, onlookers });
        const all = [...onlookers, ...Object.values(fightWith(lineup, [1, 1, count]).field.places)];
        expect(all).toHaveLength(count + 3);
        for (const [index, one] of all.entries())
          for (const other of index < 3 ? [] : all.slice(0, index))
            expect(spacesBetween(ground.grid, one.footprint, one, other)).toBeGreaterThanOrEqual(0);
      },
    );
    fc.assert(placing, { seed: 1, numRuns: 12 });
  });
});

describe("a tally", () => {
  const helpless = { conditions: { paralysed: {} }, means: [] };

  test("gives each the life that it took, and no more than there was", () => {
    const fight = aFight({ Ana: { at: [1, 1] }, orc: { at: [2, 1], life: 5, ...helpless } });
    const { fortunes, falls } = tallyFights(fight, { fights: 10, seed: 1 });
    expect(fortunes.orc).toMatchObject({ falls: 10, life: 50, damage: 0 });
    expect([fortunes.Ana.damage, fortunes.Ana.falls, falls]).toEqual([50, 0, 0]);
  });

  test("counts a fall that a potion mends, the potion, and bleeding as nobody's", () => {
    const potion = boon("potion", { heals: "15", kind: "gear", spends: "potion" });
    const fight = aFight({
      Ana: { at: [1, 1], life: 2, means: [], conditions: { bleeding: { amount: 3, rounds: 1 } } },
      Bea: { at: [1, 2], means: [potion] },
      orc: { at: [20, 20], ...helpless },
    });
    fight.now = { combat: "fight", round: 1, turn: -1 };
    const tally = tallyFights(fight, { fights: 1, seed: 1, mostRounds: 1 });
    expect(tally).toMatchObject({ falls: 1, unclaimed: 2, unfinished: 1 });
    expect(tally.fortunes).toMatchObject({ Ana: { falls: 1, life: 0, standsOn: 1 }, Bea: { potions: 1 } });
  });

  test("counts deaths and mana, but not one who was down already", () => {
    const bolt = means("bolt", { formula: "30" }, { kind: "spell", cost: { pool: "mana", amount: 3 } });
    const bleeding = { conditions: { fallen: {}, bleeding: { amount: 30 } }, life: { value: 0 } };
    const fight = aFight({
      Ana: { at: [1, 1], vitals: bleeding },
      Bea: { at: [1, 2], means: [bolt] },
      orc: { at: [2, 2], ...helpless },
    });
    fight.now = { combat: "fight", round: 1, turn: -1 };
    const { falls, fortunes } = tallyFights(fight, { fights: 1, seed: 1 });
    expect([falls, fortunes.Ana.falls, fortunes.Ana.dies, fortunes.Bea.mana]).toEqual([0, 0, 1, 3]);
  });

  test("gives a counter-blow to the one who struck it", () => {
    const reaction = { step: "attacked", benefit: "attack", amount: 0 };
    const thorns = means("thorns", { formula: "30" }, { kind: "power", action: "reaction", reaction });
    const fight = aFight({ Ana: { at: [1, 1], means: [thorns] }, orc: { at: [2, 1] } });
    const { fortunes, unclaimed } = tallyFights(fight, { fights: 5, seed: 1 });
    expect([fortunes.Ana.damage, unclaimed]).toEqual([fortunes.orc.life, 0]);
    expect(fortunes.orc.life).toBeGreaterThan(0);
  });

  test("is the same however its fights are shared out", () => {
    const fight = aFight({ Ana: { at: [1, 1] }, orc: { at: [6, 1], means: [sword] } });
    const part = (seed, fights) => tallyFights(structuredClone(fight), { seed, fights });
    expect([part(8, 13), part(1, 7)].reduce(addTallies, noTally())).toEqual(part(1, 20));
  });
});

test.each([
  [100, 10, 0, "easy"],
  [97, 65, 0, "fair"],
  [80, 67, 0, "hard"],
  [50, 95, 0, "deadly"],
  [50, 0, 50, "endless"],
])("%i wins, %i falls and %i without an end in 100 is %s", (won, falls, unfinished, grade) => {
  expect(gradeOf({ fights: 100, won, falls, unfinished })).toBe(grade);
});

test("the margin is Wilson's, and is something when every fight was won", () => {
  expect(marginOf(500, 1000)).toBeCloseTo(0.0309, 4);
  expect(marginOf(1000, 1000)).toBeCloseTo(0.0038, 4);
});

test.each([
  [0, "never"],
  [0.004, "rarely"],
  [0.03, "3/100"],
  [0.49, "1/2"],
  [0.65, "2/3"],
  [0.88, "9/10"],
  [0.974, "97/100"],
  [0.999, "nearly"],
  [1, "always"],
])("%f is said as %s", (share, said) => {
  const { kind, n, of } = frequencyOf(share, [2, 3, 4, 5, 10], 0.04);
  expect(n ? `${n}/${of}` : kind).toBe(said);
});

describe("a proposal", () => {
  function proposed(counts, leeway, sought, perilWith) {
    const search = balance(counts, new Map(leeway), sought);
    let step = search.next();
    while (!step.done) step = search.next(perilWith(step.value));
    return step.value;
  }
  const weighed = ([, ogres, goblins]) => 0.2 * ogres + 0.02 * goblins;

  test.each([
    [[1, 1, 3], 0.04, [1, 0, 2]],
    [[1, 1, 3], 0.3, [1, 1, 5]],
    [[1, 1, 3], 0.52, [1, 2, 6]],
    [[1, 0, 3], 0.3, [1, 0, 15]],
    [[1, 3, 0], 0.04, [1, 1, 0]],
    [[1, 0, 0], 0.22, [1, 1, 1]],
  ])("from %j for a peril of %f is %j", (counts, sought, expected) => {
    const leeway = [1, 2].map((kind) => [kind, 200]);
    expect(proposed(counts, leeway, sought + 1e-9, weighed)).toEqual(expected);
  });

  test("keeps to the most that there can be", () => {
    const leeway = Object.entries([1, 200]).map(([kind, most]) => [Number(kind), most]);
    const counts = proposed([1, 1], leeway, 0.4, (tried) => sum(tried) / 1000);
    expect(counts).toEqual([1, MOST_PROPOSED - 1]);
  });

  test("has more orcs for a harder fight, and each plays as it was asked to", () => {
    const lineup = aLineup({}, { ground: null });
    lineup.kinds[2].fresh.fighter = aFight({
      orc: { life: 5, means: [means("knife", { formula: "1d4+1" })] },
    }).fighters[0];
    const play = (counts) => tallyFights(fightWith(lineup, counts), { fights: 40, seed: 1 });
    const [easy, hard] = ["easy", "hard"].map((aim) =>
      proposed([1, 1, 1], [[2, 20]], PERILS[aim].sought, (counts) => perilOf(play(counts))),
    );
    expect([gradeOf(play(easy)), gradeOf(play(hard)), hard[2] > easy[2]]).toEqual(["easy", "hard", true]);
  });
});
