import { EMBEDDED, mergeDocumentChanges } from "../../shared/hierarchy.ts";
import { asData, asList, type Data, deepEquals } from "../../shared/objects.ts";
import { isPermitted, ownershipLevel } from "../../shared/permissions.ts";
import type { Action } from "../../shared/protocol.ts";
import { EmbeddedCollection } from "../collections/embedded.ts";
import { getDocumentClass } from "../config.ts";
import { CONST, type OwnershipLevel } from "../const.ts";
import { DataModel, type ModelContext, type UpdateSourceOptions } from "../data/data-model.ts";
import { game } from "../game.ts";
import { isV14 } from "../strict.ts";
import { getProperty } from "../utils/objects.ts";
import { _del } from "../utils/operators.ts";
import type { ClientDocument } from "./client-document.ts";
import { type Operation, requestCreate, requestDelete, requestUpdate } from "./requests.ts";
import type { User } from "./user.ts";

function assertFlagScope(scope: string): void {
  if (!["core", "world", game.system.id].includes(scope)) throw new Error(`The flag scope "${scope}" is not valid.`);
}

/** Identity, ownership, flags, embedded collections and the database methods. */
export class Document extends DataModel {
  static documentName = "Document";

  declare readonly parent: ClientDocument | null;
  declare readonly pack: string | null;
  declare readonly collections: Record<string, EmbeddedCollection>;
  declare _id: string | null;
  declare flags: Data;
  declare _stats: Data;

  static get implementation(): typeof ClientDocument {
    return getDocumentClass(this.documentName);
  }

  static get TYPES(): string[] {
    return game.documentTypes[this.documentName] ?? [];
  }

  static get hasTypeData(): boolean {
    return this.schema.has("system");
  }

  static get metadata(): Data {
    const { documentName: name, hasTypeData } = this;
    return { name, label: `DOCUMENT.${name}`, embedded: EMBEDDED[name] ?? {}, hasTypeData };
  }

  static canUserCreate(user: User): boolean {
    const attempt = { user, documentName: this.documentName, changes: {}, embedded: false, owner: true };
    return isPermitted({ ...attempt, action: "create", source: { author: user.id } });
  }

  static createDocuments(data: object[] = [], operation: Operation = {}): Promise<ClientDocument[]> {
    return requestCreate(this.implementation, data, operation);
  }

  static updateDocuments(updates: object[] = [], operation: Operation = {}): Promise<ClientDocument[]> {
    return requestUpdate(this.implementation, updates, operation);
  }

  static deleteDocuments(ids: string[] = [], operation: Operation = {}): Promise<ClientDocument[]> {
    return requestDelete(this.implementation, ids, operation);
  }

  static async create<T extends typeof Document>(this: T, data: object = {}, operation: Operation = {}) {
    const created = await this.implementation.createDocuments(Array.isArray(data) ? data : [data], operation);
    return (Array.isArray(data) ? created : created[0]) as InstanceType<T> | undefined;
  }

  get documentName(): string {
    return (this.constructor as typeof Document).documentName;
  }

  /** Null until the document is saved, as in Foundry; typed as a string because the preview handles saved ones. */
  get id(): string {
    return this._source._id as string;
  }

  get isEmbedded(): boolean {
    return this.parent !== null;
  }

  get inCompendium(): boolean {
    return this.pack !== null;
  }

  get uuid(): string {
    const prefix = this.parent ? `${this.parent.uuid}.` : this.pack ? `Compendium.${this.pack}.` : "";
    return `${prefix}${this.documentName}.${this.id}`;
  }

  override _configure({ pack }: ModelContext): void {
    Object.defineProperty(this, "pack", { value: pack ?? this.parent?.pack ?? null });
    Object.defineProperty(this, "collections", { value: {} });
  }

  _syncCollection(documentName: string): EmbeddedCollection {
    const field = EMBEDDED[this.documentName]?.[documentName] ?? "";
    const collection = (this.collections[field] ??= new EmbeddedCollection(documentName, field, this));
    Object.defineProperty(this, field, { value: collection, configurable: true });
    collection.sync();
    return collection;
  }

  protected override mergeSource(source: Data, changes: Data): void {
    mergeDocumentChanges(this.documentName, source, changes);
  }

