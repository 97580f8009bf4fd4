import { cardOf } from "../data/cards/card.ts";
import { CheckCard, type CheckData } from "../data/cards/check.ts";
import { postCard } from "../data/cards/post.ts";
import { isCreature } from "../data/creature.ts";
import { rollHere } from "../dice/check-roll.ts";
import { checkOf, initiativeAttempt } from "../fight/checks.ts";
import { notify } from "../foundry/i18n.ts";
import { combatantOf } from "../foundry/lookup.ts";
import type { Visibility } from "../foundry/visibility.ts";
import { actingAs } from "../foundry/whereabouts.ts";
import { attemptBy, rolledCheck } from "../table/checks.ts";
import { initiativeFormula, initiativeGroup } from "../table/initiative.ts";

async function rollFor(group: Combatant.Implementation[], visibility: Visibility): Promise<number> {
  // The card must not count those whom the players have not seen.
  const seen = group.filter(({ token, hidden }) => !hidden && !token?.hidden);
  const named = seen.length > 0 ? seen : group;
  const first = named[0]!;
  const options = { allowInteractive: visibility !== "blind" };
  if (!isCreature(first.actor)) return (await new Roll(initiativeFormula(first)).evaluate(options)).total;

  const attempt = attemptBy(first.actor, initiativeAttempt);
  const { rolled, rolls } = await rollHere(checkOf(attempt), { blind: visibility === "blind" });
  const check = rolledCheck(attempt, rolled);
  const title = { key: named.length > 1 ? "Initiative.shared" : "Initiative.title", data: { count: named.length } };
  const data: CheckData = { title, img: "", check, difficulty: null, outcome: "" };
  const cast = [first.actor];
  await actingAs(first, () => postCard({ type: "check", cast, data, visibility, rolls }));
  return check.total;
}

/** Rolls and posts initiative, and gives the updates that store it. */
export async function rollInitiatives(combatants: Combatant.Implementation[], visibility: Visibility) {
  const groups = new Map<string, Combatant.Implementation[]>();
  for (const combatant of combatants) {
    const key = initiativeGroup(combatant);
    groups.set(key, [...(groups.get(key) ?? []), combatant]);
  }
  const updates: { _id: string | null; initiative: number }[] = [];
  for (const group of groups.values()) {
    const initiative = await rollFor(group, visibility);
    updates.push(...group.map(({ id }) => ({ _id: id, initiative })));
  }
  return updates;
}

const initiativeCardOf = (message: ChatMessage.Implementation) => {
  const card = cardOf(message);
  return card instanceof CheckCard && card.title.key.startsWith("Initiative.") ? card : null;
};

/** An amended initiative moves its combatant, and the copies that shared the roll. One rolled again since stays. */
export async function followAmendedInitiative(message: ChatMessage.Implementation | null): Promise<void> {
  const card = message && initiativeCardOf(message);
  const uuid = card?.cast[0]?.combatant;
  const combat = card && game.combats.get(card.fight);
  const seat = combat?.combatants.find((one) => one.uuid === uuid);
  if (!card || !combat || !seat || seat.initiative === null) return;
  if (game.messages.contents.findLast((one) => initiativeCardOf(one)?.cast[0]?.combatant === uuid) !== message) return;
  const shared = (one: Combatant.Implementation) =>
    one.initiative === seat.initiative && initiativeGroup(one) === initiativeGroup(seat);
  const updates = combat.combatants.filter(shared).map(({ id }) => ({ _id: id, initiative: card.check.total }));
  await combat.updateEmbeddedDocuments("Combatant", updates);
}

/** Seats the actor's tokens on the scene in view. One that has none fights without, and is seated only once. */
async function join(combat: Combat.Implementation, actor: Actor.Implementation): Promise<void> {
  const tokens = actor.token ? [actor.token] : actor.getActiveTokens(false, true);
  const seats = tokens
    .filter((token) => combat.getCombatantsByToken(token).length === 0)
    .map(({ id, parent, hidden }) => ({ actorId: actor.id, tokenId: id, sceneId: parent?.id, hidden }));
  const bare = tokens.length === 0 && combat.getCombatantsByActor(actor).length === 0;
  if (bare || seats.length > 0)
    await combat.createEmbeddedDocuments("Combatant", bare ? [{ actorId: actor.id }] : seats);
}

async function enter(
  actor: Actor.Implementation,
  { createCombatants, rerollInitiative, initiativeOptions }: Actor.RollInitiativeOptions,
): Promise<Combat.Implementation | null> {
  const sayWhy = (key: string) => (notify("warn", key, { name: actor.name }), null);
  if (actor.pack) return sayWhy("Initiative.inPack");
  if (!actor.isOwner) return sayWhy("Request.notYours");
  const begin = () =>
    game.user.isGM && createCombatants ? Combat.create({ scene: canvas?.scene?.id, active: true }) : null;
  const combat = game.combat ?? combatantOf(actor)?.parent ?? (await begin());
  if (!combat) return sayWhy("Initiative.noCombat");
  if (createCombatants) await join(combat, actor);
  const seats = combat.getCombatantsByActor(actor);
  if (seats.length === 0) return sayWhy("Initiative.notIn");
  const waiting = seats.flatMap(({ id, initiative }) => (id && (rerollInitiative || initiative === null) ? id : []));
  if (waiting.length === 0) sayWhy("Initiative.rolled");
  return combat.rollInitiative(waiting, initiativeOptions);
}

const entering = new foundry.utils.Semaphore(1);

/** Rolls an actor's initiative, or says why not. One at a time, so that two calls make one fight and one seat. */
export function enterCombat(
  actor: Actor.Implementation,
  options: Actor.RollInitiativeOptions = {},
): Promise<Combat.Implementation | null> {
  return entering.add(() => enter(actor, options));
}
