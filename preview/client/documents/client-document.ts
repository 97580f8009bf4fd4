import { asData, type Data } from "../../shared/objects.ts";
import type { CompendiumCollection } from "../collections/compendium.ts";
import type { DocumentCollection } from "../collections/embedded.ts";
import { configOf } from "../config.ts";
import type { ModelContext } from "../data/data-model.ts";
import { TypeDataModel } from "../data/type-data-model.ts";
import { game } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { host, type Renderable } from "../host.ts";
import { performIntegerSort, saveDataToFile } from "../utils/misc.ts";
import { fromUuid } from "../uuid.ts";
import { Document } from "./document.ts";
import type { Folder } from "./library.ts";
import type { Operation } from "./requests.ts";
import type { User } from "./user.ts";

export type DescendantsBefore = [
  parent: ClientDocument,
  collection: string,
  data: unknown[],
  options: Data,
  userId: string,
];
export type DescendantsAfter = [
  parent: ClientDocument,
  collection: string,
  documents: ClientDocument[],
  data: unknown[],
  options: Data,
  userId: string,
];

/** What a directory lists. */
export type FiledDocument = ClientDocument & {
  img?: string | null;
  sort?: number;
  folder?: Folder | null;
  ownership?: Record<string, number>;
};

/** Data preparation, windows, and the callbacks around each write. */
export class ClientDocument extends Document {
  declare name: string;
  declare type: string;
  declare system: object;
  declare readonly apps: Record<string, Renderable>;
  declare _sheet: Renderable | null;

  static defaultName({ type }: { type?: string } = {}): string {
    const label = configOf(this.documentName).typeLabels[type ?? ""] ?? `DOCUMENT.${this.documentName}`;
    return game.i18n.localize(label);
  }

  static createDialog(data: Data = {}, createOptions: Data = {}, options: Data = {}): Promise<unknown> {
    return host.createDialog(this.documentName, data, createOptions, options);
  }

  static async fromDropData({ uuid, data }: { uuid?: string; data?: Data }): Promise<ClientDocument> {
    const document = data ? new this.implementation(data) : await fromUuid(uuid);
    if (document?.documentName !== this.documentName) throw new Error(`What was dropped is no ${this.documentName}.`);
    if (!data && document.pack && "_stats" in document._source && !document._stats.compendiumSource) {
      document.updateSource({ "_stats.compendiumSource": document.uuid });
    }
    return document;
  }

  static async _preCreateOperation(
    _documents: ClientDocument[],
    _operation: Data,
    _user: User,
  ): Promise<boolean | void> {}
  static async _preUpdateOperation(
    _documents: ClientDocument[],
    _operation: Data,
    _user: User,
  ): Promise<boolean | void> {}
  static async _preDeleteOperation(
    _documents: ClientDocument[],
    _operation: Data,
    _user: User,
  ): Promise<boolean | void> {}
  static async _onCreateOperation(_documents: ClientDocument[], _operation: Data, _user: User): Promise<void> {}
  static async _onUpdateOperation(_documents: ClientDocument[], _operation: Data, _user: User): Promise<void> {}
  static async _onDeleteOperation(_documents: ClientDocument[], _operation: Data, _user: User): Promise<void> {}

  get collection(): DocumentCollection | undefined {
    if (this.parent) return Object.values(this.parent.collections).find((c) => c.documentName === this.documentName);
    return this.compendium ?? game.collections.get(this.documentName);
  }

  get compendium(): CompendiumCollection | undefined {
    return game.packs.get(this.pack);
  }

  get isOwner(): boolean {
    return this.testUserPermission(game.user, "OWNER");
  }

  get hasPlayerOwner(): boolean {
    return game.users.players.some((user) => this.testUserPermission(user, "OWNER"));
  }

  get limited(): boolean {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }

  get permission(): number {
    return game.user.isGM ? 3 : this.getUserLevel(game.user);
  }

  get visible(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }

  get link(): string {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }

  get sheet(): Renderable | null {
    return (this._sheet ??= host.createSheet(this));
  }

  protected get typeModel(): TypeDataModel | undefined {
    return this.system instanceof TypeDataModel ? this.system : undefined;
  }

  override _configure(context: ModelContext): void {
    super._configure(context);
    Object.defineProperties(this, { apps: { value: {} }, _sheet: { value: null, writable: true } });
  }

