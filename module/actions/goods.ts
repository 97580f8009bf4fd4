import * as read from "../commit/readers.ts";
import { refuse } from "../commit/refusal.ts";
import { procedure } from "../commit/requests.ts";
import { isPhysical } from "../data/items/models.ts";
import { onDemand } from "../foundry/on-demand.ts";

const exchanges = () => onDemand(import("../commit/exchanges.ts"));

/** Gives, takes, buys or sells: which it is follows from who the two are. `things` are rows of `from`, by id. */
export const exchange = procedure(
  "exchange",
  {
    from: read.anyHolder,
    to: read.anyHolder,
    things: read.listOf(read.shape({ id: read.text, quantity: read.decimal() })),
    money: read.integer(0),
    free: read.flag,
    price: read.orNull(read.integer(0)),
  },
  {
    alone: true,
    async run({ things, price, ...rest }, draft) {
      if (new Set(things.map(({ id }) => id)).size < things.length) refuse("Request.malformed");
      const lots = things.map(({ id, quantity }) => {
        const { name, system } = rest.from.items.get(id) ?? refuse("Goods.gone");
        return isPhysical(system) ? { model: system, quantity } : refuse("Goods.notAThing", { name });
      });
      (await exchanges()).draftExchange(draft, { ...rest, lots }, price);
    },
  },
);

export const split = procedure(
  "split",
  { from: read.anyHolder, among: read.listOf(read.anyHolder), money: read.integer(1) },
  {
    alone: true,
    async run({ among, ...rest }, draft) {
      (await exchanges()).draftSplit(draft, { ...rest, among: [...new Set(among)] });
    },
  },
);
