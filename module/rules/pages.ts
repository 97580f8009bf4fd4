/** The pages of the rules journal, in reading order. Modifiers and warnings name one to link to it. */
export const RULE_PAGES = [
  "rulesets",
  "attributes",
  "characters",
  "checks",
  "size",
  "load",
  "reach",
  "movement",
  "bands",
  "ledges",
  "areas",
  "turn",
  "attack",
  "reactions",
  "effort",
  "damage",
  "aim",
  "damageTypes",
  "nature",
  "passive",
  "conditions",
  "time",
  "defeat",
  "mortality",
  "persistence",
  "sleep",
  "motivation",
  "items",
  "powers",
  "goods",
  "rulings",
] as const;
export type RulePage = (typeof RULE_PAGES)[number];

/** A Foundry id that is the same in every release and language: sixteen letters or digits. */
export function stableId(name: string): string {
  return name.padEnd(16, "0").slice(0, 16);
}

export const RULES_JOURNAL_ID = stableId("escalaRules");

export function rulePageId(page: RulePage): string {
  return stableId(`page${page}`);
}
