/** How a fighter would pass a ledge, and what that is worth to it in metres of walking. */
import { checkOdds, difficultyOf } from "../../rules/checks.ts";
import { CLIMB_WAYS, dropDice, ledge, type ClimbWay } from "../../rules/ledges.ts";
import { checkOf } from "../checks.ts";
import { plannedAttempt } from "../climb.ts";
import type { Footing } from "../field/network.ts";
import { strideOf, type Fighter } from "../fighter.ts";
import type { Play } from "../play.ts";

/** Nobody tries a climb that they would fail more often than this allows. */
const LEAST_CHANCE = 0.2;

export class Climber implements Footing {
  readonly key: string;
  readonly height: number;
  readonly eased: boolean;
  /** Of getting up a high ledge. */
  readonly chance: number;
  readonly #natural: boolean;
  readonly #turn: number;

  constructor(play: Play, fighter: Fighter) {
    const { ruleset } = play;
    const { eases, stats } = fighter;
    const check = checkOf(plannedAttempt(play, fighter));
    this.height = stats.body.height;
    this.eased = eases.includes("ledges");
    this.chance = checkOdds({ ...check, difficulty: difficultyOf(ruleset.mode, CLIMB_WAYS.scale.check ?? "normal") });
    this.#natural = eases.includes("climb") || eases.includes("fly");
    this.#turn = 2 * strideOf(fighter);
    this.key = [this.height, this.eased, this.chance, this.#natural, this.#turn].join(" ");
  }

  /** It takes no drop that would hurt, and no way that needs the GM's leave. */
  wayPast(rise: number): ClimbWay | null {
    const { height } = this;
    if (this.#natural) return "natural";
    if (rise < 0 && !dropDice({ metres: -rise, height })) return "drop";
    const kind = ledge({ rise, height });
    return kind === "medium" ? "careful" : kind === "high" && this.chance >= LEAST_CHANCE ? "scale" : null;
  }

  readonly climb = (rise: number): number => {
    const way = this.wayPast(rise);
    if (!way) return Infinity;
    const { cost, check } = CLIMB_WAYS[way];
    return typeof cost === "number" ? cost * Math.abs(rise) : this.#turn / (check ? this.chance : 1);
  };
}
