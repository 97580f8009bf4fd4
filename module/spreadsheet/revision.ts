import { same } from "../rules/changes.ts";
import { valueAt, type Source } from "./source.ts";

/** What differs in one document, by data path. */
export interface Patch {
  id: string;
  values: [path: string, from: unknown, to: unknown][];
}

/** What turns one state of an actor or item into another. Swap the two, and it takes that back. */
export interface Revision {
  patch: Patch;
  items: Patch[];
  add: Source[];
  remove: string[];
}

function differences(from: unknown, to: unknown, path: string): Patch["values"] {
  if (same(from, to)) return [];
  if (typeof to !== "object" || to === null || Array.isArray(to)) return [[path, from, to]];
  return Object.entries(to).flatMap(([key, value]) => differences(valueAt(from ?? {}, key), value, `${path}.${key}`));
}

function patchOf(from: Source, to: Source): Patch {
  const values = ["name", "img", "system"].flatMap((key) => differences(valueAt(from, key), valueAt(to, key), key));
  return { id: from._id ?? "", values };
}

/** Every item of both must have an id. */
export function revisionOf(from: Source, to: Source): Revision {
  const had = new Map(from.items?.map((item) => [item._id, item]));
  const has = new Set(to.items?.map(({ _id }) => _id));
  const kept = (to.items ?? []).map((item) => patchOf(had.get(item._id) ?? item, item));
  return {
    patch: patchOf(from, to),
    items: kept.filter(({ values }) => values.length > 0),
    add: (to.items ?? []).filter(({ _id }) => !had.has(_id)),
    remove: (from.items ?? []).flatMap(({ _id }) => (_id && !has.has(_id) ? [_id] : [])),
  };
}

export function changesAnything({ patch, items, add, remove }: Revision): boolean {
  return patch.values.length + items.length + add.length + remove.length > 0;
}

/** The update that a patch is for a document as it now is. What has been changed since is left alone. */
export function updateFor({ values }: Patch, present: object): Record<string, unknown> {
  return Object.fromEntries(
    values.flatMap(([path, from, to]) => (same(valueAt(present, path), from) ? [[path, to]] : [])),
  );
}
