import { describe, expect, test } from "vitest";
import { answersFor } from "../../module/fight/attack/answers.ts";
import { declareAttack } from "../../module/fight/attack/declare.ts";
import { AttackOnTarget } from "../../module/fight/attack/on-target.ts";
import { cellsAlong } from "../../module/fight/field/paths.ts";
import { Play } from "../../module/fight/play.ts";
import { waysOpen } from "../../module/fight/reactions/offer.ts";
import { Reacting } from "../../module/fight/reactions/take.ts";
import {
  hasTriggers,
  offersAfter,
  offersBefore,
  offersOnBand,
  offersOnWalk,
} from "../../module/fight/reactions/triggers.ts";
import { playFight } from "../../module/fight/simulation/play-fight.ts";
import { seededDie } from "../../module/fight/simulation/seeded-dice.ts";
import { chooseWay } from "../../module/fight/tactics/reactions.ts";
import { Stances } from "../../module/fight/tactics/stance.ts";
import { RULESETS } from "../../module/rules/index.ts";
import { deedOf } from "../../module/rules/reactions.ts";
import { means, playOut, showing, target } from "./fighters.ts";
import { aFight, bomb, bow, spell } from "./fights.ts";
import { aGround } from "./maps.ts";

const club = means("club", { formula: "6", type: "blunt" });
const pike = means("pike", { formula: "5" }, { range: { key: "extended", properties: ["pole"] } });

function power(step: string, benefit = "attack", amount = 0, rest = {}) {
  const cost = { pool: "mana", amount: 1 };
  const reaction = { step, benefit, amount };
  return means(step, {}, { kind: "power", hostile: false, damage: null, action: "reaction", cost, reaction, ...rest });
}

function table(cast, options = {}) {
  const asked = Object.fromEntries(Object.entries(cast).map(([id, own]) => [id, { defence: "ask", ...own }]));
  const { ruleset, fighters, seats, field } = aFight(asked, options);
  const play = Play.of(ruleset, fighters);
  const onlookers = { play, seats, field, reactors: fighters.filter(hasTriggers).map(({ id }) => id) };
  const swing = (at = "Ana") => declareAttack(play, "orc", play.fighter("orc").means[0], [target(at)]);
  const open = (offers, attack = null) =>
    offers.flatMap((offer) =>
      waysOpen(play, offer, attack).map((way) => `${offer.who} ${way.power} ${way.means}`.trim()),
    );
  const pool = (id: string, key = "life") => play.fighter(id).vitals[key].value;
  return { play, onlookers, swing, open, pool };
}

const DODGE = { defence: "dodge" };
const [HIT, MISS] = [() => showing(15, 2), () => showing(2, 15)];
const orc = { at: [5, 5], means: [club] };

test.each([
  ["dodge", "attack", "bonus"],
  ["missed", "bonus", "attack"],
  ["ally", "negate", "negate"],
  ["hit", "guard", "attack"],
])("a power at %s whose benefit is %s does %s", (step, benefit, deed) => {
  expect(deedOf({ step, benefit })).toBe(deed);
});

describe("a counterattack", () => {
  const all = ["hit", "missed", "attacked"].map((step) => power(step));
  const ana = { at: [6, 5], means: [club, ...all] };

  test.each([
    ["a hit", { orc, Ana: ana }, HIT, ["Ana hit club", "Ana attacked club"]],
    ["a miss", { orc, Ana: ana }, MISS, ["Ana missed club", "Ana attacked club"]],
    ["a hit that fells", { orc, Ana: { ...ana, life: 6 } }, HIT, []],
    ["a blow on the unaware", { orc, Ana: { ...ana, conditions: { unaware: {} } } }, HIT, []],
    ["a hidden attacker", { orc: { ...orc, hidden: true }, Ana: ana }, HIT, []],
    ["a friend's blow", { orc: { ...orc, team: "party" }, Ana: ana }, HIT, []],
    ["a shot from afar", { orc: { at: [1, 5], means: [bow] }, Ana: ana }, MISS, []],
    ["one with no mana", { orc, Ana: { ...ana, vitals: { mana: { value: 0 } } } }, HIT, []],
    [
      "a shot, by a spell that reaches",
      {
        orc: { at: [1, 5], means: [bow] },
        Ana: {
          ...ana,
          means: [
            power("missed", "attack", 0, {
              ...spell("missed"),
              action: "reaction",
              reaction: { step: "missed", benefit: "attack" },
            }),
          ],
        },
      },
      MISS,
      ["Ana missed missed"],
    ],
  ])("after %s", (_name, cast, dice, wanted) => {
    const { play, onlookers, swing, open } = table(cast);
    const attack = swing();
    playOut(play, attack, dice(), DODGE);
    expect(open(offersAfter(onlookers, attack), attack)).toEqual(wanted);
  });

  test.each(Object.keys(RULESETS))(
    "under %s it takes no action, meets and sets off no reaction, and comes once a round",
    (key) => {
      const ruleset = RULESETS[key];
      const armed = [club, power("attacked", "attack", 3), power("dodge", "negate")];
      const { play, onlookers, swing, open, pool } = table(
        { orc: { ...orc, means: armed }, Ana: { ...ana, means: armed } },
        { ruleset },
      );
      const attack = swing();
      playOut(play, attack, showing(2));
      const [offer] = offersAfter(onlookers, attack);
      const reacting = new Reacting(play, attack);
      reacting.reply(offer, offer.ways[0]);
      const [blow] = reacting.blows;
      expect(answersFor(AttackOnTarget.all(play, blow)[0]).filter(({ reaction }) => reaction)).toEqual([]);
      const mana = pool("Ana", "mana");
      playOut(play, blow, showing(2));
      expect([pool("orc"), pool("Ana", "mana"), play.fighter("Ana").vitals.turn.actions]).toEqual([14, mana - 1, 0]);
      expect(blow.declared.check.modifiers).toContainEqual(expect.objectContaining({ id: "reaction", value: 3 }));
      expect(offersAfter(onlookers, blow)).toEqual([]);
      expect(open([offer], attack)).toEqual([]);
      play.reach("Ana", { combat: "fight", round: 2 });
      expect(open([offer], attack)).toEqual(["Ana attacked club"]);
    },
  );
});

