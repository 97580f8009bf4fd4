import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";
import { MOST_ROUNDS } from "../../module/fight/simulation/play-fight.ts";
import type { Trial } from "../../module/fight/simulation/tally.ts";
import { isOneOf, keysOf } from "../../module/rules/arithmetic.ts";
import { LIMITS } from "../../module/rules/limits.ts";
import { DEFAULT_RULESET, RULESETS } from "../../module/rules/rulesets.ts";
import { Failure } from "../failure.ts";
import type { Encounter } from "./encounter.ts";
import type { Library } from "./library.ts";

const MOST = 9_999_999;
const MOST_THREADS = 64;
/** Fewer would not pay for warming a thread up. */
const FIGHTS_A_THREAD = 2500;

function wholeNumber(what: string, text: string, most: number): number {
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= most) return Number(text);
  throw new Failure(`${what} takes a whole number from 1 to ${most}, not "${text}".`);
}

/** Reads a list such as `ogre, 3 goblin`. */
function roster(option: string, text: string | undefined, library: Library) {
  const entries = text
    ?.split(",")
    .map((entry) => entry.trim())
    .filter(Boolean);
  if (entries?.length === 0) throw new Failure(`--${option} takes creatures, such as "ogre, 3 goblin".`);
  return entries?.map((entry) => {
    const [, count = "1", name = entry] = /^([-\d.]+)\s*[x×*]?\s+(.+)$/.exec(entry) ?? [];
    return {
      count: wholeNumber(`The count of ${name}`, count, LIMITS.combatants),
      creature: library.find("creature", name),
    };
  });
}

export function readOptions(args: string[], library: Library): { encounter: Encounter; trial: Trial; threads: number } {
  const { values } = parseArgs({
    args,
    options: {
      fights: { type: "string", default: "10000" },
      seed: { type: "string", default: "1" },
      rounds: { type: "string", default: String(MOST_ROUNDS) },
      threads: { type: "string" },
      ruleset: { type: "string", default: DEFAULT_RULESET },
      scene: { type: "string", default: "mill" },
      board: { type: "boolean" },
      party: { type: "string" },
      enemy: { type: "string" },
    },
  });
  const ruleset = values.ruleset.toLowerCase();
  if (!isOneOf(keysOf(RULESETS), ruleset))
    throw new Failure(`There is no ruleset "${values.ruleset}". Give one of: ${keysOf(RULESETS).join(", ")}.`);
  const fights = wholeNumber("--fights", values.fights, MOST);
  const worthwhile = Math.min(availableParallelism(), Math.ceil(fights / FIGHTS_A_THREAD), MOST_THREADS);
  return {
    threads: wholeNumber("--threads", values.threads ?? String(worthwhile), MOST_THREADS),
    trial: {
      fights,
      seed: wholeNumber("--seed", values.seed, MOST),
      mostRounds: wholeNumber("--rounds", values.rounds, LIMITS.rounds),
    },
    encounter: {
      ruleset,
      scene: library.find("scene", values.scene),
      board: values.board,
      party: roster("party", values.party, library),
      enemy: roster("enemy", values.enemy, library),
    },
  };
}
