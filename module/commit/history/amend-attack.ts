import type { AttackCard } from "../../data/cards/attack.ts";
import type { CardModel, Note } from "../../data/cards/card.ts";
import { DiceTape } from "../../dice/tape.ts";
import type { Amendment } from "../../fight/amendment.ts";
import { amendedAttack, playAgain, type Before } from "../../fight/attack/amend.ts";
import { SCALES } from "../../fight/attack/damage.ts";
import type { Instructions } from "../../fight/attack/resolve.ts";
import type { Attack, Declaration } from "../../fight/attack/shape.ts";
import { formulaOf, rollWith, runStep, type Rolled, type Throw } from "../../fight/dice.ts";
import { withKeptDice } from "../../fight/kept-dice.ts";
import { follows, type Offer } from "../../fight/reactions/offer.ts";
import { keysOf } from "../../rules/arithmetic.ts";
import { isDefenceless } from "../../rules/conditions.ts";
import { attackOn } from "../../table/attacks.ts";
import { provokedBy } from "../../table/reactions.ts";
import { Draft } from "../draft.ts";
import { redo } from "./redo.ts";
import { lostIn, type Lost, type Rewriting } from "./rewrite.ts";

/** These tell of a choice, and the choices stand. */
const STANDING_NOTES = [
  "Step.waived",
  "Step.short",
  "Step.unpaid",
  "Reaction.guards",
  "Reaction.guarded",
  "Reaction.helps",
  "Reaction.helped",
];

function scalesIn(notes: Note[]): Before["scales"] {
  return notes.flatMap(({ key, about }) =>
    keysOf(SCALES).flatMap((scale): Before["scales"] => (key === `Attack.scale.${scale}` ? [[about, scale]] : [])),
  );
}

/** A shot that had nothing to spend takes nothing from what has been bought since. */
function asPaid({ declared, progress, played }: AttackCard): Declaration["price"] {
  const { price } = declared;
  const changes = played.flatMap(({ parts }) => parts.flatMap((part) => part.changes));
  const spent = changes.some((change) => change.kind === "quantity" && change.item === price?.spends);
  return price && !spent && progress.stage !== "defence" ? { ...price, spends: "" } : price;
}

/** The blows that answered what an attack no longer comes to. Their offers stand again, should it be amended back. */
function withdrawBlows(card: AttackCard, { progress }: Attack, draft: Draft, then: Draft): CardModel[] {
  const isBaseless = ({ occasion, reply, who, target, ways }: Offer) => {
    const { conditions = {} } = then.play.find(who)?.vitals ?? {};
    const stands = ways.every((way) => follows(way, progress.fates[target])) && !isDefenceless(conditions);
    return occasion === "after" && reply === "taken" && !stands;
  };
  const baseless = draft.offers.filter(isBaseless);
  if (baseless.length === 0) return [];
  draft.offers = draft.offers.map((offer) => (baseless.includes(offer) ? { ...offer, reply: "" } : offer));
  return provokedBy([card]).filter((blow) => baseless.some(({ who }) => who === blow.cast[0]?.uuid));
}

/** Plays an attack again as it is amended. With `supposed`, that gives the dice that it never had. */
export function amendAttack(
  card: AttackCard,
  amendment: Amendment,
  draft: Draft,
  instructions: Instructions,
  supposed?: (asked: Throw) => Rolled,
): Promise<Rewriting> {
  const { notes, progress } = card.vouched;
  const gone = card.cast.flatMap((_, place) => (card.actor(place) ? [] : place));
  const attack = amendedAttack(attackOn(card, progress), notes, amendment, gone);
  attack.declared = { ...attack.declared, price: asPaid(card) };
  // What it has to ask anew must not lapse at once.
  if (card.fight && !game.combats.has(card.fight)) draft.write(card, { reopened: true });
  draft.write(card, { declared: attack.declared });
  return redo(draft, card, async (then) => {
    then.data.notes = [];
    then.keptDice = attack.progress.kept ?? [];
    const step = playAgain(then.play, attack, { progress, scales: scalesIn(notes) }, instructions);
    if (supposed) runStep(withKeptDice(step, then.keptDice), supposed);
    else await then.run(step);
    const stands = ({ key, commit, about }: Note) => commit || STANDING_NOTES.includes(key) || gone.includes(about);
    then.data.notes.push(...notes.filter(stands));
    return { progress: attack.progress, provoked: withdrawBlows(card, attack, draft, then) };
  });
}

/** The dice that are best for one side: the highest faces for it, and the lowest for the other. */
function favouring(side: "attacker" | "defender", asked: Throw): Rolled {
  const high = (side === "attacker") === (asked.about === "" || asked.name === "duration" || asked.name === "fall");
  // A 1 would add dice without end.
  const lowest = asked.twist === "x1" ? 2 : 1;
  return { ...rollWith((faces) => (high ? faces : lowest), asked), formula: formulaOf(asked) };
}

/** The later cards that an amendment would take with it. That is `sure` unless it needs new dice. */
export async function lostByAmending(
  card: AttackCard,
  amendment: Amendment,
  instructions: Instructions,
): Promise<{ lost: Lost[]; sure: boolean }> {
  const supposed: Throw[] = [];
  const lostFor = async (side: "attacker" | "defender") => {
    const draft = new Draft(foundry.utils.randomID(), game.user, new DiceTape());
    const roll = (asked: Throw) => (supposed.push(asked), favouring(side, asked));
    draft.open(card);
    return lostIn(await amendAttack(card, amendment, draft, instructions, roll));
  };
  const lost = await lostFor("attacker");
  if (supposed.length === 0) return { lost, sure: true };
  const others = (await lostFor("defender")).filter((other) => lost.every((one) => one.card !== other.card));
  return { lost: [...lost, ...others], sure: false };
}
