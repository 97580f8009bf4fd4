import { reportEnd, tick, tickCrowd, untick } from "../actions/ticks.ts";
import { rollRecharge } from "../actions/uses.ts";
import { turnsBack } from "../commit/history/undoing.ts";
import { becomeCommitter } from "../commit/inbox.ts";
import { cardOf, castMemberOf } from "../data/cards/card.ts";
import { needsVeil } from "../data/cards/post.ts";
import { clockOf } from "../data/clock.ts";
import { isCreature } from "../data/creature.ts";
import { rollWith, runStep } from "../fight/dice.ts";
import { awaitingRecharge } from "../fight/limited-uses.ts";
import { ownOutlook, pointingAt } from "../foundry/whereabouts.ts";
import { groupBy } from "../rules/groups.ts";
import { fighterOf, livePlay } from "../table/fighter.ts";
import { afflicted, causeOf, countTime, endingOf, seatUuids, type Counted, type Due } from "../table/turns-due.ts";
import { watchAmbushes } from "./ambush.ts";
import { watchWorldTime } from "./clock.ts";

/** Up to this many creatures get a card each, which can be undone alone. */
const FEW = 3;

/** Those of a crowd share a card, and so a commit, who have the same round, audience and victor. */
function cardKey({ actor, clock, ticks, shows, falls }: Due & Counted): string {
  if (!shows) return "";
  const veiled = needsVeil(castMemberOf(actor, { ...ownOutlook(), picked: seatUuids({ actor, clock }) }), "public");
  return [clock.begun, veiled, falls && causeOf(actor, ticks)?.uuid].join();
}

function undoneTicksAhead(): ChatMessage.Implementation[] {
  return game.messages.filter((message) => {
    const card = cardOf(message);
    return card !== null && card.undone && card.played.some(({ parts }) => parts.some((part) => turnsBack({ part })));
  });
}

/** Counts whatever turns have passed. Every GM's tab calls it, and the one that commits does it, unless one `insists`. */
export async function catchUp(combat: Combat.Implementation, { insists = false } = {}): Promise<void> {
  await tickDue(combat, insists);
  await rechargeAtTurn(combat, insists);
}

async function tickDue(combat: Combat.Implementation, insists: boolean): Promise<void> {
  for (const { id } of undoneTicksAhead().toReversed())
    if (id && (await becomeCommitter())) await untick({ message: id });
  const play = livePlay();
  const due = afflicted(combat).flatMap((actor) => {
    const clock = clockOf(actor, combat);
    // This only foresees the cards, so it takes every check for failed.
    const time = clock && runStep(countTime(play, actor, clock), (asked) => rollWith(() => 1, asked));
    return clock && time?.counts ? { actor, clock, ...time } : [];
  });
  if (due.length === 0 || !(insists || (await becomeCommitter()))) return;
  const input = ({ actor, clock }: Due) => ({ actor, clock });
  if (due.length <= FEW) await Promise.all(due.map((one) => tick(input(one))));
  else await Promise.all([...groupBy(due, cardKey).values()].map((crowd) => tickCrowd({ due: crowd.map(input) })));
}

async function closeCombat(combat: Combat.Implementation): Promise<void> {
  const [actors, ending] = [afflicted(combat), endingOf(combat)];
  if (combat.started && actors.length + ending.defeated.length > 0 && (await becomeCommitter()))
    await reportEnd({ actors, ending });
}

/** Foundry's own turn events are of no use here: they run in each tab of one GM, and are lost without one. */
export function watchTurns(): void {
  watchWorldTime();
  if (!game.user.isGM) return;
  watchAmbushes();
  Hooks.on("updateCombat", (combat, changed) => void (("round" in changed || "turn" in changed) && catchUp(combat)));
  Hooks.on("deleteCombatant", ({ parent }) => void (parent && catchUp(parent)));
  Hooks.on("deleteCombat", (combat) => void closeCombat(combat));
  Hooks.on("escala.leaseTaken", () => void Promise.all(game.combats.map((combat) => catchUp(combat))));
}

/** Rolls for the spent powers of whoever has the turn, once a round. */
async function rechargeAtTurn({ started, combatant: seat }: Combat.Implementation, insists: boolean): Promise<void> {
  const actor = started ? seat?.actor : null;
  if (!seat || !isCreature(actor) || awaitingRecharge(fighterOf(actor, pointingAt(seat))).length === 0) return;
  if (insists || (await becomeCommitter())) await rollRecharge({ actor, seat: seat.uuid });
}
