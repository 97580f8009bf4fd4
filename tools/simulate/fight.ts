import * as rules from "../../module/rules/index.ts";
import { type Blow, strike } from "./blow.ts";
import { SeededDice, type Thrown } from "./dice.ts";
import { type Encounter, type Fighter, RULESET, type Square } from "./encounter.ts";
import { isUp, pathOf } from "./field.ts";
import { planTurn } from "./tactics.ts";

/** A fight that lasts this long is counted as lost. */
const MOST_ROUNDS = 30;

/** What someone did, in enough detail to play it again in the game. Fighters are named by their token's id. */
export interface Turn {
  fighter: string;
  path: Square[];
  use?: { item: string; target: string; defence?: Blow["defence"]; dice: Thrown[] };
  /** Everyone's, once the turn is over. */
  life: Record<string, number>;
}

export interface Fight {
  won: boolean;
  rounds: number;
  /** The characters who were down at the end. */
  down: number;
  order: string[];
  turns: Turn[];
}

/** Copies of one NPC share a roll. */
function byInitiative(fighters: Fighter[], dice: SeededDice): Fighter[] {
  const naturals = new Map([...new Set(fighters.map(({ actor }) => actor))].map((actor) => [actor, dice.die(20)]));
  const contenders = fighters.map((fighter) => {
    const score = fighter.score(RULESET.roles.initiative);
    const initiative = rules.checkTotal({ mode: RULESET.mode, score }, naturals.get(fighter.actor) ?? 0);
    return { fighter, id: fighter.id, initiative, score, player: fighter.hero };
  });
  dice.take();
  return contenders.toSorted(rules.compareInitiative).map(({ fighter }) => fighter);
}

function act(fighter: Fighter, encounter: Encounter, dice: SeededDice): Pick<Turn, "path" | "use"> {
  const { route, use } = planTurn(fighter, encounter);
  fighter.at = { x: route.x, y: route.y };
  if (!use) return { path: pathOf(route) };
  const { means, target, blow } = use;
  fighter.vitals = rules.addToPool(fighter.vitals, means.cost.pool, -means.cost.amount);
  if (means.ammunition) fighter.stock[means.ammunition]!--;
  target.vitals = blow
    ? strike(blow, target.vitals, dice)
    : rules.heal(rules.withoutConditions(target.vitals, ...means.cures), dice.roll(means.dice), RULESET.switches);
  return { path: pathOf(route), use: { item: means.id, target: target.id, defence: blow?.defence, dice: dice.take() } };
}

/** Plays an encounter until one side is all down. The same seed gives the same fight. */
export function playFight(start: Encounter, seed: number): Fight {
  const dice = new SeededDice(Math.imul(seed, 0x2545f491));
  const fighters = start.fighters.map((fighter) => ({ ...fighter, stock: { ...fighter.stock } }));
  const order = byInitiative(fighters, dice);
  const stands = (hero: boolean) => fighters.some((fighter) => fighter.hero === hero && isUp(fighter));
  const goesOn = () => stands(true) && stands(false);

  const turns: Turn[] = [];
  while (goesOn() && turns.length < MOST_ROUNDS * order.length) {
    const fighter = order[turns.length % order.length]!;
    const { ticks } = rules.countDown(fighter.vitals.conditions, () => ({ turns: 1, over: false }));
    fighter.vitals = rules.sufferTicks(fighter.vitals, ticks, RULESET.switches);
    const deeds = isUp(fighter) ? act(fighter, { ...start, fighters }, dice) : { path: [] };
    const life = Object.fromEntries(fighters.map(({ id, vitals }) => [id, vitals.life.value]));
    turns.push({ fighter: fighter.id, ...deeds, life });
  }
  return {
    won: !stands(false),
    rounds: Math.ceil(turns.length / order.length),
    down: fighters.filter((fighter) => fighter.hero && !isUp(fighter)).length,
    order: order.map(({ id }) => id),
    turns,
  };
}
