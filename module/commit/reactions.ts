/** Puts offers on a draft's card, answers those that ask nobody, and makes the cards of the attacks that they lead to. */
import { castMemberOf } from "../data/cards/card.ts";
import { needsVeil, speakerOf } from "../data/cards/post.ts";
import type { Attack } from "../fight/attack/shape.ts";
import { waysOpen, type Offer, type Way } from "../fight/reactions/offer.ts";
import { Reacting } from "../fight/reactions/take.ts";
import { offersAfter, offersBefore, offersOnBand, offersOnWalk } from "../fight/reactions/triggers.ts";
import { chooseWay } from "../fight/tactics/reactions.ts";
import { actorOf, isHidden, owns } from "../foundry/lookup.ts";
import { presentRules } from "../foundry/settings.ts";
import { audienceOf } from "../foundry/visibility.ts";
import { same } from "../rules/changes.ts";
import { cellsWalked, onlookersOf, type Waypoint } from "../table/onlookers.ts";
import { offersOn, promisedFor } from "../table/reactions.ts";
import type { Draft } from "./draft.ts";
import { anyActor } from "./readers.ts";
import { refuse } from "./refusal.ts";

type Creature = Actor.Implementation;

/** Each has a card of its own, which names what set it off. */
function postBlows(draft: Draft, blows: Attack[], cause: string, roller = ""): void {
  for (const { cast: ids, declared, progress } of blows) {
    const cast = ids.map((id) => castMemberOf(anyActor(id, draft.sender), draft.outlook));
    const veiled = needsVeil(cast[0], "public");
    const system = { declared, progress, cast, veiled, cause, roller, rules: presentRules() };
    const audience = audienceOf(veiled ? "gm" : "public", game.user);
    draft.sequels.push({ type: "attack", system, speaker: speakerOf(cast[0]), ...audience });
  }
}

/** Whether the card is kept from some players, and not merely whispered while its subject is hidden. */
function isPrivate({ audience, card, data }: Draft): boolean {
  return audience.whisper.length > 0 && !(card ?? data).veiled;
}

/** Answers for those who defend by themselves. A reaction that would give a secret away waits for its owner all the same. */
function replyUnasked(draft: Draft, reacting: Reacting, offers: Offer[]): Offer[] {
  const { play } = draft;
  return offers.map((offer) => {
    const secret = isPrivate(draft) || isHidden(anyActor(offer.who, draft.sender), draft.outlook);
    if (secret || play.fighter(offer.who).defence === "ask") return offer;
    const promised = [...promisedFor(play, offer), ...reacting.promisedBy(offer.who)];
    const ways = waysOpen(play, offer, reacting.attack, promised);
    return ways.length > 0 ? reacting.reply(offer, chooseWay(play, offer, ways, reacting.attack)) : offer;
  });
}

function keep(draft: Draft, offers: Offer[]): void {
  for (const { who } of offers) draft.place(anyActor(who, draft.sender));
  if (offers.length > 0) draft.offers = [...draft.offers, ...offers];
}

/** An offer of nothing but powers that have been used this round is not worth a place on a card. */
function worthKeeping({ play }: Draft, offers: Offer[]): Offer[] {
  return offers.filter(({ who, ways }) =>
    ways.some(({ power }) => !play.fighter(who).vitals.turn.extras.includes(power)),
  );
}

