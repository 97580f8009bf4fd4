/** Giving, looting and buying move things and money about, and must neither make nor lose any. */
import assert from "node:assert/strict";
import type { Tab } from "../support/tab.ts";
import type { Play } from "./moves.ts";

const holders = ({ cast, stores }: Play, tab: Tab) =>
  [...cast, ...stores].flatMap((uuid) => tab.fromUuidSync(uuid) ?? []);

/** One of the user's own creatures and anyone else, in either order. Much of that is refused, as it should be. */
function parties(play: Play, tab: Tab) {
  const { chance } = play;
  const all = holders(play, tab);
  const own = chance.pick(all.filter(({ isOwner, uuid }) => isOwner && play.cast.includes(uuid)));
  const other = chance.pick(all.filter((actor) => actor !== own));
  return play.stores.includes(other.uuid) && !chance.oneIn(3) ? [other, own] : [own, other];
}

/** One to three exchanges in a row, each asked for by this user and at times by another too. */
export function trade(play: Play, tab: Tab): string | undefined {
  const { chance, world } = play;
  const done = Array.from({ length: chance.between(1, 3) }, () => {
    const [from, to] = parties(play, tab);
    const item = from && to && chance.pick(from.items.filter(({ type }) => type !== "power"));
    if (!item) return [];
    const quantity = chance.pick([1, 1, 2, item.system.quantity]);
    play.start(tab.game.system.api.give({ item, to, quantity }));
    const rival = chance.oneIn(3) && chance.pick(world.tabs.filter((other) => other !== tab && !other.frozen));
    const [wanted, grabber] = rival
      ? [rival.fromUuidSync(item.uuid), holders(play, rival).find(({ isOwner }) => isOwner)]
      : [];
    if (wanted && grabber) play.start(rival.game.system.api.give({ item: wanted, to: grabber, quantity }));
    return `${quantity} ${item.name} from ${from.name} to ${to.name}${wanted && grabber ? `, as ${rival.user} does` : ""}`;
  }).flat();
  return done.length > 0 ? `moves ${done.join(", then ")}` : undefined;
}

export function pay(play: Play, tab: Tab): string | undefined {
  const [from, one] = parties(play, tab);
  if (!from || !one) return undefined;
  const to = play.chance.oneIn(2) ? one : holders(play, tab).filter(({ type }) => type === "character");
  const amount = play.chance.between(1, Math.max(1, from.system.money));
  play.start(tab.game.system.api.pay({ from, to, amount }));
  return `pays ${amount} from ${from.name} to ${[to]
    .flat()
    .map(({ name }) => name)
    .join(" and ")}`;
}

/** How much money there is, and how many of each thing, whoever holds them. */
export function wealthOf(play: Play, tab: Tab): Record<string, number> {
  const wealth = { money: 0 };
  for (const { system, items } of holders(play, tab)) {
    wealth.money += system.money;
    for (const { name, system: thing } of items) wealth[name] = (wealth[name] ?? 0) + (thing.quantity ?? 1);
  }
  return Object.fromEntries(Object.entries(wealth).filter(([, count]) => count !== 0));
}

/** What the cards that stand tell of each kind of exchange. */
export function dealingsIn({ game }: Tab): string[] {
  return game.messages.contents.flatMap(({ system }) => /^Goods\.Title\.(\w+)/.exec(system.title?.key)?.[1] ?? []);
}

/**
 * All that there was is still there, but for a potion for each card on which one was drunk. Says whether that could be
 * checked: a deletion destroys things, and a card that a module refused is half made until the GM has undone it.
 */
export function checkWealth(play: Play, gm: Tab, start: Record<string, number>): boolean {
  const standing = gm.game.messages.filter(({ system }) => !system.undone).map(({ system }) => system);
  const halfMade = standing.some(({ notes }) => notes.some(({ key }) => key === "Change.vetoed"));
  if (halfMade || play.story.some((line) => / deletes /.test(line))) return false;
  // An empty flask can be used too, since the rules only warn.
  const spends = ({ played }) =>
    played.some(({ parts }) => parts.some(({ changes }) => changes.some(({ kind }) => kind === "quantity")));
  const drunk = standing.filter((card) => card.title?.data?.name === "Potion" && spends(card)).length;
  const now = wealthOf(play, gm);
  assert.deepEqual(
    { ...now, Potion: (now.Potion ?? 0) + drunk },
    { Potion: 0, ...start },
    "Things or money were made or lost",
  );
  return true;
}
