import { attributeKey, defenceKey } from "../fight/notes.ts";
import type { Attribute } from "../rules/attributes.ts";
import type { Modifier } from "../rules/modifiers.ts";
import { t } from "./i18n.ts";
import { ruleset, switches } from "./settings.ts";

export function attributeTerm(attribute: Attribute): string {
  return attributeKey(ruleset(), attribute);
}

export function attributeName(attribute: Attribute): string {
  return t(attributeTerm(attribute));
}

export function defenceTerm(defence: string): string {
  return defenceKey(ruleset(), defence);
}

export function effortName(effort: string): string {
  return t(effort === "move" ? "FreeUses.move" : defenceTerm(effort));
}

export function modifierName({ id, label }: Modifier): string {
  return label || t(`Modifier.${id}`);
}

export function restLabel(): string {
  return t(switches().sleep ? "Sleep.sleep" : "Sleep.rest");
}
