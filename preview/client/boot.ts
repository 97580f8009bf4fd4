import { WORLD_COLLECTIONS, type WorldDocumentName } from "../shared/hierarchy.ts";
import type { Generation, Manifest, Welcome } from "../shared/protocol.ts";
import { CompendiumCollection } from "./collections/compendium.ts";
import { Actors, CombatEncounters, Scenes, Users, WorldCollection } from "./collections/world.ts";
import { configOf } from "./config.ts";
import { configureCore } from "./configure.ts";
import { Connection, GameSocket } from "./connection.ts";
import { CORE_TEXT } from "./core-text.ts";
import { commit } from "./documents/commits.ts";
import { answerQueries } from "./documents/user.ts";
import { game } from "./game.ts";
import { installGlobals } from "./globals.ts";
import { Hooks } from "./hooks.ts";
import { ClientSettings, type ClientStorage } from "./settings.ts";
import { PreviewError, release } from "./strict.ts";
import { GameTime } from "./time.ts";

/** What differs between a browser tab and a test in Node. */
export interface Environment {
  socket: WebSocket;
  generation: Generation;
  lang: string;
  storage: ClientStorage;
  /** Where the globals go. */
  scope: object;
  uiNamespaces: object;
  /** Configures the interface, then runs the system's scripts. */
  loadSystem(manifest: Manifest): Promise<void>;
  loadTranslations(manifest: Manifest): Promise<object[]>;
  startUi(): Promise<void>;
  onReset(): void;
}

const COLLECTION_CLASSES = { Actor: Actors, Combat: CombatEncounters, Scene: Scenes, User: Users };

function checkDataModels(): void {
  for (const [documentName, types = []] of Object.entries(game.documentTypes)) {
    for (const [type, model] of Object.entries(configOf(documentName).dataModels)) {
      if (type !== "base" && !types.includes(type)) {
        throw new PreviewError(
          `${documentName} "${type}" has a data model, but is not in the manifest's documentTypes.`,
        );
      }
      if (model) game.i18n.localizeDataModel(model);
    }
  }
}

function loadWorld({ world, manifest, packIndexes, activeUserIds }: Welcome): void {
  for (const [documentName, property] of Object.entries(WORLD_COLLECTIONS)) {
    const type = (Reflect.get(COLLECTION_CLASSES, documentName) ?? WorldCollection) as typeof WorldCollection;
    const collection = new type(documentName);
    for (const source of world[documentName as WorldDocumentName]) collection._load(source);
    game.collections.set(documentName, collection);
    Reflect.set(game, property, collection);
  }
  for (const user of game.users) user.active = activeUserIds.includes(user.id);
  for (const metadata of manifest.packs ?? []) {
    const pack = new CompendiumCollection(metadata, packIndexes[metadata.name] ?? { documents: [], folders: [] });
    game.packs.set(pack.collection, pack);
  }
  game._documentsReady = true;
  for (const collection of game.collections) for (const document of collection) document._safePrepareData();
}

function setPresence(userId: string, active: boolean): void {
  const user = game.users.get(userId, { strict: true });
  user.active = active;
  Hooks.callAll("userConnected", user, active);
}

export async function boot(environment: Environment): Promise<void> {
  release.generation = environment.generation;
  game.i18n.lang = environment.lang;
  game.i18n.add(CORE_TEXT);
  game.connection = new Connection(environment.socket);
  game.socket = new GameSocket(game.connection);

  const welcome = await game.connection.welcome;
  const { manifest } = welcome;
  game.system = { ...manifest };
  game.world = { id: welcome.worldId, title: welcome.worldId, system: manifest.id };
  game.userId = welcome.userId;
  game.settings = new ClientSettings(environment.storage, welcome.world.Setting);
  game.time = new GameTime();
  configureCore();
  installGlobals(environment.scope, environment.uiNamespaces);

  const [translations] = await Promise.all([environment.loadTranslations(manifest), environment.loadSystem(manifest)]);
  Hooks.callAll("init");
  for (const texts of translations) game.i18n.add(texts);
  checkDataModels();
  Hooks.callAll("i18nInit");
  loadWorld(welcome);
  game.keybindings.initialize();
  Hooks.callAll("setup");

  answerQueries();
  game.connection.listen({
    write: commit,
    presence: setPresence,
    emit: (event, args, userId) => game.socket._dispatch(event, args, userId),
    reset: () => environment.onReset(),
  });
  await environment.startUi();
  game.ready = true;
  Hooks.callAll("ready");
}
