import { castMemberOf, type CastMember } from "../data/cards/card.ts";
import { t } from "../foundry/i18n.ts";
import { actorOf } from "../foundry/lookup.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { pointingAt } from "../foundry/whereabouts.ts";
import { isHiddenNow } from "../table/hiding.ts";

/** A creature as one viewer may know it. */
export interface Known {
  name: string;
  img: string;
  /** It is hidden from the viewer, who must not learn that it is there. */
  masked: boolean;
  /** Its pools, dice and modifiers: a character's always, an NPC's only for its observer or by the GM's leave. */
  numbers: boolean;
  /** The odds of defending against it. */
  odds: boolean;
  /** How much it has: its purse and its load, which only its sheet shows. */
  wealth: boolean;
}

const UNKNOWN_PORTRAIT = "icons/svg/mystery-man.svg";

export function nobodyKnown(): Known {
  return { name: t("Card.someone"), img: UNKNOWN_PORTRAIT, masked: true, numbers: false, odds: false, wealth: false };
}

function memberOf(subject: Actor.Implementation | Combatant.Implementation | CastMember): CastMember | null {
  if (subject instanceof Actor) return castMemberOf(subject);
  if (!(subject instanceof Combatant)) return subject;
  return subject.actor && castMemberOf(subject.actor, pointingAt(subject));
}

/** What a viewer may know of a creature: in a dialog, on a row of the tracker or the board, or in a card's cast. */
export function knownOf(
  subject: Actor.Implementation | Combatant.Implementation | CastMember | undefined,
  viewer: User.Stored = game.user,
): Known {
  const member = subject && memberOf(subject);
  if (!member) return nobodyKnown();
  const observes = viewer.isGM || Boolean(actorOf(member.uuid)?.testUserPermission(viewer, "OBSERVER"));
  if (!observes && isHiddenNow(member)) return nobodyKnown();
  const leave = game.settings.get(SYSTEM_ID, "npcOdds");
  const numbers = observes || !member.npc || leave === "always";
  const img = member.img || UNKNOWN_PORTRAIT;
  return { name: member.name, img, masked: false, numbers, odds: numbers || leave === "defending", wealth: observes };
}

export function maySeeNumbers(subject: Actor.Implementation | CastMember): boolean {
  return knownOf(subject).numbers;
}
