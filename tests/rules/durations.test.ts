import { expect, test } from "vitest";
import { partsOf, rolledDurationOf, roughly } from "../../module/rules/durations.ts";
import { parseDuration, parseRolledDuration } from "../../module/rules/typed-durations.ts";

test.each([
  [
    3,
    ["3", "3 rounds", "3 Rodadas", "3r", "3 rod.", "três turnos", "for three rounds", "por 3 rodadas", "15 s", "11s"],
  ],
  [10, ["50 seconds", "50 seg", "50s"]],
  [30, ["2min30", "2 min 30 s", "2,5 min", "two and a half minutes"]],
  [120, ["10 min", "10min.", "10m", "dez minutos", " １０\u00A0MIN "]],
  [360, ["meia hora", "half an hour", "½ h", "1/2 hora", ".5h"]],
  [1080, ["1h30", "1h30min", "1 h 30 min", "1,5 h", "1½ hours", "1 1/2 h", "uma hora e meia", "an hour and a half"]],
  [1080, ["1 hora e 30 minutos", "1 hour, 30 minutes", "1h + 30m", "1 hora e 30", "1 e meia hora"]],
  [1500, ["1500", "1.500 rodadas", "1,500 rounds", "1 500"]],
  [38_880, ["2 days 6 hours", "2d 6h", "2 dias e 6 horas"]],
  [120_960, ["a week", "1 semana"]],
  [518_400, ["um mês", "1 month"]],
  [6_307_200, ["1 ano", "a year", "365d"]],
])("%i rounds can be typed as %j", (rounds, texts) => {
  expect(texts.map((text) => parseDuration(text))).toEqual(texts.map(() => ({ rounds })));
});

test.each([
  ["unreadable", ["", "soon", "3 kg", "-2 min", "min", "2 days 6", "1 2", "1..5 h", "3 rounds!", "9".repeat(5000)]],
  ["ambiguous", ["1:30", "1.500 h"]],
  ["dice", ["1d4", "d6 hours", "1d12h"]],
  ["partRound", ["2.5", "1,5 rodadas"]],
  ["tooLong", ["101 years", "99999999 h"]],
])("%s durations are refused", (problem, texts) => {
  expect(texts.map((text) => parseDuration(text))).toEqual(texts.map(() => ({ problem })));
});

test("a field with no usual unit asks for one", () => {
  expect(parseDuration("8", { needsUnit: true })).toEqual({ problem: "noUnit" });
  expect(parseDuration("8h", { needsUnit: true })).toEqual({ rounds: 5760 });
});

test("what is shown reads back as itself", () => {
  for (let rounds = 1; rounds < 1e8; rounds = Math.ceil(rounds * 1.07)) {
    const shown = partsOf(rounds).map(([unit, count]) => `${count} ${unit}`);
    expect(parseDuration(shown.join(" "))).toEqual({ rounds });
  }
});

test("time left is exact while it is short, and never shown as less than it is", () => {
  expect([0, 20, 119, 121, 719, 17_281].map(roughly)).toEqual([0, 20, 119, 132, 720, 18_000]);
  expect([20, 24, 1080].map((rounds) => partsOf(rounds).join(" "))).toEqual([
    "rounds,20",
    "minutes,2",
    "hours,1 minutes,30",
  ]);
});

test.each([
  ["1d4", "1d4", "rounds"],
  ["d6 + 1 Horas", "1d6+1 hours", "hours"],
  ["2d6min", "2d6 minutes", "minutes"],
  ["1h30", "90 minutes", "minutes"],
  ["2d", "2 days", "days"],
])("%s may be rolled, and is stored as %s", (typed, stored, unit) => {
  expect(parseRolledDuration(typed)).toEqual({ stored });
  expect(rolledDurationOf(stored)?.unit).toBe(unit);
});

test("dice of a unit that is not kept are refused", () => {
  expect(parseRolledDuration("1d4 kg")).toEqual({ problem: "unreadable" });
});
