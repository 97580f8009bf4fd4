import * as read from "../commit/readers.ts";
import { refuse } from "../commit/refusal.ts";
import { procedure } from "../commit/requests.ts";
import { creature } from "../data/creature.ts";
import { attributeTerm } from "../foundry/names.ts";
import { ruleset } from "../foundry/settings.ts";
import { VISIBILITIES } from "../foundry/visibility.ts";
import { isOneOf, keysOf } from "../rules/arithmetic.ts";
import { ATTRIBUTES, modifierOf } from "../rules/attributes.ts";
import { dicePool } from "../rules/dice.ts";
import { purchaseProblem, PURCHASES } from "../rules/motivation.ts";
import { PERSISTENCES, SPENT_POOLS, type SpentPool } from "../rules/persistence.ts";
import { shownAttribute } from "../rules/rulesets.ts";

/** `favoured` is the pool that takes the attribute's modifier. */
export const persistWith = procedure(
  "persist",
  {
    actor: read.ownActor,
    kind: read.oneOf(keysOf(PERSISTENCES)),
    attribute: read.oneOf(ATTRIBUTES),
    favoured: read.oneOf(SPENT_POOLS),
    visibility: read.oneOf(VISIBILITIES),
  },
  {
    alone: true,
    async run({ actor, kind, attribute, favoured, visibility }, draft) {
      const { pools, dice, attributes } = PERSISTENCES[kind];
      if (!isOneOf(attributes, attribute) || !isOneOf(pools, favoured)) refuse("Request.malformed");
      if (draft.vitals(actor).conditions.dead) refuse("Sleep.dead");
      const title = { key: "Persistence.card", terms: { kind: `Persistence.kind.${kind}` } };
      draft.tell(actor, { title, img: "systems/escala/icons/muscle-up.svg", rule: "persistence" }, visibility);
      const rolled: Partial<Record<SpentPool, number>> = {};
      for (const pool of pools) {
        const adds = pool === favoured;
        const roll = await draft.roll(dicePool(dice, 6, adds ? modifierOf(creature(actor).score(attribute)) : 0));
        const terms = { pool: `Pool.${pool}`, attribute: attributeTerm(shownAttribute(ruleset(), attribute)) };
        const key = adds ? "Persistence.rolledWith" : "Persistence.rolled";
        draft.note(actor, { key, terms, roll, value: Math.max(0, roll.total), tone: "good" });
        rolled[pool] = roll.total;
      }
      draft.apply(actor, { kind: "persist", rolled });
    },
  },
);

export const spendMotivation = procedure(
  "spendMotivation",
  { actor: read.ownActor, purchase: read.oneOf(keysOf(PURCHASES)) },
  {
    alone: true,
    run({ actor, purchase }, draft) {
      const problem = purchaseProblem(draft.vitals(actor), purchase);
      if (problem) refuse(`Motivation.${problem}`);
      const img = "systems/escala/icons/sunrise.svg";
      draft.tell(actor, { title: { key: `Counter.${purchase}` }, img, rule: "motivation" });
      draft.apply(actor, { kind: "buy", purchase });
    },
  },
);

/** The GM's call that someone who has fainted comes round. */
export const wakeUp = procedure(
  "wakeUp",
  { actor: read.ownActor },
  {
    run({ actor }, draft) {
      if (!draft.sender.isGM) refuse("Request.gmOnly");
      const { life, conditions } = draft.vitals(actor);
      if (life.value > 0 || conditions.dead) refuse("Mortality.notFainted");
      draft.tell(actor, { title: { key: "Mortality.woke" }, rule: "mortality" });
      draft.apply(actor, { kind: "wake" });
    },
  },
);
