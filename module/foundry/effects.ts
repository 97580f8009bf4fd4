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

function storedChanges(effect: ActiveEffect.Implementation): StoredChange[] {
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

/** The `changes` of an effect in this generation's own shape, which an update needs. */
export function changesToStore(changes: StatChange[]): object {
  if (!isV14()) return changesToCreate(changes);
  return { system: { changes: changes.map(({ key, operation, value }) => ({ key, type: operation, value })) } };
}

/** v14 shows a token icon only for an effect with a core duration, unless it is told to. */
export function alwaysShowIcon(): object {
  return isV14() ? { showIcon: 2 } : {};
}
