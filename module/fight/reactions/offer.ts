/** A chance to react, as plain data. The card that set it off stores exactly this. */
import { isDefeated, isDefenceless } from "../../rules/conditions.ts";
import { canBeFree } from "../../rules/motivation.ts";
import type { ReactionTime } from "../../rules/reactions.ts";
import type { Attack, TargetResult } from "../attack/shape.ts";
import { meansOf, type Fighter } from "../fighter.ts";
import type { Means } from "../means.ts";
import type { Play } from "../play.ts";
import { hindrances } from "../use.ts";

/** `before` an attack's dice, which wait for it; `after` an attack; or on a `move`. */
export const OCCASIONS = ["before", "after", "move"] as const;
export const REPLIES = ["taken", "declined"] as const;

/** One way to take an offer. */
export interface Way {
  /** The id of the power, and what sets it off. */
  power: string;
  step: ReactionTime;
  /** The id of what it strikes with; blank unless it attacks. */
  means: string;
  /** Where the foe stood for that, at the moment of the trigger. */
  penalty: number;
  covered: boolean;
  /** It is paid with Motivado. */
  free: boolean;
}

export interface Offer {
  /** The ids of whoever may react, and of the attacker or mover. */
  who: string;
  foe: string;
  occasion: (typeof OCCASIONS)[number];
  /** Among the attack's targets, the one whose being attacked sets it off. */
  target: number;
  round: number;
  /** Once it is taken, only the one that was. */
  ways: Way[];
  reply: (typeof REPLIES)[number] | "";
}

function isUsable(fighter: Fighter, means: Means | undefined, free = false): boolean {
  return means !== undefined && !Object.values(hindrances(fighter, means, free)).includes(true);
}

/** Whether what an attack came to sets off a reaction of its target. */
export function follows({ step }: Way, fate: TargetResult | undefined): boolean {
  return (step !== "hit" && step !== "missed") || fate?.landing?.hit === (step === "hit");
}

/**
 * The ways in which an offer can be taken now. A reaction is paid for when dice are rolled, so `promised` names the
 * powers that its owner has chosen and may not have paid for yet.
 */
export function waysOpen(play: Play, offer: Offer, attack: Attack | null, promised: readonly string[] = []): Way[] {
  const [who, foe] = [play.find(offer.who), play.find(offer.foe)];
  if (offer.reply || !who || !foe || isDefenceless(who.vitals.conditions)) return [];
  const fate = attack?.progress.fates[offer.target];
  const late = offer.occasion === "before" ? !fate || fate.aid : isDefeated(foe.vitals.conditions);
  if (late) return [];
  const given = attack?.progress.fates.flatMap(({ aid }) => (aid?.by === who.id ? aid.price.item : [])) ?? [];
  const spent = [...who.vitals.turn.extras, ...given, ...promised];
  const isTarget = attack?.declared.aims.some(({ place }) => attack.cast[place] === who.id);
  return offer.ways.filter((way) => {
    const power = meansOf(who, way.power);
    if (!power?.reaction || spent.includes(way.power) || !follows(way, fate)) return false;
    if (power.reaction.benefit === "guard" && isTarget) return false;
    const armed = !way.means || way.means === way.power || isUsable(who, meansOf(who, way.means));
    return armed && isUsable(who, power, way.free) && (!way.free || canBeFree(who.vitals, power.cost));
  });
}
