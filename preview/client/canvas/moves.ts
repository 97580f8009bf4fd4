/** Moves made by hand on the map, which Ctrl+Z takes back. Each tab remembers its own. */
import type { TokenWaypoint } from "../documents/token-path.ts";
import type { TokenDocument } from "../documents/token.ts";
import { Semaphore } from "../utils/misc.ts";

type Undo = () => Promise<unknown>;

const made: Undo[][] = [];
const queue = new Semaphore();

async function move(token: TokenDocument, to: Partial<TokenWaypoint>, method: string): Promise<Undo[]> {
  const { x, y, elevation, movementHistory: earlier } = token;
  await token.move([to], { method });
  if (token.x === x && token.y === y) return [];
  const recorded = token.movementHistory.slice(earlier.length).at(-1)?.movementId;
  const undo = async () => {
    if (!token.rendered || (recorded && (await token.revertRecordedMovement(recorded)))) return;
    await token.move([{ x, y, elevation, action: "displace" }], { method: "undo" });
  };
  return [undo];
}

/** Tokens that move together come back together. */
export async function moveByHand(moves: [TokenDocument, Partial<TokenWaypoint>][], method: string): Promise<void> {
  const undos = (await Promise.all(moves.map(([token, to]) => move(token, to, method)))).flat();
  if (undos.length > 0) made.push(undos);
}

export async function undoMove(): Promise<void> {
  await queue.add(() => Promise.all((made.pop() ?? []).map((undo) => undo())));
}

export function forgetMoves(): void {
  made.length = 0;
}
