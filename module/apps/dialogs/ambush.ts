import { ambush } from "../../actions/ambush.ts";
import { isOfParty } from "../../data/combat.ts";
import { creature, isCreature } from "../../data/creature.ts";
import { t } from "../../foundry/i18n.ts";
import { surprisable } from "../../table/ambush.ts";
import type { Answers } from "./answers.ts";
import { ask } from "./prompt.ts";

const SIDES = ["foes", "party"] as const;

/** The GM says which side is caught, and unticks whoever noticed. */
export async function promptAmbush(combat: Combat.Implementation): Promise<void> {
  // Foes that the GM has hidden are lying in wait.
  const lurking = combat.turns.some((seat) => !isOfParty(seat) && (seat.hidden || seat.token?.hidden));
  const evaluate = (answers: Answers) => {
    const side = answers.choice("side", SIDES, lurking ? "party" : "foes");
    const members = surprisable(combat)
      .filter((seat) => isOfParty(seat) === (side === "party"))
      .map(({ id, name, actor }) => {
        const immune = isCreature(actor) && creature(actor).immunities.has("unaware");
        return { id: id ?? "", name, immune, caught: !immune && answers.ticked(`caught${id}`, true) };
      });
    const combatants = members.filter(({ caught }) => caught).map(({ id }) => id);
    const status = members.length === 0 ? "tooLate" : combatants.length === 0 ? "nobody" : "does";
    return {
      view: { sides: SIDES.map((key) => ({ key, chosen: key === side })), members },
      result: combatants.length > 0 ? { combat: combat.id ?? "", combatants } : null,
      confirm: t("Ambush.confirm"),
      status: t(`Ambush.${status}`),
    };
  };
  const order = await ask({ title: t("Ambush.title"), name: "ambush", width: 360, evaluate });
  if (order) await ambush(order);
}
