/** What becomes of each fighter, added up over many playings of one fight. */
import { tableOf } from "../../rules/arithmetic.ts";
import { POOLS } from "../../rules/attributes.ts";
import { isDefeated } from "../../rules/conditions.ts";
import type { Attack } from "../attack/shape.ts";
import type { Fight, Seat } from "../fight.ts";
import { belonging, type Fighter } from "../fighter.ts";
import type { Deed } from "../tactics/plan.ts";
import type { Skirmish, Watcher } from "./skirmish.ts";

const MEASURES = ["falls", "dies", "standsOn", ...POOLS, "potions", "damage"] as const;

/**
 * `falls`, `dies` and `standsOn` count fights, the last those that were left unfinished. The pools and `potions`, which
 * takes in every consumable, are what it ends without. `damage` is the life that its deeds took from foes.
 */
export type Fortune = Record<(typeof MEASURES)[number], number>;

export const fortuneBy = (amount: (measure: keyof Fortune) => number): Fortune => tableOf(MEASURES, amount);

interface Account {
  team: Seat["team"] | undefined;
  first: Fighter;
  last: Fighter;
  fell: boolean;
  fortune: Fortune;
}

const isOut = ({ vitals }: Fighter) => isDefeated(vitals.conditions);

function consumed(first: Fighter, last: Fighter): number {
  let count = 0;
  for (const { kind, id, damage, healing, delivery } of first.stock === last.stock ? [] : first.means)
    // Arrows are gear too, but do nothing by themselves.
    if (kind === "gear" && (damage ?? healing ?? delivery))
      count += (belonging(first, id)?.quantity ?? 0) - (belonging(last, id)?.quantity ?? 0);
  return count;
}

export class Ledger implements Watcher {
  /** The life that went to no foe's deed: to ticks, mostly. */
  unclaimed = 0;
  readonly #accounts: Map<string, Account>;
  #doer: Account | undefined;

  constructor({ fighters, seats }: Fight) {
    const open = (first: Fighter): Account => {
      const team = seats.find(({ id }) => id === first.id)?.team;
      return { team, first, last: first, fell: false, fortune: fortuneBy(() => 0) };
    };
    this.#accounts = new Map(fighters.map((fighter) => [fighter.id, open(fighter)]));
  }

  get fortunes(): Record<string, Fortune> {
    return Object.fromEntries([...this.#accounts].map(([id, { fortune }]) => [id, fortune]));
  }

  begun(id: string, _deed: Deed, skirmish: Skirmish): void {
    if (this.#doer) return;
    // What ticked as its turn began is nobody's doing.
    this.#doer = this.#accounts.get(id);
    this.#post(skirmish, this.#doer);
  }

  struckBack({ cast: [striker = "", foe = ""] }: Attack, skirmish: Skirmish): void {
    this.#post(skirmish, this.#accounts.get(foe), this.#accounts.get(striker));
  }

  turnEnded(id: string, skirmish: Skirmish): void {
    if (this.#doer) for (const account of this.#accounts.values()) this.#post(skirmish, account, this.#doer);
    else this.#post(skirmish, this.#accounts.get(id));
    this.#doer = undefined;
  }

  /** Enters what has happened to one fighter since it was last looked at. */
  #post({ play }: Skirmish, account: Account | undefined, doer?: Account): void {
    if (!account) return;
    const { last } = account;
    const now = (account.last = play.fighter(last.id));
    if (now === last) return;
    account.fell ||= isOut(now) && !isOut(last);
    const lost = Math.max(0, last.vitals.life.value - now.vitals.life.value);
    if (doer && doer.team !== account.team) doer.fortune.damage += lost;
    else this.unclaimed += lost;
  }

  /** Ends one playing, and says whether anyone of the party fell in it. */
  close(unfinished: boolean): boolean {
    let anyFell = false;
    for (const account of this.#accounts.values()) {
      const { team, first, last, fell, fortune } = account;
      anyFell ||= fell && team === "party";
      fortune.falls += Number(fell);
      fortune.dies += Number(Boolean(last.vitals.conditions.dead && !first.vitals.conditions.dead));
      fortune.standsOn += Number(unfinished && !isOut(last));
      for (const pool of POOLS) fortune[pool] += Math.max(0, first.vitals[pool].value - last.vitals[pool].value);
      fortune.potions += consumed(first, last);
      account.last = first;
      account.fell = false;
    }
    return anyFell;
  }
}
