import { expect, test } from "vitest";
import { Skirmish } from "../../module/fight/simulation/skirmish.ts";
import { suggestTurn } from "../../module/fight/tactics/suggest.ts";
import { means } from "./fighters.ts";
import { aFight, bow, spell, sword, told } from "./fights.ts";
import { aGround } from "./maps.ts";

const push = means("push", {}, { kind: "push", damage: null });
const cone = spell("cone", { formula: "1d6" }, { area: { shape: "cone", metres: 6 } });
const burst = spell("burst", { formula: "1d6" }, { area: { shape: "burst", metres: 2 } });
const roof = (height) => ({ raised: [[8, 0, 20, 20, height]] });
const fightOn = (map, cast) => aFight(cast, { ground: map && aGround({ side: 20, ...map }) });
const planOn = (map, cast) => suggestTurn(fightOn(map, cast), "orc");
const strong = { scores: { strength: 10, agility: 10 } };

test.each([
  ["walks up a low ledge at double cost", roof(1), { at: [6, 5] }, { at: [10, 5], elevation: 1 }, "walk 4, sword Ana"],
  ["walks to the foot of a higher one", roof(3), { at: [3, 5], ...strong }, { at: [10, 5], elevation: 3 }, "walk 4"],
  ["scales it from there", roof(3), { at: [7, 5], ...strong }, { at: [10, 5], elevation: 3 }, "scale 3"],
  ["and not if it would seldom get up", roof(3), { at: [7, 5] }, { at: [10, 5], elevation: 3 }, "outOfReach"],
  ["climbs a medium one carefully", roof(2), { at: [7, 5] }, { at: [12, 5], elevation: 2 }, "careful 2"],
  [
    "runs up a wall if it is made to",
    roof(6),
    { at: [6, 5], eases: ["climb"] },
    { at: [12, 5], elevation: 6 },
    "walk 1, natural 6",
  ],
  ["jumps down what will not hurt", roof(2), { at: [9, 5], elevation: 2 }, { at: [2, 5] }, "walk 1, drop -2"],
  ["stays above a drop that would", roof(6), { at: [9, 5], elevation: 6 }, { at: [2, 5] }, "outOfReach"],
  [
    "goes round a block when that is quicker",
    { raised: [[8, 3, 10, 8, 2]] },
    { at: [7, 5] },
    { at: [14, 5] },
    "walk 8",
  ],
  ["and over a long one", { raised: [[8, 0, 10, 19, 2]] }, { at: [7, 2] }, { at: [14, 2] }, "careful 2"],
  [
    "steps aside for a clear shot",
    { walls: [[8, 0, 8, 5.4]] },
    { at: [6, 5], means: [bow] },
    { at: [12, 5] },
    "walk 1, bow Ana",
  ],
  [
    "pushes a foe off a roof",
    roof(6),
    { at: [9, 5], elevation: 6, means: [sword, push], ...strong },
    { at: [8, 5], elevation: 6 },
    "push Ana",
  ],
  [
    "gets behind them first",
    roof(6),
    { at: [8, 7], elevation: 6, means: [sword, push], ...strong },
    { at: [8, 5], elevation: 6 },
    "walk 1, push Ana",
  ],
  [
    "and strikes one who is far from the edge",
    roof(6),
    { at: [13, 5], elevation: 6, means: [sword, push] },
    { at: [12, 5], elevation: 6 },
    "sword Ana",
  ],
  ["walks until its cone reaches", {}, { at: [2, 5], means: [cone] }, { at: [10, 5] }, "walk 2, cone Ana"],
])("an orc %s", (_name, map, orc, Ana, words) => {
  expect(told(planOn(map, { orc, Ana }))).toBe(words);
});

test.each(["squares", "none"])("on %s a cone goes between two foes to catch both, away from a lone one", (kind) => {
  const cast = {
    orc: { at: [5, 10], means: [{ ...cone, action: "full" }] },
    Ana: { at: [10, 8] },
    Bento: { at: [10, 12] },
    Caio: { at: [2, 10] },
  };
  const [act] = planOn({ kind }, cast).deeds;
  expect(new Set([act.target, ...act.caught])).toEqual(new Set(["Ana", "Bento"]));
  expect(act.point).toMatchObject({ x: 1050, y: 1050 });
});

test("an area spares friends and its user, and without a map holds as many as is usual", () => {
  const full = (area) => ({
    at: [5, 5],
    means: [
      { ...area, action: "full" },
      { ...bow, damage: means("", { formula: "1" }).damage },
    ],
  });
  expect(told(planOn({}, { orc: full(cone), imp: { at: [7, 5] }, Ana: { at: [9, 5] } }))).toBe("bow Ana");
  expect(told(planOn({}, { orc: full(burst), Ana: { at: [7, 5] } }))).toBe("bow Ana");
  expect(told(planOn({}, { orc: full(burst), Ana: { at: [9, 5] } }))).toBe("burst Ana");
  const [act] = planOn(null, { orc: { means: [cone] }, Ana: {}, Bento: {}, Caio: {}, Dalva: {} }).deeds;
  expect(act).toMatchObject({ picked: true, caught: { length: 2 } });
});

test("a simulation moves whoever climbs or is pushed, and brings down a flier that is felled", () => {
  const after = (map, cast, die = (faces) => faces) => {
    const skirmish = new Skirmish(fightOn(map, cast), { die });
    skirmish.finishTurn("orc");
    const state = (id) => [
      skirmish.field.places[id].q,
      skirmish.field.places[id].elevation,
      skirmish.play.fighter(id).vitals.life.value,
    ];
    return { orc: state("orc"), Ana: state("Ana") };
  };
  const climber = { orc: { at: [7, 5], ...strong }, Ana: { at: [10, 5], elevation: 3 } };
  expect(after(roof(3), climber).orc).toEqual([8, 3, 20]);
  expect(after(roof(3), climber, () => 1).orc).toEqual([7, 0, 19]);
  const pusher = { at: [9, 5], elevation: 6, means: [sword, push], ...strong };
  expect(after(roof(6), { orc: pusher, Ana: { at: [8, 5], elevation: 6 } }).Ana).toEqual([7, 0, 2]);
  const flier = { at: [9, 5], elevation: 5, eases: ["fly"], life: 1, conditions: { grappled: {} }, defence: "block" };
  expect(after({}, { orc: { at: [2, 5], means: [bow] }, Ana: { ...flier, scores: { constitution: 0 } } }).Ana).toEqual([
    9, 0, 0,
  ]);
});
