import { isOfParty } from "../../data/combat.ts";
import { conditionsOf } from "../../data/conditions.ts";
import { isCreature } from "../../data/creature.ts";
import { vitalsAt } from "../../data/vitals.ts";
import { t } from "../../foundry/i18n.ts";
import { combatantOf, momentOf, selectedActors } from "../../foundry/lookup.ts";
import { effortName } from "../../foundry/names.ts";
import { ruleset } from "../../foundry/settings.ts";
import { pointingAt } from "../../foundry/whereabouts.ts";
import { isDefeated, isHelpless } from "../../rules/conditions.ts";
import { REMEDIES } from "../../rules/ticks.ts";
import { turnLeft } from "../../rules/turn.ts";
import { effortsOf } from "../../table/efforts.ts";
import { withToken } from "../../table/targets.ts";
import { conditionChips, type ConditionChip } from "../conditions.ts";
import { knownOf } from "../secrets.ts";
import { usesOf } from "../uses.ts";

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
  const { combatant, turns = [] } = combatantOf(patient)?.parent ?? {};
  const up = combatant?.actor;
  // The GM owns the patient's enemies too. One may be up, and so selected, with the patient as its target.
  const enemyUp = game.user.isGM && combatant && isOfParty(combatant) !== isOfParty(withToken(patient));
  const fighting = game.user.isGM ? [] : turns.map(({ actor }) => actor);
  const helpers = [up, ...selectedActors(), ...fighting].filter((actor) => !(enemyUp && actor === up));
  return helpers.find(able) ?? (patient.isOwner ? patient : null);
}

/** Anyone can see that a creature is down, though not how near it is to death. */
function plainToSee(actor: Actor.Implementation): ConditionChip[] {
  const down = conditionChips(actor).filter(({ key }) => isDefeated({ [key]: {} }));
  return down.map(({ key, name, img }) => ({ key, name, img, detail: "" }));
}

/** How a row stands to the user. */
export interface Standpoint {
  /** They act from it. */
  acting: boolean;
  /** They have it as a target. Null where they have nobody to aim with. */
  aimed: boolean | null;
}

/** The context of the strip under a combatant's name. */
export function statusOf(
  actor: Actor.Implementation,
  combatant: Combatant.Implementation,
  { acting, aimed }: Standpoint,
) {
  const vitals = vitalsAt(actor, momentOf(actor, pointingAt(combatant)));
  const { turn, life, conditions } = vitals;
  const { masked, name, numbers: known } = knownOf(combatant);
  const counting = !masked && Boolean(turn.combat) && !isHelpless(conditions);
  const left = turnLeft(turn, ruleset().turn);
  const count = (part: keyof typeof ICONS, value: number, label: string) => ({ part, value, label, icon: ICONS[part] });
  const up = combatant.parent?.combatant?.actor === actor;
  // Between its turns a creature only defends.
  const efforts = known ? effortsOf(actor, turn).filter(({ key }) => key !== "move" || up || acting) : [];
  const free = efforts.map(({ key, left: value }) =>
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
    // A monster's powers are more than its numbers, which the GM may have shown.
    uses: counting && (actor.isOwner || actor.type === "character") && usesOf(actor, vitals),
    mayClimb: counting && actor.isOwner && up,
    mayGrant: counting && game.user.isGM,
    aim: !masked && aimed !== null && { pressed: aimed, label: t("Act.aim", { name }) },
    conditions: (known ? conditionChips(actor) : masked ? [] : plainToSee(actor)).map((chip) => {
      const remedy = chip.remedy && (actor.isOwner || REMEDIES[chip.remedy].byOthers) && chip.remedy;
      const state = [chip.name, chip.detail].filter(Boolean).join(", ");
      return { ...chip, remedy, label: remedy ? t("Act.remedy", { state, remedy: t(`Remedy.${remedy}`) }) : state };
    }),
  };
}
