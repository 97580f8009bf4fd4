import { remedy } from "../../actions/remedies.ts";
import { creature } from "../../data/creature.ts";
import { t } from "../../foundry/i18n.ts";
import { chosenVisibility } from "../../foundry/visibility.ts";
import { isOneOf, keysOf } from "../../rules/arithmetic.ts";
import { attackRange, standing } from "../../rules/reach.ts";
import { REMEDIES } from "../../rules/ticks.ts";
import { separationBetween } from "../../table/separation.ts";
import { withToken } from "../../table/targets.ts";
import { confirmAnyway, type Warning } from "./prompt.ts";
import { turnWarnings } from "./turn-warnings.ts";

/** Helping someone takes being within an arm's reach of them. */
function reachWarnings(helper: Actor.Implementation, patient: Actor.Implementation): Warning[] {
  const separation = helper !== patient && separationBetween(withToken(helper), withToken(patient));
  if (!separation) return [];
  const range = attackRange(creature(helper).body, { key: "melee" });
  const { reachable, verdict, amount } = standing(range, separation);
  if (reachable) return [];
  const where = t(`Standing.${verdict}`, { amount, reach: range.metres });
  const data = { name: helper.name, patient: patient.name, standing: where };
  return [{ text: t("Remedy.far", data), rule: "reach" }];
}

export async function promptRemedy(actor: Actor.Implementation, condition: unknown, patient = actor): Promise<void> {
  const known = keysOf(REMEDIES);
  if (!isOneOf(known, condition)) throw new RangeError(`The conditions with a remedy are ${known.join(", ")}`);
  const { expense, byOthers } = REMEDIES[condition];
  if (await confirmAnyway([...(byOthers ? reachWarnings(actor, patient) : []), ...turnWarnings(actor, expense)]))
    await remedy({ actor, patient, condition, visibility: chosenVisibility() });
}
