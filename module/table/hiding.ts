import { outlookOn, type CastMember } from "../data/cards/card.ts";
import { isOnMap } from "../foundry/backstage.ts";
import { actorOf } from "../foundry/lookup.ts";
import { whereabouts } from "../foundry/whereabouts.ts";

/** Whether someone on a card is hidden now. One who has left the table stays as they were when the card was made. */
export function isHiddenNow(member: CastMember): boolean {
  const actor = actorOf(member.uuid);
  if (!actor) return member.hidden;
  const { token, combatant } = whereabouts(actor, outlookOn([member]));
  return combatant || isOnMap(token) ? Boolean(token?.hidden || combatant?.hidden) : member.hidden;
}

/** Foundry hides a token and its row in the tracker apart, so a monster revealed on the map would stay hidden there. */
export function hideRowsWithTokens(): void {
  Hooks.on("updateToken", (token, { hidden }, _options, userId) => {
    if (typeof hidden !== "boolean" || userId !== game.user.id || !game.user.isGM) return;
    for (const combat of game.combats) {
      const behind = combat.combatants.filter((seat) => seat.token === token && seat.hidden !== hidden);
      const updates = behind.map(({ id }) => ({ _id: id, hidden }));
      // Another GM may just have removed the row.
      if (updates.length > 0) combat.updateEmbeddedDocuments("Combatant", updates).catch(console.warn);
    }
  });
}
