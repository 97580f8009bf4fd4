import { castMemberOf, outlookOn, type CardModel, type Note, type Vouched } from "../data/cards/card.ts";
import { needsVeil } from "../data/cards/post.ts";
import type { CardRewrite, Change, Commit } from "../data/cards/record.ts";
import type { ReportData } from "../data/cards/report.ts";
import { isCreature } from "../data/creature.ts";
import { holderOf } from "../data/trove.ts";
import { vitalsOf } from "../data/vitals.ts";
import { rollKeeping } from "../dice/rolled.ts";
import type { DiceTape } from "../dice/tape.ts";
import { awaitsVictor } from "../fight/defeat.ts";
import { formulaOf, type Rolled, type Step } from "../fight/dice.ts";
import type { FightEvent } from "../fight/events.ts";
import { collapse } from "../fight/falls.ts";
import type { Fighter } from "../fight/fighter.ts";
import { withKeptDice, type KeptDice } from "../fight/kept-dice.ts";
import type { StepNote } from "../fight/notes.ts";
import type { Play } from "../fight/play.ts";
import type { Offer } from "../fight/reactions/offer.ts";
import { presentRules } from "../foundry/settings.ts";
import { audienceOf, audienceOfMessage, type Audience, type Visibility } from "../foundry/visibility.ts";
import { ownOutlook } from "../foundry/whereabouts.ts";
import { changesBetween } from "../rules/changes.ts";
import { diceFormula, type Dice } from "../rules/dice.ts";
import type { Vitals } from "../rules/vitals.ts";
import { livePlay } from "../table/fighter.ts";
import { TableArena } from "./arena.ts";
import { newEntry } from "./history/journal.ts";
import { Outcome } from "./outcome.ts";
import { anyActor, anyHolder } from "./readers.ts";
import { nextStamp } from "./unfinished.ts";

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
  /** Says which token and fight stand for each creature: the card's, else as the sender saw the table. */
  outlook = ownOutlook();
  /** The card's own fields as they will be stored. */
  readonly data: Vouched & Partial<Pick<CardModel, "roller" | "veiled" | "rules" | "turn">> = {
    cast: [],
    notes: [],
    record: [],
    defeats: [],
  };
  readonly patch: object = {};
  /** Dice that its card has had before, which count again wherever a step asks for them. */
  keptDice: KeptDice[] = [];
  /** It only leads up to what its card tells. */
  prelude = false;
  /** Not null where it undoes or amends: the other cards whose story that changes. */
  rewrites: CardRewrite[] | null = null;
  /** The cards of the attacks that are made in reaction to it. Each is posted and played once this is stored. */
  readonly sequels: object[] = [];
  #offers: Offer[] = [];
  readonly #outcomes = new Map<Actor.Implementation, Outcome>();
  #play: Play | undefined;

  constructor(
    readonly id: string,
    readonly sender: User.Stored,
    private readonly dice: DiceTape,
    private readonly seen?: (fighter: Fighter) => Fighter,
  ) {}

  /** Another draft on the same card and dice, whose fighters are other than they are now. */
  recast(seen: (fighter: Fighter) => Fighter): Draft {
    const draft = new Draft(this.id, this.sender, this.dice, seen);
    if (this.card) draft.open(this.card);
    return draft;
  }

  /** Goes on with a card. Only what its author could vouch for is carried over. */
  open(card: CardModel): void {
    this.card = card;
    this.#offers = card.liveOffers;
    this.audience = audienceOfMessage(card.parent);
    Object.assign(this.data, structuredClone(card.vouched), { roller: card.playedBy?.id ?? "" });
    this.outlook = outlookOn(card.cast, this.outlook);
  }

  /** Changes fields of the open card. */
  write<Card extends CardModel>(_card: Card, patch: Partial<Card>): void {
    Object.assign(this.patch, patch);
  }

  /** The reactions that its card offers. */
  get offers(): Offer[] {
    return this.#offers;
  }

  set offers(offers: Offer[]) {
    this.#offers = offers;
    Object.assign(this.patch, { offers });
  }

  /** Tells what happens on a new card about an actor. That of a hidden NPC is whispered to the GM. */
  tell(actor: Actor.Implementation, report: ReportData, visibility: Visibility = "public"): void {
    this.report = report;
    const veiled = needsVeil(this.data.cast[this.place(actor)], visibility);
    Object.assign(this.data, { veiled, roller: this.sender.id, rules: presentRules() });
    this.audience = audienceOf(veiled ? "gm" : visibility, this.sender);
  }

  /** Tells what happens on a new card that is about no one in particular. */
  announce(report: ReportData, visibility: Visibility): void {
    this.report = { ...report, general: true };
    Object.assign(this.data, { roller: this.sender.id, rules: presentRules() });
    this.audience = audienceOf(visibility, this.sender);
  }

  /** An actor's place in the card's cast, which it joins if need be. */
  place(actor: Actor.Implementation): number {
    return this.#placeOf(actor.uuid);
  }

  #placeOf(id: string): number {
    const place = this.data.cast.findIndex(({ uuid }) => uuid === id);
    return place < 0 ? this.data.cast.push(castMemberOf(anyHolder(id, this.sender), this.outlook)) - 1 : place;
  }

  note(actor: Actor.Implementation, note: StepNote): void {
    this.#note(actor.uuid, note);
  }

  #note(id: string, { by, secret, roll, modifiers = [], ...note }: StepNote): void {
    const about = this.#placeOf(id);
    const ticked = modifiers.filter(({ enabled }) => enabled);
    const stored: Note = {
      ...note,
      about,
      by: by === undefined ? by : this.#placeOf(by),
      secret: secret && about,
      roll: roll && { formula: roll.formula, faces: roll.faces, throws: roll.throws?.length ? roll.throws : undefined },
      modifiers: ticked.length > 0 ? ticked : undefined,
    };
    // Through JSON, which drops the fields left undefined.
    this.data.notes.push(JSON.parse(JSON.stringify(stored)));
  }

  /** The world as the engine sees it. The events and notes that steps give it are this draft's. */
  get play(): Play {
    return (this.#play ??= livePlay({
      rules: this.card?.ruleset,
      idPrefix: this.card?.parent.id ?? this.id,
      recast: this.seen,
      outlook: this.outlook,
      arena: new TableArena(this, this.seen ? this.card : null),
      note: (id, note) => this.#note(id, note),
      record: (fighter, event) => this.#outcome(anyActor(fighter.id, this.sender)).add(fighter, event),
    }));
  }

  /** Runs one of the engine's steps with Foundry's dice. */
  async run<Result>(given: Step<Result>): Promise<Result> {
    const step = this.keptDice.length > 0 ? withKeptDice(given, this.keptDice) : given;
    let next = step.next();
    while (!next.done) {
      const asked = next.value;
      next = step.next(await rollKeeping(asked.twice, () => this.dice.roll(formulaOf(asked), asked.about)));
    }
    return next.value;
  }

  roll(dice: Dice): Promise<Rolled> {
    return this.dice.roll(diceFormula(dice));
  }

  #outcome(actor: Actor.Implementation): Outcome {
    const outcome = this.#outcomes.get(actor) ?? new Outcome(this.vitals(actor), this.play.ruleset.switches);
    this.#outcomes.set(actor, outcome);
    return outcome;
  }

  /** The actor as it will be, with what this draft has done to it so far. */
  vitals(actor: Actor.Implementation): Vitals {
    if (isCreature(actor)) return this.play.fighter(actor.uuid).vitals;
    return this.#outcomes.get(actor)?.after ?? vitalsOf(actor);
  }

  apply(actor: Actor.Implementation, event: FightEvent): void {
    this.play.apply(actor.uuid, event);
  }

  /** Adds to the money of a creature or a trove, which is no fighter. */
  addMoney(actor: Actor.Implementation, amount: number): void {
    const event = { kind: "count", key: "money", amount } as const;
    if (isCreature(actor)) this.apply(actor, event);
    else this.#outcome(actor).events.push(event);
  }

  /** An edit that no event names. Only its differences are kept. */
  update(actor: Actor.Implementation, edit: (vitals: Vitals) => Vitals): void {
    const vitals = this.vitals(actor);
    this.apply(actor, { kind: "edit", changes: changesBetween(vitals, edit(vitals)) });
  }

  /** A change that the engine knows nothing of. A `lasting` one is beyond the reach of undo. */
  change(actor: Actor.Implementation, change: Change, { lasting = false } = {}): void {
    this.#outcome(actor)[lasting ? "lasting" : "changes"].push(change);
  }

  /** Makes an actor what a rewritten past has made it. */
  correct(actor: Actor.Implementation, vitals: Vitals, journal: Record<string, string>): void {
    const outcome = this.#outcome(actor);
    outcome.corrected = vitals;
    Object.assign(outcome.journal, journal);
  }

  /** Brings down the fliers that it has left helpless in the air. What had no card gets one for that. */
  async letFall(): Promise<void> {
    for (const actor of this.rewrites ? [] : this.#outcomes.keys()) {
      const fell = isCreature(actor) && (await this.run(collapse(this.play, actor.uuid)));
      if (fell && !this.card && !this.report) this.tell(actor, { title: { key: "Fall.title" }, rule: "ledges" });
    }
  }

  /** Closes the draft: its changes become a commit, and whoever it brought down is listed for the victor. */
  finish(): Commit {
    const { id, rewrites } = this;
    const commit: Commit = { id, at: nextStamp(), parts: [], ...(rewrites && { correction: true, rewrites }) };
    if (this.prelude) commit.prelude = true;
    for (const [actor, outcome] of this.#outcomes) {
      if (!outcome.counts) continue;
      const part = { actor: actor.uuid, after: holderOf(actor)?.commits.at(-1) ?? "", ...outcome.part };
      commit.parts.push(part);
      if (rewrites) continue;
      if (this.card || this.report) this.place(actor);
      else part.journal = newEntry(actor, commit.at, part);
      if (awaitsVictor(outcome.before, outcome.after, this.play.ruleset.switches)) {
        const victor = this.victor === actor ? "" : (this.victor?.uuid ?? "");
        this.data.defeats.push({ fallen: actor.uuid, victor, choice: "", tried: false });
      }
    }
    return commit;
  }
}
