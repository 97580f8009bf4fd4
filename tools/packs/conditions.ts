import { isOneOf, keysOf } from "../../module/rules/arithmetic.ts";
import { isOwn } from "../../module/rules/conditions.ts";
import { EXAMPLE_CONDITIONS } from "../../module/rules/example-conditions.ts";
import { isRecord } from "../files.ts";
import type { Context, Data } from "./context.ts";
import { conditionSchema, type EffectSource } from "./schemas.ts";
import type { Source } from "./sources.ts";

const EXAMPLES = keysOf(EXAMPLE_CONDITIONS);

/** A condition's checked `system`. The numbers of the examples are the rules' own. */
export function conditionSystem(context: Context, { slug, system }: Source<"item">) {
  const { img: _, ...example } = isOneOf(EXAMPLES, slug) ? EXAMPLE_CONDITIONS[slug] : { img: "" };
  const parsed = conditionSchema.safeParse({ ...example, ...system });
  for (const { path, message } of parsed.error?.issues ?? []) context.report(`system.${path.join(".")}: ${message}`);
  if (!parsed.data) return undefined;
  const { save, ...rest } = parsed.data;
  return { ...rest, ...(save && { save }) };
}

function findCondition(context: Context, slug: string): Source<"item"> | undefined {
  const found = context.find("item", slug);
  return !found || found.type === "condition" ? found : context.report(`the item "${slug}" is not a condition`);
}

function slugsIn(keys: unknown[]): string[] {
  return keys.flat().flatMap((key) => (typeof key === "string" && isOwn(key) ? key.replace("own:", "") : []));
}

/** Reports the keys of conditions that no file defines. */
export function checkConditionKeys(context: Context, { cures, countsAs, immunities }: Data): void {
  for (const slug of slugsIn([cures, countsAs, immunities])) findCondition(context, slug);
}

/** Copies of the conditions that an item gives, so that it works in any world. Every world has the examples. */
export function conditionEffects(
  context: Context,
  { gives, system: { inflicts, damage } }: Source<"item">,
): EffectSource[] {
  const named = slugsIn([inflicts, isRecord(damage) && damage.agent]).filter((slug) => !isOneOf(EXAMPLES, slug));
  return [...new Set([...gives, ...named])].flatMap((slug) => {
    const source = findCondition(context, slug);
    const system = source && conditionSystem(context.in(source.file), source);
    if (!source || !system) return [];
    const { changes, rounds, amount, save = null, ...rest } = system;
    return {
      name: source.name,
      icon: source.icon,
      changes: changes.map(({ key, operation, value }) => ({ key, mode: operation, value })),
      statuses: [],
      transfer: false,
      disabled: false,
      duration: {},
      flags: { escala: { rounds, amount: amount || null, own: { key: `own:${slug}`, save, ...rest } } },
    };
  });
}
