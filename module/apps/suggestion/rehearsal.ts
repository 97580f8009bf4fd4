/**
 * Odds, routes, templates and the code itself are all slow the first time. So the next monster's suggestion is made once
 * beforehand and thrown away, while the tab has nothing else to do.
 */
import { monsterToCome } from "./monsters.ts";
import { prepare, suggest, type Suggestion } from "./suggest.ts";

type Drawer = (suggestion: Suggestion) => Promise<unknown>;

/** A tab that is never idle for this long is given a slice all the same. */
const PATIENCE_MS = 20;
const SLICE_MS = 10;

const idle = () => new Promise((resolve) => requestIdleCallback(resolve, { timeout: PATIENCE_MS }));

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
    await idle();
    if (!isWanted()) return;
    for (const end = performance.now() + SLICE_MS; !done && performance.now() < end;)
      done = pieces.next().done === true;
  }
  await idle();
  const suggestion = isWanted() && (await suggest(seat));
  for (const draw of drawers) {
    await idle();
    if (suggestion) await draw(suggestion);
  }
}
