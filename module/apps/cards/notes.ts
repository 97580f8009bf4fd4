import type { Note } from "../../data/cards/card.ts";
import { countIn, type Change } from "../../data/cards/record.ts";
import { conditionName } from "../../data/conditions.ts";
import type { Phrase } from "../../fight/notes.ts";
import { formatDuration, formatTimeLeft } from "../../foundry/duration-text.ts";
import { formatNumber, formatSigned, hasText, t } from "../../foundry/i18n.ts";
import { attributeName } from "../../foundry/names.ts";
import { ruleset } from "../../foundry/settings.ts";
import { isOneOf } from "../../rules/arithmetic.ts";
import { ATTRIBUTES, modifierOf } from "../../rules/attributes.ts";
import { BANDS } from "../../rules/bands.ts";
import { ruleOf } from "../../rules/conditions.ts";
import type { GrowthChange } from "../../rules/growth.ts";
import type { RulePage } from "../../rules/pages.ts";
import type { Known } from "../secrets.ts";
import type { Seen, Sight } from "./sight.ts";

/** A card's author can write anything on it, so a key that we do not know is shown as nothing. */
export function phrase({ key, data, terms = {} }: Phrase): string {
  const known = (term: string) => (hasText(term) ? t(term) : "");
  const names = Object.fromEntries(Object.entries(terms).map(([name, term]) => [name, known(term)]));
  const time = typeof data?.rounds === "number" && { time: formatDuration(data.rounds) };
  return hasText(key) ? t(key, { ...data, ...time, ...names }) : "";
}

/** A row of the `lines` partial. */
export interface Line extends Pick<Note, "value" | "roll" | "modifiers" | "rule" | "tone"> {
  name: string;
  /** What a test or a style can find it by. */
  key: string;
  /** The name of the condition, wound or effect that it brings. */
  gained?: string;
}

function noteLine(note: Note): Line {
  const { key, value, roll, modifiers, rule, tone } = note;
  return { key, name: phrase(note), value, rule, tone, roll, modifiers };
}

/** Counters that are bookkeeping, and say nothing to a reader. */
const UNSHOWN_COUNTERS = ["mortalityPeak", "naps"];

function span(from: number, to: number): string {
  return `${formatNumber(from)} → ${formatNumber(to)}`;
}

function growthLine({ key, from, to }: GrowthChange): Line | null {
  if (key === "since") return null;
  if (!isOneOf(ATTRIBUTES, key))
    return { key, name: t(key === "points" ? "Growth.points" : `Counter.${key}`), value: span(from, to) };
  const modifiers = [from, to].map((score) => formatSigned(modifierOf(score))).join(" → ");
  return { key, name: attributeName(key), value: ruleset().mode === "modifier" ? modifiers : span(from, to) };
}

/** What changed hands is no secret, though how much is left may be. */
function shift(from: number, to: number, { wealth }: Known): string {
  return wealth ? span(from, to) : formatSigned(to - from);
}

function changeLine(change: Change, known: Known): Line | null {
  const { numbers } = known;
  const line = (name: string, value?: string, rule?: RulePage): Line => ({
    key: "key" in change ? change.key : change.kind,
    name,
    value,
    rule,
  });
  const gainedOrLost = (name: string, rule?: RulePage): Line => ({
    ...line(t(change.to ? "Change.gained" : "Change.ended", { name }), undefined, rule),
    gained: change.to ? name : undefined,
  });
  switch (change.kind) {
    case "pool":
      return numbers ? line(t(`Pool.${change.key}`), span(change.from, change.to)) : null;
    case "counter":
      if (!numbers || UNSHOWN_COUNTERS.includes(change.key)) return null;
      return line(
        t(`Counter.${change.key}`),
        change.key === "money" ? shift(change.from, change.to, known) : span(change.from, change.to),
      );
    case "condition": {
      const { amount, rounds } = change.to ?? {};
      const held = change.to ?? change.from ?? {};
      const { rule, ticks } = ruleOf(change.key, held);
      const details = [ticks && amount && t("Change.perRound", { amount }), rounds && formatTimeLeft(rounds)];
      return { ...gainedOrLost(conditionName(change.key, held), rule), value: details.filter(Boolean).join(", ") };
    }
    case "wound": {
      const wound = change.to ?? change.from;
      return (
        wound && gainedOrLost(t(`Wound.${wound.kind}`, { location: t(`Location.${wound.location}`) }), "damageTypes")
      );
    }
    case "effect":
      return gainedOrLost((change.to ?? change.from)?.name ?? "");
    case "quantity":
      return numbers ? line(change.name, span(change.from, change.to)) : null;
    case "broken":
      return line(t(change.to ? "Change.broken" : "Change.mended", { name: change.name }));
    case "possession":
      return line(t(change.to ? "Change.taken" : "Change.lost", { name: (change.to ?? change.from)?.name ?? "" }));
    case "growth":
      return numbers ? growthLine(change) : null;
    case "elevation":
      return line(t("Change.elevation"), span(change.from, change.to));
    case "position":
      return line(t("Change.position"), t("Change.metres", { metres: change.metres }), "movement");
    case "band":
      return line(
        t("Change.band"),
        [change.from, change.to].map((band) => t(`Band.${BANDS[band]}`)).join(" → "),
        "bands",
      );
    case "time":
      return line(t("Change.time"), t("Change.hours", { hours: (change.to - change.from) / 3600 }));
    default:
      return null;
  }
}

function tradeLine(change: Change, known: Known): Line | null {
  const line = (key: string, name: string, from: number, to: number): Line => ({
    key,
    name,
    value: shift(from, to, known),
    tone: to > from ? "good" : undefined,
  });
  if (change.kind === "counter") return line(change.key, t(`Counter.${change.key}`), change.from, change.to);
  if (change.kind !== "quantity" && change.kind !== "possession") return null;
  const name = change.kind === "quantity" ? change.name : ((change.to ?? change.from)?.name ?? "");
  return line("quantity", name, countIn(change.from) ?? 0, countIn(change.to) ?? 0);
}

/** What a card says about one of its cast: each step by name, then what really changed. */
export function sectionOf(seen: Seen, traded = false) {
  const { place, name, img, notes, changes } = seen;
  const lines = notes.map(noteLine);
  const changed = changes.flatMap((change) => (traded ? tradeLine : changeLine)(change, seen) ?? []);
  return {
    place,
    name,
    img,
    lines,
    changes: changed,
    // What stands for the rest, where the section is folded to one line.
    brief: changed.find(({ gained }) => !gained) ?? lines[0],
    gains: changed.flatMap(({ gained }) => gained ?? []).join(", "),
  };
}

/** The sections of those that the viewer knows to be there. */
export function sectionsOf({ cast }: Sight, traded = false) {
  return cast.filter(({ masked }) => !masked).map((seen) => sectionOf(seen, traded));
}
