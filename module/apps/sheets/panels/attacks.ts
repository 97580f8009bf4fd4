import { creature } from "../../../data/creature.ts";
import { t } from "../../../foundry/i18n.ts";
import { attributeName } from "../../../foundry/names.ts";
import { isOneOf, keysOf } from "../../../rules/arithmetic.ts";
import { MANOEUVRES } from "../../../rules/attack.ts";
import { damageDice } from "../../../rules/damage-dice.ts";
import { named } from "../fields.ts";
import type { Panel } from "./panel.ts";

/** What anyone can do without an item. */
export const attacks: Panel = {
  name: "attacks",
  slot: "buttons",
  context(actor) {
    const score = creature(actor).score("strength");
    return {
      dice: damageDice("unarmed", score),
      source: t("Source.dice", { attribute: attributeName("strength"), score }),
      manoeuvres: named(keysOf(MANOEUVRES), "Manoeuvre"),
    };
  },
  actions: {
    attack: (actor, { shiftKey }, { dataset: { kind } }) =>
      isOneOf(["unarmed", ...keysOf(MANOEUVRES)], kind) && actor.attack(kind, { fast: shiftKey }),
    rollInitiative: (actor) => actor.rollInitiative({ createCombatants: true }),
  },
};
