import { stash, STASH_ID } from "../../data/trove.ts";
import { notify, t } from "../../foundry/i18n.ts";
import { openSheet } from "../../foundry/open-sheet.ts";
import { exact, sum } from "../../rules/arithmetic.ts";
import { goodsOf, isOpenTo, moneyOf } from "../../table/goods.ts";

let making: Promise<unknown> | undefined;

/** Players observe it and do not own it, so that all that they take from it is on a card. */
function makeStash(): Promise<unknown> {
  const source: Actor.CreateData = {
    _id: STASH_ID,
    name: t("Goods.stash"),
    type: "trove",
    img: "systems/escala/icons/knapsack.svg",
    ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER },
  };
  return (making ??= Actor.create(source, { keepId: true }).finally(() => (making = undefined)));
}

function visibleStash(): Actor.Implementation | undefined {
  const actor = stash();
  return actor && isOpenTo(game.user, actor) ? actor : undefined;
}

/** Opens the party's stash. The first GM to do so makes it. */
export async function openStash(): Promise<void> {
  if (!stash() && game.user.isGM) await makeStash();
  const actor = visibleStash();
  if (actor) await openSheet(actor);
  else notify("info", "Goods.noStash");
}

/** What the stash holds, in a line; null where this user has none to look into. */
export function stashSummary(): { money: number; things: string; weight: number } | null {
  const actor = visibleStash();
  if (!actor) return null;
  const goods = goodsOf(actor);
  return {
    money: moneyOf(actor),
    things: goods.map(({ parent: { name }, quantity }) => (quantity > 1 ? `${quantity} × ${name}` : name)).join(", "),
    weight: exact(sum(goods.map(({ weight, quantity }) => weight * quantity))),
  };
}
