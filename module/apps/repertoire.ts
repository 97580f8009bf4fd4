/** What a creature can do on its turn, as the tracker and the range board list it. */
import { isOfParty } from "../data/combat.ts";
import { CONDITION_ICONS, conditionsOf } from "../data/conditions.ts";
import { isCreature } from "../data/creature.ts";
import { GearModel, itemsOf, PowerModel, WeaponModel } from "../data/items/models.ts";
import { declareAttack } from "../fight/attack/declare.ts";
import { AttackOnTarget } from "../fight/attack/on-target.ts";
import type { Means } from "../fight/means.ts";
import type { Play } from "../fight/play.ts";
import { healingOf } from "../fight/use.ts";
import { formatChance, formatNumber, t } from "../foundry/i18n.ts";
import { inOneReading } from "../foundry/reading.ts";
import { actingAs } from "../foundry/whereabouts.ts";
import { isOneOf, keysOf } from "../rules/arithmetic.ts";
import { MANOEUVRES } from "../rules/attack.ts";
import { isHelpless } from "../rules/conditions.ts";
import { diceFormula } from "../rules/dice.ts";
import type { Standing } from "../rules/reach.ts";
import { REMEDIES } from "../rules/ticks.ts";
import { targetsFor, type LiveTarget } from "../table/aiming.ts";
import { livePlay } from "../table/fighter.ts";
import { rangeFor } from "../table/item-numbers.ts";
import { readMeans, type MeansSource } from "../table/means.ts";
import { targetsOf, withToken, type ActorWithToken } from "../table/targets.ts";
import { phrase } from "./cards/notes.ts";
import { promptAttack, promptRemedy } from "./dialogs/open.ts";
import { hindranceWarnings, knownTarget, likelyOdds, usageView } from "./dialogs/usage.ts";

/** One button of the list. */
interface Entry {
  id: string;
  kind: "attack" | "use" | "remedy" | "manoeuvre";
  name: string;
  img: string;
  /** How it stands to the targets; with none, its range. */
  standing: string;
  ready: boolean;
  /** A target is beyond it. */
  short: boolean;
  /** Something else is in its way, such as its cost. */
  hindered: boolean;
  /** What it is likely to do, in a few characters. */
  figures: string;
  /** All of that, in sentences. */
  hint: string;
}

const MANOEUVRE_KEYS = keysOf(MANOEUVRES);

/** What a creature has at hand, by the id of its button. Bare hands come after the weapons and powers. */
function sourcesOf(actor: Actor.Implementation): Map<string, MeansSource> {
  const items = [
    ...itemsOf(actor, WeaponModel).filter(({ equipped }) => equipped),
    ...itemsOf(actor, PowerModel).filter(({ action }) => action !== "reaction"),
    ...itemsOf(actor, GearModel).filter(({ quantity, use }) => quantity > 0 && use !== "none"),
  ];
  const sources: MeansSource[] = [...items, "unarmed", ...MANOEUVRE_KEYS];
  return new Map(sources.map((source) => [typeof source === "string" ? source : (source.parent.id ?? ""), source]));
}

function isFriend(actor: Actor.Implementation, other: ActorWithToken): boolean {
  return isOfParty(withToken(actor)) === isOfParty(other);
}

/** Of several targets, the one that is hardest to get at. */
function worstStanding(targets: LiveTarget[]): Standing | undefined {
  const trouble = ({ reachable, verdict, amount, penalty }: Standing) =>
    reachable ? Number(penalty !== 0) : verdict === "outOfRange" ? Number.MAX_VALUE : 2 + amount;
  return targets.flatMap(({ standing }) => standing ?? []).toSorted((a, b) => trouble(b) - trouble(a))[0];
}

function standingText({ reachable, verdict, amount, penalty }: Standing): string {
  const key = reachable ? (penalty === 0 ? "inBand" : "adjacent") : verdict;
  return t(`Board.standing.${key}`, { amount, penalty });
}

/** The odds against the first target, where this user may know them. */
function attackFigures(play: Play, id: string, means: Means, [first]: LiveTarget[]) {
  const [on] =
    first && knownTarget(first).numbers ? AttackOnTarget.all(play, declareAttack(play, id, means, [first])) : [];
  if (!on) return null;
  const { hit, damage, text } = likelyOdds(on);
  return { brief: [formatChance(hit), means.damage && formatNumber(damage)].filter(Boolean).join(" · "), text };
}

