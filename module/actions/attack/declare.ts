import { freshProgress, AttackCard, type Aim, type Damage, type Declaration } from "../../data/cards/attack.ts";
import { cardOf } from "../../data/cards/card.ts";
import { postCard } from "../../data/cards/post.ts";
import { creature } from "../../data/creature.ts";
import { PowerModel } from "../../data/items/models.ts";
import { vitalsOf } from "../../data/vitals.ts";
import { momentOf } from "../../foundry/lookup.ts";
import { switches } from "../../foundry/settings.ts";
import { chosenVisibility, type Visibility } from "../../foundry/visibility.ts";
import type { Lingering } from "../../rules/aftermath.ts";
import { impactOf } from "../../rules/attack.ts";
import { checkDie } from "../../rules/checks.ts";
import { ladderDice } from "../../rules/damage-dice.ts";
import {
  aimPenalty,
  blastShare,
  blastShareAtBand,
  type DamageType,
  type Location,
  type Share,
} from "../../rules/damage.ts";
import { diceFormula, type Dice } from "../../rules/dice.ts";
import { modifier, withTicks } from "../../rules/modifiers.ts";
import { gapLength, LOW_COVER_PENALTY, standing, type Standing } from "../../rules/reach.ts";
import { luckModifiers } from "../../rules/vitals.ts";
import { adjusted, type Adjustments } from "../adjustments.ts";
import { attemptOf, checkOf, itemModifier, sizeModifier } from "../checks.ts";
import { deliveryOf } from "../delivery.ts";
import { priceOf } from "../price.ts";
import { creaturesNear, separationBetween } from "../../table/separation.ts";
import { withToken, type ActorWithToken } from "../../table/targets.ts";
import { advanceAttack } from "./procedures.ts";
import { damageOf, headingOf, rangeOf, type Means } from "./weaponry.ts";

/** Someone that an attack will be aimed at. Those merely caught in a blast have no standing of their own. */
export interface Mark {
  figure: ActorWithToken;
  standing: (Standing & { rule: "reach" | "bands" }) | null;
  nearMiss: Share | "";
  bystander: boolean;
}

/** What the attacker chose in the dialog. */
export interface Choices {
  location: Location | "";
  nonLethal: boolean;
  lingering: Lingering;
  free: boolean;
  attack: Adjustments;
  damage: Adjustments;
  /** The tick boxes of the modifiers that are about one target. */
  ticksFor(mark: Mark): Record<string, boolean>;
}

export function baseDamage(actor: Actor.Implementation, means: Means): { dice: Dice; type: DamageType } | null {
  if (typeof means !== "string") return damageOf(means);
  return means === "unarmed" ? { dice: ladderDice("unarmed", creature(actor).score("strength")), type: "blunt" } : null;
}

function caughtInBlast(centre: ActorWithToken, radius: number): Mark[] {
  return creaturesNear(centre).flatMap((figure) => {
    const apart = separationBetween(centre, figure);
    const nearMiss = apart && ("band" in apart ? blastShareAtBand(apart.band) : blastShare(gapLength(apart), radius));
    return nearMiss && !figure.actor.statuses.has("dead")
      ? [{ figure, standing: null, nearMiss, bystander: true }]
      : [];
  });
}

/** The chosen targets and where each stands; for an explosion, also all who are around the first of them. */
export function marksOf(actor: Actor.Implementation, means: Means, targets: ActorWithToken[]): Mark[] {
  const [attacker, range] = [withToken(actor), rangeOf(actor, means)];
  const marks = targets.map((figure): Mark => {
    const apart = figure.actor === actor ? null : separationBetween(attacker, figure);
    const rule = apart && "band" in apart ? "bands" : "reach";
    return { figure, standing: apart && { ...standing(range, apart), rule }, nearMiss: "", bystander: false };
  });
  const [centre] = marks;
  const explodes = centre && typeof means !== "string" && damageOf(means)?.type === "explosion";
  const all = explodes
    ? [{ ...centre, nearMiss: "half" as const }, ...caughtInBlast(centre.figure, means.damage.radius), ...marks]
    : marks;
  // Two linked tokens are one creature.
  return all.filter((mark, index) => all.findIndex(({ figure }) => figure.actor === mark.figure.actor) === index);
}

export function plainDamage(dice: Dice, type: DamageType): Damage {
  const save = { attribute: "constitution", difficulty: "normal", duration: "" } as const;
  return {
    formula: diceFormula(dice),
    modifiers: [],
    type,
    location: "",
    nonLethal: false,
    lingering: "auto",
    agent: "",
    save,
  };
}

