import type { Lingering } from "../../rules/aftermath.ts";
import { isOneOf, keysOf } from "../../rules/arithmetic.ts";
import { impactOf, MANOEUVRES } from "../../rules/attack.ts";
import { checkDie } from "../../rules/checks.ts";
import { DAMAGE_TYPE_RULES } from "../../rules/damage-types.ts";
import { aimPenalty, type DamageType, type Location } from "../../rules/damage.ts";
import { diceFormula, type Dice } from "../../rules/dice.ts";
import { modifier, withTicks, type Modifier } from "../../rules/modifiers.ts";
import { LOW_COVER_PENALTY } from "../../rules/reach.ts";
import { isTriggered } from "../../rules/reactions.ts";
import type { Ruleset } from "../../rules/rulesets.ts";
import { luckModifiers } from "../../rules/vitals.ts";
import { bonusModifier } from "../bonuses.ts";
import { adjusted, attemptOf, itemModifier, sizeModifier, type Adjustments } from "../checks.ts";
import type { Fighter } from "../fighter.ts";
import { areaOf, NO_CHEMISTRY, potencyDice, rangeOf, type Means } from "../means.ts";
import type { Play } from "../play.ts";
import { priceOf } from "../use.ts";
import { freshProgress, type Attack, type Damage, type Declaration, type DeclaredTarget } from "./shape.ts";
import type { Target } from "./targets.ts";

/** What the attacker chose. What is left out, or that the means does not allow, is as usual. */
export interface Choices {
  location?: Location | "";
  nonLethal?: boolean;
  lingering?: Lingering;
  free?: boolean;
  /** Its area was laid on a map, where it may hold nobody. */
  laid?: true;
  attack?: Adjustments;
  damage?: Adjustments;
  /** The tick boxes of the modifiers that are about one target, by its id. */
  ticksFor?(id: string): Record<string, boolean>;
}

const MANOEUVRE_KEYS = keysOf(MANOEUVRES);

/** The choices that a means' damage type leaves to the attacker. */
export function choicesFor({ switches }: Ruleset, { damage, area }: Means) {
  const rule = damage && switches.damageEffects ? DAMAGE_TYPE_RULES[damage.type] : null;
  const lingering: Lingering = rule?.lingers && damage?.[rule.lingers] ? "always" : "auto";
  return {
    mayAim: rule !== null && !rule.blast && !area,
    mayPull: rule?.mayPull === true,
    lingers: rule?.lingers,
    lingering,
  };
}

export function plainDamage(dice: Dice, type: DamageType): Damage {
  const formula = diceFormula(dice);
  return { formula, modifiers: [], type, location: "", nonLethal: false, lingering: "auto", ...NO_CHEMISTRY };
}

function declareDamage(ruleset: Ruleset, attacker: Fighter, means: Means, choices: Choices): Damage | null {
  const { stats, vitals } = attacker;
  const { damage } = means;
  if (!damage) return null;
  const { mayAim, mayPull, lingers, lingering } = choicesFor(ruleset, means);
  const declared: Damage = {
    formula: diceFormula(potencyDice(ruleset, stats, means, damage)),
    modifiers: [...bonusModifier(attacker, "damage"), ...luckModifiers(vitals)],
    type: damage.type,
    location: (mayAim && choices.location) || "",
    nonLethal: mayPull && choices.nonLethal === true,
    lingering: (lingers && choices.lingering) || lingering,
    agent: damage.agent,
    save: damage.save,
  };
  if (damage.dose) declared.dose = damage.dose;
  return adjusted(declared, choices.damage);
}

function declareTargets(play: Play, attacker: Fighter, means: Means, targets: readonly Target[], choices: Choices) {
  const { kind, damage } = means;
  const range = rangeOf(attacker.stats, means);
  const melee = range.key === "melee" || range.key === "extended";
  const impact = damage && impactOf({ type: damage.type, melee, spell: kind === "spell", unarmed: kind === "unarmed" });
  const larger = (id: string, enabled = true) =>
    sizeModifier(play.ruleset, "larger", attacker, play.fighter(id), enabled);
  const ticked = (id: string, modifiers: Modifier[]) =>
    choices.ticksFor ? withTicks(modifiers, choices.ticksFor(id)) : modifiers;
  const hindering = ({ id, standing, covered }: Target) =>
    ticked(id, [
      ...(isOneOf(MANOEUVRE_KEYS, kind) ? larger(id) : []),
      ...modifier("adjacent", standing?.penalty ?? 0, standing?.rule ?? "reach"),
      ...modifier("cover", range.ignoresCover ? 0 : LOW_COVER_PENALTY, "reach", covered),
    ]);

  const cast = [attacker.id];
  const aims = targets.map((target): DeclaredTarget => {
    const { id, nearMiss, bystander } = target;
    if (!cast.includes(id)) cast.push(id);
    const weight = impact ? larger(id, impact === "ticked").map((entry) => ({ ...entry, id: "impact" })) : [];
    // One throw makes the blast, so whatever hindered it counts for everyone caught.
    const modifiers = hindering(bystander ? (targets[0] ?? target) : target);
    return { place: cast.indexOf(id), modifiers, damageModifiers: ticked(id, weight), nearMiss };
  });
  return { cast, aims };
}

/** An attack as it would begin. Nothing is paid until its dice are rolled. */
export function declareAttack(
  play: Play,
  id: string,
  means: Means,
  targets: readonly Target[],
  choices: Choices = {},
): Attack {
  const attacker = play.fighter(id);
  const { kind, title, img, attack, delivery } = means;
  const manoeuvre = isOneOf(MANOEUVRE_KEYS, kind) ? kind : "";
  const damage = declareDamage(play.ruleset, attacker, means, choices);
  const attempt = attemptOf(play, attacker, manoeuvre ? "strength" : attack.attribute || "dexterity", [
    ...itemModifier("item", means, attack.bonus),
    ...bonusModifier(attacker, "attack"),
  ]);
  const { attribute, mode, score } = attempt;
  const aiming = damage?.location ? modifier("aim", aimPenalty(damage.location, checkDie(attempt).faces), "aim") : [];
  const check = adjusted({ attribute, mode, score, modifiers: [...attempt.modifiers, ...aiming] }, choices.attack);
  const { cast, aims } = declareTargets(play, attacker, means, targets, choices);
  const price = priceOf(attacker, means, choices.free);
  const declared: Declaration = { title, img, check, damage, manoeuvre, price, delivery, aims };
  if (means.resisting) declared.resisting = means.resisting;
  if (isTriggered(means.reaction)) declared.reaction = true;
  const laid = choices.laid ?? targets.some(({ standing }) => standing?.rule === "areas");
  const area = laid ? areaOf(means) : means.area;
  if (area) declared.area = { ...area, picked: !laid };
  return { cast, declared, progress: freshProgress(declared) };
}
