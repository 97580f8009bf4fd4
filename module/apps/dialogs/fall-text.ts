import { t } from "../../foundry/i18n.ts";
import { diceFormula } from "../../rules/dice.ts";
import { dropDice } from "../../rules/ledges.ts";

/** What a fall of some metres would do to a body of some height. */
export function fallText(metres: number, height: number): string {
  const dice = dropDice({ metres, height });
  return dice ? t("Fall.hurts", { dice: diceFormula(dice) }) : t("Fall.harmless");
}
