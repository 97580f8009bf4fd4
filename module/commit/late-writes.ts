/**
 * Foundry has no compare-and-set, so a write can reach the server after its tab has lost the lease. Every tab hears
 * writes in the server's order, and so all agree on which were late. A late write is void: each GM's tab notes what it
 * replaced, and the one that commits puts that back.
 */
import { cardOf } from "../data/cards/card.ts";
import { holderOf } from "../data/trove.ts";
import { deletion } from "../foundry/generation.ts";
import { actorOf } from "../foundry/lookup.ts";
import { same } from "../rules/changes.ts";
import { holder, holdsLease } from "./lease.ts";
import { committed, isCommitted } from "./stamp.ts";

/** All that a commit writes to. */
const KINDS = ["Actor", "Item", "ActiveEffect", "ChatMessage", "Combat", "Token", "Setting"] as const;
/** Kept by the server. */
const UNWRITTEN = ["_id", "_stats"];
const RECENT_MESSAGES = 30;
/** A holder that heard a late write has put it back by then. */
const REPAIR_MS = 1500;

/** What is needed of a document of any of those kinds. */
interface Stored {
  id: string | null;
  uuid: string;
  parent: unknown;
  _source: object;
  update(changes: object, options: object): Promise<unknown>;
  delete(options: object): Promise<unknown>;
}

/** A path and its value, which is left out where there was none. */
type Field = [path: string, value?: unknown];

interface Damage {
  document: Stored;
  harm: "created" | "deleted" | "changed";
  right: Map<string, unknown>;
}

/** Each document as the last timely write that this tab heard of left it. */
const lastGood = new Map<string, object>();
const damaged = new Map<string, Damage>();
/** The documents that this tab has heard any write to. */
const heardOf = new Set<string>();
let lastLateAt = 0;
let repairing: Promise<void> | null = null;

const isBranch = (value: unknown): value is object => foundry.utils.getType(value) === "Object";

/** What a source holds wherever an update writes. */
function fieldsUnder(changes: object, source: object, prefix = ""): Field[] {
  return Object.entries(changes).flatMap(([written, change]): Field[] => {
    const key = written.replace(/^[-=]=/, "");
    const value: unknown = Reflect.get(source, key);
    if (UNWRITTEN.includes(prefix + key)) return [];
    if (key === written && isBranch(change) && isBranch(value)) return fieldsUnder(change, value, `${prefix}${key}.`);
    return [value === undefined ? [prefix + key] : [prefix + key, foundry.utils.deepClone(value)]];
  });
}

function isLate(options: object, userId: string): boolean {
  return isCommitted(options) && options.escalaCommitted !== holder() && Boolean(game.users.get(userId)?.isGM);
}

/** Every GM's tab knows such a card, so a write to it need not say what it replaces. Half allows for deletions. */
function isRecentCard({ uuid }: Stored): boolean {
  return game.messages.contents.slice(-RECENT_MESSAGES / 2).some((message) => message.uuid === uuid);
}

function remember({ uuid, _source }: Stored): void {
  lastGood.set(uuid, foundry.utils.deepClone(_source));
}

function wrongFields({ document, right }: Damage): [path: string, right: unknown][] {
  return [...right].filter(([path, value]) => !same(foundry.utils.getProperty(document._source, path), value));
}

function forgetIfRight({ uuid }: Stored): void {
  const damage = damaged.get(uuid);
  if (damage?.harm === "changed" && wrongFields(damage).length === 0) damaged.delete(uuid);
}

function noteLateChange(document: Stored, replaced: Field[]): void {
  const damage = damaged.get(document.uuid) ?? { document, harm: "changed", right: new Map() };
  for (const [path, value] of replaced) if (!damage.right.has(path)) damage.right.set(path, value);
  damaged.set(document.uuid, { ...damage, document });
  forgetIfRight(document);
}

/** What a timely write sets needs no putting back. */
function noteTimelyChange(document: Stored, changes: object): void {
  remember(document);
  const damage = damaged.get(document.uuid);
  if (damage?.harm !== "changed") return;
  for (const [written] of fieldsUnder(changes, document._source)) {
    for (const path of damage.right.keys()) if (`${path}.`.startsWith(`${written}.`)) damage.right.delete(path);
  }
  forgetIfRight(document);
}

function onUpdate(document: Stored, changes: object, options: object, late: boolean): void {
  if (!late) return noteTimelyChange(document, changes);
  const known = lastGood.get(document.uuid);
  // Where no one has written since this tab opened, the late writer knew what it replaced.
  const told = foundry.utils.getProperty(options, `escalaReplaced.${document.id}`) as Field[] | undefined;
  noteLateChange(document, known ? fieldsUnder(changes, known) : (told ?? []));
}

/** A repair can come late too. It then cancels the harm that it was for, and is no harm of its own. */
function cancels({ uuid }: Stored, harm: Damage["harm"]): boolean {
  const damage = damaged.get(uuid);
  if (damage?.harm !== harm) return false;
  if (harm === "deleted") remember(damage.document);
  return damaged.delete(uuid);
}

