import { creature } from "../data/creature.ts";
/** Whom a means would reach or catch, on this table. */
import { areaAimed, findTargets, type Distances, type Target } from "../fight/attack/targets.ts";
import type { LaidArea } from "../fight/field/areas.ts";
import type { Spot } from "../fight/field/cover.ts";
import type { Ground } from "../fight/field/ground.ts";
import type { Means } from "../fight/means.ts";
import type { Play } from "../fight/play.ts";
import { mapActs } from "../foundry/settings.ts";
import { placeOf } from "./field.ts";
import { groundOf } from "./ground.ts";
import { tokenOnMap } from "./placing.ts";
import { creaturesNear, separationBetween } from "./separation.ts";
import { withToken, type ActorWithToken } from "./targets.ts";

export type LiveTarget = ActorWithToken & Target;

type Who = ActorWithToken & { id: string };

const identified = (who: ActorWithToken): Who => ({ ...who, id: who.actor.uuid });

/** The table as an actor's attacks measure it. Its scene is read from documents, and only once that matters. */
function distancesFor(actor: Actor.Implementation, bystanders: boolean): Distances<Who> {
  const scene = tokenOnMap(actor)?.parent;
  let ground: Ground | undefined;
  return {
    between: separationBetween,
    around: (centre) => (bystanders ? creaturesNear(centre).map(identified) : []),
    get ground() {
      return scene ? (ground ??= { ...groundOf(scene), ...(!mapActs() && { walls: [] }) }) : null;
    },
    placeOf({ actor: other, token }) {
      if (!scene || !this.ground || token?.parent !== scene) return undefined;
      return { ...placeOf(token, scene, this.ground.grid), height: creature(other).body.height };
    },
  };
}

/** The chosen targets and where each stands, by the scene's own measure or the range board. An area may have an `aim`. */
export function targetsFor(
  play: Play,
  actor: Actor.Implementation,
  means: Means,
  chosen: ActorWithToken[],
  { bystanders = true, aim }: { bystanders?: boolean; aim?: Spot } = {},
): LiveTarget[] {
  return findTargets(
    play,
    identified(withToken(actor)),
    means,
    chosen.map(identified),
    distancesFor(actor, bystanders),
    aim,
  );
}

/** Where an area would lie, if it were aimed at a spot or a creature. */
export function areaFor(actor: Actor.Implementation, means: Means, aim?: Spot, at?: ActorWithToken): LaidArea | null {
  return areaAimed(identified(withToken(actor)), means, aim, at && identified(at), distancesFor(actor, false));
}
