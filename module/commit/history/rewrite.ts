/** What the table would be now, had some commits not been made, or been made otherwise. It writes nothing. */
import type { CardModel } from "../../data/cards/card.ts";
import { isVitalChange, type Change, type Commit, type DocumentChange } from "../../data/cards/record.ts";
import { isExchange } from "../../data/cards/report.ts";
import { GearModel } from "../../data/items/models.ts";
import { holderOf } from "../../data/trove.ts";
import { replay, type Deed, type Replayed } from "../../fight/history.ts";
import { actorOf } from "../../foundry/lookup.ts";
import { ruleset } from "../../foundry/settings.ts";
import { sum } from "../../rules/arithmetic.ts";
import { groupBy } from "../../rules/groups.ts";
import type { Vitals } from "../../rules/vitals.ts";
import { unearned } from "./growth.ts";
import { byTime, cardEntriesSince, commitsOf, entriesOf, journalEntriesSince, type Entry } from "./past.ts";
import { withoutTheirThings } from "./stock.ts";
import { thingsAgain, wardShift, type Link, type ThingsAgain } from "./things.ts";

export interface Plan {
  /** The commits to take back, each with its card. */
  dropped: Map<string, CardModel>;
  /** The reactions that are left with nothing to react to. They go whole. */
  provoked?: CardModel[];
  /** What a card does in their place, at the time that it gives. */
  added?: { card: CardModel; commit: Commit };
  /** Whether the time that an entry let pass is taken back too. */
  turnsBack?(entry: Entry): boolean;
  vitalsOf(actor: Actor.Implementation): Vitals;
}

export interface Rewriting {
  plan: Plan;
  /** Those of the plan, and the later ones that could not have been made without them. */
  dropped: Map<string, CardModel>;
  /** Every entry since the first that changes, oldest first. */
  entries: Entry[];
  replayed: Map<Entry, Replayed>;
  vitals: Map<Actor.Implementation, Vitals>;
  things: ThingsAgain;
}

export function thingChanges(changes: Change[]): DocumentChange[] {
  return changes.filter((change): change is DocumentChange => !isVitalChange(change));
}

/** A victor's choice goes with the try to rise that followed it. Any other commit takes its whole card with it. */
function goingWith(card: CardModel, commit: string): Plan["dropped"] {
  const chosen = card.defeats.find(({ commits }) => commits?.includes(commit))?.commits;
  return chosen ? new Map(chosen.slice(chosen.indexOf(commit)).map((id) => [id, card])) : commitsOf([card]);
}

/** How the protection that a blow met changes without the dropped entries before it. */
function protectionShift(actor: Actor.Implementation, earlier: Link[], wards: string[] = []): number {
  const shifts = earlier.map(({ change, fate }, index) => {
    const gear = fate === "dropped" && change.kind === "broken" && actor.items.get(change.item)?.system;
    const redone = earlier.slice(index + 1).some((later) => later.fate === "added");
    return gear instanceof GearModel && gear.broken && !redone ? gear.protection : 0;
  });
  return sum(shifts) + wardShift(earlier, wards);
}

class Rewriter {
  readonly dropped: Plan["dropped"];
  readonly #onCards: Entry[];
  readonly #since: number;

  constructor(private readonly plan: Plan) {
    const { added, provoked = [] } = plan;
    const dropped = (this.dropped = new Map([...plan.dropped, ...commitsOf(provoked)]));
    const own = [...new Set(dropped.values())].flatMap((card) =>
      card.played.flatMap((commit) => (dropped.has(commit.id) ? entriesOf(card, commit) : [])),
    );
    const fresh = added ? entriesOf(added.card, added.commit) : [];
    this.#since = Math.min(...[...own, ...fresh].map(({ at }) => at));
    this.#onCards = [...cardEntriesSince(this.#since), ...fresh].toSorted(byTime);
  }

