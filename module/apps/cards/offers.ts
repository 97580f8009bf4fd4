/** The reactions that a card offers, as its buttons and the tracker's show them. */
import { AttackCard } from "../../data/cards/attack.ts";
import type { CardModel } from "../../data/cards/card.ts";
import { AttackOnTarget } from "../../fight/attack/on-target.ts";
import { meansOf } from "../../fight/fighter.ts";
import type { Play } from "../../fight/play.ts";
import type { Offer, Way } from "../../fight/reactions/offer.ts";
import { declareReaction } from "../../fight/reactions/take.ts";
import { prospectOn } from "../../fight/tactics/reactions.ts";
import { formatChance, formatNumber, t } from "../../foundry/i18n.ts";
import { playOf } from "../../table/cards.ts";
import type { OpenOffer } from "../../table/reactions.ts";
import type { Seen, Sight } from "./sight.ts";
import type { Wait } from "./waits.ts";

function oddsView(play: Play, offer: Offer, way: Way) {
  const blow = declareReaction(play, offer, way);
  const [on] = AttackOnTarget.all(play, blow);
  if (!on) return {};
  const { odds } = prospectOn(on);
  const [chance, damage] = [
    formatChance(odds.hit),
    blow.declared.damage && formatNumber(Math.round(odds.damage * 10) / 10),
  ];
  return {
    chance: t("Reaction.chance", { chance }),
    average: damage && t("Attack.average", { damage }),
    figures: [chance, damage].filter(Boolean).join(" · "),
  };
}

function wayView(play: Play, offer: Offer, way: Way, foe: Seen | undefined) {
  const fighter = play.fighter(offer.who);
  const { name = "", cost, reaction } = meansOf(fighter, way.power) ?? {};
  const weapon = meansOf(fighter, way.means);
  const paid = cost?.amount ? t("Use.cost", { amount: cost.amount, pool: t(`Pool.${cost.pool}`) }) : "";
  return {
    way: offer.ways.indexOf(way),
    name: weapon?.kind === "weapon" ? t("Reaction.with", { name, weapon: weapon.name }) : name,
    price: way.free ? t("Counter.motivated") : paid,
    ...(weapon
      ? foe?.numbers && oddsView(play, offer, way)
      : reaction && { chance: t(`Reaction.gives.${reaction.benefit}`, { amount: reaction.amount }) }),
  };
}

/** What set it off, in a sentence. */
function reasonOf(card: CardModel, { offer, ways }: OpenOffer, { cast }: Sight, foe: Seen | undefined): string {
  const ally = card instanceof AttackCard ? cast[card.declared.aims[offer.target]?.place ?? -1] : undefined;
  const step = ways[0]?.step ?? "attacked";
  const reason = offer.occasion === "before" ? "before" : step;
  return t(`Reaction.why.${reason}`, { foe: foe?.name ?? "", ally: ally?.name ?? "" });
}

/** One that the viewer may not answer only says whom it waits for. */
export function offerView(card: CardModel, sight: Sight, { place, other, answers, offer: open }: Wait) {
  if (!open) return null;
  const [who, foe] = [sight.cast[place], sight.cast[other]];
  const play = playOf(card);
  return {
    index: open.index,
    name: who?.name,
    img: who?.img,
    reason: answers && reasonOf(card, open, sight, foe),
    options: answers && open.ways.map((way) => wayView(play, open.offer, way, foe)),
  };
}
