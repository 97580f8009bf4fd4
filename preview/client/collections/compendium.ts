import { asData, type Data } from "../../shared/objects.ts";
import type { PackContent, PackMetadata } from "../../shared/protocol.ts";
import { getDocumentClass } from "../config.ts";
import { CONST, type OwnershipLevel } from "../const.ts";
import type { ClientDocument } from "../documents/client-document.ts";
import type { Folder } from "../documents/library.ts";
import type { User } from "../documents/user.ts";
import { game } from "../game.ts";
import type { Renderable } from "../host.ts";
import { Collection } from "../utils/collection.ts";
import { getProperty, setProperty } from "../utils/objects.ts";
import { DocumentCollection } from "./embedded.ts";

export interface IndexEntry extends Data {
  _id: string;
  uuid: string;
  name: string;
  img?: string;
  type?: string;
  folder?: string | null;
  sort?: number;
}

/** A pack of the system. It is always locked, and holds only the documents that were asked for. */
export class CompendiumCollection extends DocumentCollection {
  readonly apps: Renderable[] = [];
  readonly index = new Collection<IndexEntry>();
  readonly folders = new Collection<Folder>();
  readonly metadata: PackMetadata & { id: string; packageName: string; packageType: string };
  readonly locked = true;

  constructor(metadata: PackMetadata, { documents, folders }: PackContent) {
    super(metadata.type);
    const packageName = game.system.id;
    this.metadata = { ...metadata, id: `${packageName}.${metadata.name}`, packageName, packageType: "system" };
    for (const entry of documents) {
      const id = String(entry._id);
      this.index.set(id, { ...entry, _id: id, name: String(entry.name), uuid: this.getUuid(id) });
    }
    for (const source of folders) {
      const folder = new (getDocumentClass("Folder"))(source, { pack: this.collection, stored: true }) as Folder;
      this.folders.set(folder.id, folder);
    }
  }

  get collection(): string {
    return this.metadata.id;
  }

  get title(): string {
    return this.metadata.label;
  }

  get visible(): boolean {
    return this.testUserPermission(game.user, "OBSERVER");
  }

  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  getUserLevel(user: User = game.user): number {
    const ownership = this.metadata.ownership ?? { PLAYER: "OBSERVER", ASSISTANT: "OWNER" };
    const held = Object.entries(ownership).filter(([role]) => user.hasRole(role));
    return Math.max(0, ...held.map(([, level]) => Number(asData(CONST.DOCUMENT_OWNERSHIP_LEVELS)[level])));
  }

  testUserPermission(user: User, level: OwnershipLevel): boolean {
    return this.getUserLevel(user) >= (typeof level === "number" ? level : CONST.DOCUMENT_OWNERSHIP_LEVELS[level]);
  }

  async #fetch(ids?: string[]): Promise<Data[]> {
    return (await game.connection.request({ type: "pack", name: this.metadata.name, ids })) as Data[];
  }

  #remember(source: Data): ClientDocument {
    const id = String(source._id);
    const document = this.get(id) ?? new this.documentClass(source, { pack: this.collection, stored: true });
    this.set(id, document);
    return document;
  }

  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<IndexEntry>> {
    for (const source of fields.length ? await this.#fetch() : []) {
      const entry = this.index.get(String(source._id), { strict: true });
      for (const path of fields) {
        const value = getProperty(source, path);
        if (value !== undefined) setProperty(entry, path, value);
      }
    }
    return this.index;
  }

  async getDocument(id: string): Promise<ClientDocument | undefined> {
    return this.get(id) ?? (await this.#fetch([id])).map((source) => this.#remember(source))[0];
  }

  /** Takes `{ path: value }` and `{ path__in: values }`. */
  async getDocuments(query: Data = {}): Promise<ClientDocument[]> {
    const matches = (source: Data) =>
      Object.entries(query).every(([key, wanted]) => {
        const value = getProperty(source, key.replace(/__in$/, ""));
        return key.endsWith("__in") && Array.isArray(wanted) ? wanted.includes(value) : value === wanted;
      });
    return (await this.#fetch()).filter(matches).map((source) => this.#remember(source));
  }
}
