/** Fighters and dice for the engine's tests, with no Foundry. */
import { answersFor, giveAnswer } from "../../module/fight/attack/answers.ts";
import { declareAttack } from "../../module/fight/attack/declare.ts";
import { advance } from "../../module/fight/attack/resolve.ts";
import { rollWith, runStep } from "../../module/fight/dice.ts";
import { refitted, type Fighter } from "../../module/fight/fighter.ts";
import { NO_CHEMISTRY, type Means } from "../../module/fight/means.ts";
import { ATTRIBUTES, COUNTERS, diceOf, freshTurn, POOLS, RULESETS, tableOf } from "../../module/rules/index.ts";

export function means(
  id: string,
  { formula = "", type = "cutting", ...damage } = {},
  rest: Partial<Means> = {},
): Means {
  const plain = { dice: diceOf(formula), attribute: "", bonus: 0, type, radius: 0, ignites: false, bleeds: false };
  return {
    id,
    kind: "weapon",
    name: id,
    title: { key: "Check.named", data: { name: id } },
    img: "",
    hostile: true,
    range: { key: "melee" },
    area: null,
    attack: { attribute: "", bonus: 0 },
    damage: { ...plain, ...NO_CHEMISTRY, ...damage },
    healing: null,
    delivery: null,
    action: "action",
    cost: { pool: "mana", amount: 0 },
    spends: null,
    reaction: null,
    ...rest,
  };
}

export const belonging = (id: string, rest = {}) => ({
  id,
  name: id,
  quantity: 1,
  equipped: true,
  broken: false,
  natural: false,
  protection: 0,
  blockBonus: 0,
  copyOf: "",
  ...rest,
});

/** At full health, in the first round of a fight. */
export function fighter(
  id: string,
  { ruleset = RULESETS.complete, scores = {}, sheet = {}, vitals = {}, ...rest } = {},
) {
  const made: Fighter = {
    id,
    name: id,
    side: "npc",
    defence: "ask",
    sheet: {
      attributes: tableOf(ATTRIBUTES, (key) => ({ value: scores[key] ?? 0 })),
      ...tableOf(POOLS, () => ({ max: null })),
      ...tableOf(["space", "height", "stride", "reach"], () => null),
      size: "normal",
      sizeShift: 0,
      sizeBonus: { larger: null, smaller: null },
      bonuses: { check: 0, attack: 0, damage: 0, dodge: 0, initiative: 0, twice: 0 },
      protection: 0,
      ...sheet,
    },
    eases: [],
    means: [],
    stock: [],
    effects: [],
    hooked: {},
    vitals: {
      ...tableOf(POOLS, () => ({ value: Infinity })),
      ...tableOf(COUNTERS, () => 0),
      conditions: {},
      wounds: [],
      turn: freshTurn({ combat: "fight", round: 1 }),
      ...vitals,
    },
    ...rest,
  };
  return refitted(ruleset, made, {});
}

/** Dice that show these faces in turn, and fail the test if there are too few. */
export function showing(...faces: number[]) {
  const next = () => {
    if (faces.length === 0) throw new Error("A die more was asked for");
    return faces.shift();
  };
  return (asked) => rollWith(next, asked);
}

export const target = (id: string, rest = {}) => ({
  id,
  standing: null,
  nearMiss: "",
  bystander: false,
  covered: false,
  ...rest,
});

/** Plays an attack out: each defender gives the first answer that `wanted` matches, and a critical doubles. */
export function playOut(play, attack, roll, wanted = { defence: "none" }): void {
  for (let open; (open = runStep(advance(play, attack), roll)).length > 0;) {
    for (const { kind, on } of open) {
      const answers = answersFor(on);
      const matches = (answer) => Object.entries(wanted).every(([key, value]) => answer[key] === value);
      if (kind === "critical") on.result.critical = "double";
      else giveAnswer(on, answers.find(matches) ?? answers.at(-1));
    }
  }
}

/** One fighter's first means against another, played out. */
export function attackWith(play, from: string, to: string, roll, { wanted, ...choices } = {}) {
  const attack = declareAttack(play, from, play.fighter(from).means[0], [target(to)], choices);
  playOut(play, attack, roll, wanted);
  return attack;
}
