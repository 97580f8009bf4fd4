import { giveCondition } from "./actions/afflict.ts";
import { exchange, split } from "./actions/goods.ts";
import { awardXp } from "./actions/growth.ts";
import { adjustPool } from "./actions/pools.ts";
import type { CheckOptions } from "./apps/dialogs/check.ts";
import { promptPassTime, requestCheck, showParty } from "./apps/dialogs/open.ts";
import { forecast } from "./apps/forecast/index.ts";
import { macroActor, macroItem, shiftHeld } from "./apps/hotbar.ts";
import { importerOf } from "./apps/spreadsheet/index.ts";
import { playTurn } from "./apps/suggestion/index.ts";
import { cardOf } from "./data/cards/card.ts";
import { vitalsOf } from "./data/vitals.ts";
import { amendTotal } from "./flows/amend.ts";
import { postDamage } from "./flows/attack.ts";
import { undo } from "./flows/undo.ts";
import { openRulePage } from "./foundry/rule-pages.ts";
import { ruleset } from "./foundry/settings.ts";
import type { Visibility } from "./foundry/visibility.ts";
import * as rules from "./rules/index.ts";

type Payment = { from: Actor.Implementation; to: Actor.Implementation | Actor.Implementation[]; amount: number };
type Shortcut = CheckOptions & { actor: string };

/** `game.system.api`, as docs/api.md describes it. */
export const api = {
  rules,
  ruleset,
  amend: amendTotal,
  vitalsOf,
  requestCheck,
  passTime: promptPassTime,
  showParty,
  openRulePage,
  playTurn,
  importCreatures: importerOf("Actor"),
  importItems: importerOf("Item"),
  forecast,

  async rollAttribute({ actor, attribute, ...options }: Shortcut & { attribute: rules.Attribute }) {
    return macroActor(actor)?.rollAttribute(attribute, { fast: shiftHeld(), ...options });
  },

  async useItem({ actor: uuid, item, identifier, ...options }: Shortcut & { item: string; identifier?: string }) {
    const actor = macroActor(uuid);
    return (actor && macroItem(actor, item, identifier))?.use({ fast: shiftHeld(), ...options });
  },

  async rollDamage(formula: string, type: rules.DamageType, visibility?: Visibility) {
    const dice = rules.diceOf(formula);
    if (!dice) throw new RangeError(`A formula is up to ${rules.LIMITS.dice} dice and numbers, such as 2d6+1`);
    if (!rules.DAMAGE_TYPES.includes(type)) throw new RangeError(`The types are ${rules.DAMAGE_TYPES.join(", ")}`);
    return postDamage(dice, type, visibility);
  },

  async awardXp(actors: Actor.Implementation | Iterable<Actor.Implementation>, amount: number) {
    if (!Number.isInteger(amount) || amount < 1 || amount > rules.LIMITS.number)
      throw new RangeError(`XP is a whole number from 1 to ${rules.LIMITS.number}`);
    return awardXp({
      actors: Symbol.iterator in actors ? [...actors] : [actors],
      amount,
      backdated: false,
      fight: null,
    });
  },

  addToPool: (actor: Actor.Implementation, pool: rules.PoolKey, value: number) =>
    adjustPool({ actor, pool, value, relative: true }),

  giveCondition: (
    actor: Actor.Implementation,
    condition: rules.ConditionKey,
    { rounds, amount }: rules.Condition = {},
  ) => giveCondition({ actor, condition, from: null, rounds: rounds ?? null, amount: amount ?? null }),

  async give({ item, to, quantity = 1 }: { item: Item.Implementation; to: Actor.Implementation; quantity?: number }) {
    if (!item?.actor || !(to instanceof Actor))
      throw new TypeError("give() takes an item of an actor, and another actor");
    // What is no number would reach the GM as no request at all.
    const things = [{ id: item.id ?? "", quantity: Number.isFinite(quantity) ? quantity : 0 }];
    return exchange({ from: item.actor, to, things, money: 0, free: false, price: null });
  },

  async pay({ from, to, amount }: Payment) {
    if (!Number.isInteger(amount) || amount < 1) throw new RangeError("An amount is a whole number, 1 or more");
    if (Array.isArray(to)) return split({ from, among: to, money: amount });
    return exchange({ from, to, things: [], money: amount, free: false, price: null });
  },

  async undo(message: ChatMessage.Implementation) {
    const card = cardOf(message);
    if (!card) throw new TypeError("That message is not one of Escala's cards");
    return undo({ card, defeat: null, also: null });
  },
};
