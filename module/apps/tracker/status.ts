import { effortsOf } from "../../actions/turn.ts";
import { conditionsOf } from "../../data/conditions.ts";
import { isCreature } from "../../data/creature.ts";
import { vitalsAt } from "../../data/vitals.ts";
import { t } from "../../foundry/i18n.ts";
import { combatantOf, momentOf, selectedActors } from "../../foundry/lookup.ts";
import { effortName } from "../../foundry/names.ts";
import { ruleset } from "../../foundry/settings.ts";
import { pointingAt } from "../../foundry/whereabouts.ts";
import { isHelpless } from "../../rules/conditions.ts";
import { REMEDIES } from "../../rules/ticks.ts";
import { turnLeft } from "../../rules/turn.ts";
import { conditionChips } from "../conditions.ts";
import { knownOf } from "../secrets.ts";

const ICONS = {
  actions: "hand-fist",
  moves: "shoe-prints",
  move: "person-running",
  dodge: "wind",
  resist: "shield-halved",
};

/** Who would end a creature's condition for this user: itself, or their own creature if it is targeted or cannot. */
export function helperFor(patient: Actor.Implementation): Actor.Implementation | null {
  const able = (actor?: Actor.Implementation | null) =>
    isCreature(actor) && actor.isOwner && !isHelpless(conditionsOf(actor));
  const targeted = [...game.user.targets].some(({ actor }) => actor === patient);
  if (able(patient) && !targeted) return patient;
  // The GM owns the patient's enemies too, and one of them may be up.
  const { combatant, turns = [] } = combatantOf(patient)?.parent ?? {};
  const fighting = game.user.isGM ? [] : turns.map(({ actor }) => actor);
  const acting = targeted || combatant?.actor?.type === patient.type ? combatant?.actor : null;
  return [acting, ...selectedActors(), ...fighting].find(able) ?? (patient.isOwner ? patient : null);
}

/** The context of the strip under a combatant's name. */
export function statusOf(actor: Actor.Implementation, combatant = combatantOf(actor)) {
  const { turn, life, conditions } = vitalsAt(actor, momentOf(actor, combatant ? pointingAt(combatant) : undefined));
  const { masked, numbers: known } = knownOf(combatant ?? actor);
  const counting = !masked && Boolean(turn.combat) && !isHelpless(conditions);
  const left = turnLeft(turn, ruleset().turn);
  const count = (part: keyof typeof ICONS, value: number, label: string) => ({ part, value, label, icon: ICONS[part] });
  const free = (known ? effortsOf(actor, turn) : []).map(({ key, left: value }) =>
    count(key, value, t("Tracker.free", { name: effortName(key), value })),
  );
  const spendable = (["actions", "moves"] as const).map((part) =>
    count(part, left[part], t(`Tracker.${part}`, { value: left[part] })),
  );
  return {
    owner: actor.isOwner,
    life: known && { ...life, share: life.value / life.max },
    counts: counting && spendable,
    free: counting && free,
    mayClimb: counting && actor.isOwner && combatant?.parent?.combatant?.actor === actor,
    mayGrant: counting && game.user.isGM,
    conditions: (known ? conditionChips(actor) : []).map(({ remedy, ...chip }) => ({
      ...chip,
      remedy: remedy && (actor.isOwner || REMEDIES[remedy].byOthers) && remedy,
    })),
  };
}
