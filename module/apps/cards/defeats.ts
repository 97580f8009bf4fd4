import { decideDefeat, tryToRise } from "../../actions/defeat.ts";
import { mayRise, VICTOR_CHOICES, type CardModel } from "../../data/cards/card.ts";
import { isCreature } from "../../data/creature.ts";
import { isBelonging } from "../../data/items/models.ts";
import { vitalsOf } from "../../data/vitals.ts";
import { t } from "../../foundry/i18n.ts";
import { actorOf, owns, selectedActors } from "../../foundry/lookup.ts";
import { isOneOf } from "../../rules/arithmetic.ts";
import { isDown } from "../../rules/defeat.ts";
import type { Answers } from "../dialogs/answers.ts";
import { ask } from "../dialogs/prompt.ts";
import { faceOf } from "../secrets.ts";
import type { CardAction } from "./view.ts";

/** The context of the `defeats` partial: who fell, and the buttons that this viewer has over them. */
export function defeatsView(card: CardModel) {
  return (card.undone ? [] : card.defeats).map((defeat, index) => {
    const fallen = actorOf(defeat.fallen);
    const down = isCreature(fallen) && isDown(vitalsOf(fallen));
    return {
      index,
      text: t(`Defeat.told.${defeat.choice || "fell"}`, {
        name: faceOf(card.cast.find(({ uuid }) => uuid === defeat.fallen)).name,
      }),
      choices: down && !defeat.choice && owns(game.user, actorOf(defeat.victor)) && VICTOR_CHOICES,
      mayRise: down && mayRise(defeat) && fallen.isOwner,
    };
  });
}

/** The id of the item to take, or blank for money. */
function askLoot(fallen: Actor.Implementation): Promise<string | null> {
  const items = fallen.items.filter(({ system }) => isBelonging(system));
  const evaluate = (answers: Answers) => ({
    view: { items },
    result: answers.text("loot"),
    confirm: t("Defeat.choice.rob"),
  });
  return ask({ title: t("Defeat.choice.rob"), name: "loot", fixed: true, width: 320, evaluate }, items.length === 0);
}

export const DEFEAT_ACTIONS: Record<string, CardAction<CardModel>> = {
  async decide(card, { dataset: { index, choice } }) {
    const fallen = actorOf(card.defeats[Number(index)]?.fallen ?? "");
    const item = choice === "rob" && fallen ? await askLoot(fallen) : "";
    const claimant = selectedActors().find((actor) => actor !== fallen) ?? null;
    if (item !== null && isOneOf(VICTOR_CHOICES, choice))
      await decideDefeat({ card, index: Number(index), choice, item, claimant });
  },
  rise: (card, { dataset }) => tryToRise({ card, index: Number(dataset.index) }),
};