test("protection when hit is offered after no defence too, and once a round", () => {
  const { play, swing, pool } = table({ orc, Ana: { at: [6, 5], means: [power("hit", "protection", 4)] } });
  playOut(play, swing(), showing(10), { reaction: "hit" });
  expect(pool("Ana")).toBe(18);
  playOut(play, swing(), showing(10), { reaction: "hit" });
  expect(pool("Ana")).toBe(12);
});

describe("an ally's help", () => {
  const trio = (help, { bia = {}, ana = {}, foe = {} } = {}) => ({
    orc: { ...orc, ...foe },
    Ana: { at: [6, 5], ...ana },
    Bia: { at: [6, 6], means: [club, help], ...bia },
  });

  test.each([
    ["guard", 0, [10], { Ana: 20, Bia: 14 }],
    ["bonus", 5, [12, 9], { Ana: 20, Bia: 20 }],
    ["bonus", 2, [12, 9], { Ana: 14, Bia: 20 }],
    ["success", 0, [19], { Ana: 20, Bia: 20 }],
    ["protection", 4, [15, 2], { Ana: 18, Bia: 20 }],
    ["negate", 0, [15, 2], { Ana: 20, Bia: 20 }],
  ])("%s %i with the dice %j leaves %j, and the ally pays", (benefit, amount, dice, lives) => {
    const { play, onlookers, swing, pool } = table(trio(power("ally", benefit, amount)));
    const mana = pool("Bia", "mana");
    const reacting = new Reacting(play, swing());
    const [offer] = offersBefore(onlookers, reacting.attack);
    reacting.reply(offer, offer.ways[0]);
    playOut(play, reacting.attack, showing(...dice), DODGE);
    expect({ Ana: pool("Ana"), Bia: pool("Bia") }).toEqual(lives);
    expect([pool("Bia", "mana"), play.fighter("Bia").vitals.turn.extras]).toEqual([mana - 1, ["ally"]]);
  });

  test.each([
    ["from beside it", {}, ["Bia ally"]],
    ["from two metres off", { bia: { at: [6, 8] } }, []],
    ["by a foe", { bia: { team: "enemy" } }, []],
    ["by one who sleeps", { bia: { conditions: { asleep: {} } } }, []],
    ["for one who is hidden", { ana: { hidden: true } }, []],
  ])("guarding %s", (_name, changes, wanted) => {
    const { onlookers, swing, open } = table(trio(power("ally", "guard"), changes));
    const attack = swing();
    expect(open(offersBefore(onlookers, attack), attack)).toEqual(wanted);
  });

  test("nobody takes a blast for another", () => {
    const { play, onlookers } = table(trio(power("ally", "guard")));
    expect(offersBefore(onlookers, declareAttack(play, "orc", bomb, [target("Ana", { nearMiss: "half" })]))).toEqual(
      [],
    );
  });

  test("a blow for an ally comes after the attack", () => {
    const { play, onlookers, swing, open } = table(trio(power("ally", "attack")));
    const attack = swing();
    expect(offersBefore(onlookers, attack)).toEqual([]);
    playOut(play, attack, HIT(), DODGE);
    expect(open(offersAfter(onlookers, attack), attack)).toEqual(["Bia ally club"]);
  });

  test.each([
    [3, 20, true],
    [20, 20, false],
    [20, 3, false],
  ])("with the ally at %i life and the guard at %i, tactics take the blow: %s", (ally, own, takes) => {
    const { play, onlookers, swing } = table(trio(power("ally", "guard"), { ana: { life: ally }, bia: { life: own } }));
    const attack = swing();
    const [offer] = offersBefore(onlookers, attack);
    expect(chooseWay(play, offer, offer.ways, attack) !== undefined).toBe(takes);
  });
});