  /** An embedded document that is initialised with its parent is prepared by that parent. */
  override _initialize(context: ModelContext = {}): void {
    super._initialize(context);
    if (game._documentsReady && !context.shareSource) this._safePrepareData();
  }

  _safePrepareData(): void {
    try {
      this.prepareData();
    } catch (error) {
      Hooks.onError("ClientDocument#prepareData", error, { msg: `Preparing ${this.uuid} failed` });
    }
  }

  prepareData(): void {
    this.typeModel?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this.typeModel?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {}

  prepareEmbeddedDocuments(): void {
    for (const collection of Object.values(this.collections)) for (const child of collection) child._safePrepareData();
  }

  prepareDerivedData(): void {}

  render(force = false, context: Data = {}): void {
    for (const app of Object.values(this.apps)) app.render({ ...context, force });
  }

  deleteDialog(options: Data = {}): Promise<unknown> {
    return host.deleteDialog(this, options);
  }

  toDragData(): Data {
    return this.id ? { type: this.documentName, uuid: this.uuid } : { type: this.documentName, data: this.toObject() };
  }

  async sortRelative({ updateData = {}, ...options }: { updateData?: Data } = {}): Promise<this> {
    const updates = performIntegerSort<ClientDocument>(this, options).map(({ target, update }) => ({
      ...(target === this ? updateData : {}),
      ...update,
      _id: target.id,
    }));
    await configOf(this.documentName).documentClass.updateDocuments(updates, { parent: this.parent });
    return this;
  }

  toCompendium(_pack?: unknown, { keepId = false } = {}): Data {
    const data = this.toObject();
    for (const key of ["folder", "sort", "ownership", ...(keepId ? [] : ["_id"])]) delete data[key];
    return data;
  }

  exportToJSON(): void {
    const name = `fvtt-${this.documentName}-${this.name.replace(/[^\p{L}\d]+/gu, "-").toLowerCase()}.json`;
    saveDataToFile(JSON.stringify(this.toCompendium(), null, 2), "text/json", name);
  }

  async importFromJSON(json: string): Promise<this> {
    const data = new this.modelClass(asData(JSON.parse(json)), { parent: this.parent }).toObject();
    for (const key of ["_id", "_stats", "folder", "sort", "ownership"]) delete data[key];
    await this.update(data, { diff: false, recursive: false, noHook: true });
    return this;
  }

  async _preCreate(data: Data, options: Operation, user: User): Promise<boolean | void> {
    return this.typeModel?._preCreate(data, options, user);
  }

  async _preUpdate(changes: Data, options: Operation, user: User): Promise<boolean | void> {
    return this.typeModel?._preUpdate(changes, options, user);
  }

  async _preDelete(options: Operation, user: User): Promise<boolean | void> {
    return this.typeModel?._preDelete(options, user);
  }

  _onCreate(data: Data, options: Operation, userId: string): void {
    if (options.renderSheet && userId === game.userId) this.sheet?.render({ force: true });
    this.typeModel?._onCreate(data, options, userId);
  }

  _onUpdate(changed: Data, options: Operation, userId: string): void {
    const context = { renderContext: `update${this.documentName}`, renderData: changed };
    if (options.render !== false) this.render(false, context);
    this.typeModel?._onUpdate(changed, options, userId);
  }

  _onDelete(options: Operation, userId: string): void {
    this.closeApps();
    this.typeModel?._onDelete(options, userId);
  }

  protected closeApps(): void {
    for (const app of Object.values(this.apps)) app.close({ submit: false });
    for (const collection of Object.values(this.collections)) for (const child of collection) child.closeApps();
  }

  _preCreateDescendantDocuments(..._args: DescendantsBefore): void {}
  _preUpdateDescendantDocuments(..._args: DescendantsBefore): void {}
  _preDeleteDescendantDocuments(..._args: DescendantsBefore): void {}

  _onCreateDescendantDocuments(...args: DescendantsAfter): void {
    this.descendantsChanged("create", args);
  }

  _onUpdateDescendantDocuments(...args: DescendantsAfter): void {
    this.descendantsChanged("update", args);
  }

  _onDeleteDescendantDocuments(...args: DescendantsAfter): void {
    this.descendantsChanged("delete", args);
  }

  protected descendantsChanged(action: string, [, collection, , renderData, options]: DescendantsAfter): void {
    if (options.render !== false) this.render(false, { renderContext: `${action}${collection}`, renderData });
  }
}
