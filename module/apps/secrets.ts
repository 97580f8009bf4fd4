import type { CastMember } from "../data/cards/card.ts";
import { t } from "../foundry/i18n.ts";
import { actorOf } from "../foundry/lookup.ts";
import { SYSTEM_ID } from "../foundry/system.ts";

function observes(actor: Actor.Implementation | null): boolean {
  return game.user.isGM || Boolean(actor?.testUserPermission(game.user, "OBSERVER"));
}

/** Whether this user may see a creature's numbers: a character's always, an NPC's only as its observer or by the GM's leave. */
export function maySeeNumbers(subject: Actor.Implementation | CastMember): boolean {
  const [actor, npc] =
    subject instanceof Actor ? [subject, subject.type === "npc"] : [actorOf(subject.uuid), subject.npc];
  if (observes(actor)) return true;
  const hidden = "hidden" in subject && subject.hidden;
  return !hidden && (!npc || game.settings.get(SYSTEM_ID, "npcOdds") === "always");
}

/** Whether a defender may see their odds against an attacker. */
export function maySeeDefenceOdds(attacker: CastMember): boolean {
  return maySeeNumbers(attacker) || (!attacker.hidden && game.settings.get(SYSTEM_ID, "npcOdds") === "defending");
}

export function isMasked({ hidden, uuid }: CastMember): boolean {
  return hidden && !observes(actorOf(uuid));
}

/** A member's name and portrait, as this user may know them. */
export function faceOf(member: CastMember | undefined): { name: string; img: string } {
  const unknown = "icons/svg/mystery-man.svg";
  if (!member || isMasked(member)) return { name: t("Card.someone"), img: unknown };
  return { name: member.name, img: member.img || unknown };
}
