import { expect, test } from "vitest";
import { LINGERING } from "../../module/rules/aftermath.ts";
import { isOneOf } from "../../module/rules/arithmetic.ts";
import { CRITICAL_CHOICES, DEFAULT_DEFENCES, REACTION_BENEFITS, REACTION_STEPS } from "../../module/rules/attack.ts";
import { POOLS } from "../../module/rules/attributes.ts";
import { BANDS, OUT_OF_RANGE, STARTING_BAND } from "../../module/rules/bands.ts";
import { DAMAGE_TYPES } from "../../module/rules/damage.ts";
import { LEDGES } from "../../module/rules/ledges.ts";
import { EASES } from "../../module/rules/movement.ts";
import { RULE_PAGES, rulePageId, RULES_JOURNAL_ID, stableId } from "../../module/rules/pages.ts";
import { LOW_COVER_PENALTY, WEAPON_PROPERTIES } from "../../module/rules/reach.ts";
import { ACTION_KINDS } from "../../module/rules/turn.ts";
import { WOUND_KINDS } from "../../module/rules/vitals.ts";

// Worlds, macros and links store these keys, so a release may add to them and never rename one.
test.each([
  ["damage types", DAMAGE_TYPES, "burning piercing blunt cutting crushing electric chemical explosion"],
  ["bands", BANDS, "adjacent near far distant outOfRange"],
  ["ledges", LEDGES, "low medium high extreme"],
  ["weapon properties", WEAPON_PROPERTIES, "large heavy pole flexible sizeAdjusted improvised natural"],
  ["eases", EASES, "ledges swim climb fly"],
  ["action kinds", ACTION_KINDS, "action extra full reaction"],
  ["default defences", DEFAULT_DEFENCES, "best dodge block ask"],
  ["critical choices", CRITICAL_CHOICES, "double gear arm leg"],
  ["reaction steps", REACTION_STEPS, "dodge resist"],
  ["reaction benefits", REACTION_BENEFITS, "bonus success protection negate"],
  ["lingering choices", LINGERING, "auto always never"],
  ["wounds", WOUND_KINDS, "severed crushed broken"],
])("the %s keep their keys", (_, keys, stored) => expect(keys).toEqual(expect.arrayContaining(stored.split(" "))));

test("each rule page has a Foundry id of its own", () => {
  const ids = [RULES_JOURNAL_ID, ...RULE_PAGES.map((page) => rulePageId(page))];
  for (const page of RULE_PAGES) expect(page).toMatch(/^[a-z]+$/i);
  for (const id of ids) expect(id).toMatch(/^[a-z\d]{16}$/i);
  expect(new Set(ids).size).toBe(ids.length);
  expect([RULES_JOURNAL_ID, rulePageId("size"), stableId("aNameOfTwentyLetters")]).toEqual([
    "escalaRules00000",
    "pagesize00000000",
    "aNameOfTwentyLet",
  ]);
});

test("only a listed key is one of a list", () => {
  expect(["life", "length", 0, undefined].map((value) => isOneOf(POOLS, value))).toEqual([true, false, false, false]);
});

test("ruling: pairs start far apart, and low cover is −2", () => {
  expect([BANDS[STARTING_BAND], BANDS[OUT_OF_RANGE], LOW_COVER_PENALTY]).toEqual(["far", "outOfRange", -2]);
});
