/** Every client's half of a write: applies what the server stored, then runs the `_on` callbacks and the hooks. */
import { mergeDocumentChanges } from "../../shared/hierarchy.ts";
import { type Data, deepClone } from "../../shared/objects.ts";
import type { CommittedWrite } from "../../shared/protocol.ts";
import { getDocumentClass } from "../config.ts";
import { game } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { decodeOperators } from "../utils/operators.ts";
import { worldDocument } from "../uuid.ts";
import { Actor } from "./actor.ts";
import type { ClientDocument } from "./client-document.ts";
import { locate, type Operation } from "./requests.ts";
import { Scene } from "./scene.ts";
import { TokenDocument } from "./token.ts";

const VERBS = { create: "Create", update: "Update", delete: "Delete" } as const;

function lineage(document: ClientDocument | null): ClientDocument[] {
  return document ? [document, ...lineage(document.parent)] : [];
}

function guarded(callback: () => void): void {
  try {
    callback();
  } catch (error) {
    Hooks.onError("DatabaseBackend", error);
  }
}

function update(document: ClientDocument, changes: Data): void {
  mergeDocumentChanges(document.documentName, document._source, changes);
}

function storeInWorld({ action, documentName, entries }: CommittedWrite): void {
  const collection = game.collections.get(documentName, { strict: true });
  for (const entry of entries) {
    const document = collection.get(String(entry._id));
    if (action === "create") collection._load(entry);
    else if (action === "delete") collection.delete(String(entry._id));
    else if (document) {
      update(document, entry);
      document.reset();
    }
    if (document instanceof Actor) document._refreshTokenActors();
  }
}

function storeInParent({ action, documentName, entries }: CommittedWrite, parent: ClientDocument): void {
  const collection = parent.getEmbeddedCollection(documentName);
  const sources = collection._source;
  for (const entry of entries) {
    const index = sources.findIndex(({ _id }) => _id === entry._id);
    if (action === "create") sources.push(collection.documentClass.cleanData(deepClone(entry)));
    else if (action === "delete") sources.splice(index, 1);
    else update(locate(documentName, parent, entry._id), entry);
  }
  if (parent instanceof Scene) {
    collection.sync({ reinitialize: false });
    for (const { _id } of entries) collection.get(String(_id))?.reset();
    return;
  }
  const root = lineage(parent).at(-1);
  (root instanceof Scene ? parent : root)?.reset();
  if (root instanceof Actor) root._refreshTokenActors();
}

function store(write: CommittedWrite, parent: ClientDocument | null): void {
  const token = lineage(parent).find((document) => document instanceof TokenDocument);
  if (token && write.delta) token._replaceDelta(write.delta);
  else if (parent) storeInParent(write, parent);
  else storeInWorld(write);
}

export function commit(write: CommittedWrite): ClientDocument[] {
  const { action, documentName, parentUuid, entries, userId } = write;
  const verb = VERBS[action];
  const parent = parentUuid ? worldDocument(parentUuid) : null;
  if (parentUuid && !parent) return [];
  const options: Operation = { ...write.options, parent };
  const data = entries.map(decodeOperators);
  const payload = action === "delete" ? entries.map(({ _id }) => _id) : data;
  const ancestors = documentName === "Actor" ? [] : lineage(parent);
  const field = ancestors[0]?.getEmbeddedCollection(documentName).name ?? "";
  const find = () => entries.map(({ _id }) => locate(documentName, parent, _id));

  for (const ancestor of ancestors) {
    guarded(() => ancestor[`_pre${verb}DescendantDocuments`](parent ?? ancestor, field, payload, options, userId));
  }
  const existing = action === "create" ? undefined : find();
  store(write, parent);
  const documents = existing ?? find();

  for (const [index, document] of documents.entries()) {
    const changes = data[index] ?? {};
    guarded(() => {
      if (action === "delete") document._onDelete(options, userId);
      else document[action === "create" ? "_onCreate" : "_onUpdate"](changes, options, userId);
    });
    Hooks.callAll(`${action}${documentName}`, document, ...(action === "update" ? [changes] : []), options, userId);
  }
  const user = game.users.get(userId, { strict: true });
  const operation = { ...options, [{ create: "data", update: "updates", delete: "ids" }[action]]: payload };
  getDocumentClass(documentName)[`_on${verb}Operation`](documents, operation, user).catch(console.error);

  for (const ancestor of ancestors) {
    guarded(() =>
      ancestor[`_on${verb}DescendantDocuments`](parent ?? ancestor, field, documents, payload, options, userId),
    );
  }
  if (!parent && options.render !== false) {
    game.collections
      .get(documentName)
      ?.render(false, { renderContext: `${action}${documentName}`, renderData: payload });
  }
  return documents;
}
