import type { Entry } from "../fields.ts";

/**
 * Where a panel goes on the actor sheet.
 * - `standing`: beside the level and XP, for something small.
 * - `status`: under the pools, on every tab. For what needs attention now, usually as a `.notice`.
 * - `buttons`: the row of buttons at the top of the first tab.
 * - `side`: the narrow column, on every tab.
 * - `main`, `gear`, `effects`: the body of that tab. An NPC's sheet shows `gear` below `main`.
 */
export const SLOTS = ["standing", "status", "buttons", "side", "main", "gear", "effects"] as const;
export type Slot = (typeof SLOTS)[number];

/** A piece of a sheet, with all that it shows and does. */
export interface Panel<Owner = Actor.Implementation> {
  /** Its template is `templates/sheets/panels/<name>.hbs`. */
  name: string;
  slot: Slot;
  /** The template's context, which also gets `editable`. Null leaves the panel out. */
  context(owner: Owner): object | null | Promise<object | null>;
  /** By `data-action`. Buttons are disabled for a user who cannot edit the sheet. */
  actions?: Record<string, (owner: Owner, event: PointerEvent, target: HTMLElement) => unknown>;
  /** By `data-change`, for inputs that are not stored at a path. Throw `BadInput` to refuse what was typed. */
  changes?: Record<string, (owner: Owner, entry: Entry) => Promise<unknown>>;
}
