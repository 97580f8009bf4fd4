import { becomeCommitter } from "../commit/inbox.ts";
import * as read from "../commit/readers.ts";
import { procedure } from "../commit/requests.ts";
import type { Note } from "../data/cards/card.ts";
import { clockOf, elapsedFor, type Clock } from "../data/clock.ts";
import { conditionEffects, conditionsOf, enchantmentOf, timedEffects } from "../data/conditions.ts";
import { creature, isCreature } from "../data/creature.ts";
import { switches } from "../foundry/settings.ts";
import { keysOf } from "../rules/arithmetic.ts";
import { same } from "../rules/changes.ts";
import { CONDITIONS, type ConditionKey } from "../rules/conditions.ts";
import { countDown, sufferTicks, tickAmount } from "../rules/ticks.ts";

/** What the turns not yet counted do to an actor; null when they do nothing. */
function dueFor(actor: Actor.Implementation, clock: Clock) {
  const before = conditionsOf(actor);
  const { conditions, ticks } = countDown(before, (key) => {
    const effect = conditionEffects(actor, key)[0] ?? actor.appliedEffects.find(({ statuses }) => statuses.has(key));
    return elapsedFor(actor, effect, clock);
  });
  const effects = timedEffects(actor).flatMap((effect) => {
    const from = enchantmentOf(effect);
    const { turns } = elapsedFor(actor, effect, clock);
    const rounds = (from.rounds ?? 0) - turns;
    const to = rounds > 0 ? { ...from, rounds } : null;
    return turns > 0 ? { kind: "effect" as const, effect: effect.id ?? "", from, to } : [];
  });
  return ticks.length + effects.length > 0 || !same(before, conditions) ? { conditions, ticks, effects } : null;
}

function conditionNote(key: ConditionKey, text: string, data: Note["data"]): Omit<Note, "about"> {
  return { key: `Tick.${text}`, data, terms: { condition: `Condition.${key}.name` }, rule: CONDITIONS[key].rule };
}

const rounds = read.integer(0);

const passTime = procedure(
  "tick",
  {
    actor: read.gmActor,
    clock: read.shape<Clock>({ combat: read.text, missed: rounds, begun: rounds, ended: rounds }),
  },
  {
    run({ actor, clock }, draft) {
      const due = dueFor(actor, clock);
      if (!due) return;
      const { conditions, ticks, effects } = due;
      const from = { ...creature(actor).ticked };
      const round = Math.max(clock.begun, from.combat === clock.combat ? from.round : 0);
      const ends =
        keysOf(draft.vitals(actor).conditions).some((key) => !conditions[key]) || effects.some(({ to }) => !to);
      draft.update(actor, (vitals) => ({ ...vitals, conditions }));
      for (const change of effects) draft.change(actor, change);
      draft.change(actor, { kind: "ticked", from, to: { combat: clock.combat, round } });
      // Undo gives life back; it does not turn the clock back.
      draft.keep(actor);

      const unhurt = draft.vitals(actor);
      draft.update(actor, (vitals) => sufferTicks(vitals, ticks, switches()));
      const hurts = !same(unhurt, draft.vitals(actor));
      if (hurts || ends) draft.tell(actor, { title: { key: "Tick.title", data: { round } }, rule: "conditions" });
      for (const { key, amount, times } of hurts ? ticks : []) {
        const note = conditionNote(key, times > 1 ? "several" : "one", { times });
        draft.note(actor, { ...note, value: -amount * times, tone: "bad" });
      }
    },
  },
);

const reportLingering = procedure(
  "lingering",
  { actors: read.listOf(read.gmActor) },
  {
    run({ actors }, draft) {
      for (const actor of actors) {
        const { conditions } = countDown(conditionsOf(actor), () => ({ turns: 0, over: true }));
        draft.update(actor, (vitals) => ({ ...vitals, conditions }));
        draft.keep(actor);
        if (conditions.dead) continue;
        const notes = keysOf(conditions).flatMap((key) => {
          const { rounds = 0 } = conditions[key] ?? {};
          const amount = tickAmount(key, conditions[key] ?? {});
          return amount + rounds > 0 ? conditionNote(key, amount ? "still" : "left", { amount, rounds }) : [];
        });
        for (const { name, rounds } of timedEffects(actor).map(enchantmentOf))
          notes.push({ key: "Tick.left", data: { condition: name, rounds: rounds ?? 0 } });
        if (notes.length > 0) draft.tell(actor, { title: { key: "Tick.lingering" }, rule: "conditions" }, "gm");
        for (const note of notes) draft.note(actor, note);
      }
    },
  },
);

function fighters({ turns }: Combat.Implementation): Actor.Implementation[] {
  return [...new Set(turns.map(({ actor }) => actor))].filter(isCreature);
}

/** Counts whatever turns have passed. Every GM's tab asks, and the one that commits does it. */
async function catchUp(combat: Combat.Implementation): Promise<void> {
  const due = fighters(combat).flatMap((actor) => {
    const clock = clockOf(actor);
    return clock?.combat === combat.id && dueFor(actor, clock) ? { actor, clock } : [];
  });
  if (due.length > 0 && (await becomeCommitter())) await Promise.all(due.map(passTime));
}

/** Nothing ticks outside a combat, so the GM is shown what was left running. */
async function closeCombat(combat: Combat.Implementation): Promise<void> {
  const actors = fighters(combat).filter((actor) => actor.statuses.size + timedEffects(actor).length > 0);
  if (combat.started && actors.length > 0 && (await becomeCommitter())) await reportLingering({ actors });
}

/** Foundry's own turn events are of no use here: they run in each tab of one GM, and are lost without one. */
export function watchTurns(): void {
  if (!game.user.isGM) return;
  Hooks.on("updateCombat", (combat, changed) => void (("round" in changed || "turn" in changed) && catchUp(combat)));
  Hooks.on("deleteCombatant", ({ parent }) => void (parent && catchUp(parent)));
  Hooks.on("deleteCombat", (combat) => void closeCombat(combat));
  Hooks.on("escala.leaseTaken", () => void Promise.all(game.combats.map(catchUp)));
}
