import { troveOf } from "../../../data/trove.ts";
import { actorOf } from "../../../foundry/lookup.ts";
import { openSheet } from "../../../foundry/open-sheet.ts";
import { goodsOf, isFallen, isMerchant, isSearchable, moneyOf } from "../../../table/goods.ts";
import { actFor } from "../../goods/counter.ts";
import { promptHandover } from "../../goods/give.ts";
import { allowSearch, openLoot } from "../../goods/loot-window.ts";
import { companions, fallenNearby, holderName, openTroves } from "../../goods/parties.ts";
import { promptPayment } from "../../goods/pay.ts";
import type { Panel } from "./panel.ts";

const handsOf = (actor: Actor.Implementation) => ({ gives: goodsOf(actor).length > 0, pays: moneyOf(actor) > 0 });

/** Giving and paying, and for a player the way to all that is open to them. */
export const dealings: Panel = {
  name: "dealings",
  slot: "gear",
  context(actor) {
    if (actor.pack || actor.type !== "character") return null;
    const troves = game.user.isGM ? [] : openTroves();
    return {
      ...handsOf(actor),
      searches: fallenNearby().length > 0,
      troves: troves.map((trove) => ({ uuid: trove.uuid, name: holderName(trove), merchant: isMerchant(trove) })),
    };
  },
  actions: {
    give: (from) => promptHandover({ from }),
    pay: (from) => promptPayment({ from }),
    search(actor) {
      actFor(actor);
      return openLoot();
    },
    openTrove(actor, _event, { dataset }) {
      actFor(actor);
      return openSheet(actorOf(dataset.uuid ?? "") ?? undefined);
    },
  },
};

/** An NPC's first tab has no room for them. */
export const npcDealings: Panel = {
  name: "dealings",
  slot: "side",
  context: (actor) => (actor.type === "npc" && !actor.pack ? handsOf(actor) : null),
};

export const searching: Panel = {
  name: "searching",
  slot: "status",
  context: (actor) => (game.user.isGM && !actor.pack && isFallen(actor) ? { allowed: isSearchable(actor) } : null),
  actions: { allowSearch: (actor) => allowSearch([actor], !isSearchable(actor)) },
};

/** A character's sheet offers what the GM has opened, so it follows that. */
function offerAgain(actor: Actor.Implementation | null, changed: object): void {
  const paths = troveOf(actor) ? ["ownership", "name", "hidden"] : ["flags.escala.searchable"];
  const unveiled = "hidden" in changed && actor && isSearchable(actor);
  if (unveiled || paths.some((path) => foundry.utils.hasProperty(changed, path)))
    for (const character of companions()) character.render();
}

Hooks.on("updateActor", offerAgain);
Hooks.on("updateToken", ({ actor }, changed) => offerAgain(actor, changed));
for (const hook of ["createActor", "deleteActor"] as const)
  Hooks.on(hook, (actor: Actor.Implementation) => offerAgain(actor, actor._source));
for (const hook of ["createToken", "deleteToken"] as const)
  Hooks.on(hook, ({ actor, _source }: TokenDocument.Implementation) => offerAgain(actor, _source));
