import { OPERATIONS, priorityOf, type StatChange } from "../fight/effects.ts";
import { isV14 } from "./generation.ts";

export interface EffectChange extends StatChange {
  priority: number;
  /** On v14 a change can ask to be applied after derived data. */
  late: boolean;
}

interface StoredChange {
  key?: string;
  mode?: number | null;
  type?: string;
  value?: string | number | boolean | null;
  priority?: number | null;
  phase?: string;
}

function storedChanges(effect: object): StoredChange[] {
  const changes: unknown = foundry.utils.getProperty(effect, isV14() ? "system.changes" : "changes");
  return Array.isArray(changes) ? changes : [];
}

/** An effect's changes, in one shape for both generations. */
export function effectChanges(effect: ActiveEffect.Implementation): EffectChange[] {
  return storedChanges(effect).map(({ key = "", mode, type, value, priority, phase }) => {
    const subtracts = type === "subtract";
    const named = isV14() ? OPERATIONS.find((name) => name === type) : OPERATIONS[mode ?? 0];
    const operation = subtracts ? "add" : (named ?? "custom");
    return {
      key,
      operation,
      value: String(subtracts ? -Number(value) : (value ?? "")),
      priority: priorityOf({ operation, priority: priority ?? undefined }),
      late: phase === "final",
    };
  });
}

/** Replaces the values of an effect's prepared changes. Null leaves one as it is. */
export function rewriteValues(
  effect: ActiveEffect.Implementation,
  rewrite: (key: string, value: string) => string | null,
): void {
  for (const change of storedChanges(effect)) {
    if (typeof change.value === "string") change.value = rewrite(change.key ?? "", change.value) ?? change.value;
  }
}

/** The `changes` of a new effect. v14 migrates this shape, so it serves both. */
export function changesToCreate(changes: StatChange[]): object {
  return { changes: changes.map(({ key, operation, value }) => ({ key, mode: OPERATIONS.indexOf(operation), value })) };
}

function toStore({ key, operation, value }: StatChange): StoredChange {
  return isV14() ? { key, type: operation, value } : { key, mode: OPERATIONS.indexOf(operation), value };
}

const inPlace = (changes: StoredChange[]) => (isV14() ? { system: { changes } } : { changes });

/** The `changes` of an effect in this generation's own shape, which an update needs. */
export function changesToStore(changes: StatChange[]): object {
  return inPlace(changes.map(toStore));
}

/** The update that sets, adds or with null removes one change. All keep their priorities and phases. */
export function withChange(effect: ActiveEffect.Implementation, index: number, change: StatChange | null): object {
  const stored = storedChanges(effect._source);
  const all = [...stored, ...effectChanges(effect).slice(stored.length).map(toStore)];
  return inPlace(all.toSpliced(index, 1, ...(change ? [{ ...all[index], ...toStore(change) }] : [])));
}

/** Whether an effect was stored with no changes. */
export function isBlank(effect: ActiveEffect.Implementation): boolean {
  return storedChanges(effect._source).length === 0;
}

/** Adds to an effect's prepared changes those that it has none of. */
export function addChanges(effect: ActiveEffect.Implementation, changes: StatChange[]): void {
  const prepared = storedChanges(effect);
  const missing = changes.filter(({ key }) => prepared.every((change) => change.key !== key));
  const phase = isV14() && { phase: "initial" };
  for (const change of missing) prepared.push({ ...toStore(change), priority: priorityOf(change), ...phase });
}

/** v14 shows a token icon only for an effect with a core duration, unless it is told to. */
export function alwaysShowIcon(): object {
  return isV14() ? { showIcon: 2 } : {};
}
