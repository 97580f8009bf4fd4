/** Conditions of one's own in words, for the sheets. */
import { conditionChoices } from "../data/own-conditions.ts";
import { formatDuration } from "../foundry/duration-text.ts";
import { t } from "../foundry/i18n.ts";
import { attributeName } from "../foundry/names.ts";
import { ruleset } from "../foundry/settings.ts";
import { difficultyOf } from "../rules/checks.ts";
import type { Condition, OwnCondition } from "../rules/conditions.ts";
import { shownAttribute } from "../rules/rulesets.ts";
import { modifierTexts } from "./modifier-kinds.ts";

/** The name of a condition that something names by its key. */
export function nameOfKey(key: string, holder?: Item.Implementation): string {
  return conditionChoices(holder)[key] ?? t("Own.deleted");
}

type Described = Omit<OwnCondition, "name" | "img"> & { amount?: Condition["amount"]; rounds?: number | null };

/** All that a condition of one's own does, in short sentences. Blank if it does nothing. */
export function describe({ changes, amount, helpless, rounds, save, countsAs, note }: Described): string {
  const modifiers = modifierTexts(changes).join("; ");
  const check = save && {
    attribute: attributeName(shownAttribute(ruleset(), save.attribute)),
    difficulty: difficultyOf(ruleset().mode, save.difficulty),
  };
  const sentences = [
    modifiers && `${modifiers}.`,
    amount && t("Own.Says.amount", { amount }),
    helpless && t("Own.Says.helpless"),
    rounds && t("Own.Says.lasts", { duration: formatDuration(rounds) }),
    check && t(save.repeats ? "Own.Says.repeats" : "Own.Says.once", check),
    countsAs && t("Own.Says.countsAs", { condition: nameOfKey(countsAs) }),
    note,
  ];
  return sentences.filter(Boolean).join(" ");
}
