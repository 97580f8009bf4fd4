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

/** A token needs an actor of the world, so one from a compendium is imported, once. */
async function inWorld(actor: Actor.Implementation): Promise<Actor.Implementation | undefined> {
  if (!actor.pack) return actor;
  const imported = game.actors.find(({ _stats }) => _stats.compendiumSource === actor.uuid);
  const data: object = game.actors.fromCompendium(actor as Actor.Stored, { clearFolder: true });
  return imported ?? Actor.create({ name: actor.name, type: actor.type, ...data });
}

/** Each copy gets an unlinked token backstage, and with it a life of its own. */
async function copiesOf(combat: Combat.Implementation, actor: Actor.Implementation, count: number) {
  const scene = await backstage();
  const base = actor.prototypeToken.name || actor.name;
  const taken = new Set(combat.combatants.map(({ name }) => name));
  const tokens = [];
  for (let number = 1; tokens.length < count; number++) {
    const name = count === 1 && number === 1 && !taken.has(`${base} 1`) ? base : `${base} ${number}`;
    if (taken.has(name) || (number === 1 && taken.has(base))) continue;
    const token = await actor.getTokenDocument({ actorLink: false, x: tokens.length * 100 });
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
  { count = 1, hidden = false } = {},
): Promise<boolean> {
  return seating.add(() => seat(combat, source, count, hidden));
}

async function seat(combat: Combat.Implementation, source: Actor.Implementation, count: number, hidden: boolean) {
  const actor = await inWorld(source);
  if (!actor) return false;
  const unique = isUnique(actor, count);
  if (unique && combat.combatants.some((combatant) => combatant.actor === actor)) return false;
  if (!boardOf(combat)?.mapless && !combat.combatants.some(({ token }) => isOnMap(token)))
    await setMapless(combat, true);
  // Foundry lets a combat that is tied to a scene hold only that scene's tokens.
  if (combat.scene) await combat.update({ scene: null });
  const joining = unique ? [{ actorId: actor.id }] : await copiesOf(combat, actor, count);
  await combat.createEmbeddedDocuments(
    "Combatant",
    joining.map((data) => ({ ...data, hidden })),
  );
  return true;
}
