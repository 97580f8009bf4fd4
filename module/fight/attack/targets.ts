import { blastShare, blastShareAtBand, type Share } from "../../rules/damage.ts";
import { gapLength, standing, type Cover, type Separation, type Standing } from "../../rules/reach.ts";
import { caughtIn, layArea, spotOf, type Caught, type LaidArea } from "../field/areas.ts";
import { coverBetween, type Spot } from "../field/cover.ts";
import type { Place } from "../field/field.ts";
import type { Ground } from "../field/ground.ts";
import { areaOf, explodes, rangeOf, type Means } from "../means.ts";
import type { Play } from "../play.ts";

/** Someone that a means will be used on. Those merely caught in a blast have no standing of their own. */
export interface Target {
  id: string;
  /** `reach` is the means' own, in metres. */
  standing: (Standing & { rule: "reach" | "bands" | "areas"; reach?: number }) | null;
  nearMiss: Share | "";
  bystander: boolean;
  /** A wall hides some or all of it. */
  covered: boolean;
}

/** What the field says about who stands where. `Who` is a fighter's id, and whatever else places it. */
export interface Distances<Who> {
  /** Null where nothing tells. */
  between(from: Who, to: Who): Separation | null;
  /** All the others that could be caught in a blast or an area. */
  around(centre: Who): Who[];
  /** Null without a map. */
  readonly ground: Ground | null;
  placeOf(who: Who): Place | undefined;
}

/** Null for one who is out of the blast. */
export function shareOfBlast(fromCentre: Separation, radius: number): Share | null {
  return "band" in fromCentre ? blastShareAtBand(fromCentre.band) : blastShare(gapLength(fromCentre), radius);
}

/** What a miss still deals one who is so many metres from the middle of it. */
export function shareOnMiss(means: Means, metres = 0): Share | "" {
  if (!explodes(means)) return means.damage?.halfOnMiss ? "half" : "";
  return metres === 0 ? "half" : (blastShare(metres, areaOf(means)?.metres ?? 0) ?? "third");
}

function coverOf<Who>(distances: Distances<Who>, from: Who, to: Who): Cover {
  const { ground } = distances;
  const [own, other] = ground?.walls.length ? [distances.placeOf(from), distances.placeOf(to)] : [];
  return ground && own && other ? coverBetween(ground, own, own, other) : "none";
}

function caughtInBlast<Who extends { id: string }>(
  play: Play,
  centre: Who,
  radius: number,
  distances: Distances<Who>,
): (Who & Target)[] {
  return distances.around(centre).flatMap((other) => {
    const apart = distances.between(centre, other);
    const nearMiss = apart && shareOfBlast(apart, radius);
    const caught =
      nearMiss && !play.fighter(other.id).vitals.conditions.dead && coverOf(distances, centre, other) !== "full";
    return caught ? [{ ...other, standing: null, nearMiss, bystander: true, covered: false }] : [];
  });
}

/** The area of a means that is aimed at a spot, or else at a creature. An explosion on a creature spreads from its edge. */
export function areaAimed<Who>(
  user: Who,
  means: Means,
  aim: Spot | undefined,
  at: Who | undefined,
  distances: Distances<Who>,
) {
  const area = aim ? areaOf(means) : means.area;
  const ground = area && distances.ground;
  if (!area || !ground) return null;
  const [own, other] = [distances.placeOf(user), at && distances.placeOf(at)];
  const spot = aim ?? (other && spotOf(ground, other));
  return own && spot ? layArea(ground, own, area, spot) : null;
}

/** Those who were chosen come first, whether it holds them or not. */
function heldBy<Who extends { id: string }>(
  play: Play,
  user: Who,
  means: Means,
  laid: LaidArea,
  chosen: readonly (Who & Target)[],
  distances: Distances<Who>,
): (Who & Target)[] {
  const holds = (who: Who): Caught | null => {
    const [{ ground }, place] = [distances, distances.placeOf(who)];
    return ground && place && (laid.shape === "burst" || who.id !== user.id) ? caughtIn(ground, laid, place) : null;
  };
  const placed = (who: Who, caught: Caught | null): Who & Target => ({
    ...who,
    standing: {
      verdict: caught ? "inArea" : "outsideArea",
      reachable: caught !== null,
      amount: 0,
      penalty: 0,
      rule: "areas",
    },
    nearMiss: caught ? shareOnMiss(means, caught.metres) : "",
    bystander: false,
    covered: caught?.cover === "low",
  });
  const others = [...distances.around(user), user].flatMap((who) => {
    const caught = holds(who);
    return caught && !play.fighter(who.id).vitals.conditions.dead ? [placed(who, caught)] : [];
  });
  // The creature that a burst is centred on must itself be within range.
  const named = chosen.map((who, index) =>
    index === 0 && laid.shape === "burst" && who.standing?.reachable === false ? who : placed(who, holds(who)),
  );
  return [...named, ...others];
}

/** The chosen targets and where each stands, and all whom an area or a blast catches with them. */
export function findTargets<Who extends { id: string }>(
  play: Play,
  user: Who,
  means: Means,
  chosen: readonly Who[],
  distances: Distances<Who>,
  aim?: Spot,
): (Who & Target)[] {
  const range = rangeOf(play.fighter(user.id).stats, means);
  const targets = chosen.map((who, index): Who & Target => {
    const apart = who.id === user.id ? null : distances.between(user, who);
    const onBoard = apart !== null && "band" in apart;
    const cover = apart && !onBoard ? coverOf(distances, user, who) : "none";
    return {
      standing: apart && { rule: onBoard ? "bands" : "reach", reach: range.metres, ...standing(range, apart, cover) },
      nearMiss: index === 0 || !explodes(means) ? shareOnMiss(means) : "",
      bystander: false,
      covered: cover !== "none",
      ...who,
    };
  });
  const [centre] = targets;
  const laid = areaAimed(user, means, aim, chosen[0], distances);
  const all = laid
    ? heldBy(play, user, means, laid, targets, distances)
    : centre && explodes(means)
      ? [centre, ...caughtInBlast(play, centre, areaOf(means)?.metres ?? 0, distances), ...targets]
      : targets;
  // Two linked tokens are one creature.
  return all.filter((target, index) => all.findIndex(({ id }) => id === target.id) === index);
}
