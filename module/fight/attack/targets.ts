import { DAMAGE_TYPE_RULES } from "../../rules/damage-types.ts";
import { blastShare, blastShareAtBand, type Share } from "../../rules/damage.ts";
import { gapLength, standing, type Separation, type Standing } from "../../rules/reach.ts";
import { rangeOf, type Means } from "../means.ts";
import type { Play } from "../play.ts";

/** Someone that a means will be used on. Those merely caught in a blast have no standing of their own. */
export interface Target {
  id: string;
  /** `reach` is the means' own, in metres. */
  standing: (Standing & { rule: "reach" | "bands"; reach?: number }) | null;
  nearMiss: Share | "";
  bystander: boolean;
}

/** What the field says about who stands where. `Who` is a fighter's id, and whatever else places it. */
export interface Distances<Who> {
  /** Null where nothing tells. */
  between(from: Who, to: Who): Separation | null;
  /** All the others that could be caught in a blast. */
  around(centre: Who): Who[];
}

/** Null for one who is out of the blast. */
export function shareOfBlast(fromCentre: Separation, radius: number): Share | null {
  return "band" in fromCentre ? blastShareAtBand(fromCentre.band) : blastShare(gapLength(fromCentre), radius);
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
    const caught = nearMiss && !play.fighter(other.id).vitals.conditions.dead;
    return caught ? [{ ...other, standing: null, nearMiss, bystander: true }] : [];
  });
}

/** The chosen targets and where each stands; for a blast, also all who are around the first of them. */
export function findTargets<Who extends { id: string }>(
  play: Play,
  user: Who,
  means: Means,
  chosen: readonly Who[],
  distances: Distances<Who>,
): (Who & Target)[] {
  const range = rangeOf(play.fighter(user.id).stats, means);
  const targets = chosen.map((who): Who & Target => {
    const apart = who.id === user.id ? null : distances.between(user, who);
    const rule = apart && "band" in apart ? "bands" : "reach";
    return {
      standing: apart && { rule, reach: range.metres, ...standing(range, apart) },
      nearMiss: "",
      bystander: false,
      ...who,
    };
  });
  const [centre] = targets;
  const { damage } = means;
  const all: (Who & Target)[] =
    centre && damage && DAMAGE_TYPE_RULES[damage.type].blast
      ? [{ ...centre, nearMiss: "half" }, ...caughtInBlast(play, centre, damage.radius, distances), ...targets]
      : targets;
  // Two linked tokens are one creature.
  return all.filter((target, index) => all.findIndex(({ id }) => id === target.id) === index);
}
