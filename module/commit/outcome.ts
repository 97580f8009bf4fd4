import type { Change, DocumentChange, Part } from "../data/cards/record.ts";
import type { Enchantment } from "../fight/effects.ts";
import { isThingEvent, vitalsAfter, type FightEvent, type ThingEvent, type VitalEvent } from "../fight/events.ts";
import { belonging, type Fighter } from "../fight/fighter.ts";
import type { Span } from "../fight/history.ts";
import { changesBetween } from "../rules/changes.ts";
import type { Switches } from "../rules/rulesets.ts";
import type { Vitals } from "../rules/vitals.ts";

function recorded({ name, img, changes, statuses, rounds }: Enchantment): Enchantment {
  return {
    name,
    img,
    statuses,
    rounds,
    changes: changes.map(({ key, operation, value }) => ({ key, operation, value })),
  };
}

function after(vitals: Vitals, events: VitalEvent[], switches: Switches): Vitals {
  return events.reduce((now, event) => vitalsAfter(now, event, switches), vitals);
}

/** The differences that some events made, with those of time passing set apart. */
export function vitalChanges(span: Span, events: VitalEvent[], switches: Switches): Pick<Part, "lasting" | "changes"> {
  const aged = after(
    span.before,
    events.filter(({ kind }) => kind === "countdown"),
    switches,
  );
  return { lasting: changesBetween(span.before, aged), changes: changesBetween(aged, span.after) };
}

function thingChange(fighter: Fighter, event: ThingEvent): DocumentChange {
  if (event.kind === "enchant") {
    const old = fighter.effects.find(({ id }) => id === event.id);
    const from = old ? recorded(old) : null;
    const to = event.effect && recorded(event.effect);
    return { kind: "effect", effect: event.id, from, to };
  }
  const { name = "", quantity = 0 } = belonging(fighter, event.item) ?? {};
  return event.kind === "break"
    ? { kind: "broken", item: event.item, name, from: false, to: true }
    : { kind: "quantity", item: event.item, name, from: quantity, to: quantity - 1 };
}

const IDLE: VitalEvent["kind"][] = ["settle", "edit", "countdown", "act", "move", "walk"];

/** What a draft does to one actor. It turns the engine's events into the committer's changes. */
export class Outcome {
  readonly changes: Change[] = [];
  /** What undo leaves alone: time passing. */
  readonly lasting: Change[] = [];
  /** What a correction makes of it, in place of any event. */
  corrected: Vitals | null = null;
  readonly journal: Record<string, string> = {};
  readonly events: VitalEvent[] = [];

  constructor(
    readonly before: Vitals,
    private readonly switches: Switches,
  ) {}

  add(fighter: Fighter, event: FightEvent): void {
    if (!isThingEvent(event)) this.events.push(event);
    else ("aged" in event ? this.lasting : this.changes).push(thingChange(fighter, event));
  }

  /** Without what new effects do to its maxima, which is Foundry's to work out once they are stored. */
  get after(): Vitals {
    return this.corrected ?? after(this.before, this.events, this.switches);
  }

  /** Whether it is worth storing. An event that changes nothing now may do so once an earlier card is undone. */
  get counts(): boolean {
    const { lasting, changes } = this.part;
    const mayCount = this.events.some(({ kind }) => !IDLE.includes(kind));
    return lasting.length + changes.length + Object.keys(this.journal).length > 0 || mayCount;
  }

  get part(): Omit<Part, "actor" | "after"> {
    const own = vitalChanges(this, this.events, this.switches);
    const { combat, round } = this.before.turn;
    return {
      moment: { combat, round },
      lasting: [...own.lasting, ...this.lasting],
      changes: [...own.changes, ...this.changes],
      // Through JSON, which drops the fields left undefined.
      events: JSON.parse(JSON.stringify(this.events)),
      journal: this.journal,
    };
  }
}
