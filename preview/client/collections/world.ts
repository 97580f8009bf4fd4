import { asData, type Data, deepClone } from "../../shared/objects.ts";
import type { Actor } from "../documents/actor.ts";
import type { ClientDocument } from "../documents/client-document.ts";
import type { Combat } from "../documents/combat.ts";
import type { Folder } from "../documents/library.ts";
import type { Scene } from "../documents/scene.ts";
import type { User } from "../documents/user.ts";
import { game } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { host, type Renderable } from "../host.ts";
import { mergeObject, setProperty } from "../utils/objects.ts";
import type { CompendiumCollection } from "./compendium.ts";
import { DocumentCollection } from "./embedded.ts";

export class WorldCollection<T extends ClientDocument = ClientDocument> extends DocumentCollection<T> {
  readonly apps: Pick<Renderable, "render">[] = [];

  get folders(): Folder[] {
    return game.folders.filter((folder) => folder.type === this.documentName);
  }

  /** A stored document that is no longer valid is left out. */
  _load(source: Data): T | undefined {
    try {
      const document = new this.documentClass(source, { stored: true }) as T;
      this.set(document.id, document);
      return document;
    } catch (error) {
      this.invalidDocumentIds.add(String(source._id));
      Hooks.onError("WorldCollection", error, { msg: `${this.documentName} ${String(source._id)} is invalid` });
      return undefined;
    }
  }

  render(force = false, options: Data = {}): void {
    for (const app of this.apps) app.render({ ...options, force });
  }

  fromCompendium(document: ClientDocument | Data, options: Data = {}): Data {
    const { clearFolder = false, clearSort = true, clearOwnership = true, keepId = false } = options;
    const { uuid, pack } = document;
    const data = "_source" in document ? deepClone(asData(document._source)) : deepClone(document);
    if (pack) setProperty(data, "_stats.compendiumSource", uuid);
    if (!keepId) delete data._id;
    if (clearFolder) delete data.folder;
    if (clearSort) delete data.sort;
    if (clearOwnership && data.ownership) data.ownership = { default: 0, [game.userId]: 3 };
    if ("active" in data) data.active = false;
    return data;
  }

  async importFromCompendium(pack: CompendiumCollection, id: string, changes: Data = {}, options: Data = {}) {
    const document = await pack.getDocument(id);
    if (!document) throw new Error(`The pack ${pack.collection} has no document "${id}".`);
    const data = mergeObject(this.fromCompendium(document, { clearFolder: true, ...options }), changes);
    return (await this.documentClass.create(data, { ...options, fromCompendium: true })) as T | undefined;
  }

  updateAll(change: Data | ((document: T) => Data), test?: ((document: T) => boolean) | null, options: Data = {}) {
    const updates = this.filter(test ?? Boolean).map((document) => ({
      ...(typeof change === "function" ? change(document) : change),
      _id: document.id,
    }));
    return this.documentClass.updateDocuments(updates, options);
  }
}

export class Actors extends WorldCollection<Actor> {
  /** The actors of the viewed scene's unlinked tokens, by token id. */
  get tokens(): Record<string, Actor> {
    const tokens = host.viewedScene()?.tokens.contents ?? [];
    return Object.fromEntries(tokens.flatMap(({ id, actor }) => (actor?.isToken ? [[id, actor]] : [])));
  }
}

export class Users extends WorldCollection<User> {
  get current(): User {
    return game.user;
  }

  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }

  get activeGM(): User | null {
    return this.getDesignatedUser((user) => user.active && user.isGM);
  }

  getDesignatedUser(condition: (user: User) => boolean): User | null {
    return this.filter(condition).sort((a, b) => b.role - a.role || (a.id < b.id ? -1 : 1))[0] ?? null;
  }
}

export class Scenes extends WorldCollection<Scene> {
  get active(): Scene | undefined {
    return this.find((scene) => scene.active);
  }

  get viewed(): Scene | undefined {
    return host.viewedScene() ?? undefined;
  }

  get current(): Scene | undefined {
    return this.viewed ?? this.active;
  }
}

export class CombatEncounters extends WorldCollection<Combat> {
  /** The encounters of the current scene, and those of no scene. */
  get combats(): Combat[] {
    return this.filter((combat) => !combat.scene || combat.scene === game.scenes.current);
  }

  get active(): Combat | undefined {
    return this.combats.find((combat) => combat.active);
  }

  get viewed(): Combat | null {
    return this.find((combat) => combat === host.viewedCombat()) ?? this.active ?? this.combats[0] ?? null;
  }
}
