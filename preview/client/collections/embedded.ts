import { asList, type Data } from "../../shared/objects.ts";
import { getDocumentClass } from "../config.ts";
import type { ClientDocument } from "../documents/client-document.ts";
import type { Document } from "../documents/document.ts";
import { game } from "../game.ts";
import { Collection } from "../utils/collection.ts";

export class DocumentCollection<T extends ClientDocument = ClientDocument> extends Collection<T> {
  readonly invalidDocumentIds = new Set<string>();

  constructor(readonly documentName: string) {
    super();
  }

  get documentClass(): typeof ClientDocument {
    return getDocumentClass(this.documentName);
  }

  get documentsByType(): Record<string, T[]> {
    const types = game.documentTypes[this.documentName] ?? [];
    return Object.fromEntries(types.map((type) => [type, this.filter((document) => document._source.type === type)]));
  }

  toObject(source = true): Data[] {
    return this.map((document) => document.toObject(source));
  }
}

export class EmbeddedCollection<T extends ClientDocument = ClientDocument> extends DocumentCollection<T> {
  constructor(
    documentName: string,
    readonly name: string,
    readonly model: Document,
  ) {
    super(documentName);
  }

  get _source(): Data[] {
    return asList(this.model._source[this.name]);
  }

  /** Brings the documents in line with the parent's source. A document keeps its identity for as long as its id. */
  sync({ reinitialize = true } = {}): void {
    const previous = new Map(this.entries());
    this.clear();
    const context = { parent: this.model, pack: this.model.pack, shareSource: true };
    for (const source of this._source) {
      const id = String(source._id);
      const document = previous.get(id);
      if (document) document._source = source;
      if (reinitialize) document?._initialize(context);
      this.set(id, document ?? (new this.documentClass(source, context) as T));
    }
  }
}
