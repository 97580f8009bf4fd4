import fc from "fast-check";
import { expect, test } from "vitest";
import { MAX_SCORE, MIN_SCORE, modifierOf, withModifier } from "../../module/rules/attributes.ts";
import { parseMeasure, parseSum, seemsCentimetres } from "../../module/rules/measures.ts";
import { SIZES } from "../../module/rules/size.ts";
import { parseAdjustment } from "../../module/rules/typed-numbers.ts";

test.each([
  ["metres", 1.85, ["1,85", "1,85 m", "1.85m", "1,85\u00a0M", "185 cm", "1850mm", "1m85", "1 m 85 cm", "1,85 metros"]],
  ["metres", 1.8, ["6 ft", "6'", "6 pés", "6'0\"", "2 yd."]],
  ["metres", 1.65, ["5'6\"", "5′ 6″", "5 ft 6 in"]],
  ["metres", -3, ["-3 m", "−300 cm"]],
  ["kilograms", 0.5, ["500 g", "0,5kg", "500 gramas", ".5 quilos"]],
  ["kilograms", 2000, ["2 t", "2 000 kg"]],
  ["kilograms", 4.536, ["10 lb"]],
  ["hours", 7.5, ["7h30", "7,5 h", "450 min", "7.5 hours"]],
  ["rounds", 1080, ["90 min", "1,5 horas", "1h30"]],
  ["rounds", 3, ["3 rodadas", "3 rounds"]],
])("in %s, %d is typed as %j", (unit, value, texts) => {
  for (const text of texts) expect(parseMeasure(text, { unit }), text).toEqual({ value });
});

test.each([
  ["5 kg", { unit: "metres" }, "wrongUnit"],
  ["5 m", { unit: "kilograms" }, "wrongUnit"],
  ["1m85", { unit: "hours" }, "wrongUnit"],
  ["5 m", {}, "notNumber"],
  ["m", { unit: "metres" }, "notNumber"],
  ["2d6", { unit: "metres" }, "notNumber"],
  ["1m5", { unit: "metres" }, "notNumber"],
  ["1.850 m", { unit: "metres" }, "ambiguous"],
  ["1,200", {}, "ambiguous"],
  ["5000 km", { unit: "metres" }, "tooLarge"],
])("%j as %j is %s", (text, measure, problem) => {
  expect(parseMeasure(text, measure)).toEqual({ problem });
});

test("a whole number's separator marks thousands", () => {
  const read = (text: string) => parseMeasure(text, { integer: true }).value;
  expect(["1.000", "1,200", "-12,500", "1,5", "0.500"].map(read)).toEqual([1000, 1200, -12_500, 1.5, 0.5]);
  expect(parseAdjustment("+1.000", { integer: true })).toEqual({ value: 1000, relative: true });
});

test.each([
  ["2 + 2", 4],
  ["+2", 2],
  ["- 2", -2],
  ["1,5", 1.5],
  ["5 − 2 × 3", -1],
  ["2x3", 6],
  ["2 * -3", -6],
  ["2 + -3", -1],
  ["1/2", 0.5],
  ["0.1+0.2", 0.3],
  ...["", "2 +", "* 2", "2 2", "1d4", "@level", "(2)", "1/0", "1000*1001", "1+".repeat(200) + "1"].map((text) => [
    text,
    null,
  ]),
])("the sum %j is %j", (text, value) => {
  expect(parseSum(text)).toBe(value);
});

test("a sum of whole numbers is their sum, however it is spaced", () => {
  const terms = fc.array(fc.integer({ min: -999, max: 999 }), { minLength: 1, maxLength: 8 });
  fc.assert(
    fc.property(terms, fc.constantFrom("", " "), (numbers, space) => {
      const text = numbers.map((number) => `${number < 0 ? "-" : "+"}${space}${Math.abs(number)}`).join(space);
      expect(parseSum(text)).toBe(numbers.reduce((a, b) => a + b, 0));
    }),
    { seed: 1 },
  );
});

test("every size's height seems metres, and a hundred times it centimetres", () => {
  for (const { height } of Object.values(SIZES)) {
    expect([height, height * 3, height * 50, height * 100].map((typed) => seemsCentimetres(typed, height))).toEqual([
      false,
      false,
      true,
      true,
    ]);
  }
});

test("a new modifier keeps the points towards the next one", () => {
  expect([withModifier(9, 1), withModifier(9, 2), withModifier(-3, 0), withModifier(9, 20)]).toEqual([9, 14, 2, 100]);
  for (let score = MIN_SCORE; score <= MAX_SCORE; score++) {
    for (let modifier = modifierOf(MIN_SCORE); modifier < modifierOf(MAX_SCORE); modifier++) {
      const changed = withModifier(score, modifier);
      expect([modifierOf(changed), withModifier(changed, modifierOf(score))]).toEqual([modifier, score]);
    }
  }
});
