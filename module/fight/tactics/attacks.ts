import { usuallyHolds } from "../../rules/areas.ts";
/** What an attack on someone is worth. */
import { sum } from "../../rules/arithmetic.ts";
import type { Share } from "../../rules/damage.ts";
import { standing } from "../../rules/reach.ts";
import { shareOfBlast } from "../attack/targets.ts";
import { coverBetween } from "../field/cover.ts";
import { separationOn, type Standpoint } from "../field/field.ts";
import { appraise } from "./appraisal.ts";
import { aimsAt, type Aiming } from "./areas.ts";
import { lastingWorth, optionOf, ORDERED, type Option } from "./options.ts";
import type { Known, Outlook } from "./outlook.ts";
import type { Act } from "./plan.ts";
import { dropFrom } from "./pushes.ts";
import type { Wielded } from "./stance.ts";

/** All others that are known to be in a blast. Its thrower is not counted, since it moves out first. */
function caughtWith({ everyone, self, field }: Outlook, centre: Known, radius: number) {
  const caught: { other: Known; share: Share }[] = [];
  for (const other of everyone) {
    if (other === centre || other === self) continue;
    const share = shareOfBlast(separationOn(field, centre.fighter.id, other.fighter.id), radius);
    const [from, to] = share ? [centre.place, other.place] : [];
    const walled = field.ground && from && to && coverBetween(field.ground, from, from, to) === "full";
    if (share && !walled) caught.push({ other, share });
  }
  return caught;
}

function worthOn(outlook: Outlook, wielded: Wielded, other: Known, penalty: number, share: Share | ""): number {
  if (!other.standing) return 0;
  const { hit, damage } = appraise(outlook.ruleset, outlook.self.fighter, wielded, other, penalty, share).odds;
  // What is dealt beyond a foe's life is wasted, but a heavier blow is still the surer one.
  const felling = Math.min(damage / Math.max(1, other.fighter.vitals.life.value), share ? 1 : hit) + damage / 1000;
  if (!wielded.lasts) return felling;
  return felling - hit * Math.max(0, 1 - felling) * lastingWorth(outlook, wielded, other, outlook.self);
}

function weighed({ orders, imposed }: Outlook, { means, thrift }: Wielded, worth: number): number {
  return orders.means !== undefined || (imposed && means.damage)
    ? Math.max(worth * thrift, 2 * ORDERED)
    : worth * thrift;
}

/** The other foes that an area is worth most on, where there is no map and its user picks as many as is usual. */
function pickedWith(outlook: Outlook, wielded: Wielded, target: Known) {
  const { means, range, blast } = wielded;
  if (!means.area || blast !== null) return [];
  const others = outlook.foes.flatMap((other) => {
    const { reachable, penalty } = standing(range, other.apart);
    return other !== target && reachable
      ? [{ other, worth: worthOn(outlook, wielded, other, penalty, wielded.share) }]
      : [];
  });
  return others.toSorted((a, b) => b.worth - a.worth).slice(0, usuallyHolds(means.area) - 1);
}

/** A blast that would catch anyone but foes is worth nothing, unless it was ordered. */
export function attackWorth(outlook: Outlook, wielded: Wielded, target: Known, penalty = 0): number {
  const { blast, means } = wielded;
  let worth = worthOn(outlook, wielded, target, penalty, wielded.share);
  if (blast !== null) {
    for (const { other, share } of caughtWith(outlook, target, blast)) {
      if (other.relation !== "foe") return outlook.orders.means === undefined ? 0 : ORDERED;
      worth += worthOn(outlook, wielded, other, penalty, share);
    }
  } else if (means.area) for (const picked of pickedWith(outlook, wielded, target)) worth += picked.worth;
  return weighed(outlook, wielded, worth);
}

/** The same goes for an area. */
function aimWorth(outlook: Outlook, wielded: Wielded, target: Known, { held }: Aiming): number {
  if (held.some(({ other }) => other !== target && other.relation !== "foe"))
    return outlook.orders.means === undefined ? 0 : ORDERED;
  return weighed(
    outlook,
    wielded,
    sum(held.map(({ other, penalty, share }) => worthOn(outlook, wielded, other, penalty, share))),
  );
}

function bestAim(outlook: Outlook, wielded: Wielded, target: Known, at: Standpoint, wide: boolean) {
  const aims = aimsAt(outlook, wielded, target, at, wide).map((aim) => ({
    ...aim,
    worth: aimWorth(outlook, wielded, target, aim),
  }));
  return aims.reduce((best, aim) => (!best || aim.worth > best.worth ? aim : best), aims[0]);
}

const isLaid = ({ self }: Outlook, { means }: Wielded, target: Known) =>
  Boolean(means.area && self.place && target.place);

export function attackOption(outlook: Outlook, wielded: Wielded, target: Known): Option {
  const { area } = wielded.means;
  if (!area || !isLaid(outlook, wielded, target))
    return optionOf(wielded, target, attackWorth(outlook, wielded, target));
  const all = new Set([target, ...outlook.foes]);
  const most = sum([...all].map((other) => worthOn(outlook, wielded, other, 0, wielded.share)));
  // A grid's own measure can be half as long again as a straight line.
  const metres = area.shape === "burst" ? wielded.range.metres : 1.5 * area.metres + 1;
  return {
    ...optionOf(wielded, target, weighed(outlook, wielded, most)),
    range: { ...wielded.range, metres, cramped: { map: false, board: false }, ignoresCover: true },
    blast: null,
    worthAt: (at, closely) => bestAim(outlook, wielded, target, at, closely)?.worth ?? 0,
  };
}

/** `at` is where it is made from, on a map. */
export function attackAct(outlook: Outlook, wielded: Wielded, target: Known, penalty: number, at?: Standpoint): Act {
  const { blast, means } = wielded;
  const aim = at && isLaid(outlook, wielded, target) ? bestAim(outlook, wielded, target, at, true) : undefined;
  const first = aim?.held[0] ?? { penalty, share: wielded.share };
  const { odds } = appraise(outlook.ruleset, outlook.self.fighter, wielded, target, first.penalty, first.share);
  const others = aim
    ? aim.held.slice(1)
    : blast === null
      ? pickedWith(outlook, wielded, target)
      : caughtWith(outlook, target, blast);
  const act: Act = {
    kind: "attack",
    means: means.id,
    target: target.fighter.id,
    odds,
    caught: others.map(({ other }) => other.fighter.id),
  };
  const drop = at && means.kind === "push" && dropFrom(outlook, target, at);
  if (aim?.point) act.point = aim.point;
  if (!aim && blast === null && others.length > 0) act.picked = true;
  if (drop) act.drop = drop;
  return act;
}