describe("a move", () => {
  const watchful = [power("enters"), power("leaves")];

  test.each([
    [
      "up to it",
      [
        [9, 5],
        [6, 5],
      ],
      club,
      ["Ana enters club"],
    ],
    [
      "away",
      [
        [6, 5],
        [9, 5],
      ],
      club,
      ["Ana leaves club"],
    ],
    [
      "past it",
      [
        [6, 1],
        [6, 9],
      ],
      club,
      ["Ana enters club", "Ana leaves club"],
    ],
    [
      "round it",
      [
        [6, 5],
        [6, 6],
        [5, 6],
        [4, 6],
      ],
      club,
      [],
    ],
    [
      "by at a distance",
      [
        [7, 1],
        [7, 9],
      ],
      club,
      [],
    ],
    [
      "by at that distance from a pike",
      [
        [7, 1],
        [7, 9],
      ],
      pike,
      ["Ana enters pike", "Ana leaves pike"],
    ],
    [
      "a step back, within a pike's reach",
      [
        [6, 5],
        [7, 5],
      ],
      pike,
      [],
    ],
    [
      "straight up",
      [
        [6, 5],
        [6, 5, 9],
      ],
      club,
      ["Ana leaves club"],
    ],
  ])("%s", (_name, corners, weapon, wanted) => {
    const { onlookers, open } = table({ orc: { at: [20, 20] }, Ana: { at: [5, 5], means: [weapon, ...watchful] } });
    const { grid } = onlookers.field.ground;
    const cells = cellsAlong(
      grid,
      corners.map(([q, r, elevation = 0]) => ({ q, r, elevation })),
    );
    expect(open(offersOnWalk(onlookers, "orc", cells))).toEqual(wanted);
  });

  test.each(["squares", "hexRows", "hexColumns", "none"])("on %s a straight way skips no cell", (kind) => {
    const grid = { ...aGround().grid, kind };
    const cells = cellsAlong(grid, [
      { q: 0, r: 0, elevation: 0 },
      { q: 7, r: -3, elevation: 0 },
    ]);
    expect([cells.map(({ q }) => q), cells.at(-1).r]).toEqual([[0, 1, 2, 3, 4, 5, 6, 7], -3]);
  });

  test.each([
    [1, 0, ["Ana enters pike"]],
    [0, 1, ["Ana leaves pike"]],
    [1, 2, []],
    [2, 1, []],
  ])("on the board, from band %i to %i", (from, to, wanted) => {
    const { onlookers, open } = table(
      { orc: {}, Ana: { means: [pike, ...watchful] }, Bia: { means: [pike, ...watchful] } },
      { ground: null },
    );
    expect(open(offersOnBand(onlookers, "orc", "Ana", from, to))).toEqual(wanted);
  });
});

describe.each([
  ["a map", {}],
  ["the board", { ground: null, bands: { "Ana Bia": 0 } }],
])("simulated on %s", (_name, options) => {
  const wins = (extra, foe = {}) => {
    const side = { means: [club, ...extra], sheet: { mana: { max: 30 } } };
    const foes = { means: [club], sheet: { life: { max: 20 } }, ...foe };
    const fight = aFight(
      {
        orc: { ...foes, at: [1, 5] },
        imp: { ...foes, at: [1, 6] },
        Ana: { ...side, at: [16, 5] },
        Bia: { ...side, at: [16, 6] },
      },
      options,
    );
    const stances = new Stances(fight.ruleset);
    return Array.from({ length: 40 }, (_, seed) => playFight(fight, { die: seededDie(seed), stances }));
  };
  const won = (endings) => endings.filter(({ outcome }) => outcome === "won").length;

  test("counterattacks win fights, at one a round", () => {
    const endings = wins([power("attacked")]);
    expect(won(endings)).toBeGreaterThan(won(wins([])) + 5);
    for (const { fighters, rounds } of endings)
      for (const { vitals } of fighters) expect(vitals.mana.max - vitals.mana.value).toBeLessThanOrEqual(rounds);
  });

  test.each([
    ["enters", "attack", {}],
    ["leaves", "attack", { means: [bow], manner: "keepAway" }],
    ["ally", "negate", {}],
  ])("a reaction at %s is paid for in some fight", (step, benefit, foe) => {
    const paid = ({ fighters }) => fighters.some(({ vitals }) => vitals.mana.value < vitals.mana.max);
    expect(wins([power(step, benefit)], foe).some(paid)).toBe(true);
  });
});
