/**
 * Odds, routes, templates and the code itself are all slow the first time. So the next monster's suggestion is made once
 * beforehand and thrown away, while the tab has nothing else to do.
 */
import { monsterToCome } from "./monsters.ts";
import { prepare, suggest, type Suggestion } from "./suggest.ts";

type Drawer = (suggestion: Suggestion) => Promise<unknown>;

const idle = () => new Promise<IdleDeadline>((resolve) => requestIdleCallback(resolve));

/** The idle time that is left unused, since a piece may take about as long. */
const MARGIN_MS = 5;

/** Which turn was last rehearsed, or is being. */
let rehearsed = "";

export async function rehearse(drawers: Drawer[]): Promise<void> {
  const seat = monsterToCome();
  const turn = `${seat?.uuid} ${seat?.parent?.round} ${seat?.parent?.combatants.size}`;
  if (!seat || turn === rehearsed) return;
  rehearsed = turn;
  const isWanted = () => turn === rehearsed && monsterToCome() === seat;

  const pieces = prepare(seat);
  for (let done = false; !done;) {
    const deadline = await idle();
    if (!isWanted()) return;
    do done = pieces.next().done === true;
    while (!done && deadline.timeRemaining() > MARGIN_MS);
  }
  await idle();
  const suggestion = isWanted() && (await suggest(seat));
  for (const draw of drawers) {
    await idle();
    if (suggestion) await draw(suggestion);
  }
}
