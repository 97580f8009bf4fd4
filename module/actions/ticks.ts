import type { Draft } from "../commit/draft.ts";
import { commitsOf } from "../commit/history/past.ts";
import { becomeCommitter } from "../commit/inbox.ts";
import * as read from "../commit/readers.ts";
import { refuse } from "../commit/refusal.ts";
import { procedure } from "../commit/requests.ts";
import { AttackCard } from "../data/cards/attack.ts";
import { cardOf, castMemberOf } from "../data/cards/card.ts";
import { needsVeil } from "../data/cards/post.ts";
import type { Part } from "../data/cards/record.ts";
import { RequestCard } from "../data/cards/request.ts";
import { clockOf, elapsedFor, type Clock } from "../data/clock.ts";
import { conditionEffects, conditionsOf, timedEffects } from "../data/conditions.ts";
import { creature, isCreature } from "../data/creature.ts";
import { tickedIn } from "../data/fights.ts";
import { checksDue, passTurns } from "../fight/afflictions.ts";
import { rollWith, runStep, type Step } from "../fight/dice.ts";
import type { Play } from "../fight/play.ts";
import { isWorseOff, type TimeDue } from "../fight/time.ts";
import { ownOutlook, seatsOf } from "../foundry/whereabouts.ts";
import { onDemand } from "../foundry/on-demand.ts";
import { keysOf } from "../rules/arithmetic.ts";
import { same } from "../rules/changes.ts";
import { ruleOf } from "../rules/conditions.ts";
import { isDown } from "../rules/defeat.ts";
import { groupBy } from "../rules/groups.ts";
import { type Tick } from "../rules/ticks.ts";
import { livePlay } from "../table/fighter.ts";
import { fromGM, watchWorldTime } from "./durations.ts";
import { turnsBack } from "./undo.ts";
import { rechargeAtTurn } from "./uses.ts";
import { watchAmbushes } from "./ambush.ts";
import type { FightEnding } from "../data/cards/vigil.ts";
import { isOfParty } from "../data/combat.ts";
import { isDefeated } from "../rules/conditions.ts";
import { LIMITS } from "../rules/limits.ts";

function timeDue(actor: Actor.Implementation, clock: Clock): TimeDue {
  return {
    condition(key) {
      const effect = conditionEffects(actor, key)[0] ?? actor.appliedEffects.find(({ statuses }) => statuses.has(key));
      return elapsedFor(actor, effect, clock);
    },
    effect: (id) => elapsedFor(actor, actor.effects.get(id), clock).turns,
  };
}

interface Counted {
  ticks: Tick[];
  counts: boolean;
  shows: boolean;
  falls: boolean;
}

/** Counts the turns not yet counted, and says what came of it. */
function* countTime(play: Play, actor: Actor.Implementation, clock: Clock): Step<Counted> {
  const before = play.fighter(actor.uuid);
  const due = timeDue(actor, clock);
  const rolls = checksDue(before, due).length > 0;
  const ticks = yield* passTurns(play, actor.uuid, due);
  const { vitals, effects } = play.fighter(actor.uuid);
  const hurts = isWorseOff(vitals, before.vitals);
  // That surprise is over is not worth a card for each of those caught.
  const ends =
    keysOf(before.vitals.conditions).some((key) => !vitals.conditions[key] && !ruleOf(key).untilTurn) ||
    effects.length < before.effects.length;
  const counts =
    rolls || ticks.length > 0 || effects !== before.effects || !same(vitals.conditions, before.vitals.conditions);
  return {
    ticks,
    counts,
    shows: rolls || hurts || ends,
    falls: ticks.length > 0 && isDown(vitals) && !isDown(before.vitals),
  };
}

/** Whoever acted on the latest card that gave a creature one of some conditions. */
function causeOf(bearer: Actor.Implementation, ticks: Tick[]): Actor.Implementation | null {
  const { key } = ticks.toSorted((a, b) => b.amount - a.amount)[0] ?? {};
  const gives = ({ actor, changes }: Part) =>
    actor === bearer.uuid && changes.some((change) => change.kind === "condition" && change.key === key && change.to);
  const cards = game.messages.contents.flatMap((message) => cardOf(message) ?? []);
  const card = cards.findLast(({ played }) => played.some(({ parts }) => parts.some(gives)));
  // Loose damage and hazards come from nobody.
  const fromNobody = card instanceof RequestCard || (card instanceof AttackCard && !card.declared.check);
  return fromNobody ? null : (card?.actor() ?? null);
}

const rounds = read.integer(0);

interface Due {
  actor: Actor.Implementation;
  clock: Clock;
}

