/** Sets a fight up as documents, as a GM would, and reads it with the system's own readers. */
import type { Place } from "../../module/fight/field/field.ts";
import { spacesBetween } from "../../module/fight/field/footprint.ts";
import { Routes } from "../../module/fight/field/routes.ts";
import type { Fight } from "../../module/fight/fight.ts";
import { LIMITS } from "../../module/rules/limits.ts";
import type { RulesetKey } from "../../module/rules/rulesets.ts";
import { getDocumentClass } from "../../preview/client/config.ts";
import { CONST } from "../../preview/client/const.ts";
import type { Actor, Combat, Scene } from "../../preview/client/documents/index.ts";
import { game } from "../../preview/client/game.ts";
import { snappedPosition } from "../../preview/client/grid/footprint.ts";
import { asList } from "../../preview/shared/objects.ts";
import { errorMessage, Failure } from "../failure.ts";
import type { Data } from "../packs/context.ts";
import type { Library } from "./library.ts";
import { loadReaders } from "./system.js";

const SIDES = ["party", "enemy"] as const;
type Side = (typeof SIDES)[number];

/** A side that is given takes the place of the scene's own. */
export interface Encounter extends Partial<Record<Side, { creature: Data; count: number }[]>> {
  ruleset: RulesetKey;
  scene: Data;
  /** It is fought on the range board, and the scene only says who is in it. */
  board?: boolean;
}

/** A world lists these in its chat, which a simulation does not have. */
async function warnOfMends(actor: Data): Promise<void> {
  const { mendDocument } = await loadReaders();
  for (const { item, path, was, now } of mendDocument(structuredClone(actor))) {
    const holder = [actor.name, item?.name].filter(Boolean).join(" › ");
    console.warn(`${holder}: ${path} is ${JSON.stringify(was)}, and is read as ${JSON.stringify(now)}.`);
  }
}

async function create<Made>(documentName: string, data: Data): Promise<Made> {
  if (documentName === "Actor") await warnOfMends(data);
  try {
    return (await getDocumentClass(documentName).create(data)) as Made;
  } catch (error) {
    throw new Failure(
      `The ${documentName.toLowerCase()} "${String(data.name)}" cannot be read: ${errorMessage(error)}`,
    );
  }
}

/** The scene, with an actor of the world for each of its tokens that the packs know. */
async function stage({ scene, party, enemy }: Encounter, library: Library): Promise<Scene> {
  const actors = new Map<unknown, Actor>();
  const tokens = [];
  for (const token of asList(scene.tokens)) {
    const creature = library.withId(token.actorId);
    if (!creature && party && enemy) continue;
    if (!creature)
      throw new Failure(`The token "${String(token.name)}" is of no creature in the packs. Give --party and --enemy.`);
    const actor = actors.get(creature) ?? (await create<Actor>("Actor", creature));
    actors.set(creature, actor);
    tokens.push({ ...token, actorId: actor.id });
  }
  const { name, width, height, padding, grid, regions, walls } = scene;
  return create("Scene", { name, width, height, padding, grid, regions, walls, tokens, active: false });
}

async function enlist(scene: Scene, board = false): Promise<Combat> {
  const combatants = scene.tokens.map(({ id, actorId }) => ({ tokenId: id, sceneId: scene.id, actorId }));
  return (await getDocumentClass("Combat").create({ combatants, system: { mapless: board } })) as Combat;
}

/** Puts a side's creatures where the first of its own stood, or else a quarter of the way in from its edge of the map. */
async function replaceSide(scene: Scene, before: Fight, side: Side, roster: NonNullable<Encounter[Side]>) {
  const teamOf = (uuid?: string) => before.seats.find(({ id }) => id === uuid)?.team;
  const leaving = scene.tokens
    .filter(({ actor }) => teamOf(actor?.uuid) === side)
    .toSorted((a, b) => a.elevation - b.elevation);
  const { sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  const inset = side === "party" ? 0.25 : 0.75;
  const { x, y } = leaving[0] ?? {
    x: Math.round(sceneX + sceneWidth * inset),
    y: Math.round(sceneY + sceneHeight / 2),
  };
  const disposition = CONST.TOKEN_DISPOSITIONS[side === "party" ? "FRIENDLY" : "HOSTILE"];
  const tokens = [];
  for (const { creature, count } of roster) {
    const actor = await create<Actor>("Actor", creature);
    const token = await actor.getTokenDocument({ x, y, disposition, actorLink: false });
    token.updateSource(snappedPosition(scene.grid, token));
    for (let copy = 0; copy < count; copy++) tokens.push(token.toObject());
  }
  await scene.deleteEmbeddedDocuments(
    "Token",
    leaving.map(({ id }) => id),
  );
  const arrived = await scene.createEmbeddedDocuments("Token", tokens);
  return arrived.map(({ id }) => ({ id: scene.tokens.get(id)?.actor?.uuid ?? "", side }));
}

/** Moves each newcomer's token to the nearest room that it can walk to. */
async function spreadOut(scene: Scene, { field }: Fight, newcomers: string[]): Promise<void> {
  const { waypointsOf } = await loadReaders();
  const { ground, places } = field;
  const settled = Object.entries(places).flatMap(([id, place]): Place[] => (newcomers.includes(id) ? [] : [place]));
  for (const token of scene.tokens.contents) {
    const id = token.actor?.uuid ?? "";
    const own = places[id];
    if (!ground || !own || !newcomers.includes(id)) continue;
    const routes = new Routes(ground, own, "walk", { foes: [], friends: [] });
    const stop = routes.find(
      Infinity,
      (at) =>
        at.onMap && !at.squeezed && settled.every((other) => spacesBetween(ground.grid, own.footprint, at, other) >= 0),
    );
    if (!stop) throw new Failure(`The scene has no room for ${token.actor?.name}.`);
    settled.push({ ...own, q: stop.at.q, r: stop.at.r });
    await token.move(waypointsOf(field, id, routes.routeTo(stop)));
  }
}

/** Needs an open world, and leaves the documents in it. */
export async function setUp(encounter: Encounter, library: Library): Promise<Fight> {
  const { fightOf } = await loadReaders();
  await game.settings.set(game.system.id, "ruleset", encounter.ruleset);
  const scene = await stage(encounter, library);
  const combat = await enlist(scene, encounter.board);
  let fight = fightOf(combat);
  const replaced = SIDES.filter((side) => encounter[side]);
  if (replaced.length > 0) {
    await combat.delete();
    const newcomers: { id: string; side: Side }[] = [];
    for (const side of replaced) newcomers.push(...(await replaceSide(scene, fight, side, encounter[side] ?? [])));
    if (scene.tokens.size > LIMITS.combatants)
      throw new Failure(`A fight takes ${LIMITS.combatants} creatures at most, and this one has ${scene.tokens.size}.`);
    const renewed = await enlist(scene, encounter.board);
    await spreadOut(
      scene,
      fightOf(renewed),
      newcomers.map(({ id }) => id),
    );
    fight = fightOf(renewed);
    // Anyone can be put on either side, a character too.
    const seats = fight.seats.map((seat) => ({
      ...seat,
      team: newcomers.find(({ id }) => id === seat.id)?.side ?? seat.team,
    }));
    fight = { ...fight, seats };
  }
  const missing = SIDES.find((side) => fight.seats.every(({ team }) => team !== side));
  if (missing) throw new Failure(`The scene has no ${missing}. Give one with --${missing}.`);
  return fight;
}
