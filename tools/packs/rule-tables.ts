// The rows of the journal's tables, computed by the very functions that the game plays with.
import * as rules from "../../module/rules/index.ts";

export interface Wording {
  /** The name of something, by its key in either terms file. */
  term: (key: string) => string;
  number: (value: number) => string;
}

const { keysOf, RULESETS, SIZES, SIZE_KEYS, TIERS } = rules;
const YES = "✓";
const NO = "—";
const SHOWN_ROLES = ["initiative", "stride", "dodge", "stealth", "climbing", "power"] as const;
/** The first score of each row, and the one after the last. */
const DAMAGE_ROWS = [0, 1, 3, 4, 5, 7, 9, 10, 12, 14, 15, 17, 19, 20];

const rulesets: rules.Ruleset[] = Object.values(RULESETS);
const signed = (value: number) => (value < 0 ? `−${-value}` : `+${value}`);
const span = (from: number | string, to: number | string) => (from === to ? `${from}` : `${from}–${to}`);

function attributeName({ term }: Wording, ruleset: rules.Ruleset, attribute: rules.Attribute): string {
  const shown = rules.shownAttribute(ruleset, attribute);
  return term(`Attribute.${ruleset.names[shown] ?? shown}`);
}

/** Each tier with its highest score, which the last one lacks. */
const tierSpans = TIERS.map((tier, index) => {
  const next = TIERS[index + 1];
  return { ...tier, to: next && next.from - 1, label: next ? span(tier.from, next.from - 1) : `${tier.from}+` };
});

function bandCell(range: rules.RangeKey, band: number): string {
  const { moves, penalty } = rules.rangeBand({ range, band });
  if (moves > 0) return `→ ${moves}`;
  return penalty ? `${YES} ${signed(penalty)}` : YES;
}

export const RULE_TABLES: Record<string, (wording: Wording) => (string | number)[][]> = {
  rulesets: (wording) => [
    [wording.term("Journal.checkMode"), ...rulesets.map(({ mode }) => wording.term(`Journal.modes.${mode}`))],
    [wording.term("Journal.turn"), ...rulesets.map(({ turn }) => wording.term(`Journal.turns.${turn}`))],
    ...SHOWN_ROLES.map((role) => [
      wording.term(`Journal.roles.${role}`),
      ...rulesets.map((ruleset) => attributeName(wording, ruleset, ruleset.roles[role])),
    ]),
  ],

  switches: ({ term }) =>
    rules.SWITCHES.map((key) => [term(`Switch.${key}`), ...rulesets.map(({ switches }) => (switches[key] ? YES : NO))]),

  attributes: (wording) =>
    rules.ATTRIBUTES.map((attribute) =>
      rulesets.map((ruleset) => {
        const name = attributeName(wording, ruleset, attribute);
        return ruleset.attributes.includes(attribute) ? name : `*(${name})*`;
      }),
    ),

  levels: () => tierSpans.map(({ label, from }) => [label, rules.xpWorth(from), rules.levelCost(from)]),

  tiers: () => tierSpans.map((tier) => [tier.label, rules.dieFormula(tier), tier.scale]),

  difficulties: ({ term }) =>
    keysOf(rules.DIFFICULTIES).map((step) => [
      term(`Difficulty.${step}`),
      rules.difficultyOf("score", step),
      rules.difficultyOf("tier", step),
    ]),

  sizes: ({ term, number }) =>
    SIZE_KEYS.map((size) => {
      const { space, stride, reach, height } = SIZES[size];
      return [term(`Size.${size}`), ...[space, stride, reach, height].map((metres) => `${number(metres)} m`)];
    }),

  sizeSteps: ({ term }) =>
    SIZE_KEYS.map((size) => [
      term(`Size.${size}`),
      ...SIZE_KEYS.map((other) => Math.abs(rules.sizeDifference(size, other)) || NO),
    ]),

  loads: ({ number }) =>
    tierSpans.map(({ label, from, to, loadMultiplier }) => {
      const limit = (kind: rules.LoadKind) => {
        const at = (strength: number) => number(rules.loadLimits(strength)[kind]);
        return to === undefined ? `${at(from)}+` : span(at(from), at(to));
      };
      return [label, `×${loadMultiplier}`, limit("lift"), limit("carry")];
    }),

  ranges: ({ term }) =>
    keysOf(rules.RANGES).flatMap((range) => {
      const { metres } = rules.RANGES[range];
      const { penalty } = rules.rangeBand({ range, band: 0 });
      return metres === null ? [] : [[term(`Range.${range}`), `${metres} m`, penalty ? signed(penalty) : NO]];
    }),

  bands: ({ term }) =>
    keysOf(rules.RANGES).map((range) => [
      term(`Range.${range}`),
      ...Array.from({ length: rules.OUT_OF_RANGE }, (_, band) => bandCell(range, band)),
    ]),

  ledges: ({ term, number }) =>
    SIZE_KEYS.map((size) => [
      term(`Size.${size}`),
      ...Object.values(rules.LEDGE_RATIOS).map((ratio) => `${number(SIZES[size].height * ratio)} m`),
    ]),

  damageDice: () =>
    DAMAGE_ROWS.slice(1).map((next, index) => {
      const from = DAMAGE_ROWS[index] ?? 0;
      const label = from === 0 ? "≤ 0" : span(from, next - 1);
      return [label, ...keysOf(rules.LADDERS).map((ladder) => rules.damageDice(ladder, from))];
    }),

  locations: ({ term, number }) =>
    keysOf(rules.LOCATIONS).map((location) => {
      const { percent, piercing, cutting } = rules.LOCATIONS[location];
      const penalty = signed(rules.aimPenalty(location, 20));
      return [term(`Location.${location}`), `${percent}%`, penalty, `×${number(piercing)}`, `×${number(cutting)}`];
    }),

  passive: () =>
    ["≤ 0", "1", "2", "3", "4", "5+"].map((label, modifier) => [
      label,
      rules.passiveDice(modifier)?.replace("x1", "") ?? NO,
    ]),
};