  #fateOf({ commit }: Entry): Link["fate"] {
    if (commit === this.plan.added?.commit.id) return "added";
    return this.dropped.has(commit) ? "dropped" : "kept";
  }

  #links(entry: Entry): Link[] {
    const [actor, fate] = [actorOf(entry.part.actor), this.#fateOf(entry)];
    if (!actor || !holderOf(actor)) return [];
    const ofTime = fate === "dropped" && !this.plan.turnsBack?.(entry) ? "kept" : fate;
    return [
      ...thingChanges(entry.part.lasting).map((change): Link => ({
        actor,
        change,
        fate: ofTime,
        cause: "time",
      })),
      ...thingChanges(entry.part.changes).map((change): Link => ({
        actor,
        change,
        fate,
        cause: entry.card ? undefined : "hand",
      })),
    ];
  }

  #deed(actor: Actor.Implementation, entry: Entry, earlier: () => Entry[]): Deed {
    const { moment = null, events, lasting, changes } = entry.part;
    const fate = this.#fateOf(entry);
    const time = this.plan.turnsBack?.(entry) ? [] : events.filter(({ kind }) => kind === "countdown");
    // A tick from before causes were kept has its countdown only as differences.
    const aged = events.length > 0 ? time : [{ kind: "edit" as const, changes: lasting.filter(isVitalChange) }];
    return {
      moment,
      switches: (entry.card?.ruleset ?? ruleset()).switches,
      cardless: !entry.card,
      events,
      changes: fate === "added" ? [] : [...lasting, ...changes].filter(isVitalChange),
      instead: { kept: undefined, dropped: aged, added: events }[fate],
      moreProtection: ({ wards }) =>
        protectionShift(
          actor,
          earlier().flatMap((one) => this.#links(one)),
          wards,
        ),
    };
  }

  /** The entries that spend or give away a thing whose getting is dropped. */
  #withoutTheirThings(): Entry[] {
    const entries = new Map(this.#onCards.flatMap((entry) => this.#links(entry).map((link) => [link, entry] as const)));
    const trades = (link: Link) => link.change.kind === "possession" || isExchange(entries.get(link)?.card);
    return withoutTheirThings([...entries.keys()], trades).flatMap((link) => entries.get(link) ?? []);
  }

  run(): Rewriting {
    const [replayed, vitals] = [new Map<Entry, Replayed>(), new Map<Actor.Implementation, Vitals>()];
    const byHand: Entry[] = [];
    for (const [uuid, own] of groupBy(this.#onCards, ({ part }) => part.actor)) {
      const [actor, first] = [actorOf(uuid), own.find((entry) => this.#fateOf(entry) !== "kept")];
      if (!first || !actor || !holderOf(actor)) continue;
      const journal = journalEntriesSince(actor, first.at);
      const entries = [...own.slice(own.indexOf(first)), ...journal].toSorted(byTime);
      const deeds = entries.map((entry, index) => this.#deed(actor, entry, () => entries.slice(0, index)));
      const again = replay(this.plan.vitalsOf(actor), deeds);
      again.replayed.forEach((deed, index) => replayed.set(entries[index]!, deed));
      vitals.set(actor, again.vitals);
      byHand.push(...journal);
    }

    const known = this.dropped.size;
    const baseless = [
      ...this.#onCards.filter((entry) => replayed.get(entry)?.baseless),
      ...this.#withoutTheirThings(),
      ...unearned(this.#onCards, (entry) => this.#links(entry)),
    ];
    for (const { card, commit } of baseless)
      if (card) for (const [id] of goingWith(card, commit)) this.dropped.set(id, card);
    if (this.dropped.size > known) return new Rewriter({ ...this.plan, dropped: this.dropped }).run();

    const entries = [...this.#onCards, ...byHand].toSorted(byTime);
    const things = thingsAgain(entries.flatMap((entry) => this.#links(entry)));
    return { plan: this.plan, dropped: this.dropped, entries, replayed, vitals, things };
  }
}

export function rewrite(plan: Plan): Rewriting {
  return { ...new Rewriter(plan).run(), plan };
}

/** A card that goes in whole, or else only for a victor's choice on it. */
export interface Lost {
  card: CardModel;
  choice: boolean;
}

/** What a rewriting drops beyond its plan. */
export function lostIn({ dropped, plan }: Rewriting): Lost[] {
  const later = [...dropped].filter(([id]) => !plan.dropped.has(id));
  const isChoice = (card: CardModel, id: string) => card.defeats.some(({ commits }) => commits?.includes(id));
  const lost = [...groupBy(later, ([, card]) => card)].map(([card, commits]) => ({
    card,
    choice: commits.every(([id]) => isChoice(card, id)),
  }));
  return [...lost, ...unplayedIn(plan).map((card) => ({ card, choice: false }))];
}

/** The reactions that still wait for a defence, and so have no commit to drop. */
export function unplayedIn({ provoked = [] }: Plan): CardModel[] {
  return provoked.filter(({ played }) => played.length === 0);
}
