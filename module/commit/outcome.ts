import type { DocumentChange, Part } from "../data/cards/record.ts";
import { enchantmentOf } from "../data/conditions.ts";
import { isThingEvent, vitalsAfter, type FightEvent, type ThingEvent, type VitalEvent } from "../fight/events.ts";
import { belonging, type Fighter } from "../fight/fighter.ts";
import { changesBetween } from "../rules/changes.ts";
import type { Switches } from "../rules/rulesets.ts";
import type { Vitals } from "../rules/vitals.ts";

function thingChange(actor: Actor.Implementation, fighter: Fighter, event: ThingEvent): DocumentChange {
  if (event.kind === "enchant") {
    const old = actor.effects.get(event.id);
    const from = old ? enchantmentOf(old) : null;
    const to = event.aged && from && event.effect ? { ...from, rounds: event.effect.rounds } : event.effect;
    return { kind: "effect", effect: event.id, from, to };
  }
  const { name = "", quantity = 0 } = belonging(fighter, event.item) ?? {};
  return event.kind === "break"
    ? { kind: "broken", item: event.item, name, from: false, to: true }
    : { kind: "quantity", item: event.item, name, from: quantity, to: quantity - 1 };
}

/** What a draft does to one actor. It turns the engine's events into the committer's changes. */
export class Outcome {
  readonly changes: DocumentChange[] = [];
  /** What undo leaves alone: time passing. */
  readonly lasting: DocumentChange[] = [];
  readonly #events: VitalEvent[] = [];

  constructor(
    private readonly actor: Actor.Implementation,
    readonly before: Vitals,
    private readonly switches: Switches,
  ) {}

  add(fighter: Fighter, event: FightEvent): void {
    if (!isThingEvent(event)) this.#events.push(event);
    else ("aged" in event ? this.lasting : this.changes).push(thingChange(this.actor, fighter, event));
  }

  #after(events: VitalEvent[]): Vitals {
    return events.reduce((vitals, event) => vitalsAfter(vitals, event, this.switches), this.before);
  }

  /** Without what new effects do to its maxima, which is Foundry's to work out once they are stored. */
  get after(): Vitals {
    return this.#after(this.#events);
  }

  get part(): Pick<Part, "lasting" | "changes" | "events"> {
    const aged = this.#after(this.#events.filter(({ kind }) => kind === "countdown"));
    return {
      lasting: [...changesBetween(this.before, aged), ...this.lasting],
      changes: [...changesBetween(aged, this.after), ...this.changes],
      // Through JSON, which drops the fields left undefined.
      events: JSON.parse(JSON.stringify(this.#events)),
    };
  }
}
