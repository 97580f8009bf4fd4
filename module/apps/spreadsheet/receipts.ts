/** What a GM's latest imports did, kept on their User so that they can be taken back after a reload too. */
import { SYSTEM_ID } from "../../foundry/system.ts";
import type { Kind } from "../../spreadsheet/kinds.ts";
import type { Revision } from "../../spreadsheet/revision.ts";

export interface Receipt {
  id: string;
  kind: Kind;
  folder: string;
  /** The folder's id, if the import made it. */
  madeFolder: string;
  made: string[];
  /** What takes each update back. */
  undo: Revision[];
}

const KEPT = 3;

/** The latest first. They are stored as text, since Foundry would take the dots of their data paths apart. */
export function receipts(): Receipt[] {
  return JSON.parse(game.user.getFlag(SYSTEM_ID, "imports") ?? "[]");
}

export async function keepReceipts(list: Receipt[]): Promise<void> {
  await game.user.setFlag(SYSTEM_ID, "imports", JSON.stringify(list.slice(0, KEPT)));
}
