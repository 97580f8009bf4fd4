/** Finds the stored documents that a write is about, and who owns them. */
import { applyDelta, EMBEDDED, isWorldDocumentName } from "../shared/hierarchy.ts";
import { asData, asList, type Data, deepClone } from "../shared/objects.ts";
import { owns } from "../shared/permissions.ts";
import type { WorldData } from "../shared/protocol.ts";

/** A list of sibling documents. */
export interface Shelf {
  parent?: Data;
  /** Set when the documents belong to an unlinked token's actor. */
  delta?: Data;
  find(id: unknown): Data | undefined;
  /** The stored object to change, which in a delta is first copied from the base actor. */
  edit(id: unknown): Data;
  add(source: Data): void;
  remove(id: unknown): void;
  isOwner(source: Data, userId: string): boolean;
}

const byId = (list: unknown, id: unknown) => asList(list).find(({ _id }) => _id === id);

export function mustExist(document: Data | undefined, documentName: string, id: unknown): Data {
  if (!document) throw new Error(`${documentName} "${String(id)}" does not exist!`);
  return document;
}

function plainShelf(list: Data[], isOwner: Shelf["isOwner"]): Shelf {
  return {
    isOwner,
    find: (id) => byId(list, id),
    edit: (id) => asData(byId(list, id)),
    add: (source) => void list.push(source),
    remove: (id) =>
      void list.splice(
        list.findIndex(({ _id }) => _id === id),
        1,
      ),
  };
}

function deltaShelf(base: Data, delta: Data, field: string, isOwner: Shelf["isOwner"]): Shelf {
  const put = (id: unknown, source?: Data) => {
    delta[field] = [...asList(delta[field]).filter(({ _id }) => _id !== id), ...(source ? [source] : [])];
    return asData(source);
  };
  return {
    isOwner,
    find(id) {
      const source = byId(delta[field], id) ?? byId(base[field], id);
      return source?._tombstone ? undefined : source;
    },
    edit: (id) => byId(delta[field], id) ?? put(id, deepClone(byId(base[field], id))),
    add: (source) => void put(source._id, source),
    remove: (id) => void put(id, byId(base[field], id) && { _id: id, _tombstone: true }),
  };
}

function tokenActor(world: WorldData, token: Data): Data | undefined {
  const base = byId(world.Actor, token.actorId);
  return base && !token.actorLink ? applyDelta(base, asData(token.delta)) : base;
}

function ownerTest(world: WorldData, documentName: string, ownsParent: (userId: string) => boolean): Shelf["isOwner"] {
  return (source, userId) => {
    if (documentName !== "Token" && documentName !== "Combatant") return ownsParent(userId);
    const token = documentName === "Token" ? source : byId(byId(world.Scene, source.sceneId)?.tokens, source.tokenId);
    const actor = token ? tokenActor(world, token) : byId(world.Actor, source.actorId);
    return actor ? owns(actor, userId) : documentName === "Token";
  };
}

/** `path` names documents and ids in turn, and ends with the name of the documents that are wanted. */
export function locateShelf(world: WorldData, path: string[]): Shelf {
  const [rootName = ""] = path;
  if (!isWorldDocumentName(rootName)) throw new Error(`${rootName} is not a world document.`);
  let shelf = plainShelf(world[rootName], owns);
  let base: Data = {};
  for (let index = 2; index < path.length; index += 2) {
    const [parentName = "", id, name = ""] = path.slice(index - 2);
    const outer = shelf;
    const parent = mustExist(outer.find(id), parentName, id);
    const isOwner = ownerTest(world, name, (userId) => outer.isOwner(parent, userId));
    if (parentName === "Token" && name === "Actor") {
      const delta = asData((parent.delta ??= {}));
      base = mustExist(byId(world.Actor, parent.actorId), name, parent.actorId);
      const actor = applyDelta(base, delta);
      const refuse = () => {
        throw new Error("A token's actor can only be updated.");
      };
      shelf = { delta, isOwner, find: () => actor, edit: () => delta, add: refuse, remove: refuse };
      continue;
    }
    const field = EMBEDDED[parentName]?.[name];
    if (!field) throw new Error(`${name} is not embedded in ${parentName}.`);
    const { delta } = outer;
    if (delta && parentName === "Actor") shelf = { ...deltaShelf(base, delta, field, isOwner), delta };
    else shelf = { ...plainShelf(asList((outer.edit(id)[field] ??= [])), isOwner), delta, parent };
  }
  return shelf;
}
