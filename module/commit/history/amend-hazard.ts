import type { Note } from "../../data/cards/card.ts";
import type { RequestCard } from "../../data/cards/request.ts";
import { throwIn } from "../../fight/attack/amend.ts";
import { meetHazard, type Hazard } from "../../fight/hazards.ts";
import { keptDice } from "../../fight/kept-dice.ts";
import type { Outcome } from "../../rules/checks.ts";
import type { Draft } from "../draft.ts";
import { redo } from "./redo.ts";

/** One of the cast meets a hazard again, with another outcome and the dice that it had. The others' parts stand. */
export async function amendHazard(
  card: RequestCard,
  hazard: Hazard,
  place: number,
  outcome: Outcome,
  draft: Draft,
): Promise<void> {
  const id = card.actor(place)?.uuid;
  if (!id) return;
  const { notes } = draft.data;
  const check = notes.find(({ about }) => about === place);
  const followed = (note: Note) => note.about === place && note !== check && !note.commit;
  const again = async (then: Draft) => {
    then.data.notes = notes.filter((note) => !followed(note));
    then.keptDice = notes
      .filter(followed)
      .flatMap((note) => (note.roll ? keptDice(throwIn(note) ?? "damage", id, note.roll) : []));
    await then.run(meetHazard(then.play, id, hazard, outcome));
    return {};
  };
  await redo(draft, card, again, id);
}
