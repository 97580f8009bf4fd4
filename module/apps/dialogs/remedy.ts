import { remedy } from "../../actions/remedies.ts";
import { chosenVisibility } from "../../foundry/visibility.ts";
import { isOneOf, keysOf } from "../../rules/arithmetic.ts";
import { REMEDIES } from "../../rules/ticks.ts";
import { confirmAnyway } from "./prompt.ts";
import { turnWarnings } from "./turn-warnings.ts";

export async function promptRemedy(actor: Actor.Implementation, condition: unknown, patient = actor): Promise<void> {
  const known = keysOf(REMEDIES);
  if (!isOneOf(known, condition)) throw new RangeError(`The conditions with a remedy are ${known.join(", ")}`);
  if (await confirmAnyway(turnWarnings(actor, REMEDIES[condition].expense)))
    await remedy({ actor, patient, condition, visibility: chosenVisibility() });
}
