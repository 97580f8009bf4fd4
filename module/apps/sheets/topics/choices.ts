import { t } from "../../../foundry/i18n.ts";
import { attributeName } from "../../../foundry/names.ts";
import { ruleset } from "../../../foundry/settings.ts";
import { isOneOf } from "../../../rules/arithmetic.ts";
import { ATTRIBUTES, type Attribute } from "../../../rules/attributes.ts";
import { shownAttribute } from "../../../rules/rulesets.ts";
import { attributeChoices } from "../../dialogs/check.ts";
import { named, stored } from "../fields.ts";
import type { Field } from "./topic.ts";

/** A list, or a set of tick boxes, whose options are named by the texts under `prefix`. */
export function listed(path: string, keys: readonly string[], prefix: string, suffix = ""): Field {
  return { path, choices: named(keys, prefix, suffix) };
}

/** The name of an attribute, or of the one that stands in for it under these rules. */
export function shownName(attribute: Attribute): string {
  return attributeName(shownAttribute(ruleset(), attribute));
}

/** The ruleset's attributes, and the stored one under its stand-in's name if the ruleset hides it. */
export function attributeField(item: Item.Implementation, path: string, { optional = false } = {}): Field {
  const chosen = stored(item, path);
  const choices: Record<string, string> = { ...(optional && { "": t("Sheet.usual") }), ...attributeChoices() };
  if (isOneOf(ATTRIBUTES, chosen))
    choices[chosen] ??= t("Sheet.standIn", { attribute: attributeName(chosen), standIn: shownName(chosen) });
  return { path, choices };
}

/** A name as it stands in the middle of a sentence. */
export function lower(name: string): string {
  return name.toLocaleLowerCase(game.i18n.lang);
}
