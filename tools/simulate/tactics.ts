/** How a table that is new to the game plays: no reactions, potions, aimed blows, manoeuvres or climbing. */
import { gapLength, type Standing, standing } from "../../module/rules/index.ts";
import { type Blow, blowOf } from "./blow.ts";
import type { Encounter, Fighter, Means } from "./encounter.ts";
import { across, gapFrom, isUp, type Route, routes } from "./field.ts";

export interface Plan {
  route: Route;
  /** Without a blow, it heals. */
  use?: { means: Means; target: Fighter; blow?: Blow };
}

/** The first of those that are worth most. */
function best<Option>(options: Option[], worth: (option: Option) => number): Option | undefined {
  const worths = options.map(worth);
  return options[worths.indexOf(Math.max(...worths))];
}

function canPay({ vitals, stock }: Fighter, { cost, ammunition }: Means): boolean {
  return vitals[cost.pool].value >= cost.amount && (!ammunition || Boolean(stock[ammunition]));
}

/** The nearest square to use something from, without the penalty for being too close if there is one. */
function placeFor(fighter: Fighter, means: Means, target: Fighter, open: Route[]) {
  const byDistance: Standing[] = [];
  let cramped: { route: Route; penalty: number } | undefined;
  for (const route of means.full ? open.slice(0, 1) : open) {
    const apart = Math.max(0, across(fighter, route, target));
    const { reachable, penalty } = (byDistance[apart] ??= standing(means.range, gapFrom(fighter, route, target)));
    if (reachable && penalty === 0) return { route, penalty };
    if (reachable) cramped ??= { route, penalty };
  }
  return cramped;
}

export function planTurn(fighter: Fighter, encounter: Encounter): Plan {
  const open = routes(fighter, fighter.body.stride, encounter);
  const options = (heals: boolean, targets: Fighter[]) =>
    fighter.means
      .filter((means) => means.heals === heals && canPay(fighter, means))
      .flatMap((means) =>
        targets.flatMap((target) => {
          const place = placeFor(fighter, means, target, open);
          return place ? { ...place, means, target } : [];
        }),
      );

  const fallen = encounter.fighters.filter(
    (other) => other.hero === fighter.hero && !isUp(other) && !other.vitals.conditions.dead,
  );
  const [rescue] = options(true, fallen);
  if (rescue) return { route: rescue.route, use: rescue };

  const foes = encounter.fighters.filter((other) => other.hero !== fighter.hero && isUp(other));
  const away = (foe: Fighter, from = fighter.at) => gapLength(gapFrom(fighter, from, foe));
  const nearest = best(foes, (foe) => -away(foe))!;
  // The witless go for whoever is nearest, and the rest for whoever they can bring down soonest.
  const attacks = options(false, fighter.score("intelligence") > 0 ? foes : [nearest]).map((option) => ({
    ...option,
    blow: blowOf(fighter, option.means, option.target, option.penalty),
  }));
  const attack = best(attacks, ({ blow, target }) => blow.odds.damage / target.vitals.life.value);
  if (attack) return { route: attack.route, use: attack };
  return { route: best(routes(fighter, 2 * fighter.body.stride, encounter), (route) => -away(nearest, route))! };
}
