import { conditionsOf } from "../../data/conditions.ts";
import { isCreature } from "../../data/creature.ts";
import { party } from "../../data/party.ts";
import { notify } from "../../foundry/i18n.ts";
import { isDefeated } from "../../rules/conditions.ts";

/** Puts in the tracker the party and the NPCs that are still standing on the map in view. The hidden stay hidden. */
export async function addEveryone(): Promise<void> {
  const members = new Set(party().map(({ id }) => id));
  const fights = ({ actor, inCombat }: TokenDocument.Implementation) =>
    isCreature(actor) && !inCombat && (actor.type === "npc" ? !isDefeated(conditionsOf(actor)) : members.has(actor.id));
  const tokens = canvas?.scene?.tokens.filter(fights) ?? [];
  if (tokens.length === 0) return notify("info", "Everyone.nobody");
  await CONFIG.Token.documentClass.createCombatants(tokens);
}
