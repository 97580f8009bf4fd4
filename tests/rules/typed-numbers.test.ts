import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseAdjustment, parseNumber } from "../../module/rules/typed-numbers.ts";
import { between, forAll } from "./support.ts";

test.each([
  ["7", 7],
  ["007", 7],
  ["1,5", 1.5],
  ["1.5", 1.5],
  [",5", 0.5],
  [".25", 0.25],
  ["12.", 12],
  ["0,125", 0.125],
  ["1234.567", 1234.567],
  ["1.2345", 1.2345],
  ["+3", 3],
  ["-2", -2],
  ["- 2", -2],
  ["-0", 0],
  ["−2", -2],
  ["–2", -2],
  ["—2", -2],
  ["\u20112", -2],
  [" 4\t", 4],
  ["\u200e4\u200b", 4],
  ["－１２", -12],
  ["1 000", 1000],
  ["12\u00a0345,6", 12_345.6],
  ["1\u202f000\u202f000", 1e6],
  ["1.234,5", 1234.5],
  ["123,456.75", 123_456.75],
  ["1.000.000", 1e6],
])("%j reads as %d", (text, value) => expect(parseNumber(text)).toEqual({ value }));

test.each([
  [
    "notNumber",
    [
      "",
      " ",
      "-",
      ".",
      "abc",
      "5a",
      "a5",
      "5-",
      "--5",
      "1e3",
      "0x10",
      "NaN",
      "Infinity",
      "1,2,3",
      "1.234.5",
      "1,23.4",
      "0.123,4",
      "1234.567,8",
      "1.234,5x",
    ],
  ],
  ["notNumber", ["1 5", "1 0000", "0 500", "1,5 000", "1234 567", "10²", "1½", "①"]],
  ["ambiguous", ["1.234", "1,234", "-12,500", "999.000"]],
  ["tooLarge", ["1000001", "-1000000,5", "1.000.000.000", "9".repeat(400)]],
])("refused as %s: %j", (problem, texts) => {
  for (const text of texts) expect([text, parseNumber(text)]).toEqual([text, { problem }]);
});

test.each([
  ["5", 5, false],
  ["=5", 5, false],
  [" = 5", 5, false],
  ["=-5", -5, false],
  ["+5", 5, true],
  ["-5", -5, true],
  [" − 1,5", -1.5, true],
])("a pool field reads %j as %d (relative: %s)", (text, value, relative) => {
  expect(parseAdjustment(text)).toEqual({ value, relative });
});

test.each(["", "=", "==5", "5=", "+=5", "5+5"])("a pool field refuses %j", (text) => {
  expect(parseAdjustment(text)).toEqual({ problem: "notNumber" });
});

describe("fuzzing", () => {
  test("a number reads back as any of four countries writes it", () => {
    forAll(
      fc.tuple(between(-99_999_999, 99_999_999), fc.constantFrom("pt-BR", "en", "fr", "sv")),
      ([cents, locale]) => {
        const text = (cents / 100).toLocaleString(locale, { minimumFractionDigits: 2 });
        expect(parseNumber(text)).toEqual({ value: cents / 100 });
        expect(parseAdjustment(`=${text}`)).toEqual({ value: cents / 100, relative: false });
      },
      200,
    );
  });

  test("any text gives a number within the limit, or a named problem", () => {
    const texts = fc.oneof(
      fc.string({ unit: "binary" }),
      fc.string({ unit: fc.constantFrom(..."0011599.,+-= e".split("")) }),
    );
    forAll(
      texts,
      (text) => {
        for (const read of [parseNumber(text), parseAdjustment(text)]) {
          if ("problem" in read) expect(["notNumber", "ambiguous", "tooLarge"]).toContain(read.problem);
          else expect(Math.abs(read.value)).toBeLessThanOrEqual(1_000_000);
        }
      },
      1000,
    );
  });
});
