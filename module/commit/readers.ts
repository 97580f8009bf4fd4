import { CardModel, cardOf } from "../data/cards/card.ts";
import { isCreature } from "../data/creature.ts";
import { holderOf } from "../data/trove.ts";
import type { Adjustments } from "../fight/checks.ts";
import { actorOf, owns, tokenOf } from "../foundry/lookup.ts";
import type { Outlook } from "../foundry/whereabouts.ts";
import { isOneOf } from "../rules/arithmetic.ts";
import { LIMITS } from "../rules/limits.ts";
import { TWICE } from "../rules/modifiers.ts";
import { refuse } from "./refusal.ts";

/** Turns one field of a request, which any user may have written, into a checked value, or refuses it. */
export type Reader<Value> = (value: unknown, sender: User.Stored) => Value;
export type Readers<Input> = { [Key in keyof Input]: Reader<Input[Key]> };

const malformed = (): never => refuse("Request.malformed");

export const text: Reader<string> = (value) =>
  typeof value === "string" && value.length <= LIMITS.text ? value : malformed();

export const flag: Reader<boolean> = (value) => (typeof value === "boolean" ? value : malformed());

export function decimal(min = -LIMITS.number, max: number = LIMITS.number): Reader<number> {
  return (value) => (typeof value === "number" && value >= min && value <= max ? value : malformed());
}

export function integer(min?: number, max?: number): Reader<number> {
  return (value, sender) => (Number.isInteger(value) ? decimal(min, max)(value, sender) : malformed());
}

export function oneOf<const Key extends string>(keys: readonly Key[]): Reader<Key> {
  return (value) => (isOneOf(keys, value) ? value : malformed());
}

export function orNull<Value>(read: Reader<Value>): Reader<Value | null> {
  return (value, sender) => (value === null || value === undefined ? null : read(value, sender));
}

export function listOf<Value>(read: Reader<Value>, most: number = LIMITS.combatants): Reader<Value[]> {
  return (value, sender) =>
    Array.isArray(value) && value.length <= most ? value.map((entry) => read(entry, sender)) : malformed();
}

export function shape<Input>(readers: Readers<Input>): Reader<Input> {
  return (value, sender) => {
    if (typeof value !== "object" || value === null) return malformed();
    const input: Partial<Input> = {};
    for (const key in readers) input[key] = readers[key](Reflect.get(value, key), sender);
    return input as Input;
  };
}

/** The tick boxes of a list of modifiers, by id. */
export const ticks: Reader<Record<string, boolean>> = (value, sender) => {
  const entries = typeof value === "object" && value !== null ? Object.entries(value) : malformed();
  if (entries.length > LIMITS.modifiers) malformed();
  return Object.fromEntries(entries.map(([id, ticked]) => [id, flag(ticked, sender)]));
};

export const adjustments = shape<Adjustments>({ ticks, situational: integer(), twice: orNull(oneOf(TWICE)) });

export const outlook = shape<Outlook>({ scene: text, combat: text, picked: listOf(text, LIMITS.targets) });

export const anyActor: Reader<Actor.Implementation> = (value, sender) => {
  const actor = actorOf(text(value, sender));
  return isCreature(actor) ? actor : refuse("Request.actorGone");
};

/** A creature, a chest or a merchant. */
export const anyHolder: Reader<Actor.Implementation> = (value, sender) => {
  const actor = actorOf(text(value, sender));
  return actor && holderOf(actor) ? actor : refuse("Request.actorGone");
};

export function requireOwner(sender: User.Stored, actor: Actor.Implementation | null): Actor.Implementation {
  if (!isCreature(actor)) refuse("Request.actorGone");
  return owns(sender, actor) ? actor : refuse("Request.notYours");
}

export const ownActor: Reader<Actor.Implementation> = (value, sender) => requireOwner(sender, anyActor(value, sender));

/** Any creature, in a request that only a GM may make. */
export const gmActor: Reader<Actor.Implementation> = (value, sender) =>
  sender.isGM ? anyActor(value, sender) : refuse("Request.gmOnly");

export const ownToken: Reader<TokenDocument.Implementation> = (value, sender) => {
  const token = tokenOf(text(value, sender)) ?? refuse("Request.actorGone");
  requireOwner(sender, token.actor);
  return token;
};

/** The model of an item of one of the given types, on an actor that the sender owns. */
export function ownItem<Types extends (abstract new (...args: never) => object)[]>(
  ...types: Types
): Reader<InstanceType<Types[number]>> {
  const isWanted = (model: unknown): model is InstanceType<Types[number]> =>
    types.some((type) => model instanceof type);
  return (value, sender) => {
    const [holder = "", id = ""] = text(value, sender).split(".Item.");
    const model: unknown = ownActor(holder, sender).items.get(id)?.system;
    return isWanted(model) ? model : refuse("Request.itemGone");
  };
}

/** A card of some type. One that has lapsed takes only what any card does, such as undo. */
export function card<Card extends CardModel>(type: abstract new (...args: never) => Card): Reader<Card> {
  return (value, sender) => {
    const found = cardOf(game.messages.get(text(value, sender).replace("ChatMessage.", "")));
    if (!(found instanceof type)) return refuse("Request.cardGone");
    const subject = found.cast[0]?.uuid;
    // A player can post a card in anyone's name; only one about their own creature is acted on.
    if (subject !== undefined && !found.speaksFor(subject))
      refuse(actorOf(subject) ? "Request.notYours" : "Request.actorGone");
    if (found.lapsed && !Object.is(type, CardModel)) refuse("Request.lapsed");
    return found.undone ? refuse("Request.undone") : found;
  };
}

export function fromGM<Value>(reader: Reader<Value>): Reader<Value> {
  return (value, sender) => (sender.isGM ? reader(value, sender) : refuse("Request.gmOnly"));
}
