import { AttackCard } from "../../data/cards/attack.ts";
import type { CardModel } from "../../data/cards/card.ts";
import { t } from "../../foundry/i18n.ts";
import { amendablesOf, barToAmending, type Amendable } from "../../table/amendable.ts";
import { phrase } from "./notes.ts";
import type { Sight } from "./sight.ts";

/** The place of the one that a roll is listed under: its target on an attack, and otherwise its roller. */
export function placeAimedAt(card: CardModel, { target, place }: Amendable): number {
  return card instanceof AttackCard ? (card.declared.aims[target]?.place ?? -1) : place;
}

/** Dice that were rolled only for a hidden creature are no dice to this viewer. */
export function isTold(card: CardModel, roll: Amendable, cast: Sight["cast"]): boolean {
  if (placeAimedAt(card, roll) < 0 || (roll.side !== "attack" && roll.side !== "damage")) return true;
  return cast.some(({ notes }) => notes.some(({ key }) => key === `Step.${roll.side}`));
}

/** An attack that met only blocks was never rolled, and no amendment will have it rolled. */
function isMoot(card: CardModel, roll: Amendable, cast: Sight["cast"]): boolean {
  const answered = card instanceof AttackCard && card.progress.stage !== "defence";
  return answered && roll.side === "attack" && !isTold(card, roll, cast);
}

/** The rolls that this viewer sees and may amend. */
export function amendablesFor(card: CardModel, { readable, cast }: Sight): Amendable[] {
  return amendablesOf(card).filter(
    (roll) =>
      (cast[roll.place]?.rolls ?? readable) &&
      !cast[placeAimedAt(card, roll)]?.masked &&
      !isMoot(card, roll, cast) &&
      barToAmending(card, roll, game.user) === null,
  );
}

/** Who changed what. Of a creature whose numbers the viewer may not know, only that its roll was changed. */
export function amendmentLines(card: CardModel, { readable, cast }: Sight) {
  return card.amendments.flatMap(({ user, place, roll, change, open }) => {
    const seen = card instanceof AttackCard && !card.declared.check ? undefined : cast[place];
    if (!(seen?.rolls ?? readable)) return [];
    const told = open || (seen?.numbers ?? true) ? change : { key: "Amend.did.something" };
    const name = phrase({ key: roll });
    return {
      roll: seen && cast.length > 1 ? t("Amend.whose", { roll: name, name: seen.name }) : name,
      text: phrase({ ...told, data: { ...told.data, user } }),
    };
  });
}
