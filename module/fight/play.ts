import type { Attribute } from "../rules/attributes.ts";
import type { Modifier } from "../rules/modifiers.ts";
import type { Ruleset } from "../rules/rulesets.ts";
import { isThingEvent, vitalsAfter, type FightEvent, type ThingEvent } from "./events.ts";
import { refitted, type Belonging, type Fighter } from "./fighter.ts";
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
  /** Begins the ids of what is made, such as wounds. */
  idPrefix?: string;
}

function afterThing(ruleset: Ruleset, fighter: Fighter, event: ThingEvent): Fighter {
  const changing = (id: string, change: (thing: Belonging) => Partial<Belonging>) =>
    fighter.stock.map((thing) => (thing.id === id ? { ...thing, ...change(thing) } : thing));
  if (event.kind === "break")
    return refitted(ruleset, fighter, { stock: changing(event.item, () => ({ broken: true })) });
  if (event.kind === "spend") {
    const stock = changing(event.item, ({ quantity }) => ({ quantity: quantity - 1 }));
    const usedUp = stock.some(({ id, quantity }) => id === event.item && quantity === 0);
    return usedUp ? refitted(ruleset, fighter, { stock }) : { ...fighter, stock };
  }
  const others = fighter.effects.filter(({ id }) => id !== event.id);
  const effects = event.effect ? [...others, { ...event.effect, id: event.id }] : others;
  return event.aged && event.effect ? { ...fighter, effects } : refitted(ruleset, fighter, { effects });
}

/** A fight as steps work on it. They read its fighters and give it events; what it was made from never changes. */
export class Play {
  /** Absent where nobody reads the notes, so that `play.note?.()` costs a simulation nothing. */
  readonly note: Stage["note"];
  readonly #fighters = new Map<string, Fighter | null>();
  #made = 0;

  constructor(
    readonly ruleset: Ruleset,
    readonly stage: Stage,
  ) {
    this.note = stage.note;
  }

  static of(ruleset: Ruleset, fighters: readonly Fighter[], listeners: Omit<Stage, "fighter"> = {}): Play {
    return new Play(ruleset, { ...listeners, fighter: (id) => fighters.find((one) => one.id === id) ?? null });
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
    this.stage.record?.(before, event);
    this.#fighters.set(
      id,
      isThingEvent(event)
        ? afterThing(this.ruleset, before, event)
        : { ...before, vitals: vitalsAfter(before.vitals, event, this.ruleset.switches) },
    );
  }

  newId(): string {
    return `${this.stage.idPrefix ?? ""}${this.#made++}`;
  }
}
