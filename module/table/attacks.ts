import type { AttackCard } from "../data/cards/attack.ts";
import type { Attack } from "../fight/attack/shape.ts";
import { findTargets, type Target } from "../fight/attack/targets.ts";
import type { Means } from "../fight/means.ts";
import type { Play } from "../fight/play.ts";
import { creaturesNear, separationBetween } from "./separation.ts";
import { withToken, type ActorWithToken } from "./targets.ts";

export type LiveTarget = ActorWithToken & Target;

const identified = (who: ActorWithToken) => ({ ...who, id: who.actor.uuid });

/** The chosen targets and where each stands, by the scene's own measure or the range board. */
export function targetsFor(
  play: Play,
  actor: Actor.Implementation,
  means: Means,
  chosen: ActorWithToken[],
  { bystanders = true } = {},
): LiveTarget[] {
  return findTargets<ActorWithToken & { id: string }>(
    play,
    identified(withToken(actor)),
    means,
    chosen.map(identified),
    {
      between: separationBetween,
      around: (centre) => (bystanders ? creaturesNear(centre).map(identified) : []),
    },
  );
}

/** A card's attack, with a copy of its progress for steps to fill in. */
export function attackOn(card: AttackCard, progress = card.progress): Attack {
  return { cast: card.cast.map(({ uuid }) => uuid), declared: card.declared, progress: structuredClone(progress) };
}
