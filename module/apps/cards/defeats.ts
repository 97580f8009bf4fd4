import { decideDefeat, tryToRise } from "../../actions/defeat.ts";
import { mayUndo } from "../../commit/history/undoing.ts";
import type { CardModel } from "../../data/cards/card.ts";
import { isCreature } from "../../data/creature.ts";
import { isBelonging } from "../../data/items/models.ts";
import { vitalsOf } from "../../data/vitals.ts";
import type { Defeat } from "../../fight/defeat.ts";
import { VICTOR_CHOICES } from "../../fight/events.ts";
import { t } from "../../foundry/i18n.ts";
import { actorOf } from "../../foundry/lookup.ts";
import { isOneOf } from "../../rules/arithmetic.ts";
import { isDown } from "../../rules/defeat.ts";
import { creaturesNear } from "../../table/separation.ts";
import { withToken } from "../../table/targets.ts";
import type { Answers } from "../dialogs/answers.ts";
import { ask } from "../dialogs/prompt.ts";
import { knownOf } from "../secrets.ts";
import type { Sight } from "./sight.ts";
import type { CardAction } from "./view.ts";

/** The context of the `defeats` partial: who fell, and the buttons that this viewer has over them. */
export function defeatsView(card: CardModel, { defeats, readable }: Sight) {
  const told = defeats.map(({ index, name, choice, decides, rises, fallen, commits }) => {
    const actor = actorOf(fallen);
    const down = isCreature(actor) && isDown(vitalsOf(actor));
    return {
      index,
      text: t(`Defeat.told.${choice || "fell"}`, { name }),
      choices: down && decides && VICTOR_CHOICES,
      mayRise: down && rises,
      mayUndo: commits?.length && (readable || game.user.isGM) && mayUndo({ card, defeat: index }, game.user),
    };
  });
  const next = told.find(({ choices, mayRise }) => choices || mayRise);
  return told.map((defeat) => ({ ...defeat, next: defeat === next }));
}

/** Those who could claim a victory that nobody dealt, the other side first. */
function claimantsOver(fallen: Actor.Implementation): Actor.Implementation[] {
  const near = creaturesNear(withToken(fallen)).map(({ actor }) => actor);
  const party = game.actors.filter((actor) => actor.type === "character" && actor !== fallen);
  const standing = [...new Set(near.length > 0 ? near : party)].filter((actor) => !isDown(vitalsOf(actor)));
  return standing.toSorted((a, b) => Number(a.type === fallen.type) - Number(b.type === fallen.type));
}

/** Asks what is taken, blank being money, and who is the victor where the card names none. */
function askSpoils({ victor }: Defeat, fallen: Actor.Implementation, choice: "rob" | "mercy") {
  const items = choice === "rob" ? fallen.items.filter(({ system }) => isBelonging(system)) : [];
  const claimants = actorOf(victor) ? [] : claimantsOver(fallen);
  const evaluate = (answers: Answers) => {
    const claimant = claimants.find(({ uuid }) => uuid === answers.text("claimant")) ?? null;
    const unnamed = choice === "rob" && claimants.length > 0 && !claimant;
    return {
      view: { items, claimants: claimants.map((actor) => ({ uuid: actor.uuid, name: knownOf(actor).name })) },
      result: unnamed ? null : { item: answers.text("loot"), claimant },
      status: unnamed ? t("Victor.pick") : "",
      confirm: t(`Defeat.choice.${choice}`),
    };
  };
  const question = { title: t(`Defeat.choice.${choice}`), name: "loot", fixed: true, width: 320, evaluate };
  return ask(question, items.length + claimants.length === 0);
}

export const DEFEAT_ACTIONS: Record<string, CardAction<CardModel>> = {
  async decide(card, { dataset: { index, choice } }) {
    const defeat = card.defeats[Number(index)];
    const fallen = actorOf(defeat?.fallen ?? "");
    const asks = defeat && fallen && (choice === "rob" || choice === "mercy");
    const spoils = asks ? await askSpoils(defeat, fallen, choice) : { item: "", claimant: null };
    if (spoils && isOneOf(VICTOR_CHOICES, choice))
      await decideDefeat({ card, index: Number(index), choice, ...spoils });
  },
  rise: (card, { dataset }) => tryToRise({ card, index: Number(dataset.index) }),
};
