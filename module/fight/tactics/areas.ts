/** Where to aim a burst, cone or line. */
import type { Share } from "../../rules/damage.ts";
import { LOW_COVER_PENALTY } from "../../rules/reach.ts";
import { shareOnMiss } from "../attack/targets.ts";
import { caughtIn, layArea, spotOf, standingOfSpot } from "../field/areas.ts";
import type { Spot } from "../field/cover.ts";
import { movedTo, type Place, type Standpoint } from "../field/field.ts";
import { distance } from "../field/geometry.ts";
import type { Ground } from "../field/ground.ts";
import type { Known, Outlook } from "./outlook.ts";
import type { Wielded } from "./stance.ts";

export interface Held {
  other: Known;
  penalty: number;
  share: Share | "";
}

export interface Aiming {
  /** Null where it is aimed at the target itself. */
  point: Spot | null;
  /** The target first. */
  held: Held[];
}

/** Null unless it holds the target. */
function heldAt(
  outlook: Outlook,
  ground: Ground,
  own: Place,
  { means, range }: Wielded,
  target: Known,
  spot: Spot,
): Held[] | null {
  const laid = means.area && layArea(ground, own, means.area, spot);
  if (!laid || (laid.shape === "burst" && !standingOfSpot(ground, own, range, spot).reachable)) return null;
  const held: Held[] = [];
  for (const other of [target, ...outlook.everyone.filter((known) => known !== target)]) {
    const place = other !== outlook.self ? other.place : laid.shape === "burst" && own;
    const caught = place && caughtIn(ground, laid, place);
    if (!caught && other === target) return null;
    if (!caught) continue;
    const penalty = caught.cover === "low" && !range.ignoresCover ? LOW_COVER_PENALTY : 0;
    held.push({ other, penalty, share: shareOnMiss(means, caught.metres) });
  }
  return held;
}

/** The aims from somewhere that hold a target: at the target, and with `wide` also between it and each foe near it. */
export function aimsAt(outlook: Outlook, wielded: Wielded, target: Known, at: Standpoint, wide: boolean): Aiming[] {
  const { ground } = outlook.field;
  const [{ area }, self, there] = [wielded.means, outlook.self.place, target.place];
  if (!ground || !area || !self || !there) return [];
  const own = movedTo(self, at);
  const direct = spotOf(ground, there);
  const points: (Spot | null)[] = [null];
  for (const { place } of wide ? outlook.foes : []) {
    const other = place && place !== there && spotOf(ground, place);
    if (!other || (distance(direct, other) / ground.grid.size) * ground.grid.metres > 2 * area.metres) continue;
    points.push({ x: (direct.x + other.x) / 2, y: (direct.y + other.y) / 2, elevation: direct.elevation });
  }
  return points.flatMap((point) => {
    const held = heldAt(outlook, ground, own, wielded, target, point ?? direct);
    return held ? [{ point, held }] : [];
  });
}
