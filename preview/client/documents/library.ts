/** The documents that only hold data. */
import { asData, type Data } from "../../shared/objects.ts";
import type { EmbeddedCollection } from "../collections/embedded.ts";
import * as fields from "../data/fields.ts";
import { game } from "../game.ts";
import { ClientDocument } from "./client-document.ts";
import type { Operation } from "./requests.ts";
import { filed, flag, number, reference, text, tracked, typed, unused } from "./schema.ts";

export class Folder extends ClientDocument {
  static override documentName = "Folder";

  declare folder: Folder | null;
  declare sort: number;
  declare sorting: string;
  declare color: string | null;

  static override defineSchema(): fields.DataSchema {
    const { ownership: _ownership, ...common } = filed();
    return {
      ...common,
      type: text({ blank: false }),
      description: text(),
      sorting: text({ initial: "a", choices: ["a", "m"] }),
      color: new fields.ColorField(),
    };
  }

  get contents(): object[] {
    if (this.compendium) return this.compendium.index.filter(({ folder }) => folder === this.id);
    return game.collections.get(this.type)?.filter(({ _source }) => _source.folder === this.id) ?? [];
  }

  getSubfolders(recursive = false): Folder[] {
    const children = (this.compendium?.folders ?? game.folders).filter(({ _source }) => _source.folder === this.id);
    return recursive ? children.flatMap((child) => [child, ...child.getSubfolders(true)]) : children;
  }
}

export class JournalEntry extends ClientDocument {
  static override documentName = "JournalEntry";

  declare pages: EmbeddedCollection<JournalEntryPage>;
  declare folder: Folder | null;
  declare sort: number;

  static override defineSchema(): fields.DataSchema {
    return { ...filed(), ...unused("categories"), pages: new fields.EmbeddedCollectionField("JournalEntryPage") };
  }

  override get visible(): boolean {
    return this.testUserPermission(game.user, "OBSERVER");
  }
}

export class JournalEntryPage extends ClientDocument {
  static override documentName = "JournalEntryPage";

  declare sort: number;
  declare src: string | null | undefined;
  declare title: { show: boolean; level: number };
  declare text: { content?: string; format: number };

  static override defineSchema(): fields.DataSchema {
    return {
      ...tracked(),
      ...typed("JournalEntryPage", "text"),
      ...unused("image", "video", "src", "category"),
      name: text({ blank: false }),
      title: new fields.SchemaField({ show: flag(true), level: number(1, { min: 1, max: 6 }) }),
      text: new fields.SchemaField({
        content: new fields.HTMLField({ required: false }),
        markdown: new fields.StringField(),
        format: number(1, { choices: [1, 2] }),
      }),
      sort: new fields.IntegerSortField(),
      ownership: new fields.DocumentOwnershipField(-1),
    };
  }
}

export class Setting extends ClientDocument {
  static override documentName = "Setting";

  declare key: string;
  declare user: string | null;

  static override defineSchema(): fields.DataSchema {
    return {
      ...tracked(),
      key: text({ blank: false }),
      value: new fields.JSONField({ required: true, nullable: true, initial: null }),
      user: reference("User"),
    };
  }

  override _onCreate(data: Data, options: Operation, userId: string): void {
    super._onCreate(data, options, userId);
    game.settings._onStored(this, options, userId);
  }

  override _onUpdate(changed: Data, options: Operation, userId: string): void {
    super._onUpdate(changed, options, userId);
    if ("value" in asData(changed)) game.settings._onStored(this, options, userId);
  }
}
