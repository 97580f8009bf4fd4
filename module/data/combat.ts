import { OUT_OF_RANGE, pairKey, STARTING_BAND } from "../rules/bands.ts";
import { flag, integer } from "./fields.ts";

const combatSchema = () => ({
  /** Fought on the range board, so that distance is a band and not a measure between tokens. */
  mapless: flag(),
  /** By `pairKey` of two combatants' ids. A pair that is not listed is at the starting band. */
  bands: new foundry.data.fields.TypedObjectField(integer(STARTING_BAND, { max: OUT_OF_RANGE })),
});

export class CombatModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof combatSchema>,
  Combat.Implementation
> {
  static override defineSchema = combatSchema;

  band(a: string, b: string): number {
    return this.bands[pairKey(a, b)] ?? STARTING_BAND;
  }
}

export function boardOf(combat: Combat.Implementation | null | undefined): CombatModel | null {
  const system: unknown = combat?.system;
  return system instanceof CombatModel ? system : null;
}
