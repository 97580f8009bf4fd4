import { FORMAT_VERSION } from "../foundry/system.ts";
import { CreatureModel } from "./creature.ts";
import { flag, integer, list, optional, richText, text } from "./fields.ts";

const MOST_PERCENT = 1000;

const troveSchema = () => ({
  format: integer(FORMAT_VERSION),
  money: integer(),
  merchant: flag(),
  /** What it sells and buys for, in hundredths of the price. A blank `pays` is the world's. */
  asks: integer(100, { max: MOST_PERCENT }),
  pays: optional({ max: MOST_PERCENT, whole: true }),
  description: richText(),
  /** The ids of the latest commits, as on a creature. */
  commits: list(text()),
});

/** A chest, a merchant or the party's stash. It holds things and money, and is no creature. */
export class TroveModel extends foundry.abstract.TypeDataModel<ReturnType<typeof troveSchema>, Actor.Implementation> {
  static override LOCALIZATION_PREFIXES = ["ESCALA.Trove"];
  static override defineSchema = troveSchema;
}

export function troveOf(actor: Actor.Implementation | null | undefined): TroveModel | null {
  return actor?.system instanceof TroveModel ? actor.system : null;
}

/** The model of a creature or a trove: the actors that commits can change. Null for a module's type. */
export function holderOf(actor: Actor.Implementation | null | undefined): CreatureModel | TroveModel | null {
  return actor?.system instanceof CreatureModel ? actor.system : troveOf(actor);
}

export const STASH_ID = "escalaPartyStash";

/** The party's shared trove, once a GM has opened it. */
export function stash(): Actor.Implementation | undefined {
  return game.actors.get(STASH_ID);
}
