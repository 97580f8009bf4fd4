import { amend } from "../actions/amend.ts";
import type { Result } from "../commit/requests.ts";
import { AttackCard } from "../data/cards/attack.ts";
import { cardOf } from "../data/cards/card.ts";
import { NO_AMENDMENT } from "../fight/amendment.ts";
import { isOneOf } from "../rules/arithmetic.ts";
import { LIMITS } from "../rules/limits.ts";
import { amendablesOf } from "../table/amendable.ts";

const TOTALS = ["attack", "defence", "resist", "damage"] as const;

/** `api.amend`. On a card of checks, "attack" is whoever acts and "defence" whoever resists. */
export async function amendTotal(
  message: ChatMessage.Implementation,
  { side = "attack", add, target }: { side?: string; add: number; target?: number },
): Promise<Result> {
  const card = cardOf(message);
  if (!card) throw new TypeError("That message is not one of Escala's cards");
  if (!isOneOf(TOTALS, side)) throw new RangeError(`The sides are ${TOTALS.join(", ")}`);
  if (!Number.isInteger(add) || Math.abs(add) > LIMITS.number) throw new RangeError("What is added is a whole number");
  const asked = { ...NO_AMENDMENT, card, add };
  if (!(card instanceof AttackCard) && side !== "damage")
    return amend({ ...asked, side: "check", target: target ?? Number(side !== "attack") });
  const aim = target ?? amendablesOf(card)[0]?.target ?? 0;
  const resists = card instanceof AttackCard && card.progress.fates[aim]?.first?.defence === "resist";
  return amend({ ...asked, side: side === "defence" && resists ? "resist" : side, target: aim });
}
