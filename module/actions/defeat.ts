import type { Draft } from "../commit/draft.ts";
import * as read from "../commit/readers.ts";
import { refuse } from "../commit/refusal.ts";
import { procedure } from "../commit/requests.ts";
import { CardModel, mayRise, VICTOR_CHOICES, type Defeat } from "../data/cards/card.ts";
import { isBelonging } from "../data/items/models.ts";
import { actorOf } from "../foundry/lookup.ts";
import { ruleset, switches } from "../foundry/settings.ts";
import { difficultyOf, isSuccess } from "../rules/checks.ts";
import { isDown, rise, ROBBERY_DICE } from "../rules/defeat.ts";
import { die } from "../rules/harm.ts";
import { addToCounter } from "../rules/vitals.ts";
import { attemptOf, draftCheck } from "./checks.ts";

function defeatAt(draft: Draft, index: number): { defeat: Defeat; fallen: Actor.Implementation } {
  const defeat = draft.data.defeats[index] ?? refuse("Request.malformed");
  const fallen = read.anyActor(defeat.fallen, draft.sender);
  if (!isDown(draft.vitals(fallen))) refuse("Defeat.notDown");
  return { defeat, fallen };
}

async function robMoney(draft: Draft, victor: Actor.Implementation, fallen: Actor.Implementation): Promise<void> {
  const roll = await draft.roll(ROBBERY_DICE);
  const taken = Math.min(roll.total, draft.vitals(fallen).money);
  draft.note(victor, { key: "Defeat.robbed", value: taken, roll });
  draft.update(fallen, (vitals) => addToCounter(vitals, "money", -taken));
  draft.update(victor, (vitals) => addToCounter(vitals, "money", taken));
}

/** One piece changes hands, even from a stack. */
function robItem(draft: Draft, victor: Actor.Implementation, fallen: Actor.Implementation, id: string): void {
  const model = fallen.items.get(id)?.system;
  if (!isBelonging(model)) refuse("Request.itemGone");
  const { quantity, parent: item } = model;
  const loot = item.toObject();
  Object.assign(loot.system, { quantity: 1, equipped: false });
  draft.change(victor, { kind: "possession", item: foundry.utils.randomID(), from: null, to: loot });
  if (quantity > 1)
    draft.change(fallen, { kind: "quantity", item: id, name: item.name, from: quantity, to: quantity - 1 });
  else draft.change(fallen, { kind: "possession", item: id, from: item.toObject(), to: null });
}

/** The victor's choice. Where nobody dealt the last blow, the GM makes it, and may name a victor in `claimant`. */
export const decideDefeat = procedure(
  "decideDefeat",
  {
    card: read.card(CardModel),
    index: read.integer(0),
    choice: read.oneOf(VICTOR_CHOICES),
    item: read.text,
    claimant: read.orNull(read.ownActor),
  },
  {
    async run({ card, index, choice, item, claimant }, draft) {
      if (draft.data.defeats[index]?.choice) refuse("Request.answered");
      const { defeat, fallen } = defeatAt(draft, index);
      if (!draft.sender.isGM) read.requireOwner(draft.sender, actorOf(defeat.victor));
      const victor = actorOf(defeat.victor) ?? (claimant === fallen ? null : claimant);

      if (choice === "kill") draft.update(fallen, (vitals) => addToCounter(die(vitals), "courage", -1));
      if (choice === "mercy" && victor) draft.update(victor, (vitals) => addToCounter(vitals, "courage", 1));
      if (choice === "rob") {
        if (!victor) refuse("Defeat.noVictor");
        if (item) robItem(draft, victor, fallen, item);
        else await robMoney(draft, victor, fallen);
      }
      defeat.choice = choice;
      draft.write(card, { defeats: draft.data.defeats });
    },
  },
);

/** The one try to get up that robbery or mercy allows. */
export const tryToRise = procedure(
  "rise",
  { card: read.card(CardModel), index: read.integer(0) },
  {
    async run({ card, index }, draft) {
      if (draft.data.defeats[index]?.tried) refuse("Request.answered");
      const { defeat, fallen } = defeatAt(draft, index);
      read.requireOwner(draft.sender, fallen);
      if (!mayRise(defeat)) refuse("Attack.notAvailable");
      const difficulty = difficultyOf(ruleset().mode, "veryHard");
      const outcome = await draftCheck(draft, attemptOf(fallen, "will"), difficulty, {
        key: "Defeat.riseCheck",
        rule: "defeat",
      });
      if (isSuccess(outcome)) draft.update(fallen, (vitals) => rise(vitals, switches()));
      defeat.tried = true;
      draft.write(card, { defeats: draft.data.defeats });
    },
  },
);
