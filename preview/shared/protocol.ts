import type { WorldDocumentName } from "./hierarchy.ts";
import type { Data } from "./objects.ts";

export type Generation = 13 | 14;
export type Action = "create" | "update" | "delete";
export type WorldData = Record<WorldDocumentName, Data[]>;

export interface PackMetadata {
  name: string;
  label: string;
  path?: string;
  type: string;
  system?: string;
  ownership?: Record<string, string>;
  flags?: Data;
}

export interface PackContent {
  documents: Data[];
  folders: Data[];
}

export interface PackFolder {
  name: string;
  packs?: string[];
  folders?: PackFolder[];
}

export interface Manifest {
  id: string;
  title: string;
  version: string;
  esmodules?: string[];
  scripts?: string[];
  styles?: (string | { src: string; layer?: string | null })[];
  languages?: { lang: string; name?: string; path: string }[];
  packs?: PackMetadata[];
  packFolders?: PackFolder[];
  documentTypes?: Record<string, Record<string, { htmlFields?: string[] }> | undefined>;
  grid?: { type?: number; distance?: number; units?: string; diagonals?: number };
  primaryTokenAttribute?: string;
  secondaryTokenAttribute?: string;
  initiative?: string;
  socket?: boolean;
  flags?: Data;
}

/** One write. Each entry is a whole source (create), changes with an `_id` (update) or only an `_id` (delete). */
export interface Write {
  action: Action;
  documentName: string;
  parentUuid: string | null;
  entries: Data[];
  options: Data;
}

export interface CommittedWrite extends Write {
  userId: string;
  /** The token's whole delta afterwards, when the write went to an unlinked token's actor. */
  delta?: Data;
}

export interface Welcome {
  type: "welcome";
  manifest: Manifest;
  worldId: string;
  world: WorldData;
  packIndexes: Record<string, PackContent>;
  userId: string;
  activeUserIds: string[];
}

export type ClientRequest =
  | { type: "write"; write: Write }
  | { type: "pack"; name: string; ids?: string[] }
  | { type: "emit"; event: string; args: unknown[] }
  | { type: "time" }
  | { type: "reset" };

export type ServerMessage =
  | Welcome
  | { type: "reply"; requestId: number; result?: unknown; error?: string }
  | { type: "write"; write: CommittedWrite; requestId?: number }
  | { type: "presence"; userId: string; active: boolean }
  | { type: "emit"; event: string; args: unknown[]; userId: string }
  | { type: "refused"; reason: string }
  | { type: "reset" };

/** The users of every world, by the name that `?user=` takes. */
export const USERS = {
  gm: { _id: "previewUserGm001", name: "Gamemaster", role: 4, color: "#b5482f" },
  gm2: { _id: "previewUserGm002", name: "Gamemaster 2", role: 4, color: "#8a5cc2" },
  player: { _id: "previewPlayer001", name: "Player", role: 1, color: "#2f7fb5" },
  player2: { _id: "previewPlayer002", name: "Player 2", role: 1, color: "#3c9a5f" },
} as const;
