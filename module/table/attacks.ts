import type { AttackCard } from "../data/cards/attack.ts";
import type { Attack } from "../fight/attack/shape.ts";

/** A card's attack, with a copy of its progress for steps to fill in. */
export function attackOn(card: AttackCard, progress = card.progress): Attack {
  return { cast: card.cast.map(({ uuid }) => uuid), declared: card.declared, progress: structuredClone(progress) };
}
