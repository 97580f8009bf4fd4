import { walk } from "../actions/movement.ts";
import { moveWarnings } from "../apps/dialogs/move-warnings.ts";
import { boardOf } from "../data/combat.ts";
import { creature, isCreature } from "../data/creature.ts";
import { vitalsOf } from "../data/vitals.ts";
import { costOverLowLedges, edgesAlong, floorAt } from "../fight/field/heights.ts";
import { offerElementCheck, provoke } from "../flows/moves.ts";
import { t } from "../foundry/i18n.ts";
import { combatantOf } from "../foundry/lookup.ts";
import { elevationInMetres } from "../foundry/measure.ts";
import { notifyOfRule } from "../foundry/rule-pages.ts";
import { metresPerUnit } from "../foundry/units.ts";
import { actingAs } from "../foundry/whereabouts.ts";
import { exact, isOneOf, sum } from "../rules/arithmetic.ts";
import { ledge } from "../rules/ledges.ts";
import { LIMITS } from "../rules/limits.ts";
import { ELEMENTS, isSlowGoing, movesBegun, stepCost } from "../rules/movement.ts";
import { sizeDifference } from "../rules/size.ts";
import { reliefAround } from "../table/edges.ts";
import type { Waypoint } from "../table/onlookers.ts";
import { clearanceOf } from "../table/placing.ts";

type Token = TokenDocument.Implementation;
type Offset = foundry.grid.BaseGrid.Offset3D;
type Movement = TokenDocument.MovementOperation;

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      preMoveToken: (token: Token, movement: Movement, options: object) => boolean | void;
      moveToken: (token: Token, movement: Movement) => void;
      pauseToken: (token: Token) => void;
      stopToken: (token: Token) => void;
    }
  }
}

/** Adds the low ledges between two spaces to the price of a step. Null where a token can meet none. */
function lowLedgesFor(token: Token, actor: Actor.Implementation) {
  const [relief, grid] = [reliefAround(token), token.parent?.grid];
  if (!relief || !grid || clearanceOf(token) !== 0) return null;
  const { height } = creature(actor).body;
  const perUnit = metresPerUnit(token.parent);
  return (from: Offset, to: Offset, distance: number, price: number) => {
    const [start, end] = [grid.getCenterPoint({ i: from.i, j: from.j }), grid.getCenterPoint({ i: to.i, j: to.j })];
    const edges = edgesAlong(relief, [start, end], floorAt(relief, start, elevationInMetres(token)));
    const low = edges.filter(({ rise }) => ledge({ rise, height }) === "low").length;
    return low > 0 ? costOverLowLedges(relief.grid, distance * perUnit, price * perUnit, low) / perUnit : price;
  };
}

/** Prices core's movement actions by our rules, and adds one for stairs and ramps that a flat map only pictures. */
export function registerMovementActions(): void {
  const actions: Record<string, CONFIG.Token.MovementActionConfig> = CONFIG.Token.movement.actions;
  actions.steps = {
    label: "ESCALA.Move.steps",
    icon: "fa-solid fa-stairs",
    img: "icons/svg/upgrade.svg",
    order: 0.5,
    deriveTerrainDifficulty: ({ walk = 1 }) => walk,
  };
  for (const [action, config] of Object.entries(actions)) {
    config.getCostFunction = (token) => {
      const { actor } = token;
      if (config.teleport) return () => 0;
      if (!isCreature(actor)) return (cost) => cost;
      const { eases } = creature(actor);
      const lowLedges = action === "walk" && !eases.has("ledges") ? lowLedgesFor(token, actor) : null;
      return (cost, from, to, distance) => {
        const price = stepCost(distance, cost, isSlowGoing(action, eases, to.k > from.k));
        return lowLedges ? lowLedges(from, to, distance, price) : price;
      };
    };
  }
}

/** The cost of the path that Foundry remembers for a token, in the scene's units. */
export function recordedCost({ movementHistory }: Token): number {
  return sum(movementHistory.map(({ cost }) => cost).filter(Number.isFinite));
}

/** What this client has reminded its user of, so that each step does not say it again. */
const reminded = new Set<string>();

function isNews(...subject: unknown[]): boolean {
  return reminded.size < reminded.add(subject.join()).size;
}

