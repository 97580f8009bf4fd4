import { ALLY_BAND, OUT_OF_RANGE, pairKey, STARTING_BAND } from "../rules/bands.ts";
import { flag, group, integer, text } from "./fields.ts";

const combatSchema = () => ({
  /** Fought on the range board, so that distance is a band and not a measure between tokens. */
  mapless: flag(),
  /** By `pairKey` of two combatants' ids. A pair that is not listed is where it started. */
  bands: new foundry.data.fields.TypedObjectField(integer(STARTING_BAND, { max: OUT_OF_RANGE })),
  /** A door or an altar, by an id that is paired with combatants' in `bands`. It has no turn. */
  places: new foundry.data.fields.TypedObjectField(group({ name: text() })),
  /** Set as a combat is created, so that a fight saved before allies started near each other stays as it was. */
  alliesNear: flag(),
});

/** On the characters' side. */
export function isOfParty({ actor, token }: Pick<Combatant.Implementation, "actor" | "token">): boolean {
  const friendly = (token ?? actor?.prototypeToken)?.disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY;
  return friendly || Boolean(actor?.hasPlayerOwner);
}

export class CombatModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof combatSchema>,
  Combat.Implementation
> {
  static override defineSchema = combatSchema;

  band(a: string, b: string): number {
    return this.bands[pairKey(a, b)] ?? this.startingBand(a, b);
  }

  private startingBand(a: string, b: string): number {
    const [one, other] = [a, b].map((id) => this.parent.combatants.get(id));
    return this.alliesNear && one && other && isOfParty(one) === isOfParty(other) ? ALLY_BAND : STARTING_BAND;
  }
}

export function boardOf(combat: Combat.Implementation | null | undefined): CombatModel | null {
  const system: unknown = combat?.system;
  return system instanceof CombatModel ? system : null;
}
