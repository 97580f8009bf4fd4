/** Reads the words of a link. Each may be a key, such as `veryHard`, or its name in the reader's language. */
import { conditionName } from "../../data/conditions.ts";
import { afflictionOf, ownConditions } from "../../data/own-conditions.ts";
import { formatList, t, type TextData } from "../../foundry/i18n.ts";
import { attributeName } from "../../foundry/names.ts";
import { packId } from "../../foundry/rule-pages.ts";
import { ruleset } from "../../foundry/settings.ts";
import { keysOf } from "../../rules/arithmetic.ts";
import { ATTRIBUTES, type Attribute } from "../../rules/attributes.ts";
import { DIFFICULTIES, difficultyOf } from "../../rules/checks.ts";
import { CONDITION_KEYS, isOwn, ruleOf, type Affliction } from "../../rules/conditions.ts";
import { DAMAGE_TYPES, type DamageType } from "../../rules/damage.ts";
import { parseDice, type Dice } from "../../rules/dice.ts";
import { statusOf } from "../../rules/example-conditions.ts";
import { LIMITS } from "../../rules/limits.ts";
import { shownAttribute } from "../../rules/rulesets.ts";
import { readDuration, readNumber } from "../dialogs/answers.ts";

/** Its message says why a link cannot be read. */
export class Unreadable extends Error {}

export function unreadable(why: string, data?: TextData): never {
  throw new Unreadable(t(`Link.Problem.${why}`, data));
}

/** The same for `veryHard`, `very hard` and `Very-Hard`, and with or without accents. */
function spelling(text: string): string {
  return text
    .normalize("NFD")
    .replace(/[\p{M}\s-]/gu, "")
    .toLowerCase();
}

function keyIn<Key extends string>(
  keys: readonly Key[],
  words: string[],
  nameOf: (key: Key) => string,
): Key | undefined {
  const typed = spelling(words.join(""));
  return keys.find((key) => spelling(key) === typed) ?? keys.find((key) => spelling(nameOf(key)) === typed);
}

/** `agility hard`, `will 12` or `strength`. */
export function readCheck([name = "", ...rest]: string[]): { attribute: Attribute; difficulty: number | undefined } {
  const named =
    keyIn(ATTRIBUTES, [name], attributeName) ??
    unreadable("attribute", { text: name, list: formatList([...ATTRIBUTES]) });
  const step = keyIn(keysOf(DIFFICULTIES), rest, (key) => t(`Difficulty.${key}`));
  const text = rest.join(" ");
  if (text && !step && !/^\d{1,4}$/.test(text)) unreadable("difficulty", { text });
  const typed = text ? Number(text) : undefined;
  return { attribute: shownAttribute(ruleset(), named), difficulty: step ? difficultyOf(ruleset().mode, step) : typed };
}

export function isDice([first = ""]: string[]): boolean {
  return /^(\d|d\d)/i.test(first);
}

/** `2d6+1 burning`. */
export function readDamage(words: string[]): { dice: Dice; type: DamageType } {
  const end = words.findIndex((word) => /^\p{L}{2}/u.test(word));
  const [formula, name] = end < 0 ? [words, []] : [words.slice(0, end), words.slice(end)];
  const text = formula.join(" ");
  const dice = parseDice(text);
  if ("problem" in dice)
    throw new Unreadable(
      t(`Input.${dice.problem}`, { text: text || words.join(" "), dice: LIMITS.dice, faces: LIMITS.faces }),
    );
  const type =
    keyIn(DAMAGE_TYPES, name, (key) => t(`DamageType.${key}`)) ??
    unreadable(name.length > 0 ? "type" : "noType", { text: name.join(" "), list: formatList([...DAMAGE_TYPES]) });
  return { dice, type };
}

/** `from` is the UUID of one that is in the compendium alone. */
type Found = Affliction & { from?: string };

let shipped: Promise<Found[]> | undefined;

async function fromCompendium(): Promise<Found[]> {
  const items = (await game.packs.get(packId("items"))?.getDocuments({ type: "condition" })) ?? [];
  return items.flatMap((item) => {
    const affliction = afflictionOf(item);
    return affliction ? { ...affliction, from: item.uuid } : [];
  });
}

function spellingsOf({ key, condition }: Affliction): string[] {
  return [conditionName(key, condition), key, ...(isOwn(key) ? [key.replace("own:", ""), statusOf(key)] : [])].map(
    spelling,
  );
}

/** The condition that the most of the first words name, since a name may end in a number, and the words after it. */
function beginning(words: string[], known: Found[]): [Found, string[]] | undefined {
  for (let count = words.length; count > 0; count--) {
    const typed = spelling(words.slice(0, count).join(""));
    const found = known.find((each) => spellingsOf(each).includes(typed));
    if (found) return [found, words.slice(count)];
  }
  return undefined;
}

function checked(read: number | string): number {
  if (typeof read === "string") throw new Unreadable(read);
  return read;
}

/** `poisoned`, `Spider venom 2 minutes` or `bleeding 3 amount=2`. */
export async function readCondition(given: string[]): Promise<Found> {
  const isAmount = (word: string) => /^amount=/i.test(word);
  const words = given.filter((word) => !isAmount(word));
  const known = [...ownConditions(), ...CONDITION_KEYS.map((key) => ({ key, condition: {} }))];
  const near = beginning(words, known);
  const [found, rest] =
    (near?.[1].length === 0 ? near : beginning(words, [...known, ...(await (shipped ??= fromCompendium()))])) ??
    unreadable("condition", { text: words.join(" ") });
  const typed = given.find(isAmount)?.slice("amount=".length);
  const amount = typed !== undefined && checked(readNumber(typed, { min: 1, integer: true }));
  const rounds = rest.length > 0 && checked(readDuration(rest.join(" ")));
  if (amount && !isOwn(found.key) && !ruleOf(found.key).ticks)
    unreadable("amount", { condition: conditionName(found.key) });
  return { ...found, condition: { ...found.condition, ...(amount && { amount }), ...(rounds && { rounds }) } };
}
