import { isVitalChange, type Change, type Commit, type Part } from "../data/cards/record.ts";
import { creature } from "../data/creature.ts";
import { recordUpdate } from "../data/fights.ts";
import { remainderUpdate } from "../data/remainders.ts";
import { holderOf } from "../data/trove.ts";
import { vitalsAt } from "../data/vitals.ts";
import { actorOf, momentIn } from "../foundry/lookup.ts";
import { sum, tableOf } from "../rules/arithmetic.ts";
import { POOLS, type PoolKey } from "../rules/attributes.ts";
import { applyChanges, changesBetween, invert } from "../rules/changes.ts";
import type { Vitals } from "../rules/vitals.ts";
import { dueConditions } from "./apply-conditions.ts";
import { hasAged, isDueBand, writeFor, writeForBands } from "./apply-documents.ts";
import { batches, type ActorUpdate } from "./batch.ts";
import { NotMine, together, write, type Write } from "./write.ts";

const REMEMBERED_COMMITS = 12;
/** What is stored in the actor itself, and not in a document around it. */
const IN_ACTOR: Change["kind"][] = ["pool", "counter", "wound", "uses", "turn", "ticked"];
/** What several creatures share. */
const SHARED: Change["kind"][] = ["band", "time"];

/** Ids leave the list oldest first, so while the one before it is there, a missing id was never applied. */
export function isPending(id: string, { actor: uuid, after }: Part): boolean {
  const commits = holderOf(actorOf(uuid))?.commits;
  if (!commits || commits.includes(id)) return false;
  return after ? commits.includes(after) : commits.length < REMEMBERED_COMMITS;
}

function isOfPool(change: Change, key: PoolKey): change is Extract<Change, { kind: "pool" }> {
  return change.kind === "pool" && change.key === key;
}

/** What a change writes in the actor, its pools aside. */
function storedFields(actor: Actor.Implementation, change: Change, after: Vitals): object {
  if (change.kind === "counter") return { [change.key]: change.to };
  if (change.kind === "wound") return { wounds: after.wounds };
  if (change.kind === "uses")
    return { uses: (after.uses ?? []).filter(({ fight }) => !fight || game.combats.has(fight)) };
  return change.kind === "turn" || change.kind === "ticked" ? recordUpdate(actor, change.kind, change) : {};
}

/** One creature's share of a commit, as it is being stored. Any module may veto or alter any of its writes. */
class Share {
  readonly #refused = new Set<Change>();
  readonly #sent = new Map<PoolKey, number>();
  /** How far from what was sent each pool came to rest. */
  readonly #missed = new Map<PoolKey, number>();

  constructor(
    readonly id: string,
    readonly part: Part,
  ) {}

  /** Null once it has had its share, or has been deleted. */
  get actor(): Actor.Implementation | null {
    return isPending(this.id, this.part) ? actorOf(this.part.actor) : null;
  }

  get changes(): Change[] {
    return [...this.part.lasting, ...this.part.changes];
  }

  /** The creature in the fight whose turn the share spends, whichever this tab looks at. */
  #present(actor: Actor.Implementation): Vitals {
    const turn = this.changes.find((change) => change.kind === "turn");
    const vitals = vitalsAt(actor, momentIn(turn && game.combats.get(turn.to.combat)));
    return { ...vitals, ...tableOf(POOLS, (key) => this.#uncapped(actor, key, vitals[key])) };
  }

  /** The share's effects are stored before its pools. What a maximum that they lower hides must not be lost twice. */
  #uncapped(actor: Actor.Implementation, key: PoolKey, shown: Vitals[PoolKey]): Vitals[PoolKey] {
    const change = this.changes.find((each) => isOfPool(each, key));
    if (!change || !this.changes.some(({ kind }) => kind === "condition" || kind === "effect")) return shown;
    const value = Math.min(creature(actor)._source[key].value, change.from);
    return value > shown.max ? { value, max: Math.max(value, change.to) } : shown;
  }

