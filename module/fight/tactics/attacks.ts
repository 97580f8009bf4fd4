/** What an attack on someone is worth. */
import type { Share } from "../../rules/damage.ts";
import { shareOfBlast } from "../attack/targets.ts";
import { separationOn } from "../field/field.ts";
import { appraise } from "./appraisal.ts";
import { lastingWorth, ORDERED } from "./options.ts";
import type { Known, Outlook } from "./outlook.ts";
import type { Act } from "./plan.ts";
import type { Wielded } from "./stance.ts";

/** All others that are known to be in a blast. Its thrower is not counted, since it moves out first. */
function caughtWith({ everyone, self, field }: Outlook, centre: Known, radius: number) {
  const caught: { other: Known; share: Share }[] = [];
  for (const other of everyone) {
    if (other === centre || other === self) continue;
    const share = shareOfBlast(separationOn(field, centre.fighter.id, other.fighter.id), radius);
    if (share) caught.push({ other, share });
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

/** A blast that would catch anyone but foes is worth nothing, unless it was ordered. */
export function attackWorth(outlook: Outlook, wielded: Wielded, target: Known, penalty = 0): number {
  const { blast, means, thrift } = wielded;
  const ordered = outlook.orders.means !== undefined;
  let worth = worthOn(outlook, wielded, target, penalty, blast === null ? "" : "half");
  if (blast !== null) {
    for (const { other, share } of caughtWith(outlook, target, blast)) {
      if (other.relation !== "foe") return ordered ? ORDERED : 0;
      worth += worthOn(outlook, wielded, other, penalty, share);
    }
  }
  return ordered || (outlook.imposed && means.damage) ? Math.max(worth * thrift, 2 * ORDERED) : worth * thrift;
}

export function attackAct(outlook: Outlook, wielded: Wielded, target: Known, penalty: number): Act {
  const { blast, means } = wielded;
  const { odds } = appraise(
    outlook.ruleset,
    outlook.self.fighter,
    wielded,
    target,
    penalty,
    blast === null ? "" : "half",
  );
  const caught = blast === null ? [] : caughtWith(outlook, target, blast).map(({ other }) => other.fighter.id);
  return { kind: "attack", means: means.id, target: target.fighter.id, odds, caught };
}
