/** The model: what every creature must hold, worked out from the commits that the server saw on cards. */
import assert from "node:assert/strict";
import { POOLS } from "../../../module/rules/attributes.ts";
import { COUNTERS } from "../../../module/rules/vitals.ts";
import type { CommittedWrite } from "../../../preview/shared/protocol.ts";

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

/** The latest commit that a write to a card holds, in the record itself or among the card's revisions. */
function lastCommitIn({ record, revised = {} }) {
  const revisions = Object.entries(revised).filter(([key, [entry]]) => key.startsWith("record/") && entry);
  const [latest] = revisions.toSorted(([a], [b]) => b.localeCompare(a, "en", { numeric: true }));
  return record?.at(-1) ?? latest?.[1][0];
}

interface Entry {
  card: string;
  committedAt?: number;
  /** It is that card's undo. */
  undo: boolean;
  /** The card says that a module refused it. */
  refused: boolean;
  /** The round, if it is a tick. */
  round?: number;
  parts;
}

export class Ledger {
  /** Each commit once, in order, as its card last told it. */
  readonly commits = new Map<string, Entry>();
  /** How many writes were void. */
  readonly late: number;
  readonly #once = new Set<string>();

  constructor(all: CommittedWrite[], firstHolder: string) {
    const writes = timely(all, firstHolder);
    this.late = all.length - writes.length;
    for (const { documentName, parentUuid, entries } of writes) {
      for (const { _id, system } of entries) {
        const uuid = [parentUuid ?? [], documentName, _id].flat().join(".");
        if (documentName === "ChatMessage" && system) this.#readCard(_id, system);
        else if (documentName === "Actor" && system?.commits)
          this.#happens(`${system.commits.at(-1)} is applied to ${uuid}`);
      }
    }
    for (const entry of this.commits.values()) if (!entry.refused) this.#countOnce(entry);
  }

  #happens(event: string): void {
    assert.ok(!this.#once.has(event), `Twice: ${event}`);
    this.#once.add(event);
  }

  #readCard(card: string, system): void {
    const { undone = false, title, committedAt } = system;
    const commit = lastCommitIn(system);
    if (!commit) return;
    // A card is stamped for each commit, and not when it is corrected.
    const refused = committedAt === undefined || committedAt === this.commits.get(commit.id)?.committedAt;
    this.#happens(`${commit.id} is ${refused ? "corrected" : "recorded"}`);
    const round = title?.key === "Tick.title" ? title.data.round : undefined;
    this.commits.set(commit.id, { card, committedAt, undo: undone, refused, round, parts: commit.parts });
  }

  /** A blow, its price and its undo each move a pool once. The victor's choice and rising move life again. */
  #countOnce({ card, undo, round, parts }: Entry): void {
    for (const { actor, changes } of parts) {
      if (round !== undefined && !undo && changes.length > 0) this.#happens(`${actor} ticks in round ${round}`);
      for (const { kind, key, from, to } of changes) {
        if (kind === "pool" && key !== "energy" && (undo || to < from))
          this.#happens(`${card} ${undo ? "restores" : "takes"} ${key} of ${actor}`);
      }
    }
  }

  /** Each card that is left tells just the commits that counted, as they counted. */
  checkCards(messages): void {
    for (const { id, system } of messages) {
      const counted = [...this.commits].filter(([, { card }]) => card === id);
      const told = (system.record ?? []).map((commit) => commit.id);
      assert.deepEqual(
        told,
        counted.map(([commit]) => commit),
        `${id} tells other commits than were made`,
      );
      if (counted.length > 0) assert.equal(system.undone, counted.at(-1)[1].undo, `${id} is wrong about its undo`);
    }
  }

  /** The kind of every change that was made, or `undo` or `refused` for such a commit. */
  get kinds(): string[] {
    return [...this.commits.values()].flatMap(({ undo, refused, parts }) => {
      if (undo || refused) return undo ? "undo" : "refused";
      return parts.flatMap(({ changes }) => changes.map(({ kind }) => kind));
    });
  }

  #changesOf(uuid: string) {
    return [...this.commits.values()].flatMap(({ parts }) =>
      parts.filter(({ actor }) => actor === uuid).flatMap(({ lasting, changes }) => [...lasting, ...changes]),
    );
  }

  /** What a creature's numbers come to if every commit counts exactly once. */
  expected(uuid: string, start: Record<string, number>): Record<string, number> {
    const numbers = { ...start };
    for (const { kind, key, from, to } of this.#changesOf(uuid)) {
      if (kind === "pool" || kind === "counter") numbers[key] += to - from;
    }
    return numbers;
  }

  /** Whether each change to a creature was undone, and before any that was made earlier. */
  undoneInReverse(uuid: string): boolean {
    const stack = [];
    for (const { card, undo, parts } of this.commits.values()) {
      const isMoved = parts.some(({ actor, changes }) => actor === uuid && changes.some(({ kind }) => kind !== "turn"));
      if (!undo && isMoved) stack.push(card);
      while (undo && stack.at(-1) === card) stack.pop();
      if (undo && stack.includes(card)) return false;
    }
    return stack.length === 0;
  }
}
