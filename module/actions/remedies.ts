import * as read from "../commit/readers.ts";
import { refuse } from "../commit/refusal.ts";
import { procedure } from "../commit/requests.ts";
import { CONDITION_ICONS } from "../data/conditions.ts";
import { treat } from "../fight/remedies.ts";
import { VISIBILITIES } from "../foundry/visibility.ts";
import { keysOf } from "../rules/arithmetic.ts";
import { CONDITIONS } from "../rules/conditions.ts";
import { REMEDIES } from "../rules/ticks.ts";
import { withoutConditions } from "../rules/vitals.ts";

/** The actor spends an action or a move to end a condition of the patient, who may be itself. */
export const remedy = procedure(
  "remedy",
  {
    actor: read.ownActor,
    patient: read.anyActor,
    condition: read.oneOf(keysOf(REMEDIES)),
    visibility: read.oneOf(VISIBILITIES),
  },
  {
    alone: true,
    run({ actor, patient, condition, visibility }, draft) {
      if (patient !== actor && !REMEDIES[condition].byOthers) refuse("Remedy.ownOnly");
      if (!draft.vitals(patient).conditions[condition]) refuse("Remedy.over");
      const report = {
        title: { key: `Remedy.${condition}` },
        img: CONDITION_ICONS[condition],
        rule: CONDITIONS[condition].rule,
      };
      draft.tell(actor, report, visibility);
      return draft.run(treat(draft.play, actor.uuid, patient.uuid, condition));
    },
  },
);

/** Puts out the fire of a creature that was made wet past the committer, as from the token's HUD. */
export const douse = procedure(
  "douse",
  { actor: read.ownActor },
  {
    alone: true,
    run: ({ actor }, draft) =>
      draft.update(actor, (vitals) => (vitals.conditions.wet ? withoutConditions(vitals, "onFire") : vitals)),
  },
);
