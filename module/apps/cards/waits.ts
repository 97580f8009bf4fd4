/** What a card waits for, as far as one viewer may know. The alert and the tracker both read it from here. */
import { AttackCard } from "../../data/cards/attack.ts";
import type { CardModel } from "../../data/cards/card.ts";
import { answersFor, answersItself } from "../../fight/attack/answers.ts";
import { AttackOnTarget } from "../../fight/attack/on-target.ts";
import { owns } from "../../foundry/lookup.ts";
import { attackOn } from "../../table/attacks.ts";
import { playOf } from "../../table/cards.ts";
import { isHeldBy, offersOn, type OpenOffer } from "../../table/reactions.ts";
import type { Sight } from "./sight.ts";

/** Something that a card asks of the creature at a place in its cast. */
export interface Wait {
  kind: "defence" | "critical" | "apply" | "stalled" | "roll" | "victor" | "rise" | "react";
  place: number;
  /** The place of the one whom it is against, or about. */
  other: number;
  /** The viewer may answer it. */
  answers: boolean;
  /** On an attack, the target that it concerns. */
  target?: { index: number; on: AttackOnTarget };
  offer?: OpenOffer;
}

/** A reaction is its owner's secret. Others are told only of a character's that holds up the dice. */
export function offerWaits(card: CardModel, { cast, readable }: Sight): Wait[] {
  return offersOn(card).flatMap((offer): Wait[] => {
    const [place = -1, other = -1] = [offer.offer.who, offer.offer.foe].map((id) =>
      card.cast.findIndex(({ uuid }) => uuid === id),
    );
    const answers = owns(game.user, card.actor(place)) && !cast[other]?.masked;
    const told = readable && isHeldBy([offer]) && !card.cast[place]?.npc && !cast[place]?.masked;
    return answers || told ? [{ kind: "react", place, other, answers, offer }] : [];
  });
}

function attackWaits(card: AttackCard, { cast, subject, readable }: Sight): Wait[] {
  if (card.lapsed || card.asked.length === 0) return [];
  const done = card.progress.stage === "done";
  const waits = AttackOnTarget.all(playOf(card), attackOn(card)).flatMap((on, index): Wait[] => {
    const seen = on && cast[on.target.place];
    if (!on || !seen) return [];
    const [target, open] = [{ index, on }, answersFor(on)];
    const ofTarget = { place: seen.place, other: 0, answers: seen.answers, target };
    if (done) return on.result.dealt ? [] : [{ kind: "apply", ...ofTarget }];
    const defence: Wait[] = open.length > 0 && !answersItself(on, open) ? [{ kind: "defence", ...ofTarget }] : [];
    const critical: Wait = { kind: "critical", place: 0, other: seen.place, answers: seen.strikable, target };
    return on.awaitsCritical ? [...defence, critical] : defence;
  });
  // Whoever it waited for has fallen or gone, and someone must ask for the dice.
  if (waits.length === 0 && !done && !isHeldBy(offersOn(card)))
    return readable && subject ? [{ kind: "stalled", place: 0, other: 0, answers: subject.answers }] : [];
  return waits.filter(({ answers, target }) => answers || (target && cast[target.on.target.place]?.outcome));
}

export function waitsOn(card: CardModel, sight: Sight): Wait[] {
  if (card.undone || !sight.shown) return [];
  const placeOf = (wanted: string) => card.cast.findIndex(({ uuid }) => uuid === wanted);
  const defeats = sight.defeats.flatMap(({ decides, rises, victor, fallen }): Wait[] => {
    if (!decides && !rises) return [];
    const [place, other] = [placeOf((decides && victor) || fallen), placeOf(fallen)];
    return [{ kind: decides ? "victor" : "rise", place, other, answers: true }];
  });
  const others = [...offerWaits(card, sight), ...defeats];
  if (card instanceof AttackCard) return [...attackWaits(card, sight), ...others];
  const rolls = (card.lapsed ? [] : card.asked).map(placeOf).flatMap((place): Wait[] => {
    const { answers = false, outcome = false } = sight.cast[place] ?? {};
    return answers || outcome ? [{ kind: "roll", place, other: place, answers }] : [];
  });
  return [...rolls, ...others];
}

/** Whether it is this user who holds things up. A GM is spared what a player is there to answer. */
export function isForMe(card: CardModel, { answers, place }: Wait): boolean {
  const played = () => game.users.some((user) => user.active && !user.isGM && owns(user, card.actor(place)));
  return answers && !(game.user.isGM && played());
}
