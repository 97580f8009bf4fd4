/** A fight as one fighter knows it. Tactics read nothing else, so they cannot use what is hidden from it. */
import { isDefeated } from "../../rules/conditions.ts";
import { gapLength, type Separation } from "../../rules/reach.ts";
import type { Ruleset } from "../../rules/rulesets.ts";
import { separationOn, type Field, type Place } from "../field/field.ts";
import type { Manner, Seat } from "../fight.ts";
import type { Fighter } from "../fighter.ts";
import type { Play } from "../play.ts";
import { scoreOf } from "../stats.ts";
import type { Poised } from "./appraisal.ts";
import type { Orders } from "./plan.ts";
import type { Kit, Stance, Stances } from "./stance.ts";

/** A fight as it stands now. */
export interface Situation {
  play: Play;
  field: Field;
  seats: readonly Seat[];
  stances: Stances;
}

/** What a band counts for, where distances are compared. */
const METRES_A_BAND = 5;

/** Someone that the planner knows of. Most are never looked at closely, so the rest is worked out when asked for. */
export class Known implements Poised {
  readonly #situation: Situation;
  readonly #from: string;
  readonly standing: boolean;
  readonly place: Place | undefined;
  #stance: Stance | undefined;
  #kit: Kit | undefined;
  #apart: Separation | undefined;

  constructor(
    situation: Situation,
    from: string,
    readonly fighter: Fighter,
    readonly relation: "friend" | "foe" | "bystander",
  ) {
    this.#situation = situation;
    this.#from = from;
    this.standing = !isDefeated(fighter.vitals.conditions);
    this.place = situation.field.places[fighter.id];
  }

  get stance(): Stance {
    return (this.#stance ??= this.#situation.stances.of(this.fighter));
  }

  get kit(): Kit {
    return (this.#kit ??= this.stance.kitOf(this.fighter));
  }

  get apart(): Separation {
    return (this.#apart ??= separationOn(this.#situation.field, this.#from, this.fighter.id));
  }

  get distance(): number {
    const { apart } = this;
    return "band" in apart ? apart.band * METRES_A_BAND : gapLength(apart);
  }
}

export interface Outlook {
  play: Play;
  ruleset: Ruleset;
  field: Field;
  stances: Stances;
  orders: Orders;
  manner: Manner;
  self: Known;
  /** All who are not dead, itself among them. */
  everyone: Known[];
  friends: Known[];
  /** Those still standing. */
  foes: Known[];
  /** Whom the GM has named. */
  imposed: Known | null;
}

export function outlookOf(situation: Situation, id: string, orders: Orders): Outlook {
  const { play, field, seats, stances } = situation;
  const own = seats.find((seat) => seat.id === id);
  if (!own) throw new RangeError(`${id} is not in the fight`);
  const self = new Known(situation, id, play.fighter(id), "friend");
  const everyone = [self];
  const friends = [self];
  const foes: Known[] = [];
  let imposed = orders.target === id ? self : null;
  for (const { id: other, team, hidden } of seats) {
    const named = other === orders.target;
    if (other === id || (hidden && team !== own.team && !named)) continue;
    const apartFromIt = team === "bystander" || own.team === "bystander";
    const relation = apartFromIt ? "bystander" : team === own.team ? "friend" : "foe";
    const known = new Known(situation, id, play.fighter(other), relation);
    if (named) imposed = known;
    if (known.fighter.vitals.conditions.dead) continue;
    everyone.push(known);
    if (relation === "friend") friends.push(known);
    else if (relation === "foe" && known.standing) foes.push(known);
  }
  if (orders.target !== undefined && !imposed) throw new RangeError(`${orders.target} is not in the fight`);
  const { ruleset } = play;
  const usual = scoreOf(ruleset, self.fighter.stats, "intelligence") > 0 ? "weakest" : "nearest";
  const manner = orders.manner ?? own.manner ?? usual;
  return { play, ruleset, field, stances, orders, manner, self, everyone, friends, foes, imposed };
}

export function nearestOf(others: readonly Known[]): Known | undefined {
  let nearest: Known | undefined;
  for (const other of others) if (!nearest || other.distance < nearest.distance) nearest = other;
  return nearest;
}