function onCreate(document: Stored, late: boolean): void {
  cancels(document, "deleted");
  const known = lastGood.get(document.uuid);
  if (!late) {
    damaged.delete(document.uuid);
    remember(document);
  } else if (known) {
    // A card made again under the same id takes the place of the first.
    const either = foundry.utils.mergeObject(known, document._source, { inplace: false });
    noteLateChange(document, fieldsUnder(either, known));
  } else damaged.set(document.uuid, { document, harm: "created", right: new Map() });
}

function onDelete(document: Stored, late: boolean): void {
  lastGood.delete(document.uuid);
  if (late && !cancels(document, "created"))
    damaged.set(document.uuid, { document, harm: "deleted", right: new Map() });
  else damaged.delete(document.uuid);
}

function restoration(damage: Damage): object {
  const fields = wrongFields(damage).flatMap(([path, value]) => {
    const at = path.lastIndexOf(".") + 1;
    const field = value === undefined ? deletion(path.slice(at)) : { [path.slice(at)]: value };
    return Object.entries(field).map(([key, part]) => [path.slice(0, at) + key, part]);
  });
  return foundry.utils.expandObject(Object.fromEntries(fields));
}

async function repair(damage: Damage): Promise<unknown> {
  const { document, harm } = damage;
  const options = { ...committed(), noHook: true, escalaRepair: true };
  if (harm === "created") return document.delete(options);
  if (harm === "changed") return document.update(restoration(damage), options);
  const type = document.constructor as unknown as { create(source: object, options: object): Promise<unknown> };
  return type.create(foundry.utils.deepClone(document._source), { ...options, parent: document.parent, keepId: true });
}

export function hasLateWrites(): boolean {
  return damaged.size > 0 || repairing !== null;
}

/** A holder that opened after a late write never heard it. A tab that did must take the lease to put it back. */
export function isRepairOverdue(): boolean {
  return damaged.size > 0 && Date.now() - lastLateAt > REPAIR_MS;
}

/** Tries each repair once: one that fails was for something that has been deleted since. */
async function repairAll(): Promise<void> {
  const repairs = [...damaged];
  await Promise.allSettled(repairs.map(([, damage]) => repair(damage)));
  for (const [uuid, damage] of repairs) if (holdsLease() && damaged.get(uuid) === damage) damaged.delete(uuid);
}

export function repairLateWrites(): Promise<void> {
  return (repairing ??= repairAll().finally(() => (repairing = null)));
}

/**
 * What a write may be on its way to as this tab opens. Its writer's word for what it replaces is out of date wherever
 * another tab has committed since, so that takes in every holder that a commit has touched.
 */
function inPlay(): Stored[] {
  const recent = game.messages.contents.slice(-RECENT_MESSAGES);
  const onCards = recent.flatMap((message) => cardOf(message)?.cast.map(({ uuid }) => actorOf(uuid)) ?? []);
  const seats = game.combats.contents.flatMap(({ combatants }) => combatants.contents);
  const copies = game.scenes.contents.flatMap(({ tokens }) =>
    tokens.filter(({ _source }) => foundry.utils.hasProperty(_source, "delta.system.commits")),
  );
  const own = game.actors.filter((actor) => actor.hasPlayerOwner || Boolean(holderOf(actor)?.commits.length));
  const actors = new Set([...onCards, ...[...seats, ...copies].map(({ actor }) => actor), ...own]);
  return [...[...actors].flatMap((actor) => (actor ? [actor, ...actor.effects, ...actor.items] : [])), ...recent];
}

export function watchLateWrites(onLate: () => void): void {
  const judged = ({ uuid }: Stored, options: object, userId: string) => {
    // A tab that opened between a late write and its repair knows no better than the repair, however late that is.
    const late = isLate(options, userId) && (heardOf.has(uuid) || !("escalaRepair" in options));
    heardOf.add(uuid);
    if (!late) return false;
    lastLateAt = Date.now();
    setTimeout(onLate);
    return true;
  };
  // The hooks of the seven kinds differ only in the types of their documents.
  const hooks: { on(hook: string, listener: (document: Stored, ...rest: never[]) => void): unknown } = Hooks;
  for (const kind of KINDS) {
    hooks.on(`preUpdate${kind}`, (document, changes: object, options: object) => {
      if (!isCommitted(options) || isRecentCard(document)) return;
      const replaced = fieldsUnder(changes, document._source).filter(
        ([path, value]) => value === undefined || !same(value, foundry.utils.getProperty(changes, path)),
      );
      const told = { [document.id ?? ""]: replaced };
      Object.assign(options, { escalaReplaced: { ...Reflect.get(options, "escalaReplaced"), ...told } });
    });
    hooks.on(`update${kind}`, (document, changes: object, options: object, userId: string) =>
      onUpdate(document, changes, options, judged(document, options, userId)),
    );
    hooks.on(`create${kind}`, (document, options: object, userId: string) =>
      onCreate(document, judged(document, options, userId)),
    );
    hooks.on(`delete${kind}`, (document, options: object, userId: string) =>
      onDelete(document, judged(document, options, userId)),
    );
  }
  for (const document of inPlay()) remember(document);
}
