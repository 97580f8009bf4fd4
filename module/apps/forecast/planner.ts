/** The fight that the GM is weighing, and its forecast as that comes in. */
import { balance } from "../../fight/forecast/balance.ts";
import { gradeOf, perilOf, PERILS, type Aim } from "../../fight/forecast/grades.ts";
import type { Counts, Lineup } from "../../fight/forecast/lineup.ts";
import { addTallies, type Tally } from "../../fight/simulation/tally.ts";
import { BACKSTAGE_ID } from "../../foundry/backstage.ts";
import { notify } from "../../foundry/i18n.ts";
import { clamp, sum } from "../../rules/arithmetic.ts";
import { LIMITS } from "../../rules/limits.ts";
import { presentIn } from "../../table/fight.ts";
import { enlistedOf, keyOf, musterAt, venueOf, type Muster, type Recruit, type Venue } from "../../table/muster.ts";
import { partyMissingFrom } from "../board/recruit.ts";
import { deploy } from "./deploy.ts";
import { playFights } from "./play-fights.ts";
import { trialOf, USUAL } from "./trial.ts";

export const WHERES = ["tracker", "map", "board"] as const;
export type Where = (typeof WHERES)[number];
type Work = "playing" | "balancing" | "deploying";

/** Fewer fights than this say too little to be shown. */
const FIRST_FIGURE = 10;
/** A proposal is tried this many times, and then so many more if its peril is near enough to the one sought. */
const TRIES = { first: 30, near: 0.2, more: 170 };

/** Null where there is no such fight to be had. */
export function venueAt(where: Where): Venue | null {
  const [combat, scene] = [ui.combat?.viewed, game.scenes.current];
  if (where === "tracker") return combat && presentIn(combat).length > 0 ? venueOf(combat) : null;
  if (where === "map") return scene && scene.id !== BACKSTAGE_ID ? { combat: null, scene } : null;
  return { combat: null, scene: null };
}

const isGone = ({ actor }: Recruit) => !actor.pack && !game.actors.has(actor.id ?? "");

let lastLineup: Lineup | undefined;

/** The workers keep what they have worked out for as long as they are given the same lineup, by whichever planner. */
function familiar(lineup: Lineup): Lineup {
  return lastLineup && JSON.stringify(lastLineup) === JSON.stringify(lineup) ? lastLineup : (lastLineup = lineup);
}

export class Planner {
  where: Where = "tracker";
  doorsOpen = false;
  /** Whether the foes on the map join in. */
  wholeMap = false;
  trial = USUAL;
  muster: Muster | null = null;
  /** The latest figures, and what they are of. They stay in view, as stale, until there are newer. */
  shown: { muster: Muster; counts: Counts; tally: Tally; stale: boolean } | null = null;
  /** What is under way, and its share that is done. */
  work: { kind: Work; done: number } | null = null;
  /** The grade that was last asked for, if the nearest proposal is of another. */
  missed: Aim | null = null;
  /** By key, those who are not in the fight, and how many more or fewer of each kind there are to be. */
  readonly #recruits = new Map<string, Recruit>();
  readonly #changes = new Map<string, number>();
  #job = new AbortController();
  #readings = 0;
  #closed = false;

  /** `onChange` is told whether the roster changed too. */
  constructor(private readonly onChange: (roster: boolean) => void) {}

