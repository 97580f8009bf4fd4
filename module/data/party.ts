import { isCreature } from "./creature.ts";

export function characters(): Actor.Implementation[] {
  return game.actors.filter((actor) => isCreature(actor) && actor.type === "character");
}

/** The characters that players own or, while there is none, those that this user can see. */
export function party(): Actor.Implementation[] {
  const played = characters().filter(({ hasPlayerOwner }) => hasPlayerOwner);
  return played.length > 0 ? played : characters().filter(({ visible }) => visible);
}