function damageDeclared(
  actor: Actor.Implementation,
  means: Means,
  { location, nonLethal, lingering, damage }: Choices,
): Damage | null {
  const base = baseDamage(actor, means);
  if (!base) return null;
  const modifiers = [
    ...modifier("effects", creature(actor).bonuses.damage, "damage"),
    ...luckModifiers(vitalsOf(actor)),
  ];
  const chemical = typeof means === "string" ? {} : { agent: means.damage.agent, save: { ...means.damage.save } };
  return adjusted(
    { ...plainDamage(base.dice, base.type), ...chemical, modifiers, location, nonLethal, lingering },
    damage,
  );
}

function aimAt(actor: Actor.Implementation, means: Means, mark: Mark, choices: Choices): Omit<Aim, "place"> {
  const range = rangeOf(actor, means);
  const base = baseDamage(actor, means);
  const other = mark.figure.actor;
  const melee = range.key === "melee" || range.key === "extended";
  const spell = means instanceof PowerModel && means.kind === "spell";
  const impact = base && impactOf({ type: base.type, melee, spell, unarmed: means === "unarmed" });
  const manoeuvre = typeof means === "string" && !base;
  const modifiers = [
    ...(manoeuvre ? sizeModifier("larger", actor, other) : []),
    ...modifier("adjacent", mark.standing?.penalty ?? 0, mark.standing?.rule ?? "reach"),
    ...modifier("cover", range.ignoresCover ? 0 : LOW_COVER_PENALTY, "reach", false),
  ];
  const damageModifiers = impact
    ? sizeModifier("larger", actor, other, impact === "ticked").map((entry) => ({ ...entry, id: "impact" }))
    : [];
  const ticks = choices.ticksFor(mark);
  return {
    modifiers: withTicks(modifiers, ticks),
    damageModifiers: withTicks(damageModifiers, ticks),
    nearMiss: mark.nearMiss,
  };
}

/** An attack as it would be declared, and the cast of its card. */
export function declare(
  actor: Actor.Implementation,
  means: Means,
  marks: Mark[],
  choices: Choices,
): { declared: Declaration; cast: Actor.Implementation[] } {
  const item = typeof means === "string" ? null : means;
  const manoeuvre = typeof means === "string" && means !== "unarmed" ? means : "";
  const plain = attemptOf(actor, manoeuvre ? "strength" : item?.attack.attribute || "dexterity", [
    ...(item ? itemModifier("item", item.parent, item.attack.bonus) : []),
    ...modifier("attackEffects", creature(actor).bonuses.attack, "attack"),
  ]);
  const { mode, score } = checkOf(plain);
  const aiming = choices.location
    ? modifier("aim", aimPenalty(choices.location, checkDie({ mode, score }).faces), "aim")
    : [];
  const { attribute, modifiers } = adjusted({ ...plain, modifiers: [...plain.modifiers, ...aiming] }, choices.attack);

  const cast = [...new Set([actor, ...marks.map(({ figure }) => figure.actor)])];
  const aims = marks.map((mark) => {
    // One throw makes the blast, so whatever hindered it counts for everyone caught.
    const { modifiers: throwing } = aimAt(actor, means, mark.bystander ? (marks[0] ?? mark) : mark, choices);
    return { ...aimAt(actor, means, mark, choices), modifiers: throwing, place: cast.indexOf(mark.figure.actor) };
  });
  const declared: Declaration = {
    ...headingOf(means),
    check: { attribute, mode, score, modifiers },
    damage: damageDeclared(actor, means, choices),
    manoeuvre,
    price: { ...priceOf(means, choices.free), at: momentOf(actor) },
    delivery: item && deliveryOf(item),
    aims,
  };
  return { declared, cast };
}

/** Whether a blow of a type can be aimed at a part of the body. */
export function canAim(type: DamageType | undefined): boolean {
  return switches().damageEffects && type !== undefined && type !== "explosion";
}

/** Posts an attack's card and asks for it to be resolved as far as it can be without a choice. */
export async function postAttack(
  declared: Declaration,
  cast: Actor.Implementation[],
  visibility: Visibility,
): Promise<ChatMessage.Implementation | undefined> {
  const message = await postCard({
    type: "attack",
    cast,
    data: { declared, progress: freshProgress(declared) },
    visibility,
  });
  const card = cardOf(message);
  if (card instanceof AttackCard) await advanceAttack({ card });
  return message;
}

/** Rolls damage that comes from no attack, such as a trap's, on a card that offers it to the selected tokens. */
export function postDamage(
  dice: Dice,
  type: DamageType,
  visibility = chosenVisibility(),
): Promise<ChatMessage.Implementation | undefined> {
  const heading = { title: { key: "Attack.damage" }, img: "icons/svg/explosion.svg" };
  return postAttack(
    { ...heading, check: null, damage: plainDamage(dice, type), manoeuvre: "", price: null, delivery: null, aims: [] },
    [],
    visibility,
  );
}
