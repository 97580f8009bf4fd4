import type { Attribute } from "../rules/attributes.ts";
import type { Modifier } from "../rules/modifiers.ts";
import { t } from "./i18n.ts";
import { ruleset } from "./settings.ts";

/** The text key of an attribute, under the name that the ruleset gives it. */
export function attributeTerm(attribute: Attribute): string {
  return `Attribute.${ruleset().names[attribute] ?? attribute}`;
}

export function attributeName(attribute: Attribute): string {
  return t(attributeTerm(attribute));
}

/** The text key of a defence, under the name that the ruleset gives it. */
export function defenceTerm(defence: string): string {
  return `Defence.${(defence === "dodge" && ruleset().names.dodge) || defence}`;
}

export function effortName(effort: string): string {
  return t(effort === "move" ? "FreeUses.move" : defenceTerm(effort));
}

export function modifierName({ id, label }: Modifier): string {
  return label || t(`Modifier.${id}`);
}
