/** Which reactions there are at the table, and which of a card's offers can be taken now. */
import { AttackCard } from "../data/cards/attack.ts";
import { cardOf, type CardModel } from "../data/cards/card.ts";
import { PowerModel } from "../data/items/models.ts";
import type { Attack } from "../fight/attack/shape.ts";
import type { Play } from "../fight/play.ts";
import { waysOpen, type Offer, type Way } from "../fight/reactions/offer.ts";
import { isTriggered } from "../rules/reactions.ts";
import { attackOn } from "./attacks.ts";
import { playOf } from "./cards.ts";
import { creaturesNear } from "./separation.ts";
import type { ActorWithToken } from "./targets.ts";

export function mayReact({ actor }: Pick<ActorWithToken, "actor">): boolean {
  return actor.items.some(
    ({ system }) => system instanceof PowerModel && system.action === "reaction" && isTriggered(system.reaction),
  );
}

/** Most fights have nobody who could, and then none of the rest is read or loaded. */
export function mayProvoke(who: ActorWithToken): boolean {
  return creaturesNear(who).some(mayReact);
}

/** The powers that an offer's owner has chosen on other cards: those yet to be paid for, and those of the offer's round. */
export function promisedFor(play: Play, { who, round }: Offer): string[] {
  const now = play.find(who)?.vitals.turn;
  if (!now?.combat) return [];
  return game.messages.contents.flatMap((message) => {
    const card = cardOf(message);
    if (!(card instanceof AttackCard) || card.undone || !card.speaksFor(who)) return [];
    const { declared, progress } = card;
    const own = declared.reaction && card.cast[0]?.uuid === who ? [declared.price] : [];
    const aids = progress.fates.map(({ aid }) => (aid?.by === who && progress.stage === "defence" ? aid.price : null));
    return [...own, ...aids].flatMap((price) =>
      price?.at.combat === now.combat && [round, now.round].includes(price.at.round) ? price.item : [],
    );
  });
}

export interface OpenOffer {
  index: number;
  offer: Offer;
  ways: Way[];
}

/** The offers of a card that someone could take now. */
export function offersOn(
  card: CardModel,
  offers = card.liveOffers,
  play?: Play,
  attack: Attack | null = card instanceof AttackCard && offers.length > 0 ? attackOn(card) : null,
): OpenOffer[] {
  return offers.flatMap((offer, index) => {
    if (offer.reply) return [];
    play ??= playOf(card);
    const ways =
      waysOpen(play, offer, attack).length > 0 ? waysOpen(play, offer, attack, promisedFor(play, offer)) : [];
    return ways.length > 0 ? [{ index, offer, ways }] : [];
  });
}

/** Whether an attack's dice wait for an ally's reaction. */
export function isHeldBy(open: OpenOffer[]): boolean {
  return open.some(({ offer }) => offer.occasion === "before");
}

/** The cards that some others set off, directly or not, and that still stand. Only a GM's word for that is taken. */
export function provokedBy(cards: CardModel[]): CardModel[] {
  const causes = new Set(cards.flatMap(({ parent, turn }) => [parent.id, parent.author?.isGM ? turn : ""]));
  causes.delete("");
  return game.messages.contents.flatMap((message) => {
    const card = cardOf(message);
    if (!card || !message.author?.isGM || !causes.has(card.cause)) return [];
    causes.add(message.id);
    return card.undone ? [] : card;
  });
}