/** Offers what an attack sets off before its dice or after them, and gives the attack with any help that was given. */
export function provokeByAttack(draft: Draft, attack: Attack, occasion: "before" | "after"): Attack {
  const attacker = actorOf(attack.cast[0] ?? "");
  if (!attacker || draft.offers.some((offer) => offer.occasion === occasion)) return attack;
  const targets = attack.declared.aims.flatMap(({ place }) => actorOf(attack.cast[place] ?? "") ?? []);
  const onlookers = onlookersOf(draft.play, draft.outlook, attacker, targets);
  const found = (occasion === "before" ? offersBefore : offersAfter)(onlookers, attack);
  // A card that is kept from a player does not ask that player for anything but their own part.
  const told = ({ who }: Offer) =>
    !isPrivate(draft) || targets.some(({ uuid }) => uuid === who) || !actorOf(who)?.hasPlayerOwner;
  const offers = worthKeeping(draft, found.filter(told));
  // One who takes the blow becomes a target, which is a place in the cast.
  for (const { who } of offers) draft.place(anyActor(who, draft.sender));
  const reacting = new Reacting(draft.play, { ...attack, cast: draft.data.cast.map(({ uuid }) => uuid) });
  keep(draft, replyUnasked(draft, reacting, offers));
  postBlows(draft, reacting.blows, draft.card?.parent.id ?? "");
  return reacting.attack ?? attack;
}

/** Offers what a move on the range board sets off, on the card that tells of it. */
export function provokeByBand(
  draft: Draft,
  mover: Creature,
  other: Creature,
  { from, to }: { from: number; to: number },
): void {
  const onlookers = onlookersOf(draft.play, draft.outlook, mover, [other]);
  const reacting = new Reacting(draft.play, null);
  const offers = worthKeeping(draft, offersOnBand(onlookers, mover.uuid, other.uuid, from, to));
  keep(draft, replyUnasked(draft, reacting, offers));
  postBlows(draft, reacting.blows, draft.card?.parent.id ?? draft.id);
}

/** Offers what a walk sets off. It has no card, so one is made if anyone is asked, which only they and the GMs see. */
export function provokeByWalk(
  draft: Draft,
  token: TokenDocument.Implementation,
  mover: Creature,
  path: Waypoint[],
): void {
  const { play, data } = draft;
  const onlookers = onlookersOf(play, draft.outlook, mover);
  const found = offersOnWalk(onlookers, mover.uuid, cellsWalked(onlookers.field, token, path));
  const reacting = new Reacting(play, null);
  const isOpen = (offer: Offer) =>
    waysOpen(play, offer, null, [...promisedFor(play, offer), ...reacting.promisedBy(offer.who)]).length > 0;
  const open = replyUnasked(draft, reacting, found).filter(isOpen);
  // A suggested turn takes these with it when it is undone, but is not undone with them.
  const cause = data.turn ?? "";
  postBlows(draft, reacting.blows, cause);
  if (open.length === 0) return;
  const { name } = castMemberOf(mover, draft.outlook);
  draft.tell(mover, { title: { key: "Reaction.moved", data: { name } }, rule: "reactions" });
  Object.assign(data, { turn: "", roller: "" });
  Object.assign(draft.patch, { cause });
  const told = game.users.filter((user) => open.some(({ who }) => owns(user, actorOf(who))));
  draft.audience = { whisper: told.map(({ id }) => id), blind: false };
  keep(draft, open);
}

/** Takes an offer of the draft's card in one of its ways, or with none declines it. Gives the attack as that leaves it. */
export function reply(draft: Draft, index: number, chosen: number | null, attack: Attack | null): Attack | null {
  const { card, play, offers } = draft;
  const offer = offers[index] ?? refuse("Request.malformed");
  if (!card || card.offers[index]?.reply) refuse("Request.answered");
  if (offer.reply) refuse("Attack.notAvailable");
  const way: Way | undefined = chosen === null ? undefined : offer.ways[chosen];
  const { ways = [] } = offersOn(card, offers, play, attack).find((open) => open.index === index) ?? {};
  if (chosen !== null && !ways.some((open) => same(open, way))) refuse("Attack.notAvailable");
  const reacting = new Reacting(play, attack);
  draft.offers = offers.with(index, reacting.reply(offer, way));
  if (offer.occasion === "move")
    play.note?.(offer.who, { key: way ? "Reaction.took" : "Reaction.passed", secret: true });
  postBlows(draft, reacting.blows, card.parent.id ?? "", draft.sender.id);
  return reacting.attack;
}
