import type { Draft } from "../commit/draft.ts";
import * as read from "../commit/readers.ts";
import { refuse } from "../commit/refusal.ts";
import { procedure } from "../commit/requests.ts";
import { CONDITION_ICONS } from "../data/conditions.ts";
import { creature, isCreature } from "../data/creature.ts";
import { actorOf } from "../foundry/lookup.ts";
import { attributeTerm } from "../foundry/names.ts";
import { ruleset, switches } from "../foundry/settings.ts";
import { VISIBILITIES } from "../foundry/visibility.ts";
import { keysOf } from "../rules/arithmetic.ts";
import { checkFormula, winsOpposed } from "../rules/checks.ts";
import { CONDITIONS, isHelpless } from "../rules/conditions.ts";
import { REMEDIES } from "../rules/ticks.ts";
import { effortAttribute, spendTurn } from "../rules/turn.ts";
import { payEffort, withoutConditions } from "../rules/vitals.ts";
import { attemptAgainst, checkOf } from "./checks.ts";

async function strain(draft: Draft, actor: Actor.Implementation, other: Actor.Implementation): Promise<number> {
  const attempt = attemptAgainst(actor, "strength", other);
  const roll = await draft.roll(checkFormula(checkOf(attempt)));
  const terms = { attribute: attributeTerm(attempt.attribute) };
  draft.note(actor, {
    key: "Check.title",
    terms,
    value: roll.total,
    roll,
    modifiers: attempt.modifiers,
    rule: "checks",
  });
  return roll.total;
}

/** Opposed strength against the holder. With no one able to hold on, there is nothing to roll. */
async function breaksFree(draft: Draft, actor: Actor.Implementation): Promise<boolean> {
  const holder = actorOf(draft.vitals(actor).conditions.grappled?.source ?? "");
  const held = isCreature(holder) && !isHelpless(draft.vitals(holder).conditions);
  const free = !held || winsOpposed(await strain(draft, actor, holder), await strain(draft, holder, actor));
  if (!held || !free) draft.note(actor, { key: held ? "Remedy.stillHeld" : "Remedy.unheld" });
  return free;
}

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
    async run({ actor, patient, condition, visibility }, draft) {
      const { expense, byOthers } = REMEDIES[condition];
      if (patient !== actor && !byOthers) refuse("Remedy.ownOnly");
      if (!draft.vitals(patient).conditions[condition]) refuse("Remedy.over");
      const report = {
        title: { key: `Remedy.${condition}` },
        img: CONDITION_ICONS[condition],
        rule: CONDITIONS[condition].rule,
      };
      draft.tell(actor, report, visibility);
      draft.update(actor, (vitals) => ({ ...vitals, turn: spendTurn(vitals.turn, expense) }));
      if (expense === "move" && switches().effort) {
        const score = creature(actor).score(effortAttribute(ruleset(), "move"));
        draft.update(actor, (vitals) => payEffort(vitals, "move", score));
      }
      if (condition !== "grappled" || (await breaksFree(draft, actor)))
        draft.update(patient, (vitals) => withoutConditions(vitals, condition));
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
