/** What the editor works on, and how each of its two kinds of document stores that. */
import { conditionIn, effectFlags, ownKeyOf } from "../../../data/conditions.ts";
import { afflictionOf } from "../../../data/own-conditions.ts";
import { lengthOf, noDuration } from "../../../foundry/durations.ts";
import { changesToStore, effectChanges, isBlank, withChange } from "../../../foundry/effects.ts";
import { SYSTEM_ID } from "../../../foundry/system.ts";
import type { OwnCondition, OwnKey } from "../../../rules/conditions.ts";
import type { StatChange } from "../../../rules/stat-changes.ts";
import { update } from "../editing.ts";

/** An effect, or an item of the type `condition`. */
export type Edited = ActiveEffect.Implementation | Item.Implementation;

/** Any of these makes an effect a condition. */
export type Ailment = Pick<OwnCondition, "helpless" | "save" | "countsAs" | "note"> & { amount: number };

export interface Recipe extends Ailment {
  changes: StatChange[];
  rounds: number | null;
}

const HARMLESS: Ailment = { amount: 0, helpless: false, save: null, countsAs: "", note: "" };

export function recipeOf(document: Edited): Recipe {
  const isItem = document instanceof Item;
  const { own, amount = 0, rounds = null } = isItem ? (afflictionOf(document)?.condition ?? {}) : conditionIn(document);
  const { helpless, save, countsAs, note } = own ?? HARMLESS;
  return {
    amount,
    helpless,
    save,
    countsAs,
    note,
    changes: isItem ? (own?.changes ?? []) : effectChanges(document),
    // One that came in with its item may still have a duration of Foundry's.
    rounds: rounds ?? (isItem ? null : lengthOf(document._source.duration)?.rounds || null),
  };
}

/** It lasts for as long as its item is in use, so it has modifiers and no more. */
export function isPassive(document: Edited): boolean {
  return !(document instanceof Item) && document.parent instanceof Item && document.transfer;
}

export function newKey(): OwnKey {
  return `own:${foundry.utils.randomID()}`;
}

/** The `system` of the item that keeps a recipe. */
export function systemFor({ save, changes, ...rest }: Partial<Recipe>): object {
  return {
    ...rest,
    ...(save !== undefined && { save: save ?? { attribute: "" } }),
    ...(changes && { changes: changes.map(({ key, operation, value }) => ({ key, operation, value })) }),
  };
}

/** Foundry's bare Blind and Invisible are conditions only as they are prepared, so any edit stores all that. */
function asCondition(effect: ActiveEffect.Implementation, edits: Partial<Ailment> = {}): object {
  const { amount, helpless, save, countsAs, note, changes } = { ...recipeOf(effect), ...edits };
  const own = { key: ownKeyOf(effect) ?? newKey(), helpless, save, countsAs, note };
  return { ...(isBlank(effect) && changesToStore(changes)), flags: { [SYSTEM_ID]: { amount: amount || null, own } } };
}

export function storeAilment(document: Edited, edits: Partial<Ailment>): Promise<unknown> {
  return update(document, document instanceof Item ? { system: systemFor(edits) } : asCondition(document, edits));
}

export function storeRounds(document: Edited, rounds: number | null): Promise<unknown> {
  if (document instanceof Item) return update(document, { system: { rounds } });
  return update(document, { ...noDuration(), flags: { [SYSTEM_ID]: { rounds } } });
}

/** Sets the modifier at a place in the list, adds it after the last, or with null removes it. */
export function storeChange(document: Edited, index: number, change: StatChange | null): Promise<unknown> {
  if (!(document instanceof Item))
    return update(document, {
      ...(effectFlags(document).own && asCondition(document)),
      ...withChange(document, index, change),
    });
  const changes = recipeOf(document).changes.toSpliced(index, 1, ...(change ? [change] : []));
  return update(document, { system: systemFor({ changes }) });
}
