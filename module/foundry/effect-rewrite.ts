import { isV14 } from "./generation.ts";

/** Replaces the values of an effect's prepared changes. Null leaves one as it is. */
export function rewriteValues(
  effect: ActiveEffect.Implementation,
  rewrite: (key: string, value: string) => string | null,
): void {
  const changes: unknown = foundry.utils.getProperty(effect, isV14() ? "system.changes" : "changes");
  for (const change of Array.isArray(changes) ? changes : []) {
    if (typeof change.value === "string") change.value = rewrite(change.key ?? "", change.value) ?? change.value;
  }
}
