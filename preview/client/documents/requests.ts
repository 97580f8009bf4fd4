/** The initiating client's half of a write: the `_pre` callbacks, the `pre` hooks, validation, and the request. */
import { type Data, deepClone } from "../../shared/objects.ts";
import type { Action } from "../../shared/protocol.ts";
import { DataModelValidationError } from "../data/data-field.ts";
import { DataModel } from "../data/data-model.ts";
import { game } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { host } from "../host.ts";
import { PreviewError } from "../strict.ts";
import { expandObject, isEmpty } from "../utils/objects.ts";
import { decodeOperators, encodeOperators } from "../utils/operators.ts";
import type { ClientDocument } from "./client-document.ts";

export interface Operation extends Data {
  parent?: ClientDocument | null;
  pack?: string | null;
  diff?: boolean;
  recursive?: boolean;
  keepId?: boolean;
  noHook?: boolean;
  render?: boolean;
}

type DocumentClass = typeof ClientDocument;

/** The document with this id. Under a token, the only actor is the token's own. */
export function locate(documentName: string, parent: ClientDocument | null | undefined, id: unknown): ClientDocument {
  if (typeof id !== "string") throw new Error(`Every ${documentName} that is updated or deleted needs an _id.`);
  const collection = () => parent?.getEmbeddedCollection(documentName) ?? game.collections.get(documentName);
  const document = documentName === "Actor" && parent ? Reflect.get(parent, "actor") : collection()?.get(id);
  if (!document) throw new Error(`${documentName} "${id}" does not exist!`);
  return document as ClientDocument;
}

function begin(action: Action, operation: Operation, defaults: Operation = {}): Operation {
  if (!game._documentsReady) throw new PreviewError(`A document cannot be written before the hook "setup".`);
  if (operation.pack) throw new Error(`The pack ${operation.pack} is locked.`);
  return {
    action,
    modifiedTime: Date.now(),
    render: true,
    ...defaults,
    ...operation,
    parent: operation.parent ?? null,
  };
}

/** Invalid data gets a notification and is skipped. It does not reject. */
function unlessInvalid<T>(attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch (error) {
    if (!(error instanceof DataModelValidationError)) throw error;
    host.notify("error", error.message);
    Hooks.onError("DatabaseBackend", error);
    return undefined;
  }
}

function hooksAllow(hook: string, options: Operation, ...args: unknown[]): boolean {
  return Boolean(options.noHook) || Hooks.call(hook, ...args, options, game.userId);
}

async function send(action: Action, { documentName }: DocumentClass, entries: Data[], operation: Operation) {
  if (!entries.length) return [];
  const { parent, data: _data, updates: _updates, ids: _ids, ...options } = operation;
  const write = { action, documentName, parentUuid: parent?.uuid ?? null, entries, options };
  try {
    return (await game.connection.request({ type: "write", write })) as ClientDocument[];
  } catch (error) {
    if (error instanceof Error) host.notify("error", error.message);
    throw error;
  }
}

export async function requestCreate(type: DocumentClass, data: object[], operation: Operation) {
  const options = begin("create", operation, { renderSheet: false });
  const documents: ClientDocument[] = [];
  for (const entry of data) {
    const given = entry instanceof DataModel ? entry.toObject() : expandObject(entry);
    if (!options.keepId) delete given._id;
    const document = unlessInvalid(() => new type(given, { parent: options.parent }));
    if (!document || (await document._preCreate(given, options, game.user)) === false) continue;
    if (hooksAllow(`preCreate${type.documentName}`, options, document, given)) documents.push(document);
  }
  if (!documents.length || (await type._preCreateOperation(documents, options, game.user)) === false) return [];
  const sources = documents.map((document) => document.toObject());
  return send("create", type, sources, options);
}

export async function requestUpdate(type: DocumentClass, updates: object[], operation: Operation) {
  const options = begin("update", operation, { diff: true, recursive: true });
  const documents: ClientDocument[] = [];
  const diffs: Data[] = [];
  for (const update of updates) {
    const changes = update instanceof DataModel ? update.toObject() : deepClone(expandObject(update));
    const document = locate(type.documentName, options.parent, changes._id);
    const lendType = "type" in document._source && !("type" in changes);
    if (lendType) changes.type = document._source.type;
    type.migrateDataSafe(changes);
    if (lendType) delete changes.type;

    if ((await document._preUpdate(changes, options, game.user)) === false) continue;
    if (!hooksAllow(`preUpdate${type.documentName}`, options, document, changes)) continue;
    const diff = unlessInvalid(() => document._checkChanges(changes, options));
    if (!diff || isEmpty(diff)) continue;
    delete diff["==_id"];
    documents.push(document);
    diffs.push({ ...decodeOperators(diff), _id: document.id });
  }
  options.updates = diffs;
  if (!documents.length || (await type._preUpdateOperation(documents, options, game.user)) === false) return [];
  return send("update", type, diffs.map(encodeOperators), options);
}

export async function requestDelete(type: DocumentClass, ids: string[], operation: Operation) {
  const options = begin("delete", operation);
  const all = options.parent?.getEmbeddedCollection(type.documentName) ?? game.collections.get(type.documentName);
  const documents: ClientDocument[] = [];
  for (const id of options.deleteAll && all ? [...all.keys()] : ids) {
    const document = locate(type.documentName, options.parent, id);
    if ((await document._preDelete(options, game.user)) === false) continue;
    if (hooksAllow(`preDelete${type.documentName}`, options, document)) documents.push(document);
  }
  if (!documents.length || (await type._preDeleteOperation(documents, options, game.user)) === false) return [];
  const entries = documents.map(({ id }) => ({ _id: id }));
  return send("delete", type, entries, options);
}
