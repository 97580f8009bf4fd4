/** The order of damage, for a blow that was aimed at a target and for loose damage alike. */
import { automaticOutcome, difficultyOf, isSuccess } from "../../rules/checks.ts";
import { dicePool, type Dice } from "../../rules/dice.ts";
import { ROUNDS_IN } from "../../rules/durations.ts";
import { LIMITS } from "../../rules/limits.ts";
import { modifier, type Modifier } from "../../rules/modifiers.ts";
import { isImmune } from "../../rules/nature.ts";
import { PASSIVE_THRESHOLD, passivePool } from "../../rules/passive-resistance.ts";
import { aftermathOn, beforePassive, hurtBy, takenOf, type Reckoning, type Strike } from "../blow.ts";
import { attemptOf, rollAgainst } from "../checks.ts";
import { naturalOf, type Step } from "../dice.ts";
import { protectionOf } from "../effects.ts";
import { immunityNote } from "../immunity.ts";
import type { Play } from "../play.ts";
import { naming } from "../time.ts";
import { factorNotes } from "./factor-notes.ts";
import { attackCheck, blowOn, passiveModifier } from "./on-target.ts";
import type { Attack, Damage } from "./shape.ts";

export interface Cover {
  block: { dice: Dice; modifiers?: Modifier[] } | null;
  protection: number;
}

/** Takes rolled damage through all that scales or stops it, and notes each step. */
export function* reckon(
  play: Play,
  id: string,
  blow: Omit<Reckoning, "blocked">,
  { block, protection }: Cover,
): Step<Reckoning> {
  if (blow.critical) play.note?.(id, { key: "Step.critical", value: "×2", rule: "attack" });
  if (blow.fumble) play.note?.(id, { key: "Step.fumble", value: "×½", rule: "attack" });
  const held = block && (yield { name: "block", about: id, dice: block.dice });
  const stopped = Math.max(0, held?.total ?? 0);
  if (block && held) play.note?.(id, { key: "Defence.block", value: -stopped, roll: held, modifiers: block.modifiers });
  if (protection > 0) play.note?.(id, { key: "Step.protection", value: -protection, rule: "damage", secret: true });
  if (play.note) for (const note of factorNotes(blow)) play.note(id, note);

  const reckoning: Reckoning = { blocked: stopped + protection, ...blow };
  const wards = play.stage.record ? play.fighter(id).effects.filter((effect) => protectionOf(effect) !== 0) : [];
  if (wards.length > 0) reckoning.wards = wards.map((effect) => effect.id);
  const damage = beforePassive(reckoning);
  const pool = damage >= PASSIVE_THRESHOLD && passivePool(passiveModifier(play.ruleset, play.fighter(id)));
  if (!pool) return reckoning;
  const roll = yield { name: "passive", about: id, dice: dicePool(pool.count, pool.faces), twist: "x1" };
  play.note?.(id, { key: "Step.passive", data: { damage }, value: -roll.total, roll, rule: "passive" });
  reckoning.passive = roll.total;
  return reckoning;
}

/** Deals what is left of a blow, after rolling for whatever its type brings. */
export function* strike(
  play: Play,
  id: string,
  { type, location: aimed, nonLethal, lingering, agent, dose, save: check }: Damage,
  { taken, cause, critical }: Pick<Strike, "taken" | "cause" | "critical">,
): Step {
  const { switches, mode } = play.ruleset;
  const target = play.fighter(id);
  const { nature } = target.stats;
  const location = nature.noVitals ? "" : aimed;
  if (aimed && !location) play.note?.(id, { key: "Nature.noVitals", rule: "nature" });
  const wound = location ? play.newId(id) : undefined;
  const blow: Strike & { kind: "strike" } = { kind: "strike", type, lingering, taken, cause, critical, wound };
  if (location) blow.location = location;
  if (nonLethal) blow.nonLethal = true;
  if (agent) blow.chemistry = { agent, save: check, ...(dose && { dose }) };
  if (nature.immunities.length > 0) blow.immunities = nature.immunities;
  const hurt = hurtBy(target.vitals, blow, switches);
  for (const aftermath of aftermathOn(hurt, blow, switches)) {
    if (aftermath.kind === "beheaded") play.note?.(id, { key: "Step.beheaded", rule: "damageTypes" });
    if (aftermath.kind !== "condition" || hurt.conditions.dead) continue;
    const { key, condition, save, duration, unit = "rounds" } = aftermath;
    if (isImmune(nature, key, condition)) {
      play.note?.(id, immunityNote({ key, condition }));
      continue;
    }
    if (save) {
      const attempt = attemptOf(play, target, save.attribute, modifier("crushed", save.penalty, "damageTypes"));
      const note = { ...naming(key, condition, { key: "Step.save" }), rule: "damageTypes" as const };
      if (isSuccess(yield* rollAgainst(play, attempt, difficultyOf(mode, save.difficulty), note))) continue;
      blow.succumbs = true;
    }
    if (!duration) continue;
    const roll = yield { name: "duration", about: id, dice: duration };
    const text =
      unit === "rounds"
        ? { key: "Step.duration" }
        : { key: "Duration.rolled", terms: { unit: `Duration.${unit}.name` } };
    play.note?.(id, { ...text, value: roll.total, roll });
    blow.rounds = Math.min(Math.max(1, roll.total) * ROUNDS_IN[unit], LIMITS.duration);
  }
  play.apply(id, blow);
}

export const SCALES = { full: 1, half: 0.5, double: 2, heal: 0 } as const;
export type Scale = keyof typeof SCALES;

/** Gives one of the cast the damage of an attack that had no targets. */
export function* strikeLoosely(play: Play, { cast, declared, progress }: Attack, place: number, scale: Scale): Step {
  const [id, { damage }, rolled] = [cast[place], declared, progress.damage?.total];
  if (!id || !damage || rolled === undefined) return;
  progress.applied.push(place);
  play.note?.(id, { key: `Attack.scale.${scale}`, value: rolled });
  if (scale === "heal") return play.apply(id, { kind: "heal", pool: "life", amount: rolled });

  const target = play.fighter(id);
  const outcome = progress.attack && automaticOutcome(attackCheck(declared), naturalOf(progress.attack));
  const [critical, fumble] = [outcome === "critical", outcome === "fumble"];
  const blow = { ...blowOn(play.ruleset, damage, target), critical, fumble, rolled, scale: SCALES[scale] };
  const cause = yield* reckon(play, id, blow, { block: null, protection: target.stats.armour });
  const taken = takenOf(cause);
  play.note?.(id, { key: "Step.taken", value: taken, tone: "bad" });
  yield* strike(play, id, damage, { taken, cause, critical });
}
