/** What each kind of link says, and what following it does. */
import { giveCondition } from "../../actions/afflict.ts";
import { isCreature } from "../../data/creature.ts";
import type { Hazard } from "../../fight/hazards.ts";
import { postDamage } from "../../flows/attack.ts";
import { notify, t } from "../../foundry/i18n.ts";
import { selectedActors } from "../../foundry/lookup.ts";
import { attributeName } from "../../foundry/names.ts";
import { diceFormula } from "../../rules/dice.ts";
import { LIMITS } from "../../rules/limits.ts";
import { afflictionLabel, stakesOf } from "../condition-label.ts";
import { promptCheck, requestCheck } from "../dialogs/open.ts";
import { isDice, readCheck, readCondition, readDamage, unreadable, Unreadable } from "./words.ts";

export interface Link {
  icon: string;
  label: string;
  follow(fast: boolean): unknown;
  /** What the GM's second button does. */
  ask?: (fast: boolean) => unknown;
}

const wordsIn = (text: string) => text.match(/\S+/g) ?? [];

/** The selected creatures; for a player who has selected none, their only character. */
function subjects(): Actor.Implementation[] {
  const selected = selectedActors().filter((actor) => isCreature(actor) && actor.isOwner);
  const own = game.user.isGM ? [] : game.actors.filter(({ type, isOwner }) => isOwner && type === "character");
  return selected.length === 0 && own.length === 1 ? own : selected;
}

async function forSubjects(act: (actor: Actor.Implementation) => Promise<unknown>): Promise<void> {
  const actors = subjects();
  if (actors.length === 0) notify("warn", "Link.nobody");
  for (const actor of actors) await act(actor);
}

function checkLabel({ attribute, difficulty }: ReturnType<typeof readCheck>): string {
  const title = t("Check.title", { attribute: attributeName(attribute) });
  return difficulty === undefined ? title : `${title} (${difficulty})`;
}

function checkLink(text: string): Link {
  const check = readCheck(wordsIn(text));
  const { attribute, difficulty } = check;
  const ask = (fast: boolean) => requestCheck({ ...check, fast });
  return {
    icon: "dice-d20",
    label: checkLabel(check),
    follow: (fast) =>
      game.user.isGM && subjects().length === 0
        ? ask(fast)
        : forSubjects((actor) => promptCheck(actor, attribute, { difficulty, fast })),
    ask,
  };
}

function damageLink(text: string): Link {
  const { dice, type } = readDamage(wordsIn(text));
  const label = t("Link.damage", { formula: diceFormula(dice), type: t(`DamageType.${type}`) });
  return { icon: "burst", label, follow: () => postDamage(dice, type) };
}

async function conditionLink(text: string): Promise<Link> {
  const found = await readCondition(wordsIn(text));
  const { rounds = null, amount = null } = found.condition;
  const input = { condition: found.key, from: found.from ?? null, rounds, amount };
  return {
    icon: "heart-pulse",
    label: afflictionLabel(found),
    follow: () => forSubjects((actor) => giveCondition({ actor, ...input })),
  };
}

const HALF = /^(half|metade)$/i;

/** A check, and then its damage and conditions, with commas between them. A comma inside a number is its own. */
async function hazardLink(text: string, name: string): Promise<Link> {
  const [first = [], ...parts] = text
    .split(/;|(?<!\d),|,(?!\d+\s+(?:h|min|d[ai]))/)
    .map(wordsIn)
    .filter(({ length }) => length > 0);
  if (parts.length === 0) unreadable("parts");
  const check = readCheck(first);
  const hazard: Hazard = { name: name.slice(0, LIMITS.text), damage: null, conditions: [] };
  for (const words of parts) {
    if (isDice(words)) {
      if (hazard.damage) unreadable("twoDamages");
      const { dice, type } = readDamage(words.filter((word) => !HALF.test(word)));
      hazard.damage = { formula: diceFormula(dice), type, half: words.some((word) => HALF.test(word)) };
    } else if (hazard.damage && HALF.test(words.join(" "))) hazard.damage.half = true;
    else {
      const { key, condition } = await readCondition(words);
      hazard.conditions.push({ key, condition });
    }
  }
  const follow = (fast: boolean) => {
    if (!game.user.isGM) return notify("warn", "Hazard.gmOnly");
    const selected = subjects();
    return requestCheck({ ...check, hazard, fast, ...(selected.length > 0 && { actors: selected }) });
  };
  return { icon: "triangle-exclamation", label: `${checkLabel(check)}: ${stakesOf(hazard)}`, follow };
}

const LINKS: Record<string, (text: string, label: string) => Link | Promise<Link>> = {
  check: checkLink,
  damage: damageLink,
  condition: conditionLink,
  hazard: hazardLink,
};

/** A link, or why it cannot be read. It is read again at the click, so it holds nothing but its words. */
export async function linkOf(command: string, label = ""): Promise<Link | string> {
  const [kind = ""] = wordsIn(command);
  try {
    return await (LINKS[kind.toLowerCase()] ?? unreadable("parts"))(command.slice(kind.length), label);
  } catch (error) {
    if (error instanceof Unreadable) return error.message;
    throw error;
  }
}
