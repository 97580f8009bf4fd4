/** Brings cards and journals in line with a past that has been rewritten, so that each tells what it now did. */
import { AttackCard } from "../../data/cards/attack.ts";
import type { CardModel, Vouched } from "../../data/cards/card.ts";
import type { Change, Commit, Part } from "../../data/cards/record.ts";
import type { Progress } from "../../fight/attack/shape.ts";
import { awaitsVictor, type Defeat } from "../../fight/defeat.ts";
import { timeOn, type VitalEvent } from "../../fight/events.ts";
import type { Replayed } from "../../fight/history.ts";
import type { Remark } from "../../fight/notes.ts";
import { tickNote } from "../../fight/time.ts";
import { ruleset } from "../../foundry/settings.ts";
import { same } from "../../rules/changes.ts";
import { isDefeated, modifying } from "../../rules/conditions.ts";
import type { Tick } from "../../rules/ticks.ts";
import { stateModifiers, type Vitals } from "../../rules/vitals.ts";
import { vitalChanges } from "../outcome.ts";
import type { Entry } from "./past.ts";
import { thingChanges, type Rewriting } from "./rewrite.ts";

export type Retold = Vouched & { undone: boolean; progress?: Progress };

export function partAgain({ replayed, things, dropped, plan }: Rewriting, entry: Entry): Part {
  const { part, card, commit } = entry;
  const deed = replayed.get(entry);
  const gone = dropped.has(commit);
  const around = (changes: Change[]) =>
    thingChanges(changes).flatMap((change) => (things.retold.has(change) ? (things.retold.get(change) ?? []) : change));
  const lasting = gone && plan.turnsBack?.(entry) ? [] : around(part.lasting);
  const changes = gone ? [] : around(part.changes);
  if (!deed) {
    const vital = (list: Change[]) => list.filter((change) => !thingChanges(list).some((thing) => thing === change));
    return gone
      ? { ...part, lasting: [], changes: [], events: [] }
      : { ...part, lasting: [...vital(part.lasting), ...lasting], changes: [...vital(part.changes), ...changes] };
  }
  const own = vitalChanges(deed, deed.events, (card?.ruleset ?? ruleset()).switches);
  return { ...part, events: deed.events, lasting: [...own.lasting, ...lasting], changes: [...own.changes, ...changes] };
}

function takenIn(events: VitalEvent[]): number | undefined {
  return events.find((event) => event.kind === "strike")?.taken;
}

function ticksIn(events: VitalEvent[], vitals: Vitals): Tick[] {
  return events.flatMap((event) => (event.kind === "tick" ? timeOn(vitals, event.passed).ticks : []));
}

/** What a kept entry would now have done differently. */
function differences({ part }: Entry, { events, before, after, was }: Replayed) {
  const [taken, ticks] = [takenIn(events), ticksIn(events, before)];
  return {
    taken: taken === takenIn(part.events) ? undefined : taken,
    ticks: same(ticks, ticksIn(part.events, was.before)) ? undefined : ticks,
    sleep:
      events.some(({ kind }) => kind === "sleep") &&
      after.motivation - before.motivation !== was.after.motivation - was.before.motivation,
  };
}

const oddsFrom = (vitals: Vitals) => [stateModifiers(vitals), modifying(vitals.conditions)];

const fells = ({ before, after }: Replayed["was"]) => !isDefeated(before.conditions) && isDefeated(after.conditions);

/** The later cards that stay, but were played on something that the dropped ones gave. */
export function restingOn({ entries, replayed, dropped }: Rewriting): CardModel[] {
  const given = new Set<string>();
  const resting = entries.filter((entry) => {
    const { card, commit, part } = entry;
    const deed = replayed.get(entry);
    for (const change of [...part.lasting, ...part.changes]) {
      if (change.kind === "effect" && dropped.has(commit) && !change.from) given.add(part.actor);
      else if (change.kind === "effect" && !change.to) given.delete(part.actor);
    }
    if (!deed || dropped.has(commit)) return false;
    const otherOdds = given.has(part.actor) || !same(oddsFrom(deed.before), oddsFrom(deed.was.before));
    const { taken, ticks, sleep } = differences(entry, deed);
    const differs = taken !== undefined || ticks !== undefined || sleep || fells(deed) !== fells(deed.was);
    return differs || deed.unable || (otherOdds && card instanceof AttackCard);
  });
  return [...new Set(resting.flatMap(({ card }) => card ?? []))];
}

