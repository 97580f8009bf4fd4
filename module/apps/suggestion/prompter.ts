/** The suggestion that the GM has before them, and the playing of it. */
import { isCreature } from "../../data/creature.ts";
import { catchUp } from "../../flows/turns.ts";
import { notify, t } from "../../foundry/i18n.ts";
import { carryOutPlan } from "./deeds.ts";
import { monsterToPlay } from "./monsters.ts";
import { RunningNotice } from "./running-notice.ts";
import { sentenceOf } from "./sentence.ts";
import { agree, forgetMeans, suggest, type Suggestion } from "./suggest.ts";

type Seat = Combatant.Implementation;

/** Between two monsters that play by themselves, so that the table can follow and the GM can stop them. */
const PAUSE_MS = 700;

/** One turn is played at a time, each planned when the last is over. */
const queue = new foundry.utils.Semaphore(1);
let kept: Promise<Suggestion | null> | null = null;
/** The last that was drawn, in the tracker or on the map. */
let shown: Suggestion | null = null;
let playing = 0;
let running: RunningNotice | null = null;

export const isPlaying = () => playing > 0 || running !== null;

export function forgetSuggestion(): void {
  if (!isPlaying()) kept = null;
}

/** What to draw. It stays as it is while a turn is played, so that nothing is planned from half a turn. */
export async function currentSuggestion(): Promise<Suggestion | null> {
  const seat = monsterToPlay();
  const suggestion = seat && (await (kept ??= suggest(seat)));
  if (!suggestion || suggestion.seat === seat) return (shown = suggestion);
  kept = null;
  return currentSuggestion();
}

function show(suggestion: Suggestion | null): void {
  kept = suggestion && Promise.resolve(suggestion);
  Hooks.callAll("escala.suggestionChanged");
}

/** Plans a turn afresh, once whatever ticks at its start has been dealt. */
async function withPlan<Result>(seat: Seat, job: (fresh: Suggestion | null) => Promise<Result>): Promise<Result> {
  playing++;
  try {
    return await queue.add(async () => {
      if (seat.parent) await catchUp(seat.parent, { insists: true });
      return job(await suggest(seat));
    });
  } finally {
    playing--;
    if (!isPlaying()) show(null);
  }
}

function hasTurn({ seat, round }: Suggestion): boolean {
  const combat = game.combats.get(seat.parent?.id ?? "");
  return combat?.combatant === seat && combat.round === round;
}

/** Plays a suggestion and passes the turn. False if it was cut short. */
async function playAndPass(suggestion: Suggestion): Promise<boolean> {
  show(suggestion);
  if (!(await carryOutPlan(suggestion))) return false;
  forgetMeans();
  if (hasTurn(suggestion)) await suggestion.seat.parent?.nextTurn();
  return true;
}

/** The suggestion to play, unless the GM was looking at another: then the new one is only shown. */
function unlessStale(fresh: Suggestion | null, seen: Suggestion | null): Suggestion | null {
  if (!fresh || !hasTurn(fresh)) return null;
  if (!seen || agree(fresh, seen)) return fresh;
  notify("info", "Suggestion.stale", { name: fresh.name });
  return null;
}

export async function playShown(): Promise<void> {
  const [seat, seen] = [monsterToPlay(), shown];
  if (!seat || isPlaying()) return;
  await withPlan(seat, async (fresh) => {
    // A key that is pressed as the turn passes is for the monster whose turn it is now.
    const suggestion = unlessStale(fresh, seen?.seat === seat ? seen : null);
    if (suggestion) await playAndPass(suggestion);
  });
}

/** Plays the monsters in order. Each plays once at most, so a fight with no player in it stops after a round. */
async function run(combat: Combat.Implementation, notice: RunningNotice): Promise<void> {
  const played = new Set<Seat>();
  const next = () => (notice.stopped || !game.combats.has(combat.id ?? "") ? null : monsterToPlay(combat));
  for (let seat = next(); seat && !played.has(seat); seat = next()) {
    played.add(seat);
    const goesOn = await withPlan(seat, async (fresh) => {
      if (!fresh || !hasTurn(fresh) || notice.stopped) return false;
      const { words, figures } = sentenceOf(fresh);
      await notice.tell(fresh.name, [words, figures].filter(Boolean).join(": "));
      return playAndPass(fresh);
    });
    if (!goesOn) return;
    if (next()) await notice.wait(PAUSE_MS);
  }
}

/** Starts the monsters playing until a player's turn, or stops them after the turn that is under way. */
export async function toggleRun(): Promise<void> {
  if (running) return running.stop();
  const combat = monsterToPlay()?.parent;
  if (!combat || isPlaying()) return;
  const notice = (running = new RunningNotice());
  try {
    await run(combat, notice);
  } finally {
    notice.close();
    running = null;
    show(null);
  }
}

/** `api.playTurn`. */
export function playTurn(seat: Seat): Promise<"played" | "idle" | "stopped"> {
  if (!(seat instanceof CONFIG.Combatant.documentClass) || !seat.parent?.combatants.has(seat.id ?? ""))
    throw new TypeError("playTurn takes a combatant of a combat, such as game.combat.combatant");
  if (!isCreature(seat.actor)) throw new TypeError(`${seat.name} has no creature to play`);
  if (!game.user.isGM) throw new Error("Only a GM can play a suggested turn");
  return withPlan(seat, async (fresh) => {
    if (fresh?.plan.deeds.length) return (await carryOutPlan(fresh)) ? "played" : "stopped";
    const why = fresh ? sentenceOf(fresh).words : t("Suggestion.idle.never");
    notify("info", "Suggestion.of", { name: seat.name ?? "", words: why });
    return "idle";
  });
}
