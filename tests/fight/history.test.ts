import fc from "fast-check";
import { expect, test } from "vitest";
import { stateOf, takenOf } from "../../module/fight/blow.ts";
import { vitalsAfter } from "../../module/fight/events.ts";
import { replay } from "../../module/fight/history.ts";
import { addToPool, changesBetween, isDown, purchaseProblem, RULESETS, turnAt } from "../../module/rules/index.ts";
import { fighter } from "./fighters.ts";

const START = fighter("Ana", { sheet: { life: { max: 20 } }, vitals: { motivation: 3 } }).vitals;
const amount = fc.integer({ min: 1, max: 14 });
const record = (kind: string, fields = {}) =>
  fc.record({ kind: fc.constant(kind), ...fields }, { noNullPrototype: true });
const passed = { bleeding: { turns: 1, over: false }, wet: { turns: 1, over: true } };

const anyEvent = fc.oneof(
  record("strike", { rolled: amount, type: fc.constantFrom("piercing", "burning", "blunt"), nonLethal: fc.boolean() }),
  record("hurt", { amount }),
  record("heal", { pool: fc.constantFrom("life", "energy"), amount }),
  record("set", { pool: fc.constant("life"), value: fc.nat(20) }),
  record("afflict", { key: fc.constantFrom("wet", "fuel", "asleep"), condition: fc.constantFrom({}, { rounds: 2 }) }),
  record("cure", { keys: fc.constant(["bleeding", "wet"]) }),
  record("pay", { cost: fc.constant({ pool: "mana", amount: 3 }), free: fc.boolean() }),
  record("effort", { effort: fc.constant("dodge"), score: fc.constant(5) }),
  record("move", { expense: fc.constant("move"), score: fc.constant(5) }),
  record("buy", { purchase: fc.constantFrom("stimulus", "motivated") }),
  record("sleep", { sleep: fc.constantFrom("long", "nap"), dice: fc.integer({ min: 1, max: 8 }) }),
  record("judged", { choice: fc.constant("kill") }),
  record("tick", { passed: fc.constant(passed) }),
  record("countdown", { passed: fc.constant(passed) }),
);

/** The oracle: plays some cards from the start, and leaves out those that the game would refuse. */
function played(cards, switches, round: number) {
  let vitals = START;
  const deeds = cards.flatMap((card) => {
    const { moment, event: given } = card;
    const before = { ...vitals, turn: turnAt(vitals.turn, moment) };
    const refused =
      given.kind === "buy" ? purchaseProblem(before, given.purchase) : given.kind === "judged" && !isDown(before);
    if (refused) return [];
    const cause = { type: given.type, rolled: given.rolled, blocked: 0, ...stateOf(before) };
    const event = given.kind === "strike" ? { ...given, lingering: "always", cause, taken: takenOf(cause) } : given;
    vitals = vitalsAfter(before, event, switches);
    return { card, moment, switches, events: [event], changes: changesBetween(before, vitals) };
  });
  return { deeds, vitals: { ...vitals, turn: turnAt(vitals.turn, { combat: "fight", round }) } };
}

test("leaving any deed out gives what the others would have done without it", () => {
  const cards = fc.array(fc.tuple(anyEvent, fc.boolean()), { minLength: 2, maxLength: 12 });
  fc.assert(
    fc.property(cards, fc.nat(), fc.constantFrom("complete", "combat", "battle"), (list, pick, rules) => {
      let round = 1;
      const dated = list.map(([event, next]) => ({
        event,
        moment: { combat: "fight", round: (round += Number(next)) },
      }));
      const { switches } = RULESETS[rules];
      const { deeds, vitals } = played(dated, switches, round);
      fc.pre(deeds.length > 0);
      const undone = deeds[pick % deeds.length];
      const since = deeds.slice(deeds.indexOf(undone));
      undone.instead = [];
      // One that could not have happened goes too, and may take others with it.
      for (let lost; (lost = since[replay(vitals, since).replayed.findIndex(({ baseless }) => baseless)]);)
        lost.instead = [];
      const rest = deeds.filter((deed) => deed !== undone).map(({ card }) => card);
      expect(changesBetween(replay(vitals, since).vitals, played(rest, switches, round).vitals)).toEqual([]);
    }),
    { seed: 1, numRuns: 800 },
  );
});

const { switches } = RULESETS.complete;

function hurt(amounts: number[]) {
  const moment = { combat: "fight", round: 1 };
  return played(
    amounts.map((taken) => ({ moment, event: { kind: "hurt", amount: taken } })),
    switches,
    1,
  );
}

test.each([
  [-3, 17],
  [2, 20],
])("a number that a macro moved by %i in between stays moved", (by, life) => {
  const { deeds, vitals } = hurt([5]);
  expect(replay(addToPool(vitals, "life", by), [{ ...deeds[0], instead: [] }]).vitals.life.value).toBe(life);
});

test("a deed whose events are not what was stored counts by its differences", () => {
  const { deeds, vitals } = hurt([5, 4]);
  deeds[1].events = [{ kind: "hurt", amount: 9 }];
  expect(replay(vitals, [{ ...deeds[0], instead: [] }, deeds[1]]).vitals.life.value).toBe(16);
});
