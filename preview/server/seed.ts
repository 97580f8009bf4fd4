import { ADVENTURE_CONTENT, WORLD_COLLECTIONS, type WorldDocumentName } from "../shared/hierarchy.ts";
import { asData, asList, type Data, deepClone, randomID } from "../shared/objects.ts";
import { USERS, type WorldData } from "../shared/protocol.ts";
import type { System } from "./system.ts";

export interface SeedOptions {
  lang: string;
  sample: boolean;
}

function findAdventure({ manifest, packs }: System, lang: string): Data | undefined {
  const pack = manifest.packs?.find(({ type, name }) => type === "Adventure" && name.endsWith(lang.toLowerCase()));
  return pack && packs[pack.name]?.documents[0];
}

/** A new world: the four users, and the system's adventure or else an empty scene. */
export function seedWorld(system: System, { lang, sample }: SeedOptions): WorldData {
  const world = {} as WorldData;
  for (const name of Object.keys(WORLD_COLLECTIONS)) world[name as WorldDocumentName] = [];
  world.User = deepClone(Object.values(USERS));

  const adventure = sample ? findAdventure(system, lang) : undefined;
  for (const [name, field] of Object.entries(ADVENTURE_CONTENT)) {
    world[name as WorldDocumentName] = deepClone(asList(adventure?.[field]));
  }
  const party = world.Actor.filter(({ prototypeToken }) => asData(prototypeToken).actorLink);
  for (const [index, { _id }] of [USERS.player, USERS.player2].entries()) {
    Object.assign(world.User.find((user) => user._id === _id) ?? {}, { character: party[index]?._id ?? null });
  }
  for (const actor of party) {
    actor.ownership = { default: 0, ...asData(actor.ownership), [USERS.player._id]: 3, [USERS.player2._id]: 3 };
  }
  if (!world.Scene.length) world.Scene.push({ _id: randomID(), name: "Scene", width: 2000, height: 1500, padding: 0 });
  for (const [index, scene] of world.Scene.entries()) scene.active = index === 0;
  return world;
}
