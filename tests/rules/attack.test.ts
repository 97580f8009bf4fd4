import { expect, test } from "vitest";
import { impactOf, landing, legalDefences, MANOEUVRES } from "../../module/rules/attack.ts";

const d20 = (score) => ({ mode: "score", score });
const tiered = (score) => ({ mode: "tier", score });
const dodging = (check) => ({ kind: "contest", check });
const blocking = (aimed) => ({ kind: "block", aimed, dodge: d20(3) });

test.each([
  ["a higher total", d20(2), 10, dodging(d20(1)), 10, "hit"],
  ["a tie", d20(2), 10, dodging(d20(2)), 10, "miss"],
  ["a critical against a critical", d20(0), 20, dodging(d20(30)), 20, "critical"],
  ["a higher total against a critical", d20(30), 19, dodging(d20(0)), 20, "miss"],
  ["a lower total against a fumble", d20(0), 2, dodging(d20(30)), 1, "hit"],
  ["a fumble with the higher total", d20(30), 1, dodging(d20(0)), 10, "fumble"],
  ["a fumble with the lower total", d20(0), 1, dodging(d20(0)), 10, "miss"],
  ["a tier die's top face that wins", tiered(5), 8, dodging(tiered(5)), 7, "critical"],
  ["a tier die's top face that loses", tiered(20), 20, dodging(tiered(24)), 19, "miss"],
  ["a tier die's 1 that wins", tiered(10), 1, dodging(tiered(0)), 4, "hit"],
  ["a 2 on no defence", d20(-4), 2, { kind: "open" }, 20, "hit"],
  ["a 20 on no defence", d20(0), 20, { kind: "open" }, 20, "critical"],
  ["a 1 on no defence", d20(0), 1, { kind: "open" }, 20, "fumble"],
  ["a tier die on no defence", tiered(5), 8, { kind: "open" }, 1, "hit"],
  ["a 20 on a sure dodge", d20(0), 20, { kind: "evaded" }, 1, "miss"],
  ["a block, which has no checks", d20(0), 20, blocking(false), 1, "hit"],
  ["an aimed 13 on a block with dodge 3", d20(0), 13, blocking(true), 1, "miss"],
  ["an aimed 14 on a block with dodge 3", d20(0), 14, blocking(true), 1, "hit"],
])("landing of %s", (_, attack, natural, guard, theirs, result) => {
  expect(landing(attack, natural, guard, theirs)).toEqual({
    hit: result !== "miss",
    critical: result === "critical",
    fumble: result === "fumble",
  });
});

test.each([
  [{}, false, false, ["dodge", "none"]],
  [{ block: true }, false, false, ["dodge", "block", "none"]],
  [{ resist: true }, false, false, ["dodge", "resist", "none"]],
  [{ block: true, resist: true }, false, true, ["dodge", "brace", "none"]],
  [{ block: true, resist: true }, true, false, ["none"]],
])("defences with %j (helpless: %s, manoeuvre: %s) are %j", (switches, helpless, manoeuvre, defences) => {
  expect(legalDefences({ switches, helpless, manoeuvre })).toEqual(defences);
});

test.each([
  [{ type: "blunt" }, "ticked"],
  [{ type: "crushing" }, "ticked"],
  [{ type: "cutting", unarmed: true }, "ticked"],
  [{ type: "cutting" }, "offered"],
  [{ type: "piercing", melee: false }, null],
  [{ type: "blunt", spell: true }, null],
])("ruling: impact for %j is %s", (blow, impact) => {
  expect(impactOf({ melee: true, spell: false, unarmed: false, ...blow })).toBe(impact);
});

test("a grapple holds and a trip floors", () => {
  expect(MANOEUVRES).toEqual({ push: null, grapple: "grappled", trip: "prone" });
});
