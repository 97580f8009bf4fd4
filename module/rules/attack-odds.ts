import { landing, type Guard, type Landing } from "./attack.ts";
import { checkOutcome, checkTotal, isSuccess, naturals, type Check } from "./checks.ts";
import { afterBlock, halvesPerPoint, type Blow, type Share } from "./damage.ts";
import { flat, plus, type Dice } from "./dice.ts";
import { addDice, distributionOf, mean, scaled, type Distribution } from "./distribution.ts";
import { averageAfterPassive } from "./passive-resistance.ts";

/** Everything about a blow on one target that is known before any die is rolled. */
export interface Threat {
  damage: Dice;
  blow: Pick<Blow, "type" | "location" | "fuel" | "wet" | "against" | "thirds">;
  /** The dice of a block, with their bonuses. */
  block: Dice | null;
  protection: number;
  /** The constitution modifier, or 0 without passive resistance. */
  passive: number;
  /** What an explosion deals on a miss. */
  nearMiss: Share | null;
}

export interface Odds {
  hit: number;
  damage: number;
}

const NO_DIE = { faces: [{ natural: 1, ways: 1 }], rolls: 1 };

/** Gives the average damage of each way that a blow can land. A critical is taken to double. */
export function averageDamage(threat: Threat): (landed: Landing, resisted: boolean) => number {
  const { block } = threat;
  // A penalty can bring a block to nothing, and no lower.
  if (block && block.bonus < 0)
    return (...way) =>
      mean(distributionOf(block), (held) => averageDamage({ ...threat, block: flat(Math.max(0, held)) })(...way));
  const rolled = distributionOf(threat.damage);
  const taken = averageAfterPassive(threat.passive);
  const stopping = plus(block ?? flat(0), threat.protection);
  const passing = new Map<number, Distribution>();
  return ({ hit, critical, fumble }, resisted) => {
    if (!hit && !threat.nearMiss) return 0;
    const blow = { critical, fumble, resisted, share: hit ? null : threat.nearMiss, ...threat.blow };
    const halves = halvesPerPoint(blow);
    const distribution = passing.get(halves) ?? addDice(scaled(rolled, halves), stopping, -2);
    passing.set(halves, distribution);
    const damage = afterBlock(blow);
    return mean(distribution, (total) => taken(damage(total)));
  };
}

export function resists(check: Check, natural: number, attackTotal: number): boolean {
  return isSuccess(checkOutcome(check, natural, attackTotal));
}

/**
 * The exact chance of a hit and the average damage, over every face of every die.
 * `resist` is for a defender who skips the dodge: their check, or true for a sure success. With `cancels`, a success
 * is as good as no blow at all.
 */
export function attackOdds(
  attack: Check,
  guard: Guard,
  threat: Threat | null,
  resist: Check | boolean = false,
  cancels = false,
): Odds {
  const average = threat ? averageDamage(threat) : () => 0;
  // The defender rolls one die at this step, to contest or to resist, or none.
  const defence = guard.kind === "contest" ? guard.check : typeof resist === "object" ? resist : null;
  const [attacks, defences] = [naturals(attack), defence ? naturals(defence) : NO_DIE];
  // Hundreds of pairs of faces come to a few ways of landing, and each way's average is worked out once.
  const averages: number[] = [];
  let [hits, damage] = [0, 0];
  for (const { natural, ways } of attacks.faces) {
    for (const other of defences.faces) {
      const landed = landing(attack, natural, guard, other.natural);
      const halved = typeof resist === "object" ? resists(resist, other.natural, checkTotal(attack, natural)) : resist;
      if (halved && cancels) continue;
      const way = halvesPerPoint(landed) * 4 + Number(landed.hit) * 2 + Number(halved);
      if (landed.hit) hits += ways * other.ways;
      damage += ways * other.ways * (averages[way] ??= average(landed, halved));
    }
  }
  const rolls = attacks.rolls * defences.rolls;
  return { hit: hits / rolls, damage: damage / rolls };
}
