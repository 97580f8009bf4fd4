/** How one attack may be dodged or resisted, where that is not as usual. */
import type { Attribute } from "./attributes.ts";
import type { Switches } from "./rulesets.ts";

/** `usual` halves where the ruleset has resisting. The next two are the attack's own, and hold in every ruleset. */
export const RESISTS = ["usual", "halves", "cancels", "never"] as const;

export interface Resisting {
  undodgeable: boolean;
  resist: (typeof RESISTS)[number];
  /** Blank is constitution. */
  attribute: Attribute | "";
}

export function isUsualResisting({ undodgeable, resist, attribute }: Resisting): boolean {
  return !undodgeable && resist === "usual" && !attribute;
}

/** What a success does to an attack; null where it cannot be resisted. One that deals no damage has nothing to halve. */
export function resistOutcome(
  switches: Pick<Switches, "resist">,
  resisting: Resisting | null | undefined,
  damages: boolean,
): "halves" | "cancels" | null {
  const resist = resisting?.resist ?? "usual";
  if (resist === "cancels") return resist;
  return damages && (resist === "halves" || (resist === "usual" && switches.resist)) ? "halves" : null;
}
