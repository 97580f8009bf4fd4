import type { Draft } from "../commit/draft.ts";
import * as read from "../commit/readers.ts";
import { refuse } from "../commit/refusal.ts";
import { procedure } from "../commit/requests.ts";
import { CardModel } from "../data/cards/card.ts";
import { judge, mayRise, tryRising, type Defeat } from "../fight/defeat.ts";
import type { Step } from "../fight/dice.ts";
import { VICTOR_CHOICES } from "../fight/events.ts";
import { actorOf } from "../foundry/lookup.ts";
import { onDemand } from "../foundry/on-demand.ts";
import { isDown } from "../rules/defeat.ts";

function defeatAt(draft: Draft, index: number): { defeat: Defeat; fallen: Actor.Implementation } {
  const defeat = draft.data.defeats[index] ?? refuse("Request.malformed");
  const fallen = read.anyActor(defeat.fallen, draft.sender);
  if (!isDown(draft.vitals(fallen))) refuse("Defeat.notDown");
  return { defeat, fallen };
}

/** Runs a step about a defeat, as a commit that can be undone apart from the card. */
async function runOver(defeat: Defeat, draft: Draft, step: Step): Promise<void> {
  const told = draft.data.notes.length;
  await draft.run(step);
  for (const note of draft.data.notes.slice(told)) note.commit = draft.id;
  // A choice from before that could be done has no commit here, and a try to rise must not pass for it.
  if (!defeat.choice || defeat.commits?.length) defeat.commits = [...(defeat.commits ?? []), draft.id];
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

      if (choice === "rob" && !victor) refuse("Defeat.noVictor");
      const tookItem = choice === "rob" && item !== "";
      if (tookItem && victor)
        (await onDemand(import("../commit/exchanges.ts"))).draftRobbery(draft, fallen, victor, item);
      await runOver(
        defeat,
        draft,
        judge(draft.play, { fallen: fallen.uuid, victor: victor?.uuid ?? "" }, choice, { tookItem }),
      );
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
      await runOver(defeat, draft, tryRising(draft.play, fallen.uuid));
      defeat.tried = true;
      draft.write(card, { defeats: draft.data.defeats });
    },
  },
);
