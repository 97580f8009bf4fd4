/**
 * Foundry sends a list whole whenever one entry changes, so thirty targets who answer in turn would send nine hundred
 * entries. A long list stays as it was stored, and its new or changed entries are kept beside it, in `revised`.
 */
import { same } from "../../rules/changes.ts";

const LISTS = ["notes", "record", "defeats", "progress.fates"];
/** A list is sent whole while what has not changed in it is shorter than this, as JSON. */
const SHORT = 400;

/** By a list's path and a place in it, such as `progress/fates/3`: the entry, or none once the list holds it again. */
export type Revisions = Record<string, unknown[]>;

interface Revisable {
  revised: Revisions;
  schema: foundry.data.fields.SchemaField.Any;
}

const keyOf = (path: string, place: number | string) => `${path.replaceAll(".", "/")}/${place}`;

function listAt(data: object, path: string): unknown[] | null {
  const list = foundry.utils.getProperty(data, path);
  return Array.isArray(list) ? list : null;
}

function revisedPlaces({ revised }: Revisable, path: string): number[] {
  const keys = Object.keys(revised).filter((key) => key.startsWith(keyOf(path, "")) && revised[key]?.length === 1);
  return keys.map((key) => Number(key.slice(keyOf(path, "").length))).toSorted((a, b) => a - b);
}

/** Puts a card's revisions into its lists, as its data is prepared. */
export function applyRevisions(card: Revisable): void {
  for (const path of LISTS) {
    const list = listAt(card, path);
    for (const place of list ? revisedPlaces(card, path) : []) {
      // The card's author may have written anything here, so it is cleaned as the list itself was.
      const cleaned: unknown = card.schema.getField(path)?.clean(structuredClone(card.revised[keyOf(path, place)]));
      if (list && Array.isArray(cleaned) && Number.isInteger(place) && place >= 0 && place <= list.length)
        list[place] = cleaned[0];
    }
  }
}

/** An update of a card's fields that sends, of its long lists, only what has changed. */
export function asRevisions(card: Revisable, fields: object): object {
  const update: Record<string, unknown> = structuredClone({ ...fields });
  const revised: Revisions = {};
  for (const path of LISTS) {
    const [now, next] = [listAt(card, path), listAt(update, path)];
    if (!now || !next) continue;
    const changed = [...next.keys()].filter((place) => !same(now[place], next[place]));
    const kept = next.filter((_, place) => !changed.includes(place));
    if (next.length >= now.length && (changed.length === 0 || JSON.stringify(kept).length > SHORT)) {
      foundry.utils.deleteProperty(update, path);
      for (const place of changed) revised[keyOf(path, place)] = [next[place]];
    } else for (const place of revisedPlaces(card, path)) revised[keyOf(path, place)] = [];
  }
  return { ...update, revised };
}

/** A card's lists as they stand, for a write that leaves it no revisions. */
export function wholeLists(card: Revisable): object {
  return foundry.utils.expandObject(
    Object.fromEntries(LISTS.flatMap((path) => (listAt(card, path) ? [[path, listAt(card, path)]] : []))),
  );
}