  #target(actor: Actor.Implementation): Vitals {
    const { lasting, changes } = this.part;
    return [lasting, changes].reduce(
      (now, list) => applyChanges(now, list.filter(isVitalChange)),
      this.#present(actor),
    );
  }

  #conditions(actor = this.actor) {
    return actor && dueConditions(actor, changesBetween(this.#present(actor), this.#target(actor)));
  }

  /** The writes to all but the actor itself. Each is harmless when repeated, so one still due after it was refused. */
  async storeAround(): Promise<void> {
    // The clock goes first, since what is given rounds counts them from when it is written.
    for (const change of this.changes)
      if (change.kind === "time") await write(() => this.actor && writeFor(this.actor, change));
    if (this.changes.some(({ kind }) => kind === "condition")) {
      for (const step of ["deletion", "update", "creation"] as const)
        await write(() => this.#conditions()?.[step] ?? null);
      const left = this.#conditions()?.keys ?? [];
      this.#refuse((change) => change.kind === "condition" && left.includes(change.key));
    }
    for (const change of this.changes) {
      const due = () => (this.actor && !isVitalChange(change) ? writeFor(this.actor, change) : null);
      if (change.kind !== "time") await write(due);
      if (due()) this.#refuse((each) => each === change);
    }
    await write(() => this.actor && writeForBands(this.changes));
    if (this.actor) this.#refuse(isDueBand);
  }

  /** For a share that another tab stored just before it left: what is still due was refused, and the card never told. */
  audit(): void {
    const actor = actorOf(this.part.actor);
    if (!actor || holderOf(actor)?.commits.at(-1) !== this.id) return;
    const left = this.#conditions(actor)?.keys ?? [];
    this.#refuse((change) => change.kind === "condition" && left.includes(change.key));
    this.#refuse((change) => !isVitalChange(change) && (writeFor(actor, change) !== null || isDueBand(change)));
  }

  #refuse(wasRefused: (change: Change) => boolean): void {
    const actor = actorOf(this.part.actor);
    for (const change of this.changes.filter(wasRefused))
      if (!actor || !hasAged(actor, change)) this.#refused.add(change);
  }

  /** The last write, which holds the pools and the id that says it is done. */
  update(): ActorUpdate[] {
    const { actor } = this;
    if (!actor) return [];
    const target = this.#target(actor);
    const changes = changesBetween(this.#present(actor), target);
    const pools = POOLS.flatMap((key) => {
      const meant = sum(this.changes.map((change) => (isOfPool(change, key) ? change.to - change.from : 0)));
      if (meant === 0 && !changes.some((change) => isOfPool(change, key))) return [];
      const { value, max } = target[key];
      this.#sent.set(key, value);
      return { [key]: { value }, ...remainderUpdate(creature(actor), key, { value, max, change: meant }) };
    });
    const ticked = this.changes.filter(({ kind }) => kind === "ticked");
    const others = [...changes, ...ticked].map((change) => storedFields(actor, change, target));
    const system = {
      ...[...pools, ...others].reduce((all, fields) => foundry.utils.mergeObject(all, fields), {}),
      ...(!foundry.utils.isEmpty(this.part.journal ?? {}) && { journal: this.part.journal }),
      commits: [...(holderOf(actor)?.commits ?? []), this.id].slice(-REMEMBERED_COMMITS),
    };
    return [{ actor, system }];
  }

  /** Sees what the last write came to. Without its pools a creature gets nothing, or it might fall with its life whole. */
  async review(): Promise<void> {
    const actor = actorOf(this.part.actor);
    if (!actor) return;
    if (holderOf(actor)?.commits.includes(this.id)) {
      for (const [key, sent] of this.#sent) this.#missed.set(key, creature(actor)._source[key].value - sent);
    } else if (this.actor && this.changes.some(({ kind }) => IN_ACTOR.includes(kind))) {
      const made = this.changes.filter((change) => !IN_ACTOR.includes(change.kind) && !this.#refused.has(change));
      const inverses = made.map(invert);
      const back = new Share(this.id, { ...this.part, lasting: [], changes: inverses.toReversed() });
      await back.storeAround();
      const stuck = made.filter((_, index) => back.#refused.has(inverses[index]!));
      this.#refuse((change) => !stuck.includes(change));
    }
  }

  /** The part itself, unless less was stored. */
  get stored(): Part {
    const { lasting, changes } = this.part;
    if (this.#refused.size === 0 && POOLS.every((key) => !this.#missed.get(key))) return this.part;
    const last = (key: PoolKey) => this.changes.findLast((change) => isOfPool(change, key));
    const real = (change: Change): Change[] => {
      if (this.#refused.has(change)) return [];
      if (change.kind !== "pool" || change !== last(change.key)) return [change];
      const to = change.to + (this.#missed.get(change.key) ?? 0);
      return to === change.from ? [] : [{ ...change, to }];
    };
    // Its causes are dropped, or playing them again would bring what was refused.
    return { ...this.part, lasting: lasting.flatMap(real), changes: changes.flatMap(real), events: [] };
  }
}

/** A write fails when someone has just deleted what it was for. The second try knows that, and does the rest. */
function twice(job: () => Promise<void>): Promise<void> {
  return job().catch((error: unknown) => (error instanceof NotMine ? Promise.reject(error) : job()));
}

/** One creature's failure does not cost the others their share. */
async function storeShares(shares: Share[], failures: unknown[]): Promise<void> {
  const noted = (error: unknown) => (error instanceof NotMine ? Promise.reject(error) : void failures.push(error));
  const ready: Share[] = [];
  const around = (share: Share) => twice(() => share.storeAround()).then(() => ready.push(share), noted);
  const sharing = shares.filter(({ changes }) => changes.some(({ kind }) => SHARED.includes(kind)));
  for (const share of sharing) await around(share);
  await together(shares.filter((share) => !sharing.includes(share)).map(around));

  const pools: Write = (options) =>
    together(batches(ready.flatMap((share) => share.update())).map((send) => send(options)));
  await twice(() => write(() => (ready.some(({ actor }) => actor) ? pools : null)))
    .then(() => together(ready.map((share) => share.review())))
    .catch(noted);
}

/** Applies whatever part of a commit has not been applied yet, and gives the commit as it was really stored. */
export async function applyCommit(commit: Commit): Promise<Commit> {
  const shares = commit.parts.map((part) => new Share(commit.id, part));
  // A card from before commits were marked as finished may be long over, and its creatures edited since.
  if (commit.at > 0) for (const share of shares) share.audit();
  // An unlinked token inherits its base actor's fields, ids included, so it must be written before that actor is.
  const onScene = ({ part }: Share) => part.actor.startsWith("Scene.");
  const failures: unknown[] = [];
  for (const wave of [shares.filter(onScene), shares.filter((share) => !onScene(share))])
    await storeShares(wave, failures);
  if (failures.length > 0) throw failures[0];
  return { ...commit, parts: shares.map(({ stored }) => stored) };
}
