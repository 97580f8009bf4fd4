import type { Lost } from "../../commit/history/rewrite.ts";
import { mayUndo, type Undoing } from "../../commit/history/undoing.ts";
import type { Result } from "../../commit/requests.ts";
import type { CardModel } from "../../data/cards/card.ts";
import { bearingOn, undo } from "../../flows/undo.ts";
import { formatList, t } from "../../foundry/i18n.ts";
import { sightOf } from "../cards/sight.ts";
import type { Answers } from "./answers.ts";
import { ask } from "./prompt.ts";

export type TitleOf = (card: CardModel) => string | null;

/** One creature's cards are often alike but for whom they fell on. */
function withTargets(card: CardModel, title: string | null): string | null {
  const { subject, cast } = sightOf(card);
  const others = cast.flatMap((seen) => (seen !== subject && seen.outcome ? seen.name : []));
  return title !== null && others.length > 0 ? `${title} → ${formatList(others)}` : title;
}

/** The names of those that this user knows of. */
export function namesOfLost(lost: Lost[], titleOf: TitleOf): string[] {
  return lost.flatMap(({ card, choice }) => {
    const name = withTargets(card, titleOf(card));
    return name === null ? [] : choice ? t("Undo.choiceOn", { name }) : name;
  });
}

/** Undoes at once, unless later cards rest on this one: then the user first sees which. `titleOf` hides what they may not know. */
export async function promptUndo({ card, defeat = null }: Undoing, titleOf: TitleOf): Promise<Result | undefined> {
  const nameOf = (later: CardModel) => withTargets(later, titleOf(later));
  const bearing = await bearingOn({ card, defeat });
  const lost = namesOfLost(bearing.lost, titleOf);
  const resting = bearing.resting.filter((later) => nameOf(later) !== null);
  const evaluate = (answers: Answers) => {
    const rows = resting.map((later, index) => ({
      name: nameOf(later),
      field: `also${index}`,
      mine: mayUndo({ card: later }, game.user),
    }));
    const also = resting.filter((_, index) => answers.ticked(`also${index}`));
    return { view: { lost, resting: rows }, result: also, confirm: t("Card.undo") };
  };
  const question = { title: t("Undo.title"), name: "undo", fixed: true, width: 380, evaluate };
  const also = await ask(question, lost.length + resting.length === 0);
  return also ? undo({ card, defeat, also }) : undefined;
}
