import type { Attribute } from "../rules/attributes.ts";
import type { Modifier } from "../rules/modifiers.ts";
import type { RulePage } from "../rules/pages.ts";
import type { Ruleset } from "../rules/rulesets.ts";
import type { Rolled } from "./dice.ts";

/** A sentence that each viewer reads in their own language. `terms` are placeholders that are text keys themselves. */
export interface Phrase {
  key: string;
  data?: Record<string, string | number>;
  terms?: Record<string, string>;
}

/** One step of what happened to someone: its name, what it came to, and the dice and modifiers behind that. */
export interface Remark extends Phrase {
  value?: string | number;
  roll?: Omit<Rolled, "total">;
  modifiers?: Modifier[];
  rule?: RulePage;
  tone?: "good" | "bad";
}

export interface StepNote extends Remark {
  /** The id of the fighter whose dice and modifiers they are, if not the one that it is about. */
  by?: string;
  /** It gives away the numbers of the one that it is about. */
  secret?: true;
}

/** The text key of an attribute, under the name that the ruleset gives it. */
export function attributeKey({ names }: Ruleset, attribute: Attribute): string {
  return `Attribute.${names[attribute] ?? attribute}`;
}

/** The text key of a defence, under the name that the ruleset gives it. */
export function defenceKey({ names }: Ruleset, defence: string): string {
  return `Defence.${(defence === "dodge" && names.dodge) || defence}`;
}
