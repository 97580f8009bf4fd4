import { boardOf } from "../data/combat.ts";
import { BACKSTAGE_ID, isOnMap } from "../foundry/backstage.ts";
import { t } from "../foundry/i18n.ts";

/** Who takes part in a fight without a map. This is the GM's setting up, as placing tokens is, and not a move. */

/** A fight without a map belongs to no scene, so that everyone sees it whatever they are viewing. */
export async function setMapless(combat: Combat.Implementation, mapless: boolean): Promise<void> {
  const update: object = { system: { mapless }, ...(mapless && { scene: null }) };
  await combat.update(update);
}

/** Each addition must see the one before it, or two would seat one hero twice, or give two copies one name. */
const seating = new foundry.utils.Semaphore(1);

/** Asked again before the first has arrived, it gives the same fight. */
export function createMaplessCombat(): Promise<Combat.Implementation | undefined> {
  const data: object = { active: true, scene: null, system: { mapless: true } };
  const known = new Set(game.combats);
  return seating.add(async () => game.combats.find((combat) => !known.has(combat)) ?? Combat.create(data));
}

/** The backstage scene, cleared of the tokens of fights that are over. */
async function backstage(): Promise<Scene.Implementation | undefined> {
  const scene = game.scenes.get(BACKSTAGE_ID);
  if (!scene) {
    const data = { _id: BACKSTAGE_ID, name: t("Board.backstage"), active: false, navigation: false };
    return Scene.create(data, { keepId: true });
  }
  const fighting = new Set(game.combats.contents.flatMap(({ combatants }) => combatants.map(({ tokenId }) => tokenId)));
  const idle = scene.tokens.contents.flatMap(({ id }) => (id && !fighting.has(id) ? id : []));
  if (idle.length > 0) await scene.deleteEmbeddedDocuments("Token", idle);
  return scene;
}

/** The world's copy of a compendium's creature, if it has been imported. */
export function importedCopy({ pack, uuid }: Actor.Implementation): Actor.Implementation | undefined {
  return pack ? game.actors.find(({ _stats }) => _stats.compendiumSource === uuid) : undefined;
}

/** A token needs an actor of the world, so one from a compendium is imported, once. */
export async function inWorld(actor: Actor.Implementation): Promise<Actor.Implementation | undefined> {
  if (!actor.pack) return actor;
  const data: object = game.actors.fromCompendium(actor as Actor.Stored, { clearFolder: true });
  return importedCopy(actor) ?? Actor.create({ name: actor.name, type: actor.type, ...data });
}

/** Names for some more copies of a creature, which nobody in the fight has. */
export function namesFor(combat: Combat.Implementation, actor: Actor.Implementation, count: number): string[] {
  const base = actor.prototypeToken.name || actor.name;
  const taken = new Set(combat.combatants.map(({ name }) => name));
  const names = [];
  for (let number = 1; names.length < count; number++) {
    const name = count === 1 && number === 1 && !taken.has(`${base} 1`) ? base : `${base} ${number}`;
    if (!taken.has(name) && !(number === 1 && taken.has(base))) names.push(name);
  }
  return names;
}

interface Joining {
  count?: number;
  hidden?: boolean;
  /** Of the copies' tokens, if not the creature's own. */
  disposition?: TokenDocument.Implementation["disposition"];
}

/** Each copy gets an unlinked token backstage, and with it a life of its own. */
async function copiesOf(combat: Combat.Implementation, actor: Actor.Implementation, joining: Joining) {
  const { count = 1, disposition = actor.prototypeToken.disposition } = joining;
  const scene = await backstage();
  const tokens = [];
  for (const name of namesFor(combat, actor, count)) {
    const token = await actor.getTokenDocument({ actorLink: false, x: tokens.length * 100, disposition });
    tokens.push({ ...token.toObject(), name, delta: { name } });
  }
  const created = (await scene?.createEmbeddedDocuments("Token", tokens)) ?? [];
  return created.map(({ id }) => ({ actorId: actor.id, tokenId: id, sceneId: BACKSTAGE_ID }));
}

/** Whether an actor is one creature, who joins in person, and not a kind of which there can be many. */
export function isUnique({ type, prototypeToken }: Actor.Implementation, count: number): boolean {
  return type === "character" || (prototypeToken.actorLink && count === 1);
}

/** False when there was no one new to add. */
export function addToFight(
  combat: Combat.Implementation,
  source: Actor.Implementation,
  joining: Joining = {},
): Promise<boolean> {
  return seating.add(() => seat(combat, source, joining));
}

async function seat(combat: Combat.Implementation, source: Actor.Implementation, joining: Joining) {
  const { count = 1, hidden = false } = joining;
  const actor = await inWorld(source);
  if (!actor) return false;
  const unique = isUnique(actor, count);
  if (unique && combat.combatants.some((combatant) => combatant.actor === actor)) return false;
  if (!boardOf(combat)?.mapless && !combat.combatants.some(({ token }) => isOnMap(token)))
    await setMapless(combat, true);
  // Foundry lets a combat that is tied to a scene hold only that scene's tokens.
  if (combat.scene) await combat.update({ scene: null });
  const rows = unique ? [{ actorId: actor.id }] : await copiesOf(combat, actor, joining);
  await combat.createEmbeddedDocuments(
    "Combatant",
    rows.map((data) => ({ ...data, hidden })),
  );
  return true;
}
