import { LIMITS } from "../rules/limits.ts";
import { isOnMap } from "./backstage.ts";
import { oncePerReading } from "./reading.ts";

type Token = TokenDocument.Implementation;
type Seat = Combatant.Implementation;

/** The token that stands for a creature, and its place in that token's fight. */
export interface Whereabouts {
  token: Token | null;
  combatant: Seat | null;
}

/** What a user has before them. It is plain data, so that a request can carry it to the GM's tab. */
export interface Outlook {
  scene: string;
  /** The fight that the tracker shows. */
  combat: string;
  /** The UUIDs of the combatants and tokens that were clicked, then of the tokens that are selected. */
  picked: string[];
}

const clicked = new Set<{ uuid: string }>();

/** Does what a click on a token, or on a row of the tracker or the board, asks for: as that one, and in its fight. */
export async function actingAs<Result>({ uuid }: Token | Seat, job: () => Result): Promise<Awaited<Result>> {
  const click = { uuid };
  clicked.add(click);
  try {
    return await job();
  } finally {
    clicked.delete(click);
  }
}

export function ownOutlook(): Outlook {
  const selected = canvas?.ready ? (canvas.tokens?.controlled ?? []).map(({ document }) => document) : [];
  // An unlinked token is a creature of its own, so selecting it settles nothing.
  const linked = selected.filter(({ actorLink }) => actorLink);
  return {
    scene: game.scenes.current?.id ?? "",
    combat: ui.combat?.viewed?.id ?? "",
    picked: [...[...clicked].toReversed(), ...linked].slice(0, LIMITS.targets).map(({ uuid }) => uuid),
  };
}

/** Where each unlinked token's actor was last found, which spares a search of the whole combat for each of them. */
const lastSeats = new WeakMap<Actor.Implementation, Seat>();

export const seatsOf = oncePerReading((actor: Actor.Implementation): Seat[] =>
  game.combats.contents.flatMap(({ combatants }) => {
    const last = actor.token && combatants.get(lastSeats.get(actor)?.id ?? "");
    const seats = last?.actor === actor ? [last] : combatants.filter((seat) => seat.actor === actor);
    if (seats[0]) lastSeats.set(actor, seats[0]);
    return seats;
  }),
);

const linkedTokensOf = oncePerReading((actor: Actor.Implementation) => actor.getDependentTokens({ linked: true }));

export function isMapless(seat: Seat | null): boolean {
  return foundry.utils.getProperty(seat?.parent ?? {}, "system.mapless") === true;
}

/** A seat that is tied to no token on a map is the creature's own, whichever token stands for it. */
function followsCreature(seat: Seat, scene: string | null | undefined): boolean {
  return isMapless(seat) || (!isOnMap(seat.token) && (seat.parent?.scene?.id ?? scene) === scene);
}

/** The seat in a fight that has begun; of several, the one whose turn it is, then the one that the tracker shows. */
function likeliest(seats: Seat[], { combat: viewed }: Outlook): Seat | null {
  const rank = (seat: Seat) => {
    const { started, combatant, id, active } = seat.parent ?? {};
    const tests = [started, started && combatant === seat, id === viewed, active];
    return tests.reduce((sum, passed) => sum * 2 + Number(passed), 0);
  };
  return seats.toSorted((a, b) => rank(b) - rank(a))[0] ?? null;
}

/**
 * Which token, and which fight: the one that was clicked or selected, else the one in view whose turn it is, else the
 * one in view. Only a creature with no token in view is looked for in the fights on other maps.
 */
export function whereabouts(actor: Actor.Implementation, given?: Outlook): Whereabouts {
  const seats = seatsOf(actor);
  if (actor.token && seats.length < 2) return { token: actor.token, combatant: seats[0] ?? null };

  const outlook = given ?? ownOutlook();
  const tokens = actor.token ? [actor.token] : linkedTokensOf(actor);
  const inView = tokens.filter(({ parent }) => parent?.id === outlook.scene);
  const at = (combatant: Seat): Whereabouts => {
    const standIn = followsCreature(combatant, outlook.scene) && !inView.some((token) => token === combatant.token);
    return { combatant, token: (standIn && inView[0]) || combatant.token };
  };
  const seatFor = (wanted: Token[], scene: string | null | undefined) =>
    likeliest(
      seats.filter((seat) => followsCreature(seat, scene) || wanted.some((token) => token === seat.token)),
      outlook,
    );

  for (const uuid of outlook.picked) {
    const seat = seats.find((candidate) => candidate.uuid === uuid);
    if (seat) return at(seat);
    const token = tokens.find((candidate) => candidate.uuid === uuid);
    if (token) return { token, combatant: seatFor([token], token.parent?.id) };
  }
  const seat = seatFor(inView, outlook.scene) ?? (inView.length === 0 ? likeliest(seats, outlook) : null);
  return seat ? at(seat) : { token: inView[0] ?? null, combatant: null };
}

/** The outlook of one who has clicked a token or a combatant. */
export function pointingAt({ uuid }: Token | Seat): Outlook {
  return { ...ownOutlook(), picked: [uuid] };
}
