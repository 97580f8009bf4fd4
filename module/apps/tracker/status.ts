import { effortsOf } from "../../actions/turn.ts";
import { vitalsOf } from "../../data/vitals.ts";
import { t } from "../../foundry/i18n.ts";
import { selectedActors } from "../../foundry/lookup.ts";
import { effortName } from "../../foundry/names.ts";
import { ruleset } from "../../foundry/settings.ts";
import { REMEDIES } from "../../rules/ticks.ts";
import { turnLeft } from "../../rules/turn.ts";
import { conditionChips } from "../conditions.ts";
import { maySeeNumbers } from "../secrets.ts";

const ICONS = {
  actions: "hand-fist",
  moves: "shoe-prints",
  move: "person-running",
  dodge: "wind",
  resist: "shield-halved",
};

/** Who would end a creature's condition for this user: itself, or their own creature if it is targeted or not theirs. */
export function helperFor(patient: Actor.Implementation): Actor.Implementation | null {
  const targeted = [...game.user.targets].some(({ actor }) => actor === patient);
  if (patient.isOwner && !targeted) return patient;
  const fighting = game.user.isGM ? [] : (game.combat?.turns.map(({ actor }) => actor) ?? []);
  return (
    [game.combat?.combatant?.actor, ...selectedActors(), ...fighting, patient].find((actor) => actor?.isOwner) ?? null
  );
}

/** The context of the strip under a combatant's name. */
export function statusOf(actor: Actor.Implementation) {
  const { turn, life, conditions } = vitalsOf(actor);
  const known = maySeeNumbers(actor);
  const counting = Boolean(turn.combat) && !conditions.dead;
  const left = turnLeft(turn, ruleset().turn);
  const count = (part: keyof typeof ICONS, value: number, label: string) => ({ part, value, label, icon: ICONS[part] });
  const free = (known ? effortsOf(actor) : []).map(({ key, left: value }) =>
    count(key, value, t("Tracker.free", { name: effortName(key), value })),
  );
  const spendable = (["actions", "moves"] as const).map((part) =>
    count(part, left[part], t(`Tracker.${part}`, { value: left[part] })),
  );
  return {
    owner: actor.isOwner,
    life: known && { ...life, share: life.value / life.max },
    counts: counting ? [...spendable, ...free] : [],
    mayClimb: counting && actor.isOwner && game.combat?.combatant?.actor === actor,
    mayGrant: counting && game.user.isGM,
    conditions: (known ? conditionChips(actor) : []).map(({ remedy, ...chip }) => ({
      ...chip,
      remedy: remedy && (actor.isOwner || REMEDIES[remedy].byOthers) && remedy,
    })),
  };
}
