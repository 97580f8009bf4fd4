import type { Data } from "../../shared/objects.ts";
import type { EmbeddedCollection } from "../collections/embedded.ts";
import { type DataSchema, EmbeddedCollectionField } from "../data/fields.ts";
import type { ActiveEffect } from "./active-effect.ts";
import type { Actor } from "./actor.ts";
import { ClientDocument } from "./client-document.ts";
import type { Folder } from "./library.ts";
import { filed, image, typed } from "./schema.ts";

export class Item extends ClientDocument {
  static override documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";

  declare img: string;
  declare sort: number;
  declare folder: Folder | null;
  declare effects: EmbeddedCollection<ActiveEffect>;

  static override defineSchema(): DataSchema {
    return {
      ...filed(),
      ...typed("Item"),
      img: image((source: Data) => this.getDefaultArtwork(source).img),
      effects: new EmbeddedCollectionField("ActiveEffect"),
    };
  }

  static getDefaultArtwork(_source: Data): { img: string } {
    return { img: this.DEFAULT_ICON };
  }

  get actor(): Actor | null {
    return this.parent as Actor | null;
  }

  get isOwned(): boolean {
    return this.isEmbedded;
  }

  get thumbnail(): string {
    return this.img;
  }

  get transferredEffects(): ActiveEffect[] {
    return this.effects.filter((effect) => effect.transfer);
  }

  getRollData(): object {
    return this.system;
  }
}
