import fc from "fast-check";
import type { Dice } from "../../module/rules/dice.ts";
import type { Turn } from "../../module/rules/turn.ts";
import type { Vitals } from "../../module/rules/vitals.ts";

const SEED = 20_261_225;

/** A seeded property: every run tries the same cases. */
export function forAll<Value>(values: fc.Arbitrary<Value>, check: (value: Value) => void, numRuns = 100): void {
  fc.assert(
    fc.property(values, (value) => {
      check(value);
    }),
    { seed: SEED, numRuns, endOnFailure: true },
  );
}

export const between = (min: number, max: number) => fc.integer({ min, max });
export const upTo = (last: number) => Array.from({ length: last }, (_, index) => index + 1);

/** A die that shows the same faces in every run (the Park–Miller generator). */
export function seededDie(): (faces: number) => number {
  let state = SEED;
  return (faces) => {
    state = (state * 48_271) % 2_147_483_647;
    return 1 + Math.floor((state / 2_147_483_647) * faces);
  };
}

/** The total of every equally likely way that the dice can fall. */
export function everyTotal({ terms, bonus }: Dice): number[] {
  let totals = [bonus];
  for (const { count, faces } of terms) {
    for (let die = 0; die < Math.abs(count); die++) {
      totals = totals.flatMap((total) => upTo(faces).map((face) => total + Math.sign(count) * face));
    }
  }
  return totals;
}

export const averageOf = (values: number[]) => values.reduce((total, value) => total + value, 0) / values.length;

export function aTurn(spent: Partial<Turn> = {}): Turn {
  const nothing = { actions: 0, moves: 0, metres: 0, grantedActions: 0, grantedMoves: 0, extras: [], paidWith: [] };
  return { combat: "fight", round: 1, ...nothing, effort: { move: 0, dodge: 0, resist: 0 }, ...spent };
}

/** An unhurt creature with 20 life, 10 energy and 10 mana, in the first round of a fight. */
export function aCreature(state: Partial<Vitals> = {}): Vitals {
  return {
    life: { value: 20, max: 20 },
    energy: { value: 10, max: 10 },
    mana: { value: 10, max: 10 },
    courage: 0,
    money: 0,
    exhaustion: 0,
    motivation: 0,
    mortality: 0,
    mortalityPeak: 0,
    naps: 0,
    inspiration: 0,
    vigour: 0,
    stimulus: 0,
    motivated: 0,
    lucky: 0,
    conditions: {},
    wounds: [],
    turn: aTurn(),
    ...state,
  };
}

export const aCheck = fc.record({
  mode: fc.constantFrom("score", "tier", "modifier"),
  score: between(-3, 27),
  bonus: between(-6, 6),
});

/** What a check's die shows in every equally likely roll. */
export function everyNatural({ mode, score }: { mode: string; score: number }): number[] {
  if (mode !== "tier") return upTo(20);
  if (score >= 25) return upTo(20).flatMap((first) => upTo(20).map((second) => Math.max(first, second)));
  return upTo(score <= 0 ? 4 : [6, 8, 10, 12, 20][Math.floor(score / 5)]);
}
