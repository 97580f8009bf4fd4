import { actorOf, tokenFor } from "../../foundry/lookup.ts";
import { audienceOf, type Visibility } from "../../foundry/visibility.ts";
import { castMemberOf, type CastMember } from "./card.ts";

/** Foundry prints the speaker above every message, so a hidden one is left out. */
export function speakerOf(subject: CastMember | undefined): ChatMessage.SpeakerData | object {
  const actor = subject && !subject.hidden ? actorOf(subject.uuid) : null;
  return actor ? ChatMessage.getSpeaker({ actor, token: tokenFor(actor), alias: subject?.name }) : {};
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
  const cast = actors.map(castMemberOf);
  const secret = cast[0]?.hidden && !actors[0]?.hasPlayerOwner && visibility === "public";
  const fields: object = {
    type,
    system: { ...data, cast },
    // A request is the GM's own, to its whole cast.
    speaker: speakerOf(type === "request" ? undefined : cast[0]),
    rolls,
    ...(rolls.length > 0 && { sound: CONFIG.sounds.dice }),
    ...audienceOf(secret ? "gm" : visibility),
  };
  return ChatMessage.create(fields);
}
