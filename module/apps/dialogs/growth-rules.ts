import { growthRules } from "../../data/growth.ts";
import { t } from "../../foundry/i18n.ts";
import { ruleset } from "../../foundry/settings.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { keysOf } from "../../rules/arithmetic.ts";
import { MAX_SCORE, modifierOf } from "../../rules/attributes.ts";
import { budgetOf } from "../../rules/budget.ts";
import { DEFAULT_GROWTH, levelCost, xpWorth, type GrowthRules } from "../../rules/growth.ts";
import type { Answers, NumberBounds } from "./answers.ts";
import { ask } from "./prompt.ts";

type Key<Type> = { [Name in keyof GrowthRules]: GrowthRules[Name] extends Type ? Name : never }[keyof GrowthRules];

/** Each switch, and the numbers that it governs. */
const PARTS: Record<Key<boolean>, Partial<Record<Key<number>, NumberBounds>>> = {
  opensBuilder: {},
  budget: {
    pointsEach: { max: MAX_SCORE },
    limit: { max: MAX_SCORE },
    modifierPoints: { max: MAX_SCORE },
    modifierLimit: { max: modifierOf(MAX_SCORE) },
  },
  fightXp: { xpShare: { max: 10_000 } },
  levels: {
    levelFactor: { max: 10_000 },
    leastCost: { min: 1 },
    pointsPerLevel: { max: MAX_SCORE },
    limitPerLevel: { max: MAX_SCORE },
  },
};

function evaluate(answers: Answers) {
  const [stored, rules] = [growthRules(), growthRules()];
  const parts = keysOf(PARTS).map((key) => {
    rules[key] = answers.ticked(key, stored[key]);
    const numbers = keysOf(PARTS[key]).map((name) => {
      const usual = DEFAULT_GROWTH[name];
      rules[name] = answers.number(name, stored[name], { integer: true, min: 0, ...PARTS[key][name] }) ?? usual;
      return { name, label: t(`Growth.Rules.${name}`), value: stored[name], usual };
    });
    return { key, label: t(`Growth.Rules.${key}`), on: stored[key], numbers };
  });
  const budget = budgetOf(ruleset(), rules, { level: 1, points: 0 });
  const example = t("Growth.Rules.example", { ...budget, worth: xpWorth(1, rules), cost: levelCost(1, rules) });
  return { view: { parts, example }, result: rules, confirm: t("Growth.Rules.save") };
}

/** The GM changes how characters are made and grow, or turns parts of it off. */
export async function promptGrowthRules(): Promise<void> {
  const rules = await ask({ title: t("Growth.Rules.title"), name: "growth-rules", width: 520, evaluate });
  if (rules) await game.settings.set(SYSTEM_ID, "growth", rules);
}
