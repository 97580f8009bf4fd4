import type { Draft } from "../commit/draft.ts";
import { commitsOf } from "../commit/history/past.ts";
import { turnsBack } from "../commit/history/undoing.ts";
import * as read from "../commit/readers.ts";
import { fromGM } from "../commit/readers.ts";
import { refuse } from "../commit/refusal.ts";
import { procedure } from "../commit/requests.ts";
import { cardOf } from "../data/cards/card.ts";
import type { FightEnding } from "../data/cards/vigil.ts";
import type { Clock } from "../data/clock.ts";
import { tickedIn } from "../data/fights.ts";
import { onDemand } from "../foundry/on-demand.ts";
import { causeOf, countTime, seatUuids, type Due } from "../table/turns-due.ts";

const rounds = read.integer(0);

const dueReaders = {
  actor: read.gmActor,
  clock: read.shape<Clock>({ combat: read.text, missed: rounds, begun: rounds, ended: rounds }),
};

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

export const tick = procedure("tick", dueReaders, { run: (due, draft) => countTurns([due], draft) });

export const tickCrowd = procedure(
  "tickCrowd",
  { due: read.listOf(read.shape<Due>(dueReaders)) },
  { run: ({ due }, draft) => countTurns(due, draft) },
);

const readFallen = read.shape<FightEnding["defeated"][number]>({
  uuid: read.text,
  name: read.text,
  level: read.integer(),
});

export const reportEnd = procedure(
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
export const untick = procedure(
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