function remind(actor: Actor.Implementation, { passed }: Movement): void {
  const { body, eases } = creature(actor);
  if (sizeDifference(body.size, "large") >= 0 && isNews(actor.id))
    notifyOfRule("info", t("Move.tightSpaces", { name: actor.name }), "movement");
  for (const { action } of passed.waypoints) {
    const unnatural = isOneOf(ELEMENTS, action) && !eases.has(action);
    if (unnatural && isNews(actor.uuid, action, vitalsOf(actor).turn.combat)) void offerElementCheck(actor, action);
  }
}

/** Only the token that fights spends the turn. The GM plays whoever has it, and merely arranges the others. */
export function isPlayedMove(token: Token, actor: Actor.Implementation): boolean {
  const combatant = combatantOf(actor);
  const fights = !boardOf(combatant?.parent)?.mapless && (combatant?.token ?? token) === token;
  return fights && (!game.user.isGM || combatant?.parent?.combatant?.actor === actor);
}

/** What a token has walked, and by which points, its start first. */
interface Walked {
  metres: number;
  path: Waypoint[];
}

const metresOf = ({ parent }: Token, cost: number) => Math.min(exact(cost * metresPerUnit(parent)), LIMITS.number);
const pathOf = ({ origin, passed }: Movement): Waypoint[] => [origin, ...passed.waypoints];

function onMoved(token: Token, movement: Movement, costBefore: number): void {
  if (movement.method === "paste" || movement.method === "config") return;
  const cost = movement.method === "undo" ? recordedCost(token) - costBefore : movement.passed.cost;
  void charge(token, { metres: metresOf(token, cost), path: pathOf(movement) }, movement);
}

async function charge(token: Token, { metres, path }: Walked, movement?: Movement): Promise<void> {
  const { actor } = token;
  if (!isCreature(actor) || !metres) return;
  const { turn } = vitalsOf(actor);
  if (turn.combat && !isPlayedMove(token, actor)) return;
  if (metres > 0 && movement) remind(actor, movement);
  if (!turn.combat) return;
  const warnings = metres > 0 ? moveWarnings(actor, movesBegun(turn.metres, metres, creature(actor).body.stride)) : [];
  for (const { text, rule } of warnings) notifyOfRule("warn", t("Move.anyway", { warning: text }), rule);
  await walk({ actor, metres, movement: movement?.id ?? "" });
  if (metres > 0) await provoke({ token, path });
}

/** The tokens that this tab is leading, each with what to tell of the stretches that it goes, or of its halt. */
const led = new Map<Token, (movement: Movement | null) => void>();

/**
 * Walks a token as a drag would, through whatever regions lie on its way, and gives the metres that this cost, which
 * are left for the caller to pay. A region can halt it, or split its way into several movements.
 */
export function lead(token: Token, waypoints: Parameters<Token["move"]>[0]): Promise<Walked> {
  const path: Waypoint[] = [];
  let [cost, stretches] = [0, 0];
  return new Promise<void>((end, fail) => {
    led.set(token, (movement) => {
      stretches++;
      cost += movement?.passed.cost ?? 0;
      if (movement) path.push(...pathOf(movement));
      if (!movement?.pending.waypoints.length) end();
    });
    token.move(waypoints).then(() => stretches === 0 && end(), fail);
  })
    .finally(() => led.delete(token))
    .then(() => ({ metres: metresOf(token, cost), path }));
}

/** Walks a token, and resolves once that has been paid for. */
export async function walked(token: Token, waypoints: Parameters<Token["move"]>[0]): Promise<void> {
  await charge(token, await lead(token, waypoints));
}

/** Only the tab that began a movement pays for it, once it has happened: a user can be connected twice. */
export function watchMovement(): void {
  const begun = new Map<string, number>();
  Hooks.on("preMoveToken", (token, { id }) => void begun.set(token.uuid + id, recordedCost(token)));
  Hooks.on("moveToken", (token, movement) => {
    const costBefore = begun.get(token.uuid + movement.id);
    begun.delete(token.uuid + movement.id);
    if (costBefore === undefined) return;
    if (led.has(token)) led.get(token)?.(movement);
    else void actingAs(token, () => onMoved(token, movement, costBefore));
  });
  for (const hook of ["pauseToken", "stopToken"] as const) Hooks.on(hook, (token: Token) => led.get(token)?.(null));
}