  get counts(): Counts {
    const { entries = [], lineup } = this.muster ?? {};
    const present = (kind: number) => lineup?.kinds[kind]?.present.length ?? 0;
    return entries.map(({ key, most }, kind) => clamp(present(kind) + (this.#changes.get(key) ?? 0), 0, most));
  }

  get isChanged(): boolean {
    const { counts, muster } = this;
    return muster !== null && counts.some((count, kind) => count !== enlistedOf(muster, kind));
  }

  /** The side that has nobody, if one has not. */
  get lacking() {
    const { counts, muster } = this;
    const has = (side: string) => muster?.entries.some(({ team }, kind) => team === side && counts[kind]);
    return has("party") ? (has("enemy") ? null : "enemy") : "party";
  }

  /** The most that there can be of a kind, beside the others. */
  mostOf(kind: number): number {
    const { counts, muster } = this;
    return Math.min(muster?.entries[kind]?.most ?? 0, LIMITS.combatants - sum(counts) + (counts[kind] ?? 0));
  }

  /** A new fight begins with the party and the foes on its map, and keeps the NPCs that were dragged in. */
  moveTo(where: Where): Promise<void> {
    this.where = where;
    this.wholeMap = where === "map";
    for (const [key, { actor }] of this.#recruits) if (actor.type === "character") this.#recruits.delete(key);
    for (const key of this.#changes.keys()) if (!this.#recruits.has(key)) this.#changes.delete(key);
    this.muster = null;
    return where === "tracker" ? this.read() : this.addParty();
  }

  get partyMissing(): Actor.Implementation[] {
    const missing = partyMissingFrom(this.where === "tracker" ? ui.combat?.viewed : null);
    return missing.filter((actor) => !this.#recruits.has(keyOf({ actor, team: "party" })));
  }

  addParty(): Promise<void> {
    return this.add(this.partyMissing.map((actor) => ({ actor, team: "party" })));
  }

  add(recruits: Recruit[], count = 1): Promise<void> {
    for (const recruit of recruits) {
      const key = keyOf(recruit);
      const kind = this.muster?.entries.findIndex((entry) => entry.key === key) ?? -1;
      const room = kind < 0 ? LIMITS.combatants - sum(this.counts) : this.mostOf(kind) - (this.counts[kind] ?? 0);
      this.#recruits.set(key, recruit);
      this.#changes.set(key, (this.#changes.get(key) ?? 0) + clamp(room, 0, count));
    }
    return this.read({ anyway: true });
  }

  isRecruit(key: string): boolean {
    return this.#recruits.has(key);
  }

  /** Takes the row of one who was dragged in away. */
  remove(key: string): Promise<void> {
    this.#recruits.delete(key);
    this.#changes.delete(key);
    return this.read({ anyway: true });
  }

  /** Reads the table again, and plays if anything is different. */
  async read({ anyway = false } = {}): Promise<void> {
    if (this.work?.kind === "deploying") return;
    const [reading, before] = [++this.#readings, this.muster];
    const venue = venueAt(this.where);
    if (!venue) return this.moveTo(this.where === "tracker" ? "map" : "board");
    const recruits = [...this.#recruits.values()].filter((recruit) => !isGone(recruit));
    const muster = await musterAt(venue, recruits, this);
    if (reading !== this.#readings || this.#closed) return;
    this.muster = { ...muster, lineup: familiar(muster.lineup) };
    if (this.muster.lineup === before?.lineup && !anyway) this.onChange(true);
    else void this.play();
  }

  setCounts(counts: Counts): Promise<void> {
    const { entries = [], lineup } = this.muster ?? {};
    entries.forEach(({ key }, kind) =>
      this.#changes.set(key, (counts[kind] ?? 0) - (lineup?.kinds[kind]?.present.length ?? 0)),
    );
    return this.play();
  }

  close(): void {
    this.#closed = true;
    this.cancel();
  }

  cancel(): void {
    if (this.work?.kind !== "deploying") this.#begin(null);
  }

  #begin(kind: Work | null): AbortSignal {
    this.#job.abort();
    this.#job = new AbortController();
    this.work = kind && { kind, done: 0 };
    this.missed = null;
    this.onChange(true);
    return this.#job.signal;
  }

  /** Runs a job that the next one, or a cancel, cuts short. */
  async #run(kind: Work, job: (signal: AbortSignal) => Promise<unknown>): Promise<void> {
    const signal = this.#begin(kind);
    try {
      await job(signal);
    } catch (error) {
      notify("error", kind === "deploying" ? "Forecast.deploy.failed" : "Forecast.failed");
      throw error;
    } finally {
      if (!signal.aborted) {
        this.work = null;
        this.onChange(true);
      }
    }
  }

  async play(): Promise<void> {
    const { muster, counts, trial } = this;
    if (this.work?.kind === "deploying") return;
    this.shown = this.lacking ? null : this.shown && { ...this.shown, stale: true };
    if (!muster || this.lacking) return this.cancel();
    await this.#run("playing", (signal) => {
      const onProgress = (tally: Tally) => {
        if (signal.aborted) return;
        this.work = { kind: "playing", done: tally.fights / trial.fights };
        if (tally.fights >= Math.min(FIRST_FIGURE, trial.fights)) this.shown = { muster, counts, tally, stale: false };
        this.onChange(false);
      };
      return playFights(muster.lineup, counts, trialOf(trial), { signal, onProgress });
    });
  }

  async #perilWith({ lineup }: Muster, counts: Counts, sought: number, signal: AbortSignal): Promise<number> {
    const trial = trialOf({ ...this.trial, fights: TRIES.first });
    const first = await playFights(lineup, counts, trial, { signal });
    if (Math.abs(perilOf(first) - sought) > TRIES.near) return perilOf(first);
    const more = { ...trial, fights: TRIES.more, seed: trial.seed + TRIES.first };
    return perilOf(addTallies(first, await playFights(lineup, counts, more, { signal })));
  }

  /** Sets the monsters' numbers to those that come nearest a grade. */
  async makeIt(aim: Aim): Promise<void> {
    const { muster, counts } = this;
    if (!muster || this.work?.kind === "deploying") return;
    const { sought } = PERILS[aim];
    const foes = muster.entries.flatMap(({ team }, kind) =>
      team === "enemy" ? [[kind, this.mostOf(kind)] as const] : [],
    );
    await this.#run("balancing", async (signal) => {
      const search = balance(counts, new Map(foes), sought);
      let step = search.next();
      for (let tried = 1; !step.done; tried++) {
        const peril = await this.#perilWith(muster, step.value, sought, signal);
        if (signal.aborted) return;
        // Nobody knows how many it will try.
        this.work = { kind: "balancing", done: 1 - 0.8 ** tried };
        this.onChange(false);
        step = search.next(peril);
      }
      await this.setCounts(step.value);
      const { shown } = this;
      const isPlayed = shown?.counts.join() === step.value.join() && shown.tally.fights === this.trial.fights;
      if (!isPlayed || gradeOf(shown.tally) === aim) return;
      this.missed = aim;
      this.onChange(false);
    });
  }

  /** Puts the fight on the table, and from then on follows it there. */
  async deploy(): Promise<void> {
    if (this.work?.kind === "deploying") return;
    await this.read();
    const { muster, counts } = this;
    if (!muster || !this.isChanged) return;
    await this.#run("deploying", async () => {
      // They go first, so that a failure halfway does not have the same ones put there twice.
      this.#changes.clear();
      this.wholeMap = false;
      await deploy(muster, counts);
    });
    this.#recruits.clear();
    await this.moveTo("tracker");
  }
}
