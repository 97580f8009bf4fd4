import fc from "fast-check";
import { expect, test } from "vitest";
import { exact } from "../../module/rules/arithmetic.ts";
import { blastShare, finalDamage } from "../../module/rules/damage.ts";
import { dicePool } from "../../module/rules/dice.ts";
import { fallDice, ledge } from "../../module/rules/ledges.ts";
import { overload } from "../../module/rules/load.ts";
import { movesNeeded } from "../../module/rules/movement.ts";
import { attackRange, standing } from "../../module/rules/reach.ts";
import { between, forAll, upTo } from "./support.ts";

/** Tenths added one by one, with all the floating-point error that this gathers. */
const drifted = (tenths) => upTo(tenths).reduce((total) => total + 0.1, 0);

test("error is dropped, and so is the sign of zero", () => {
  expect([exact(0.1 + 0.2), exact(-1e-12), exact(1.234567)]).toEqual([0.3, 0, 1.234567]);
});

test("an overload is the same in tenths of a kilogram", () => {
  forAll(fc.tuple(between(0, 60), between(0, 60)), ([limit, excess]) => {
    const difficulty = excess === 0 ? null : Math.max(5, excess);
    expect(overload({ weight: drifted((limit + excess) * 10), limit })).toEqual({
      difficulty,
      implausible: excess > 50,
    });
  });
});

test("a ledge exactly on a bound is within it, for any height", () => {
  forAll(between(1, 200), (tenths) => {
    const classes = (more) =>
      [6, 13, 20].map((ratio) => ledge({ rise: (tenths * ratio + more) / 100, height: drifted(tenths) }));
    expect([classes(0), classes(1)]).toEqual([
      ["low", "medium", "high"],
      ["medium", "high", "extreme"],
    ]);
  });
});

test("a gap equal to the range is out of it, whichever of the two has drifted", () => {
  forAll(between(1, 200), (tenths) => {
    for (const [gap, metres] of [
      [drifted(tenths), tenths / 10],
      [tenths / 10, drifted(tenths)],
    ]) {
      const range = attackRange({ size: "normal", reach: 1 }, { key: "shot", metres });
      expect(standing(range, { across: gap, up: 0 }).reachable).toBe(false);
      expect([blastShare(gap, metres), blastShare(gap, metres * 2)]).toEqual([null, "third"]);
    }
  });
});

test("whole strides and falls stay whole", () => {
  forAll(fc.tuple(between(1, 12), between(1, 4)), ([metres, moves]) => {
    expect(movesNeeded(drifted(metres * moves * 10), metres)).toBe(moves);
    expect(fallDice(drifted(metres * 20))).toEqual(dicePool(metres, 6));
  });
});

test("an explosion's thirds equal integer arithmetic", () => {
  const states = fc.constantFrom([{}, 6n], [{ fuel: true }, 8n], [{ wet: true }, 5n]);
  forAll(fc.tuple(between(0, 1_000_000), states), ([rolled, [state, sixths]]) => {
    expect(finalDamage({ rolled, type: "explosion", share: "third", resisted: true, ...state })).toBe(
      Number((BigInt(rolled) * sixths) / 36n),
    );
  });
});
