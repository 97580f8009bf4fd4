import type { Data } from "../shared/objects.ts";
import type { Manifest } from "../shared/protocol.ts";
import type { CompendiumCollection } from "./collections/compendium.ts";
import type { Actors, CombatEncounters, Scenes, Users, WorldCollection } from "./collections/world.ts";
import type { Connection, GameSocket } from "./connection.ts";
import type { ChatMessage } from "./documents/chat-message.ts";
import type { ClientDocument } from "./documents/client-document.ts";
import type { Combat } from "./documents/combat.ts";
import type { Item } from "./documents/item.ts";
import type { Folder, JournalEntry, Setting } from "./documents/library.ts";
import type { Macro } from "./documents/macro.ts";
import type { RollTable } from "./documents/roll-table.ts";
import type { User } from "./documents/user.ts";
import { Localization } from "./i18n.ts";
import { ClientKeybindings } from "./keybindings.ts";
import type { ClientSettings } from "./settings.ts";
import { release } from "./strict.ts";
import type { GameTime } from "./time.ts";
import { Collection } from "./utils/collection.ts";

/** Boot fills these in the order Foundry does: at `init` there is no user and there are no collections. */
class Game {
  ready = false;
  paused = false;
  view = "game";
  _documentsReady = false;
  readonly release = release;
  readonly i18n = new Localization();
  readonly keybindings = new ClientKeybindings();
  readonly modules = new Collection<{ id: string; active: boolean }>();
  readonly collections = new Collection<WorldCollection>();
  readonly packs = new Collection<CompendiumCollection>();
  documentTypes: Record<string, string[] | undefined> = {};
  userId = "";
  system!: Manifest & Data;
  world!: { id: string; title: string; system: string };
  connection!: Connection;
  socket!: GameSocket;
  settings!: ClientSettings;
  time!: GameTime;
  storedSettings!: WorldCollection<Setting>;
  users!: Users;
  folders!: WorldCollection<Folder>;
  actors!: Actors;
  items!: WorldCollection<Item>;
  scenes!: Scenes;
  combats!: CombatEncounters;
  journal!: WorldCollection<JournalEntry>;
  macros!: WorldCollection<Macro>;
  tables!: WorldCollection<RollTable>;
  messages!: WorldCollection<ChatMessage>;

  get version(): string {
    return release.version;
  }

  get user(): User {
    return (this.collections.get("User")?.get(this.userId) ?? null) as ClientDocument | null as User;
  }

  get combat(): Combat | null {
    return this.collections.has("Combat") ? this.combats.viewed : null;
  }

  /** Not Foundry's: throws the world away. Every tab on it then reloads. */
  async resetWorld(): Promise<void> {
    await this.connection.request({ type: "reset" });
  }
}

export const game = new Game();
