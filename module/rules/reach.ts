import { exact } from "./arithmetic.ts";
import { ADJACENT_PENALTY, OUT_OF_RANGE, rangeBand, RANGES, type RangeKey } from "./bands.ts";
import { sizeDifference, SIZES, type Size } from "./size.ts";

export const WEAPON_PROPERTIES = [
  "large",
  "heavy",
  "pole",
  "flexible",
  "sizeAdjusted",
  "improvised",
  "natural",
] as const;
export type WeaponProperty = (typeof WEAPON_PROPERTIES)[number];

/** Behind full cover there is no line of attack. */
export type Cover = "none" | "low" | "full";
export const LOW_COVER_PENALTY = -2;
const LONG_REACH = 2;

export interface WeaponReach {
  reach: number;
  /** The size that it is built for. */
  size?: Size;
  sizeAdjusted?: boolean;
}

export function weaponFits(
  wielder: Size,
  { size = "normal", sizeAdjusted = false }: Omit<WeaponReach, "reach">,
): boolean {
  return sizeAdjusted || sizeDifference(wielder, size) <= 0;
}

export function reach({
  size,
  natural,
  weapon,
}: {
  size: Size;
  natural?: number | null;
  weapon?: WeaponReach;
}): number {
  const own = natural ?? SIZES[size].reach;
  return weapon && weaponFits(size, weapon) ? Math.max(own, weapon.reach) : own;
}

/** How far one creature's attack goes, on a map and on the range board. */
export interface AttackRange {
  key: RangeKey;
  metres: number;
  /** Whether an adjacent target costs the penalty. A heavy weapon is cramped on the board and adds no metres. */
  cramped: { map: boolean; board: boolean };
  ignoresCover: boolean;
}

export interface RangedThing {
  key: RangeKey;
  metres?: number | null;
  properties?: readonly WeaponProperty[];
  size?: Size;
}

export function attackRange(
  wielder: { size: Size; reach: number },
  { key, metres, properties = [], size }: RangedThing,
): AttackRange {
  const has = (...wanted: WeaponProperty[]) => wanted.some((property) => properties.includes(property));
  const ignoresCover = has("flexible");
  const { metres: usual, cramped } = RANGES[key];
  if (usual !== null) return { key, metres: metres ?? usual, cramped: { map: cramped, board: cramped }, ignoresCover };

  const bulky = has("large", "heavy");
  const long = has("pole", "flexible") || (key === "extended" && !bulky);
  const weapon = { reach: metres ?? (long ? LONG_REACH : 0), size, sizeAdjusted: has("sizeAdjusted") };
  const total = reach({ size: wielder.size, natural: wielder.reach, weapon });
  const extending = total > wielder.reach;
  const unwieldy = (long || bulky) && weaponFits(wielder.size, weapon) && wielder.reach < LONG_REACH;
  const extended = unwieldy || total >= LONG_REACH;
  return {
    key: extended ? "extended" : "melee",
    metres: total,
    cramped: { map: extending, board: unwieldy || (extended && extending) },
    ignoresCover,
  };
}

/** Empty metres between two creatures: over the ground, and from the lower one's head to the upper one's feet. */
export interface Gap {
  across: number;
  /** Negative when the other creature is below. */
  up: number;
}

export type Separation = Gap | { band: number };

export function verticalGap(
  from: { elevation: number; height: number },
  to: { elevation: number; height: number },
): number {
  const above = Math.max(0, to.elevation - from.elevation - from.height);
  const below = Math.max(0, from.elevation - to.elevation - to.height);
  return exact(above - below);
}

export function gapLength({ across, up }: Gap): number {
  return exact(Math.max(across, Math.abs(up)));
}

/** Where a target stands for an attack. `amount` is the gap in metres, or on the board the moves that are missing. */
export interface Standing {
  verdict:
    | "adjacent"
    | "inReach"
    | "tooFar"
    | "tooHigh"
    | "tooLow"
    | "walled"
    | "inArea"
    | "outsideArea"
    | "inBand"
    | "movesShort"
    | "outOfRange";
  reachable: boolean;
  amount: number;
  penalty: number;
}

function standingOnBoard(range: AttackRange, band: number): Standing {
  if (band === OUT_OF_RANGE) return { verdict: "outOfRange", reachable: false, amount: 0, penalty: 0 };
  const { moves } = rangeBand({ range: range.key, band });
  if (moves > 0) return { verdict: "movesShort", reachable: false, amount: moves, penalty: 0 };
  const penalty = band === 0 && range.cramped.board ? ADJACENT_PENALTY : 0;
  return { verdict: band === 0 ? "adjacent" : "inBand", reachable: true, amount: 0, penalty };
}

function standingOnMap(range: AttackRange, gap: Gap, cover: Cover): Standing {
  const amount = gapLength(gap);
  const adjacent = amount < 1;
  const penalty = adjacent && range.cramped.map ? ADJACENT_PENALTY : 0;
  if (amount < exact(range.metres) && cover === "full") return { verdict: "walled", reachable: false, amount, penalty };
  if (amount < exact(range.metres))
    return { verdict: adjacent ? "adjacent" : "inReach", reachable: true, amount, penalty };
  const vertical = gap.up > gap.across ? "tooHigh" : -gap.up > gap.across ? "tooLow" : null;
  return { verdict: vertical ?? "tooFar", reachable: false, amount, penalty };
}

export function standing(range: AttackRange, separation: Separation, cover: Cover = "none"): Standing {
  return "band" in separation ? standingOnBoard(range, separation.band) : standingOnMap(range, separation, cover);
}
