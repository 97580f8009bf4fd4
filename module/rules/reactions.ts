import { REACTION_BENEFITS, REACTION_STEPS } from "./attack.ts";

/** What sets a reaction off, besides its owner's dodging and resisting. `attacked` is being hit or missed. */
export const TRIGGERS = ["hit", "missed", "attacked", "ally", "enters", "leaves"] as const;

export const REACTION_TIMES = [...REACTION_STEPS, ...TRIGGERS] as const;
export type ReactionTime = (typeof REACTION_TIMES)[number];

/** With `guard` its owner takes the blow that was meant for an ally. */
export const REACTION_DEEDS = [...REACTION_BENEFITS, "attack", "guard"] as const;
export type ReactionDeed = (typeof REACTION_DEEDS)[number];

/** What a reaction can do at each time. */
export const DEEDS_AT: Record<ReactionTime, readonly [ReactionDeed, ...ReactionDeed[]]> = {
  dodge: REACTION_BENEFITS,
  resist: REACTION_BENEFITS,
  hit: ["attack", "protection", "negate"],
  missed: ["attack"],
  attacked: ["attack"],
  ally: ["guard", "attack", ...REACTION_BENEFITS],
  enters: ["attack"],
  leaves: ["attack"],
};

/** A power keeps its benefit when its step is changed. One that has no meaning there gives way to the first that has. */
export function deedOf({ step, benefit }: { step: ReactionTime; benefit: ReactionDeed }): ReactionDeed {
  return DEEDS_AT[step].includes(benefit) ? benefit : DEEDS_AT[step][0];
}

/** A reaction with a trigger is made at most once a round. */
export function isTriggered(reaction: { step: ReactionTime } | null): boolean {
  return reaction !== null && reaction.step !== "dodge" && reaction.step !== "resist";
}
