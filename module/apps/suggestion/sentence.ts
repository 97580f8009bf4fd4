import type { Act, Deed, Idleness, Move } from "../../fight/tactics/plan.ts";
import { formatChance, formatList, t } from "../../foundry/i18n.ts";
import { isOneOf, keysOf } from "../../rules/arithmetic.ts";
import { MANOEUVRES } from "../../rules/attack.ts";
import { phrase } from "../cards/notes.ts";
import type { Suggestion } from "./suggest.ts";

const tenths = (amount: number) => Math.round(amount * 10) / 10;

export function nameIn({ present }: Suggestion, id: string): string {
  const who = present.get(id);
  return (who?.combatant ?? who?.token)?.name ?? "";
}

function meansIn({ fight, plan }: Suggestion, act: Act) {
  const all = fight.fighters.find(({ id }) => id === plan.fighter)?.means;
  return act.kind === "remedy" ? undefined : all?.find(({ id }) => id === act.means);
}

function moveWords(suggestion: Suggestion, move: Move, count: number): string {
  if (move.kind === "walk") return t(`Suggestion.do.${move.route.gait}`, { metres: tenths(move.route.cost) });
  if (move.kind === "climb")
    return t(`Suggestion.do.${move.way === "drop" ? "drop" : move.rise < 0 ? "climbDown" : "climbUp"}`, {
      metres: Math.abs(move.rise),
    });
  const key = `${move.step < 0 ? "approach" : "withdraw"}${count > 1 ? "Far" : ""}`;
  return t(`Suggestion.do.${key}`, { name: nameIn(suggestion, move.other), count });
}

function actWords(suggestion: Suggestion, act: Act): string {
  const [name, own] = [nameIn(suggestion, act.target), act.target === suggestion.plan.fighter];
  if (act.kind === "remedy") return t(`Suggestion.${own ? "own" : "other"}.${act.condition}`, { name });
  const means = meansIn(suggestion, act);
  const data = { name, means: means ? phrase(means.title) : "" };
  if (act.kind === "use") return t(own ? "Suggestion.do.use" : "Suggestion.do.useOn", data);
  const bare = isOneOf([...keysOf(MANOEUVRES), "unarmed"], means?.kind);
  if (act.drop) return t("Suggestion.do.pushOff", { name, metres: act.drop });
  const words = t(`Suggestion.do.${bare ? means?.kind : "attack"}`, data);
  const others = formatList(act.caught.map((id) => nameIn(suggestion, id)));
  return others ? t("Suggestion.do.catching", { words, others }) : words;
}

function figuresOf(suggestion: Suggestion, act: Act): string {
  const { damage, healing } = meansIn(suggestion, act) ?? {};
  if (act.kind === "attack") {
    const chance = formatChance(act.odds.hit);
    return damage ? t("Suggestion.odds", { chance, damage: tenths(act.odds.damage) }) : chance;
  }
  if (act.kind !== "use" || !healing) return "";
  return t("Suggestion.restores", { amount: tenths(act.healing ?? 0), pool: t(`Pool.${healing.pool}`) });
}

export const isMove = (deed: Deed): deed is Move => ["walk", "climb", "band"].includes(deed.kind);

function idleWords(suggestion: Suggestion, idle: Idleness): string {
  const { fight, plan, orders } = suggestion;
  if (idle !== "noFoes") return t(`Suggestion.idle.${idle}`);
  if (orders.target) return t("Suggestion.idle.friend", { name: nameIn(suggestion, orders.target) });
  const neutral = fight.seats.some(({ id, team }) => id === plan.fighter && team === "bystander");
  return t(`Suggestion.idle.${neutral ? "neutral" : idle}`);
}

/** A plan in words, and the figures of its last act. One with nothing in it says why. */
export function sentenceOf(suggestion: Suggestion): { words: string; figures: string } {
  const { deeds, idle } = suggestion.plan;
  if (idle) return { words: idleWords(suggestion, idle), figures: "" };
  const bands = deeds.filter(({ kind }) => kind === "band");
  const parts = deeds
    .filter((deed) => deed.kind !== "band" || deed === bands[0])
    .map((deed) => (isMove(deed) ? moveWords(suggestion, deed, bands.length) : actWords(suggestion, deed)));
  const chance = deeds.find((deed) => deed.kind === "climb")?.chance;
  const [words, act] = [formatList(parts), deeds.filter((deed) => !isMove(deed)).at(-1)];
  return {
    words: words.charAt(0).toUpperCase() + words.slice(1),
    figures: act ? figuresOf(suggestion, act) : chance ? formatChance(chance) : "",
  };
}
