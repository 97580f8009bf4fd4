/** The model: what every creature must hold, worked out from the commits that the server saw on cards. */
import assert from "node:assert/strict";
import { POOLS } from "../../../module/rules/attributes.ts";
import { COUNTERS } from "../../../module/rules/vitals.ts";
import type { CommittedWrite } from "../../../preview/shared/protocol.ts";
import type { World } from "../support/world.ts";

/** The numbers of a creature that play moves, as they are stored, with what these rules have no room for. */
export function numbersOf({ _source: { system } }): Record<string, number> {
  return Object.fromEntries([
    ...POOLS.map((key) => [key, system[key].value + (system.remainders?.[key].amount ?? 0)]),
    ...COUNTERS.map((key) => [key, system[key]]),
  ]);
}

/** Leaves out the writes that came from a tab that had lost the lease, and those that put them back. */
function timely(writes: CommittedWrite[], firstHolder: string): CommittedWrite[] {
  let holder = firstHolder;
  return writes.filter(({ documentName, entries, options: { escalaCommitted: writer, noHook } }) => {
    const value = documentName === "Setting" && JSON.parse(String(entries[0].value));
    if (/^\w{16}\.\w{16}$/.test(value)) holder = value;
    const isGM = typeof writer === "string" && writer.startsWith("previewUserGm");
    return !isGM || (writer === holder && !noHook);
  });
}

/** Whether a late write was left with no GM's tab that knew of it. Nothing can put such a write back. */
export function hasOrphan({ writes, witnesses }: World, firstHolder: string): boolean {
  const counted = new Set(timely(writes, firstHolder));
  const lastRepair = writes.findLastIndex(({ options }) => options.noHook);
  return writes
    .slice(lastRepair + 1)
    .some((write) => !counted.has(write) && !witnesses.get(write).some((tab) => tab.open && tab.game.user.isGM));
}

/** The latest commit that a write to a card holds, in the record itself or among the card's revisions. */
function lastCommitIn({ record, revised = {} }) {
  const revisions = Object.entries(revised).filter(([key, [entry]]) => key.startsWith("record/") && entry);
  const [latest] = revisions.toSorted(([a], [b]) => b.localeCompare(a, "en", { numeric: true }));
  return record?.at(-1) ?? latest?.[1][0];
}

interface Entry {
  /** Blank for one that had no card. */
  card: string;
  committedAt?: number;
  /** It takes something back. */
  undo: boolean;
  /** The card says that a module refused it. */
  refused: boolean;
  parts;
}

/** What some parts add to each of a creature's numbers. */
function sumOf(parts, uuid: string, start: Record<string, number>): Record<string, number> {
  const numbers = { ...start };
  const changes = parts.filter(({ actor }) => actor === uuid).flatMap((part) => [...part.lasting, ...part.changes]);
  for (const { kind, key, from, to } of changes) if (kind === "pool" || kind === "counter") numbers[key] += to - from;
  return numbers;
}

/** What a creature's numbers come to by the cards that stand, as they read now. */
export function toldBy(messages, uuid: string, start: Record<string, number>): Record<string, number> {
  const commits = messages.contents.flatMap(({ system }) => (system.undone ? [] : system.record));
  return sumOf(
    commits.flatMap(({ correction, parts }) => (correction ? [] : parts)),
    uuid,
    start,
  );
}

export class Ledger {
  /** Each commit once, in order, as it was stored. */
  readonly commits = new Map<string, Entry>();
  /** How many writes were void. */
  readonly late: number;
  readonly #once = new Set<string>();
  #latest = "";

  /** `cardless` are the commits that tabs have reported making without a card, or on one that was gone by the end. */
  constructor(all: CommittedWrite[], firstHolder: string, cardless) {
    const writes = timely(all, firstHolder);
    this.late = all.length - writes.length;
    for (const { action, documentName, parentUuid, entries } of writes) {
      for (const { _id, system } of entries) {
        if (documentName === "ChatMessage" && action === "delete") this.#forgetUnapplied(_id);
        if (documentName === "ChatMessage" && system) this.#readCard(_id, system);
        if (documentName !== "Actor" || !system?.commits) continue;
        const id = system.commits.at(-1);
        this.#happens(`${id} is applied to ${[parentUuid ?? [], documentName, _id].flat().join(".")}`);
        const commit = cardless.find((each) => each.id === id);
        if (commit && !this.commits.get(id)?.card)
          this.commits.set(id, { card: "", undo: Boolean(commit.correction), refused: false, parts: commit.parts });
      }
    }
    // A card that was deleted halfway cannot tell what a module refused of its commit.
    for (const { id, parts } of cardless) if (this.commits.has(id)) this.commits.get(id).parts = parts;
    for (const entry of this.commits.values()) this.#countOnce(entry);
  }

