import type { Attribute } from "../rules/attributes.ts";
import type { Modifier } from "../rules/modifiers.ts";
import type { Ruleset } from "../rules/rulesets.ts";
import { turnAt, type Moment } from "../rules/turn.ts";
import { withPart } from "../rules/vitals.ts";
import { isThingEvent, vitalsAfter, type FightEvent, type ThingEvent } from "./events.ts";
import type { Arena } from "./falls.ts";
import { isInUse, refitted, renewed, withVitals, type Belonging, type Fighter } from "./fighter.ts";
import { wardedOff } from "./immunity.ts";
import type { StepNote } from "./notes.ts";

export interface PreparedCheck {
  attribute: Attribute;
  modifiers: Modifier[];
  everyday?: boolean;
}

/** Where a play gets its fighters, and who listens to it. A simulation has fighters and nothing else. */
export interface Stage {
  /** Null for one that is not there. It is asked once for each id. */
  fighter(id: string): Fighter | null;
  /** Lets modules change a check. Without it, a fighter's `hooked` modifiers count. */
  prepareCheck?: (id: string, check: PreparedCheck) => PreparedCheck;
  note?: (about: string, note: StepNote) => void;
  /** Told each event, with the fighter as it was before. */
  record?: (before: Fighter, event: FightEvent) => void;
  /** Without it nobody is moved, and the GM says where a push ends. */
  arena?: Arena;
  /** Begins the ids of what is made, such as wounds. */
  idPrefix?: string;
}

function lessOne({
  id,
  name,
  quantity,
  equipped,
  broken,
  natural,
  protection,
  blockBonus,
  copyOf,
}: Belonging): Belonging {
  return { id, name, quantity: quantity - 1, equipped, broken, natural, protection, blockBonus, copyOf };
}

function afterThing(ruleset: Ruleset, fighter: Fighter, event: ThingEvent): Fighter {
  if (event.kind !== "enchant") {
    const index = fighter.stock.findIndex(({ id }) => id === event.item);
    const thing = fighter.stock[index];
    if (!thing) return fighter;
    const changed = event.kind === "spend" ? lessOne(thing) : { ...thing, broken: true };
    const stock = fighter.stock.with(index, changed);
    return isInUse(changed) ? renewed(fighter, fighter.vitals, stock) : refitted(ruleset, fighter, { stock });
  }
  const effects = fighter.effects.filter(({ id }) => id !== event.id);
  if (event.effect) effects.push({ id: event.id, ...event.effect });
  return event.aged && event.effect
    ? renewed(fighter, fighter.vitals, fighter.stock, effects)
    : refitted(ruleset, fighter, { effects });
}

/** A fight as steps work on it. They read its fighters and give it events; what it was made from never changes. */
export class Play {
  /** Absent where nobody reads the notes, so that `play.note?.()` costs a simulation nothing. */
  readonly note: Stage["note"];
  readonly #fighters = new Map<string, Fighter | null>();
  #made?: Map<string, number>;

  constructor(
    readonly ruleset: Ruleset,
    readonly stage: Stage,
  ) {
    this.note = stage.note;
  }

  static of(ruleset: Ruleset, fighters: readonly Fighter[], listeners: Omit<Stage, "fighter"> = {}): Play {
    return new Play(ruleset, { fighter: (id) => fighters.find((one) => one.id === id) ?? null, ...listeners });
  }

  find(id: string): Fighter | null {
    let fighter = this.#fighters.get(id);
    if (fighter === undefined) this.#fighters.set(id, (fighter = this.stage.fighter(id)));
    return fighter;
  }

  fighter(id: string): Fighter {
    const fighter = this.find(id);
    if (!fighter) throw new RangeError(`${id} is not in the fight`);
    return fighter;
  }

  apply(id: string, event: FightEvent): void {
    const before = this.fighter(id);
    const immunity = wardedOff(before, event);
    if (immunity) return this.note?.(id, immunity);
    this.stage.record?.(before, event);
    this.#fighters.set(
      id,
      isThingEvent(event)
        ? afterThing(this.ruleset, before, event)
        : withVitals(this.ruleset, before, vitalsAfter(before.vitals, event, this.ruleset.switches)),
    );
  }

  /** Brings a fighter to a round of a simulated fight. In the game it is the combat that moves on, so this is no event. */
  reach(id: string, moment: Moment): void {
    const fighter = this.fighter(id);
    const turn = turnAt(fighter.vitals.turn, moment);
    if (turn !== fighter.vitals.turn) this.#fighters.set(id, renewed(fighter, withPart(fighter.vitals, "turn", turn)));
  }

  /** Counted for each fighter, so that a card that is played again gives its wounds the ids that they had. */
  newId(owner: string): string {
    const made = (this.#made ??= new Map()).get(owner) ?? 0;
    this.#made.set(owner, made + 1);
    return `${this.stage.idPrefix ?? ""}${made}`;
  }
}
