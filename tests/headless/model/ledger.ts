/** The model: what every creature must hold, worked out from the commits that the server saw on cards. */
import assert from "node:assert/strict";
import { POOLS } from "../../../module/rules/attributes.ts";
import { COUNTERS } from "../../../module/rules/vitals.ts";
import type { CommittedWrite } from "../../../preview/shared/protocol.ts";

/** The numbers of a creature that play moves, as they are stored. */
export function numbersOf(actor): Record<string, number> {
  const { system } = actor.toObject();
  return Object.fromEntries([
    ...POOLS.map((key) => [key, system[key].value]),
    ...COUNTERS.map((key) => [key, system[key]]),
  ]);
}

export class Ledger {
  /** Each commit once, in order, with its card and whether it is that card's undo. */
  readonly commits = new Map<string, { card: string; undo: boolean; parts }>();
  readonly #once = new Set<string>();

  constructor(writes: CommittedWrite[]) {
    for (const { documentName, parentUuid, entries } of writes) {
      for (const { _id, system } of entries) {
        const uuid = [parentUuid ?? [], documentName, _id].flat().join(".");
        if (documentName === "ChatMessage" && system?.record?.length) this.#readCard(_id, system);
        else if (documentName === "Actor" && system?.commits)
          this.#happens(`${system.commits.at(-1)} is applied to ${uuid}`);
      }
    }
  }

  #happens(event: string): void {
    assert.ok(!this.#once.has(event), `Twice: ${event}`);
    this.#once.add(event);
  }

  #readCard(card: string, { record, undone = false, title, cast }): void {
    const { id, parts } = record.at(-1);
    this.#happens(`${id} is recorded`);
    this.commits.set(id, { card, undo: undone, parts });
    if (title?.key === "Tick.title" && record.length === 1 && parts[0].changes.length > 0)
      this.#happens(`${cast[0].uuid} ticks in round ${title.data.round}`);
    // A blow, its price and its undo each move a pool once. The victor's choice and rising move life again.
    for (const { actor, changes } of parts) {
      for (const { kind, key, from, to } of changes) {
        if (kind === "pool" && key !== "energy" && (undone || to < from))
          this.#happens(`${card} ${undone ? "restores" : "takes"} ${key} of ${actor}`);
      }
    }
  }

  /** The kind of every change that was made, and `undo` for each undo. */
  get kinds(): string[] {
    return [...this.commits.values()].flatMap(({ undo, parts }) =>
      undo ? "undo" : parts.flatMap(({ changes }) => changes.map(({ kind }) => kind)),
    );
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