  #happens(event: string): void {
    assert.ok(!this.#once.has(event), `Twice: ${event}`);
    this.#once.add(event);
  }

  /** A request whose card is deleted before it has reached anyone still waits, and may be carried out afresh. */
  #forgetUnapplied(card: string): void {
    for (const [id, entry] of this.commits) {
      const applied = [...this.#once].some((event) => event.startsWith(`${id} is applied`));
      if (entry.card === card && !applied) this.#once.delete(`${id} is recorded`);
    }
  }

  #readCard(card: string, system): void {
    const { undone = false, committedAt } = system;
    const commit = lastCommitIn(system);
    if (!commit) return;
    const known = this.commits.get(commit.id);
    // A card is stamped for each commit, and not when a veto corrects it or an undo retells it.
    const stamped = committedAt !== undefined && committedAt !== known?.committedAt;
    const refused =
      !stamped && commit.id === this.#latest && !commit.correction && JSON.stringify(system).includes("Change.vetoed");
    if (!stamped && !refused) return;
    this.#happens(`${commit.id} is ${refused ? "corrected" : "recorded"}`);
    this.#latest = refused ? "" : commit.id;
    const undo = known?.undo ?? (undone || Boolean(commit.correction));
    this.commits.set(commit.id, {
      card,
      committedAt: committedAt ?? known?.committedAt,
      undo,
      refused,
      parts: commit.parts,
    });
  }

  /** A blow and its price each take from a pool once, and so does a round, unless the tracker went back before it. */
  #countOnce({ card, undo, parts }: Entry): void {
    // An amended attack may land again.
    if (undo) for (const event of this.#once) if (event.startsWith(`${card} takes`)) this.#once.delete(event);
    for (const { actor, lasting, changes } of parts) {
      const losses = changes.filter(({ kind, key, from, to }) => kind === "pool" && key !== "energy" && to < from);
      const clock = [...lasting, ...changes].find(({ kind }) => kind === "ticked");
      const tick = ({ combat, round }) => `${actor} ticks in round ${round} of ${combat}`;
      if (undo && clock) this.#once.delete(tick(clock.from));
      if (undo || !card) continue;
      if (clock && losses.length > 0) this.#happens(tick(clock.to));
      for (const { key } of losses) this.#happens(`${card} takes ${key} of ${actor}`);
    }
  }

  /** Each card that is left holds just the commits that counted. */
  checkCards(messages): void {
    for (const { id, system } of messages) {
      const counted = [...this.commits].flatMap(([commit, { card }]) => (card === id ? commit : []));
      // An amendment puts a commit in the card's past, under its own id and a dot.
      const told = system.record.map((commit) => commit.id).filter((commit) => !commit.endsWith("."));
      assert.deepEqual(told, counted, `${id} tells other commits than were made`);
    }
  }

  /** The kind of every change that was made, or `undo` or `refused` for such a commit. */
  get kinds(): string[] {
    return [...this.commits.values()].flatMap(({ undo, refused, parts }) => {
      if (undo || refused) return refused ? "refused" : "undo";
      return parts.flatMap(({ changes }) => changes.map(({ kind }) => kind));
    });
  }

  /** In how many fights a turn was spent. */
  get fights(): number {
    const changes = [...this.commits.values()].flatMap(({ parts }) => parts.flatMap((part) => part.changes));
    return new Set(changes.flatMap(({ kind, to }) => (kind === "turn" ? to.combat : []))).size;
  }

  /** What a creature's numbers come to if every commit counts exactly once. */
  expected(uuid: string, start: Record<string, number>): Record<string, number> {
    return sumOf(
      [...this.commits.values()].flatMap(({ parts }) => parts),
      uuid,
      start,
    );
  }

  /** Whether a card that changed a creature has been deleted, and so can be neither read nor undone. */
  lostCardOf(uuid: string, messages): boolean {
    return [...this.commits.values()].some(
      ({ card, parts }) => card && !messages.has(card) && parts.some(({ actor }) => actor === uuid),
    );
  }
}