function healingFigures(play: Play, id: string, means: Means) {
  const healing = healingOf(play.ruleset, play.fighter(id), means);
  if (!healing || !means.healing) return null;
  const formula = diceFormula(healing.dice);
  return { brief: `+${formula}`, text: t("Act.restores", { formula, pool: t(`Pool.${means.healing.pool}`) }) };
}

function meansEntry(play: Play, actor: Actor.Implementation, source: MeansSource, chosen: ActorWithToken[]): Entry {
  const means = readMeans(source);
  const meant = chosen.filter((target) => means.hostile || target.actor.type === actor.type);
  const targets = targetsFor(play, actor, means, meant, { bystanders: false });
  const worst = worstStanding(targets);
  const standing = worst ? standingText(worst) : means.hostile ? t(`Range.${rangeFor(actor, source).key}`) : "";
  const figures = means.hostile
    ? attackFigures(play, actor.uuid, means, targets)
    : healingFigures(play, actor.uuid, means);
  const hindrances = hindranceWarnings(play.fighter(actor.uuid), source).map(({ text }) => text);
  const told = [[...usageView(actor, source).tags, standing].filter(Boolean).join(" · "), figures?.text];
  return {
    id: means.id,
    kind: isOneOf(MANOEUVRE_KEYS, source) ? "manoeuvre" : means.hostile ? "attack" : "use",
    name: phrase(means.title),
    img: means.img,
    standing,
    ready: worst?.reachable === true,
    short: worst?.reachable === false,
    hindered: hindrances.length > 0,
    figures: figures?.brief ?? "",
    hint: [...told.filter(Boolean).map((text) => `${text}.`), ...hindrances].join(" "),
  };
}

/** The creature's own conditions that it can end, and those of the friends that it has targeted. */
function remediesFor(actor: Actor.Implementation, chosen: ActorWithToken[]) {
  const friends = chosen.filter((other) => other.actor !== actor && isFriend(actor, other));
  return [withToken(actor), ...friends.filter((friend) => knownTarget(friend).numbers)].flatMap((patient) => {
    const [conditions, own] = [conditionsOf(patient.actor), patient.actor === actor];
    return keysOf(REMEDIES)
      .filter((key) => conditions[key] && !conditions.dead && (own || REMEDIES[key].byOthers))
      .map((key) => ({ id: `${key} ${patient.actor.uuid}`, key, own, patient }));
  });
}

function remedyEntry({ id, key, own, patient }: ReturnType<typeof remediesFor>[number]): Entry {
  const [remedy, condition] = [t(`Remedy.${key}`), t(`Condition.${key}.name`)];
  return {
    id,
    kind: "remedy",
    name: own ? remedy : t("Act.forFriend", { remedy, name: knownTarget(patient).name }),
    img: CONDITION_ICONS[key],
    standing: "",
    ready: false,
    short: false,
    hindered: false,
    figures: "",
    hint: t(`Act.ends.${REMEDIES[key].expense}`, { condition }),
  };
}

function readRepertoire({ actor }: Combatant.Implementation) {
  if (!isCreature(actor) || !actor.isOwner || isHelpless(conditionsOf(actor))) return null;
  const chosen = targetsOf(actor);
  const play = livePlay({ actors: [actor, ...chosen.map((target) => target.actor)] });
  const all = [...sourcesOf(actor).values()].map((source) => meansEntry(play, actor, source, chosen));
  const ofKind = (wanted: Entry["kind"]) => all.filter(({ kind }) => kind === wanted);
  const [first] = chosen;
  return {
    target: first && { ...knownTarget(first), others: chosen.length - 1 },
    entries: [...ofKind("attack"), ...ofKind("use"), ...remediesFor(actor, chosen).map(remedyEntry)],
    manoeuvres: ofKind("manoeuvre"),
  };
}

/** A combatant's attacks, powers, remedies and manoeuvres, against this user's targets. Null if it cannot act for them. */
export function repertoireOf(combatant: Combatant.Implementation) {
  return actingAs(combatant, () => inOneReading(() => readRepertoire(combatant)));
}

/** Does what an entry's button asks. One that has gone since it was drawn does nothing. */
export function perform(combatant: Combatant.Implementation, id: string, fast: boolean): Promise<unknown> {
  return actingAs(combatant, (): unknown => {
    const { actor } = combatant;
    if (!isCreature(actor)) return;
    const remedy = remediesFor(actor, targetsOf(actor)).find((each) => each.id === id);
    if (remedy) return promptRemedy(actor, remedy.key, remedy.patient.actor);
    const source = sourcesOf(actor).get(id);
    return typeof source === "string" ? promptAttack(actor, source, { fast }) : source?.parent.use({ fast });
  });
}
