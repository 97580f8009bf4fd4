import { ADVENTURE_CONTENT } from "../../shared/hierarchy.ts";
import { asList, type Data } from "../../shared/objects.ts";
import { getDocumentClass } from "../config.ts";
import { ArrayField, type DataSchema, HTMLField, ObjectField } from "../data/fields.ts";
import { game } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { ClientDocument } from "./client-document.ts";
import { filed, image, unused } from "./schema.ts";

type ByType<T> = Record<string, T[]>;

export class Adventure extends ClientDocument {
  static override documentName = "Adventure";

  declare img: string | null;
  declare caption: string;
  declare description: string;

  static override defineSchema(): DataSchema {
    const { ownership: _ownership, ...common } = filed();
    const content = Object.values(ADVENTURE_CONTENT).map((field) => [field, new ArrayField(new ObjectField())]);
    return {
      ...common,
      ...(Object.fromEntries(content) as DataSchema),
      ...unused("cards", "playlists"),
      img: image(),
      caption: new HTMLField(),
      description: new HTMLField(),
    };
  }

  /** Documents keep their ids, and replace those of an earlier import. */
  async import(options: Data = {}): Promise<{ created: ByType<ClientDocument>; updated: ByType<ClientDocument> }> {
    const [toCreate, toUpdate]: [ByType<Data>, ByType<Data>] = [{}, {}];
    const source = this.toObject();
    for (const [name, field] of Object.entries(ADVENTURE_CONTENT)) {
      for (const entry of asList(source[field])) {
        const exists = game.collections.get(name)?.has(String(entry._id));
        ((exists ? toUpdate : toCreate)[name] ??= []).push(entry);
      }
    }
    const [created, updated]: [ByType<ClientDocument>, ByType<ClientDocument>] = [{}, {}];
    if (!Hooks.call("preImportAdventure", this, options, toCreate, toUpdate)) return { created, updated };
    for (const [name, entries] of Object.entries(toCreate)) {
      created[name] = await getDocumentClass(name).createDocuments(entries, { keepId: true });
    }
    for (const [name, entries] of Object.entries(toUpdate)) {
      updated[name] = await getDocumentClass(name).updateDocuments(entries, {
        diff: false,
        recursive: false,
        noHook: true,
      });
    }
    Hooks.callAll("importAdventure", this, options, created, updated);
    return { created, updated };
  }
}
