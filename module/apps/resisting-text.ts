import { attributeKey } from "../fight/notes.ts";
import { t } from "../foundry/i18n.ts";
import { resistOutcome, type Resisting } from "../rules/resisting.ts";
import { shownAttribute, type Ruleset } from "../rules/rulesets.ts";

/** What is unusual about defending against an attack, in a few words each. */
export function resistingTags(ruleset: Ruleset, resisting: Resisting | null | undefined, damages: boolean): string[] {
  if (!resisting) return [];
  const { undodgeable, resist, attribute } = resisting;
  const outcome = (resist !== "usual" || attribute) && resistOutcome(ruleset.switches, resisting, damages);
  const name = t(attributeKey(ruleset, shownAttribute(ruleset, attribute || "constitution")));
  const tags = [
    undodgeable && t("Resisting.tag.undodgeable"),
    outcome && t(`Resisting.tag.${outcome}`, { attribute: name }),
    resist === "never" && t("Resisting.tag.never"),
  ];
  return tags.flatMap((tag) => tag || []);
}