  override _checkChanges(changes: object, options?: UpdateSourceOptions): Data {
    const diff = super._checkChanges(changes, options);
    for (const [field, collection] of Object.entries(this.collections)) {
      const forced = options?.diff === false ? asList(Reflect.get(changes, field)).map(({ _id }) => _id) : [];
      const isChanged = (child: Data) =>
        forced.includes(child._id) || !deepEquals(child, collection.get(String(child._id))?._source);
      if (field in diff) diff[field] = asList(diff[field]).filter(isChanged);
    }
    return diff;
  }

  override clone(changes: object = {}, context: ModelContext & { save?: boolean; keepId?: boolean } = {}): unknown {
    const { save, keepId, ...rest } = context;
    const copy = super.clone(keepId ? changes : { ...changes, _id: null }, { pack: this.pack, ...rest }) as Document;
    return save ? getDocumentClass(this.documentName).create(copy, { parent: this.parent, keepId }) : copy;
  }

  getUserLevel(user: User = game.user): number {
    if (this.pack) return game.packs.get(this.pack)?.getUserLevel(user) ?? 0;
    const level = "ownership" in this._source ? ownershipLevel(this._source, user.id) : -1;
    if (this.parent && (level < 0 || this.documentName === "Item")) return this.parent.getUserLevel(user);
    return Math.max(level, 0);
  }

  testUserPermission(user: User, permission: OwnershipLevel, { exact = false } = {}): boolean {
    const wanted = typeof permission === "number" ? permission : CONST.DOCUMENT_OWNERSHIP_LEVELS[permission];
    const level = user.isGM ? CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER : this.getUserLevel(user);
    return exact ? level === wanted : level >= wanted;
  }

  canUserModify(user: User, action: Action, changes: Data = {}): boolean {
    const { documentName, _source: source, isEmbedded: embedded } = this;
    const owner = this.testUserPermission(user, "OWNER");
    return isPermitted({ user, action, documentName, source, changes, embedded, owner });
  }

  async update(changes: object = {}, operation: Operation = {}): Promise<this | undefined> {
    const context = { ...operation, parent: this.parent, pack: this.pack };
    const updated = await getDocumentClass(this.documentName).updateDocuments([{ ...changes, _id: this.id }], context);
    return updated.length ? this : undefined;
  }

  async delete(operation: Operation = {}): Promise<this | undefined> {
    const context = { ...operation, parent: this.parent, pack: this.pack };
    const deleted = await getDocumentClass(this.documentName).deleteDocuments([this.id], context);
    return deleted.length ? this : undefined;
  }

  getEmbeddedCollection(name: string): EmbeddedCollection {
    const collection = this.collections[EMBEDDED[this.documentName]?.[name] ?? name];
    if (!collection) throw new Error(`${name} is not embedded in ${this.documentName}, in the preview at least.`);
    return collection;
  }

  getEmbeddedDocument(name: string, id: string, { strict = false } = {}): ClientDocument | undefined {
    return this.getEmbeddedCollection(name).get(id, { strict });
  }

  async createEmbeddedDocuments(name: string, data: object[] = [], operation: Operation = {}) {
    return this.getEmbeddedCollection(name).documentClass.createDocuments(data, this.embedding(operation));
  }

  async updateEmbeddedDocuments(name: string, updates: object[] = [], operation: Operation = {}) {
    return this.getEmbeddedCollection(name).documentClass.updateDocuments(updates, this.embedding(operation));
  }

  async deleteEmbeddedDocuments(name: string, ids: string[], operation: Operation = {}) {
    return this.getEmbeddedCollection(name).documentClass.deleteDocuments(ids, this.embedding(operation));
  }

  private embedding(operation: Operation): Operation {
    return { ...operation, parent: this as Document as ClientDocument, pack: this.pack };
  }

  getFlag(scope: string, key: string): unknown {
    assertFlagScope(scope);
    return getProperty(asData(this.flags[scope]), key);
  }

  async setFlag(scope: string, key: string, value: unknown): Promise<this | undefined> {
    assertFlagScope(scope);
    return this.update({ flags: { [scope]: { [key]: value } } });
  }

  async unsetFlag(scope: string, key: string): Promise<this | undefined> {
    assertFlagScope(scope);
    const path = `flags.${scope}.${key}`;
    return this.update(isV14() ? { [path]: _del } : { [path.replace(/[^.]+$/, "-=$&")]: null });
  }
}