const dueReaders = {
  actor: read.gmActor,
  clock: read.shape<Clock>({ combat: read.text, missed: rounds, begun: rounds, ended: rounds }),
};

function seatUuids({ actor, clock }: Due): string[] {
  return seatsOf(actor)
    .flatMap(({ parent, uuid }) => (parent?.id === clock.combat ? uuid : []))
    .slice(0, 1);
}

async function countTurns(due: Due[], draft: Draft): Promise<void> {
  draft.outlook = { ...draft.outlook, picked: due.flatMap(seatUuids) };
  const victors = new Set<Actor.Implementation | null>();
  for (const { actor, clock } of due) {
    const { ticks, counts, shows, falls } = await draft.run(countTime(draft.play, actor, clock));
    if (!counts) continue;
    const from = tickedIn(actor, clock.combat);
    const round = Math.max(clock.begun, from.round);
    // Undo gives life back; it does not turn the clock back.
    draft.change(actor, { kind: "ticked", from, to: { combat: clock.combat, round } }, { lasting: true });
    if (shows && !draft.report)
      draft.tell(actor, { title: { key: "Tick.title", data: { round } }, rule: "conditions" });
    if (falls) victors.add(causeOf(actor, ticks));
  }
  // A card has one victor. Where things changed on the way and it would need several, the GM chooses.
  draft.victor = victors.size === 1 ? ([...victors][0] ?? null) : null;
}

const tick = procedure("tick", dueReaders, { run: (due, draft) => countTurns([due], draft) });

const tickCrowd = procedure(
  "tickCrowd",
  { due: read.listOf(read.shape<Due>(dueReaders)) },
  { run: ({ due }, draft) => countTurns(due, draft) },
);

/** Up to this many creatures get a card each, which can be undone alone. */
const FEW = 3;

/** Those of a crowd share a card, and so a commit, who have the same round, audience and victor. */
function cardKey({ actor, clock, ticks, shows, falls }: Due & Counted): string {
  if (!shows) return "";
  const veiled = needsVeil(castMemberOf(actor, { ...ownOutlook(), picked: seatUuids({ actor, clock }) }), "public");
  return [clock.begun, veiled, falls && causeOf(actor, ticks)?.uuid].join();
}

const readFallen = read.shape<FightEnding["defeated"][number]>({
  uuid: read.text,
  name: read.text,
  level: read.integer(),
});

const reportEnd = procedure(
  "lingering",
  {
    actors: fromGM(read.listOf(read.anyActor)),
    ending: read.orNull(read.shape<FightEnding>({ party: read.listOf(read.text), defeated: read.listOf(readFallen) })),
  },
  {
    run: async ({ actors, ending }, draft) =>
      (await onDemand(import("../commit/time/tending.ts"))).closeFight(draft, actors, ending),
  },
);

/** The time that an undone tick let pass is taken back once the tracker is, so that the tick comes again. */
const untick = procedure(
  "untick",
  { message: read.text },
  {
    async run({ message }, draft) {
      if (!draft.sender.isGM) refuse("Request.gmOnly");
      const { enact, rewrite } = await onDemand(import("../commit/history/replay.ts"));
      const card = cardOf(game.messages.get(message));
      if (card?.undone)
        enact(draft, rewrite({ dropped: commitsOf([card]), turnsBack, vitalsOf: (actor) => draft.vitals(actor) }));
    },
  },
);

function undoneTicksAhead(): ChatMessage.Implementation[] {
  return game.messages.filter((message) => {
    const card = cardOf(message);
    return card !== null && card.undone && card.played.some(({ parts }) => parts.some((part) => turnsBack({ part })));
  });
}

/** The creatures of a combat that time can do anything to. */
function afflicted({ turns }: Combat.Implementation): Actor.Implementation[] {
  const creatures = [...new Set(turns.map(({ actor }) => actor))].filter(isCreature);
  return creatures.filter((actor) => actor.statuses.size + timedEffects(actor).length > 0);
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

function endingOf({ turns }: Combat.Implementation): FightEnding {
  const seats = turns.filter(({ actor }, index) => turns.findIndex((seat) => seat.actor === actor) === index);
  const party = seats.flatMap(({ actor }) => (actor?.type === "character" ? actor.uuid : []));
  const defeated = seats.flatMap((seat) => {
    const { actor, name } = seat;
    const foe = isCreature(actor) && actor.type === "npc" && !isOfParty(seat);
    if (!foe || !(seat.isDefeated || isDefeated(conditionsOf(actor)))) return [];
    return { uuid: actor.uuid, name: (name ?? actor.name).slice(0, LIMITS.text), level: creature(actor).level };
  });
  return { party, defeated };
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
