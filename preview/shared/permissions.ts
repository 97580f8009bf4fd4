import { asData, type Data } from "./objects.ts";
import type { Action } from "./protocol.ts";

const OWNER = 3;
const ASSISTANT = 3;
const LOCKED = 2;

/** The lowest role that holds each permission. These are Foundry's defaults, but for ACTOR_CREATE. */
export const PERMISSION_ROLES: Record<string, number | undefined> = {
  ACTOR_CREATE: 1,
  DRAWING_CREATE: 2,
  FILES_BROWSE: 2,
  FILES_UPLOAD: 3,
  ITEM_CREATE: 3,
  JOURNAL_CREATE: 2,
  MACRO_SCRIPT: 1,
  MANUAL_ROLLS: 2,
  MESSAGE_WHISPER: 1,
  PING_CANVAS: 1,
  QUERY_USER: 1,
  REGION_CREATE: 1,
  SETTINGS_MODIFY: 3,
  SHOW_RULER: 1,
  TEMPLATE_CREATE: 1,
  TOKEN_CONFIGURE: 2,
  TOKEN_CREATE: 3,
  TOKEN_DELETE: 3,
};

const CREATE_PERMISSIONS: Record<string, string | undefined> = {
  Actor: "ACTOR_CREATE",
  Item: "ITEM_CREATE",
  JournalEntry: "JOURNAL_CREATE",
  Macro: "MACRO_SCRIPT",
};

export interface Attempt {
  user: { id: string; role: number };
  action: Action;
  documentName: string;
  /** The stored document, or the new one on creation. */
  source: Data;
  changes: Data;
  embedded: boolean;
  /** Whether the user owns the document: through its parent if embedded, through its actor if a token or combatant. */
  owner: boolean;
}

export function ownershipLevel(source: Data, userId: string): number {
  const ownership = asData(source.ownership);
  return Number(ownership[userId] ?? ownership.default ?? 0);
}

export function owns(source: Data, userId: string): boolean {
  return ownershipLevel(source, userId) >= OWNER;
}

/** Whether Foundry's server would let the write through. */
export function isPermitted({ user, action, documentName, source, changes, embedded, owner }: Attempt): boolean {
  if (user.role >= ASSISTANT) return true;
  const can = (permission?: string) => user.role >= (PERMISSION_ROLES[permission ?? ""] ?? Infinity);
  const changesOnly = (...keys: string[]) =>
    Object.keys(changes).every((key) => ["_id", "_stats", ...keys].includes(key));

  switch (documentName) {
    case "User":
      return action === "update" && source._id === user.id && !("role" in changes || "permissions" in changes);
    case "Setting":
      return source.user === user.id && !("user" in changes || "key" in changes);
    case "ChatMessage":
      return source.author === user.id && (changes.author ?? user.id) === user.id;
    case "Combat":
      return action === "update" && changesOnly("round", "turn");
    case "Combatant":
      return owner && action !== "delete" && changesOnly("initiative", "flags", "defeated", "system");
    case "Token":
      return owner && (action === "update" || can(action === "create" ? "TOKEN_CREATE" : "TOKEN_DELETE"));
    case "Wall":
      return (
        action === "update" && changesOnly("ds") && source.door === 1 && source.ds !== LOCKED && changes.ds !== LOCKED
      );
    case "Folder":
      return false;
  }
  if (action === "create" && !embedded) return can(CREATE_PERMISSIONS[documentName]);
  return owner && !("ownership" in changes);
}
