/** Where a token stands, and the changes that put it somewhere else. */
import type { DocumentChange } from "../data/cards/record.ts";
import type { Field, Place } from "../fight/field/field.ts";
import { centreAt } from "../fight/field/footprint.ts";
import type { Point } from "../fight/field/geometry.ts";
import type { Ground } from "../fight/field/ground.ts";
import { clearanceAt } from "../fight/field/heights.ts";
import { isOnMap } from "../foundry/backstage.ts";
import { levelAt, levelOf } from "../foundry/levels.ts";
import { elevationInMetres, outlineOf } from "../foundry/measure.ts";
import { cornerOf } from "../foundry/tokens.ts";
import { metresPerUnit } from "../foundry/units.ts";
import { isMapless, whereabouts, type Outlook } from "../foundry/whereabouts.ts";
import { exact } from "../rules/arithmetic.ts";
import { same } from "../rules/changes.ts";
import { fieldOfScene } from "./field.ts";
import { reliefOf } from "./ground.ts";
import { creaturesAmong } from "./targets.ts";

type Token = TokenDocument.Implementation;

/** A creature's token, unless it has none on a map or fights without one. */
export function tokenOnMap(actor: Actor.Implementation, outlook?: Outlook): Token | null {
  const { token, combatant } = whereabouts(actor, outlook);
  return isOnMap(token) && !isMapless(combatant) ? token : null;
}

/** The metres of air under a token. */
export function clearanceOf(token: Token): number {
  return token.parent ? clearanceAt(reliefOf(token.parent), outlineOf(token), elevationInMetres(token)) : 0;
}

export interface Surroundings {
  field: Field;
  ground: Ground;
  own: Place;
  others: Place[];
}

/** The map around a token. Of a creature with several tokens, this one and those in `also` count. */
export function surroundingsOf(
  token: Token,
  counts: (other: Token) => boolean = () => true,
  also: Token[] = [],
): Surroundings | null {
  const { parent: scene, actor } = token;
  if (!scene || !actor) return null;
  const named = [token, ...also];
  const rest = scene.tokens.filter((other) => counts(other) && named.every((one) => one.actor !== other.actor));
  const field = fieldOfScene(
    scene,
    creaturesAmong([...named, ...rest].map((each) => ({ actor: each.actor, token: each }))),
  );
  const { [actor.uuid]: own, ...others } = field.places;
  return field.ground && own ? { field, ground: field.ground, own, others: Object.values(others) } : null;
}

/** Whether this user knows that a token is there. */
export function isSeen({ isOwner, hidden, object }: Token): boolean {
  return isOwner || (!hidden && object?.visible !== false);
}

export function cornerAt({ grid }: Ground, place: Place): Point {
  const { x, y } = centreAt(grid, place.footprint, place);
  return { x: Math.round(x - place.footprint.width / 2), y: Math.round(y - place.footprint.height / 2) };
}

/** A token's elevation, and on v14 its level, so many metres up. */
export function heightFor(token: Token, metres: number): { elevation: number; level?: string } {
  const elevation =
    metres === elevationInMetres(token) ? token._source.elevation : exact(metres / metresPerUnit(token.parent));
  const level = elevation === token._source.elevation ? "" : levelAt(token, elevation);
  return level && level !== levelOf(token) ? { elevation, level } : { elevation };
}

/** What takes a token to an elevation in metres, and to a corner that is so many metres away. */
export function placing(token: Token, height: number, to = cornerOf(token), metres = 0): DocumentChange[] {
  const { uuid } = token;
  const { elevation, level = levelOf(token) } = heightFor(token, height);
  const changes: DocumentChange[] = [
    { kind: "position", token: uuid, from: cornerOf(token), to, metres },
    { kind: "elevation", token: uuid, from: token._source.elevation, to: elevation },
    { kind: "level", token: uuid, from: levelOf(token), to: level },
  ];
  return changes.filter((change) => !same(change.from, change.to));
}
