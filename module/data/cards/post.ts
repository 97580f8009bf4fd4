import { actorOf, tokenOf } from "../../foundry/lookup.ts";
import { presentRules } from "../../foundry/settings.ts";
import { audienceOf, type Visibility } from "../../foundry/visibility.ts";
import { ownOutlook } from "../../foundry/whereabouts.ts";
import { castMemberOf, type CastMember } from "./card.ts";

/** Foundry prints the speaker above every message, so a hidden one is left out. */
export function speakerOf(subject: CastMember | undefined): ChatMessage.SpeakerData | object {
  const actor = subject && !subject.hidden ? actorOf(subject.uuid) : null;
  return actor ? ChatMessage.getSpeaker({ actor, token: tokenOf(subject?.token ?? ""), alias: subject?.name }) : {};
}

/** Whether a card that is meant for everyone must be whispered for now, because it is about a hidden NPC. */
export function needsVeil(subject: CastMember | undefined, visibility: Visibility): boolean {
  return visibility === "public" && subject !== undefined && subject.hidden && !actorOf(subject.uuid)?.hasPlayerOwner;
}

export interface Post {
  type: "check" | "opposed" | "attack" | "move" | "request";
  cast: Actor.Implementation[];
  data: object;
  visibility: Visibility;
  rolls?: Roll[];
}

/** Posts a card as this user. That of a hidden NPC is whispered, whatever was asked. */
export async function postCard({
  type,
  cast: actors,
  data,
  visibility,
  rolls = [],
}: Post): Promise<ChatMessage.Implementation | undefined> {
  const outlook = ownOutlook();
  // Whoever acts is its selected token; the others are the tokens that were targeted.
  const aimed = {
    ...outlook,
    picked: [...[...game.user.targets].map(({ document }) => document.uuid), ...outlook.picked],
  };
  const cast = actors.map((actor, place) => castMemberOf(actor, place === 0 ? outlook : aimed));
  // A request is the GM's own, to its whole cast.
  const subject = type === "request" ? undefined : cast[0];
  const veiled = needsVeil(subject, visibility);
  const fields: object = {
    type,
    system: { ...data, cast, veiled, rules: presentRules() },
    speaker: speakerOf(subject),
    rolls,
    ...(rolls.length > 0 && { sound: CONFIG.sounds.dice }),
    ...audienceOf(veiled ? "gm" : visibility),
  };
  return ChatMessage.create(fields);
}
