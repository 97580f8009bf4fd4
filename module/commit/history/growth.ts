import { growthOf } from "../../data/growth.ts";
import { isOneOf, keysOf } from "../../rules/arithmetic.ts";
import { groupBy } from "../../rules/groups.ts";
import type { Growth } from "../../rules/growth.ts";
import type { Entry } from "./past.ts";
import type { Link } from "./things.ts";

function add(growth: Growth, links: Link[], sign: number): void {
  for (const { change } of links)
    if (change.kind === "growth" && isOneOf(keysOf(growth), change.key))
      growth[change.key] += sign * (change.to - change.from);
}

/** The entries that take a level or spend points, which only the dropped ones before them had earned. */
export function unearned(entries: Entry[], linksOf: (entry: Entry) => Link[]): Entry[] {
  const deeds = entries.flatMap((entry) => {
    const links = linksOf(entry).filter(({ change }) => change.kind === "growth");
    return links[0] ? [{ ...links[0], entry, links }] : [];
  });
  return [...groupBy(deeds, ({ actor }) => actor)].flatMap(([actor, own]) => {
    const first = own.findIndex(({ fate }) => fate === "dropped");
    const later = first < 0 ? [] : own.slice(first);
    const growth = growthOf(actor);
    for (const { links } of later) add(growth, links, -1);
    return later.flatMap(({ entry, links, fate }) => {
      if (fate === "dropped") return [];
      const { since, points } = growth;
      add(growth, links, 1);
      const lacksXp = growth.since > since && growth.since > growth.xp;
      const lacksPoints = growth.points < Math.min(points, 0);
      if (!lacksXp && !lacksPoints) return [];
      add(growth, links, -1);
      return [entry];
    });
  });
}
