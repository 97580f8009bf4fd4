import { asData, asList, type Data, deepClone, mergeChanges } from "./objects.ts";

/** World document types with their collection on `game`, in the order in which they are prepared. */
export const WORLD_COLLECTIONS = {
  Setting: "storedSettings",
  User: "users",
  Folder: "folders",
  Actor: "actors",
  Item: "items",
  Scene: "scenes",
  Combat: "combats",
  JournalEntry: "journal",
  Macro: "macros",
  RollTable: "tables",
  ChatMessage: "messages",
} as const;

export type WorldDocumentName = keyof typeof WORLD_COLLECTIONS;

export function isWorldDocumentName(name: string): name is WorldDocumentName {
  return Object.hasOwn(WORLD_COLLECTIONS, name);
}

/** For each document type, the types it embeds and the field that holds them. */
export const EMBEDDED: Record<string, Record<string, string> | undefined> = {
  Actor: { Item: "items", ActiveEffect: "effects" },
  Item: { ActiveEffect: "effects" },
  Scene: { Token: "tokens", Region: "regions", Wall: "walls", Level: "levels" },
  Region: { RegionBehavior: "behaviors" },
  Combat: { Combatant: "combatants" },
  JournalEntry: { JournalEntryPage: "pages" },
  RollTable: { TableResult: "results" },
};

/** The fields of an Adventure, by the type of document that each holds. */
export const ADVENTURE_CONTENT = {
  Folder: "folders",
  Actor: "actors",
  Item: "items",
  JournalEntry: "journal",
  Scene: "scenes",
  RollTable: "tables",
  Macro: "macros",
  Combat: "combats",
} as const;

/** Applies changes to a document's source in place. Embedded documents merge by id. */
export function mergeDocumentChanges(documentName: string, source: Data, changes: Data): Data {
  const own = { ...changes };
  for (const [childName, field] of Object.entries(EMBEDDED[documentName] ?? {})) {
    if (!Array.isArray(own[field])) continue;
    const children = asList((source[field] ??= []));
    for (const change of asList(own[field])) {
      const child = change._id ? children.find(({ _id }) => _id === change._id) : undefined;
      if (child) mergeDocumentChanges(childName, child, change);
      else children.push(deepClone(change));
    }
    delete own[field];
  }
  return mergeChanges(source, own);
}

/** The source of an unlinked token's actor. An item or effect in the delta replaces the base actor's whole. */
export function applyDelta(base: Data, delta: Data): Data {
  const actor = deepClone(base);
  for (const key of ["name", "type", "img"]) actor[key] = delta[key] ?? actor[key];
  for (const key of ["system", "flags", "ownership"]) mergeChanges(actor, { [key]: asData(delta[key]) });
  for (const field of ["items", "effects"]) {
    const byId = new Map([...asList(actor[field]), ...deepClone(asList(delta[field]))].map((doc) => [doc._id, doc]));
    actor[field] = [...byId.values()].filter((doc) => !doc._tombstone);
  }
  return actor;
}
