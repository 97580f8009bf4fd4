/** Keeps tokens on the floor, and stops a drag at a ledge to ask how it is passed. */
import { settleActor } from "../actions/pools.ts";
import { isCommitted } from "../commit/stamp.ts";
import { creature, isCreature } from "../data/creature.ts";
import { raisedGroundOf } from "../data/raised-ground.ts";
import { clearanceAt, elevationAfter, floorAt, type Relief } from "../fight/field/heights.ts";
import { notify } from "../foundry/i18n.ts";
import { elevationInMetres, outlineOf } from "../foundry/measure.ts";
import { onDemand } from "../foundry/on-demand.ts";
import { mapActs } from "../foundry/settings.ts";
import { placeAt } from "../foundry/tokens.ts";
import { actingAs } from "../foundry/whereabouts.ts";
import { crossingsOf, reliefAround } from "../table/edges.ts";
import { reliefOf } from "../table/ground.ts";
import { clearanceOf, heightFor, tokenOnMap } from "../table/placing.ts";

type Token = TokenDocument.Implementation;
type Movement = TokenDocument.MovementOperation;
type Region = RegionDocument.Implementation;

async function putAt(token: Token, metres: number): Promise<void> {
  if (metres !== elevationInMetres(token)) await placeAt(token, heightFor(token, metres));
}

/** Where each move that this tab has begun set out from. A region or a waypoint can split one into several. */
const setOut = new WeakMap<Token, ReturnType<typeof outlineOf>>();
const settling = new WeakMap<Token, Promise<void>>();

/** Resolves once a token that has just moved is on its new floor. */
export async function settled(token: Token): Promise<void> {
  await settling.get(token);
}

function isByHand({ method }: Movement): boolean {
  const arranging = game.user.isGM && (canvas?.tokens?.controlled.length ?? 0) > 1;
  return (method === "dragging" || method === "keyboard") && !arranging;
}

function beforeMove(token: Token, movement: Movement, options: object): boolean {
  const { origin, destination, passed, pending, chain } = movement;
  if (isCommitted(options) || origin.elevation !== destination.elevation) {
    setOut.delete(token);
    return true;
  }
  if (chain.length > 0) return true;
  const waypoints = [...passed.waypoints, ...pending.waypoints];
  const crossing = isByHand(movement) && crossingsOf(token, waypoints).find(({ kind }) => kind !== "low");
  if (!crossing) {
    setOut.set(token, outlineOf(token));
    return true;
  }
  void actingAs(token, async () => (await onDemand(import("./crossing.ts"))).cross(token, crossing));
  return false;
}

function afterMove(token: Token, { passed, pending }: Movement): void {
  const [from, relief] = [setOut.get(token), reliefAround(token)];
  if (pending.waypoints.length === 0) settle(token, from, relief, passed.waypoints.at(-1)?.action);
}

function settle(
  token: Token,
  from: ReturnType<typeof outlineOf> | undefined,
  relief: Relief | null,
  action = "",
): void {
  setOut.delete(token);
  if (!from || !relief || action === "burrow") return;
  const elevation = elevationInMetres(token);
  const next = elevationAfter(relief, from, outlineOf(token), elevation);
  settling.set(token, putAt(token, action === "fly" ? Math.max(next, elevation) : next));
}

function onPlaced(token: Token): void {
  const relief = reliefAround(token);
  const elevation = elevationInMetres(token);
  const floor = relief ? floorAt(relief, outlineOf(token), elevation) : elevation;
  if (elevation >= 0 && floor !== elevation && (elevation === 0 || elevation < floor))
    token.updateSource(heightFor(token, floor));
}

/** Each scene as it was before this tab began to change its raised ground. */
const reshaping = new WeakMap<Scene.Implementation, Relief>();

function beforeReshaping(region: Region | null): void {
  if (region?.parent) reshaping.set(region.parent, reliefOf(region.parent));
}

/** Whoever stood on the floor follows it, up or down. */
function afterReshaping(region: Region | null, { deleted = false, raised = false } = {}): void {
  const scene = region?.parent;
  const before = scene && reshaping.get(scene);
  if (!scene || !before || !(raised || raisedGroundOf(region).length > 0)) return;
  reshaping.delete(scene);
  if (!deleted && region.shapes.length === 0) notify("warn", "RaisedGround.noShape", { name: region.name });
  if (!mapActs()) return;
  const now = reliefOf(scene);
  for (const token of scene.tokens) {
    const [centre, elevation] = [outlineOf(token), elevationInMetres(token)];
    const [clearance, floor] = [clearanceAt(before, centre, elevation), floorAt(now, centre, elevation)];
    if (clearance === 0 || (clearance > 0 && floor > elevation)) void putAt(token, floor);
  }
}

/** A condition that is ticked on a token passes through no procedure, and may leave a flier helpless. */
function onCondition({ parent: actor }: ActiveEffect.Implementation, options: object, userId: string): void {
  if (userId !== game.user.id || isCommitted(options) || !(actor instanceof Actor) || !isCreature(actor)) return;
  const token = creature(actor).eases.has("fly") ? tokenOnMap(actor) : null;
  if (token && clearanceOf(token) > 0) void settleActor({ actor });
}

export function watchHeights(): void {
  Hooks.on("preMoveToken", beforeMove);
  Hooks.on("moveToken", afterMove);
  Hooks.on("stopToken", (token) => settle(token, setOut.get(token), reliefAround(token)));
  Hooks.on("preCreateToken", onPlaced);
  Hooks.on("createActiveEffect", onCondition);
  for (const verb of ["Create", "Update", "Delete"] as const) {
    Hooks.on(`pre${verb}Region`, beforeReshaping);
    Hooks.on(`pre${verb}RegionBehavior`, ({ parent }: RegionBehavior.Implementation) => beforeReshaping(parent));
  }
  for (const verb of ["create", "update", "delete"] as const) {
    const deleted = verb === "delete";
    Hooks.on(`${verb}Region`, (region: Region) => afterReshaping(region, { deleted }));
    Hooks.on(`${verb}RegionBehavior`, ({ parent, type }: RegionBehavior.Implementation) =>
      afterReshaping(parent, { deleted, raised: String(type) === "raisedGround" }),
    );
  }
}
