import type { Combat, TurnState } from "./combat.ts";

/** Runs the events between two states: end turn, end round, start round, start turn, for skipped turns too. */
export async function runTurnEvents(combat: Combat, previous: TurnState, current: TurnState): Promise<void> {
  const turns = [...combat.turns];
  const [first, last] = [previous.turn ?? -1, current.turn ?? -1];
  const leaving = previous.round > 0 ? combat.combatants.get(previous.combatantId) : undefined;
  if (leaving) await combat._onEndTurn(leaving, { round: previous.round, turn: first, skipped: false });

  for (let round = previous.round; round <= current.round; round++) {
    const skipped = round !== previous.round && round !== current.round;
    if (round > previous.round) await combat._onStartRound({ round, skipped });
    for (const [turn, combatant] of round > 0 ? turns.entries() : []) {
      if ((round === previous.round && turn <= first) || (round === current.round && turn >= last)) continue;
      await combat._onStartTurn(combatant, { round, turn, skipped: true });
      await combat._onEndTurn(combatant, { round, turn, skipped: true });
    }
    if (round > 0 && round < current.round) await combat._onEndRound({ round, skipped });
  }

  const entering = combat.combatants.get(current.combatantId);
  if (!entering) return;
  const context = { round: current.round, turn: last, skipped: false };
  await combat._onStartTurn(entering, context);
  await combat._clearMovementHistoryOnStartTurn(entering, context);
}
