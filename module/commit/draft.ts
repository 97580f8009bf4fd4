import { castMemberOf, type CardModel, type Note, type Vouched } from "../data/cards/card.ts";
import type { Commit, DocumentChange, Part } from "../data/cards/record.ts";
import type { ReportData } from "../data/cards/report.ts";
import { creature } from "../data/creature.ts";
import { vitalsOf } from "../data/vitals.ts";
import type { Rolled } from "../dice/rolled.ts";
import type { DiceTape } from "../dice/tape.ts";
import { switches } from "../foundry/settings.ts";
import { audienceOf, audienceOfMessage, type Audience, type Visibility } from "../foundry/visibility.ts";
import { changesBetween } from "../rules/changes.ts";
import { isDefeated } from "../rules/conditions.ts";
import { diceFormula, type Dice } from "../rules/dice.ts";
import type { Vitals } from "../rules/vitals.ts";

interface Entry {
  before: Vitals;
  now: Vitals;
  others: DocumentChange[];
  lasting: Part["lasting"];
}

/**
 * What a procedure means to do. It works on copies and writes nothing, so a procedure can be refused halfway, or
 * worked out again; the committer then stores the differences, all or none.
 */
export class Draft {
  /** The card that it goes on, if any: one that exists, or a new report. */
  card: CardModel | null = null;
  report: ReportData | null = null;
  audience: Audience = { whisper: [], blind: false };
  /** Who gets the victor's choice over anyone that this brings down. */
  victor: Actor.Implementation | null = null;
  /** The card's own fields as they will be stored. */
  readonly data: Vouched = {
    cast: [],
    notes: [],
    record: [],
    defeats: [],
  };
  readonly patch: object = {};
  readonly #entries = new Map<Actor.Implementation, Entry>();

  constructor(
    readonly id: string,
    readonly sender: User.Stored,
    private readonly dice: DiceTape,
  ) {}

  /** Goes on with a card. Only what its author could vouch for is carried over. */
  open(card: CardModel): void {
    this.card = card;
    this.audience = audienceOfMessage(card.parent);
    Object.assign(this.data, structuredClone(card.vouched));
  }

  /** Changes fields of the open card. */
  write<Card extends CardModel>(_card: Card, patch: Partial<Card>): void {
    Object.assign(this.patch, patch);
  }

  /** Tells what happens on a new card about an actor. That of a hidden NPC is for the GM alone. */
  tell(actor: Actor.Implementation, report: ReportData, visibility: Visibility = "public"): void {
    this.report = report;
    const hidden = this.data.cast[this.place(actor)]?.hidden && !actor.hasPlayerOwner;
    this.audience = audienceOf(hidden && visibility === "public" ? "gm" : visibility, this.sender);
  }

  /** An actor's place in the card's cast, which it joins if need be. */
  place(actor: Actor.Implementation): number {
    const place = this.data.cast.findIndex(({ uuid }) => uuid === actor.uuid);
    return place < 0 ? this.data.cast.push(castMemberOf(actor)) - 1 : place;
  }

  note(actor: Actor.Implementation, note: Omit<Note, "about">): void {
    const modifiers = note.modifiers?.filter(({ enabled }) => enabled);
    const roll = note.roll && { formula: note.roll.formula, faces: note.roll.faces };
    const stored = { ...note, about: this.place(actor), roll, modifiers: modifiers?.length ? modifiers : undefined };
    // Through JSON, which drops the fields left undefined.
    this.data.notes.push(JSON.parse(JSON.stringify(stored)));
  }

  roll(dice: Dice | string): Promise<Rolled> {
    return this.dice.roll(typeof dice === "string" ? dice : diceFormula(dice));
  }

  #entry(actor: Actor.Implementation): Entry {
    let entry = this.#entries.get(actor);
    if (!entry) {
      const vitals = vitalsOf(actor);
      this.#entries.set(actor, (entry = { before: vitals, now: vitals, others: [], lasting: [] }));
    }
    return entry;
  }

  /** The actor as it will be, with what this draft has done to it so far. */
  vitals(actor: Actor.Implementation): Vitals {
    return this.#entry(actor).now;
  }

  update(actor: Actor.Implementation, rule: (vitals: Vitals) => Vitals): void {
    const entry = this.#entry(actor);
    entry.now = rule(entry.now);
  }

  change(actor: Actor.Implementation, change: DocumentChange): void {
    this.#entry(actor).others.push(change);
  }

  /** Puts what has been done to an actor so far beyond the reach of undo. */
  keep(actor: Actor.Implementation): void {
    const entry = this.#entry(actor);
    entry.lasting.push(...changesBetween(entry.before, entry.now), ...entry.others.splice(0));
    entry.before = entry.now;
  }

  /** Closes the draft: its changes become a commit, and whoever it brought down is listed for the victor. */
  finish(): Commit {
    const parts: Part[] = [];
    for (const [actor, { before, now, others, lasting }] of this.#entries) {
      const changes = [...changesBetween(before, now), ...others];
      if (changes.length + lasting.length === 0) continue;
      parts.push({ actor: actor.uuid, after: creature(actor).commits.at(-1) ?? "", lasting, changes });
      if (this.card || this.report) this.place(actor);
      const felled = !isDefeated(before.conditions) && isDefeated(now.conditions) && !now.conditions.dead;
      if (felled && switches().victorsChoice) {
        const victor = this.victor === actor ? "" : (this.victor?.uuid ?? "");
        this.data.defeats.push({ fallen: actor.uuid, victor, choice: "", tried: false });
      }
    }
    return { id: this.id, parts };
  }
}
