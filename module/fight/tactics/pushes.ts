/** What it is worth to push someone over an edge. */
import { distributionOf, mean } from "../../rules/distribution.ts";
import { dropDice } from "../../rules/ledges.ts";
import { HALVES_AGAINST } from "../../rules/nature.ts";
import { pushOn } from "../falls.ts";
import { movedTo, type Place, type Standpoint } from "../field/field.ts";
import { extremesOf } from "../field/heights.ts";
import { appraise } from "./appraisal.ts";
import { optionOf, type Option } from "./options.ts";
import type { Known, Outlook } from "./outlook.ts";
import type { Wielded } from "./stance.ts";

/** Besides its damage, a fall costs its victim the turns of getting up and climbing back. */
const SETBACK = 0.25;

/** The metres that a push from somewhere would make a foe fall, among those whom the pusher knows of. */
export function dropFrom({ ruleset, field, self, everyone }: Outlook, target: Known, at: Standpoint): number {
  const places: Record<string, Place> = {};
  for (const { fighter, place } of everyone)
    if (place) places[fighter.id] = fighter === self.fighter ? movedTo(place, at) : place;
  return pushOn(ruleset, { ...field, places }, self.fighter, target.fighter)?.drop ?? 0;
}

/** By the metres fallen. */
const averages = new Map<number, number>();

function worthOfDrop({ ruleset, self }: Outlook, push: Wielded, target: Known, metres: number): number {
  const { stats, vitals } = target.fighter;
  const dice = metres > 0 && dropDice({ metres, height: stats.body.height });
  if (!dice) return 0;
  let damage = averages.get(metres);
  if (damage === undefined) averages.set(metres, (damage = mean(distributionOf(dice), (total) => total)));
  damage *= HALVES_AGAINST[stats.nature.against.blunt] / 2;
  return (
    appraise(ruleset, self.fighter, push, target).odds.hit *
    Math.min(1, damage / Math.max(1, vitals.life.value) + SETBACK)
  );
}

/** Null for a foe who stands too low to be hurt by any fall. */
export function pushOption(outlook: Outlook, push: Wielded, target: Known): Option | null {
  const { ground } = outlook.field;
  const metres = ground && target.place ? target.place.elevation - extremesOf(ground).lowest : 0;
  const most = metres > 0 ? worthOfDrop(outlook, push, target, metres) : 0;
  if (most === 0) return null;
  const option = optionOf(push, target, most);
  option.worthAt = (at) => worthOfDrop(outlook, push, target, dropFrom(outlook, target, at));
  return option;
}