const DAMAGE_STEPS = [
  "Step.fuel",
  "Step.wet",
  "Nature.thirds",
  "Step.protection",
  "Step.passive",
  "Step.taken",
  "Undo.damage",
];
const TICK_STEPS = ["Tick.one", "Tick.several"];

function retellPart(card: CardModel, told: Retold, entry: Entry, deed: Replayed, added: boolean): void {
  const fallen = entry.part.actor;
  const about = told.cast.findIndex(({ uuid }) => uuid === fallen);
  const replaceNotes = (keys: string[], notes: Remark[]) => {
    const kept = told.notes.filter((note) => note.about !== about || !keys.includes(note.key));
    told.notes = [...kept, ...notes.map((note) => ({ ...note, about }))];
  };
  const { taken, ticks, sleep } = differences(entry, deed);
  if (ticks) replaceNotes(TICK_STEPS, ticks.map(tickNote));
  if (sleep) replaceNotes(["Sleep.leftOver", "Sleep.surplus", "Undo.again"], [{ key: "Undo.again" }]);
  if (taken !== undefined) {
    replaceNotes(DAMAGE_STEPS, [{ key: "Undo.damage", value: taken, tone: "bad" }]);
    const aim = card instanceof AttackCard ? card.declared.aims.findIndex(({ place }) => place === about) : -1;
    Object.assign(told.progress?.fates[aim] ?? {}, { damage: taken });
  }

  const { switches } = card.ruleset;
  const [falls, fell] = [deed, deed.was].map(({ before, after }) => awaitsVictor(before, after, switches));
  if ((fell || added) && !falls)
    told.defeats = told.defeats.filter((defeat) => defeat.fallen !== fallen || defeat.choice);
  if (falls && told.defeats.every((defeat) => defeat.fallen !== fallen)) {
    const attacker = card instanceof AttackCard && card.declared.check ? told.cast[0]?.uuid : "";
    told.defeats.push({ fallen, victor: attacker === fallen ? "" : (attacker ?? ""), choice: "", tried: false });
  }
}

function withoutDropped(defeat: Defeat, { dropped }: Rewriting): Defeat {
  const commits = defeat.commits?.filter((id) => !dropped.has(id)) ?? [];
  if (commits.length === (defeat.commits?.length ?? 0)) return defeat;
  return { ...defeat, commits, tried: false, choice: commits.length > 0 ? defeat.choice : "" };
}

/** A card as it reads after a rewriting. `start` is what it holds so far. */
export function retell(rewriting: Rewriting, card: CardModel, start: Vouched = card.vouched): Retold {
  const { dropped, replayed, plan } = rewriting;
  const entries = rewriting.entries.filter((entry) => entry.card === card);
  const added = plan.added?.card === card ? plan.added.commit : null;
  const told: Retold = { ...structuredClone(start), undone: card.undone };
  const chosen = told.defeats.flatMap(({ commits = [] }) => commits);
  const own = told.record.filter(({ id, correction }) => !correction && !chosen.includes(id));
  told.notes = told.notes.filter(({ commit = "" }) => !dropped.has(commit));
  told.defeats = told.defeats.map((defeat) => withoutDropped(defeat, rewriting));
  told.record = [...told.record, ...(added ? [added] : [])].map((commit): Commit => {
    const parts = entries.filter((entry) => entry.commit === commit.id).map((entry) => partAgain(rewriting, entry));
    const left = parts.filter(({ lasting, changes, events }) => lasting.length + changes.length + events.length > 0);
    // The id stays, since it stops a request from being carried out twice.
    return parts.length > 0 || commit.correction ? { ...commit, parts: left, rewrites: [], replaced: {} } : commit;
  });

  for (const entry of entries) {
    const deed = replayed.get(entry);
    if (deed && !dropped.has(entry.commit)) retellPart(card, told, entry, deed, entry.commit === added?.id);
  }
  const ticked = start.notes.some(({ key }) => TICK_STEPS.includes(key));
  const emptied =
    ticked &&
    told.notes.length === 0 &&
    told.record.every(({ parts }) => parts.every((part) => part.changes.length === 0));
  // One that was emptied so stands again once an amendment gives it something to tell.
  if (!ticked && told.notes.some(({ key }) => TICK_STEPS.includes(key))) told.undone = false;
  told.undone ||= emptied || (!added && own.some(({ id }) => dropped.has(id)));
  return told;
}
