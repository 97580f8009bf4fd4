import { expect, test } from "vitest";
import { tallyFights } from "../../module/fight/simulation/tally.ts";
import { ATTRIBUTES, MAX_SCORE, POOLS, RULESETS, SIZE_KEYS, tableOf } from "../../module/rules/index.ts";
import { MONSTER_ROLES, monsterOf, MOST_MONSTER_LEVEL } from "../../module/rules/monsters.ts";
import { means } from "./fighters.ts";
import { aFight } from "./fights.ts";

function castOf(order) {
  const { scores, maxima, protection, manner, attack } = monsterOf(order);
  const { kind, range, type, check, dice, bonus, mana } = attack;
  const rest = {
    kind,
    range: { key: range },
    attack: { attribute: check, bonus: 0 },
    cost: { pool: "mana", amount: mana },
  };
  return {
    scores,
    manner,
    defence: "best",
    life: maxima.life,
    sheet: { ...tableOf(POOLS, (key) => ({ max: maxima[key] })), protection, size: order.size },
    means: [means("attack", { type, attribute: dice, bonus }, rest)],
  };
}

test("a level 8 giant brute", () => {
  expect(monsterOf({ level: 8, size: "giant", role: "brute" })).toMatchObject({
    scores: { strength: 19, dexterity: 8, agility: 0, constitution: 5 },
    maxima: { life: 86, mana: 0 },
    protection: 1,
    attack: { type: "blunt", dice: "strength", bonus: 4 },
  });
});

test.each(MONSTER_ROLES)("each level of a %s has no number lower than the last, and one higher", (role) => {
  for (const size of SIZE_KEYS) {
    const numbers = (level) => {
      const { scores, maxima, protection, attack } = monsterOf({ level, size, role });
      return [...ATTRIBUTES.map((key) => scores[key]), ...Object.values(maxima), protection, attack.bonus];
    };
    const gains = Array.from({ length: MOST_MONSTER_LEVEL }, (_, level) =>
      numbers(level + 1).map((number, index) => number - numbers(level)[index]),
    );
    expect(gains.filter((gain) => Math.min(...gain) < 0 || Math.max(...gain) === 0)).toEqual([]);
    expect(Math.max(...numbers(MOST_MONSTER_LEVEL).slice(0, ATTRIBUTES.length))).toBeLessThan(MAX_SCORE);
  }
});

const PAIRS = [
  [1, 4, "small"],
  [5, 9, "normal"],
  [11, 17, "large"],
  [20, 30, "colossal"],
];

test.each(Object.keys(RULESETS))("under %s, a higher level beats a lower one of the same role", (key) => {
  for (const role of MONSTER_ROLES) {
    for (const [low, high, size] of PAIRS) {
      const cast = { High: castOf({ level: high, size, role }), low: castOf({ level: low, size, role }) };
      const { won } = tallyFights(aFight(cast, { ruleset: RULESETS[key], ground: null }), { fights: 24, seed: 1 });
      expect(won, `${size} ${role}, ${high} against ${low}`).toBeGreaterThan(12);
    }
  }
});
