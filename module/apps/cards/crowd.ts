/** An attack on several targets tells its rolls once, and gives each target a line that opens. */
import type { AttackCard } from "../../data/cards/attack.ts";
import { attackModifiers } from "../../fight/attack/on-target.ts";
import type { Line } from "./notes.ts";

/** The lines that this viewer has opened or closed. Each stage of a card starts afresh, since it asks something new. */
const opened = new Map<string, boolean>();

function foldKey({ parent, progress }: AttackCard, target: number): string {
  return `${parent.id} ${progress.stage} ${target}`;
}

export function rememberFold(card: AttackCard, target: number, open: boolean): void {
  opened.set(foldKey(card, target), open);
}

interface Target {
  index: number;
  lines: Line[];
  asksDefender?: boolean;
  options?: unknown[];
  critical?: unknown;
  mayApply?: boolean;
}

/** What is left of a target's line once the roll has been told: nothing, or its own total and modifiers. */
function ownPart({ declared, progress }: AttackCard, line: Line): Line[] {
  const shared = {
    "Step.attack": { total: progress.attack?.total, modifiers: attackModifiers(declared) },
    "Step.damage": { total: progress.damage?.total, modifiers: declared.damage?.modifiers },
  }[line.key];
  if (!shared) return [line];
  const modifiers = line.modifiers?.filter(({ id }) => !shared.modifiers?.some((other) => other.id === id));
  return line.value === shared.total && !modifiers?.length ? [] : [{ ...line, roll: undefined, modifiers }];
}

/** Of the lines that wait for this viewer, the first is open, so that answering leads from one to the next. */
export function folded<Each extends Target>(card: AttackCard, targets: Each[]) {
  const next = targets.find(
    ({ asksDefender, options, critical, mayApply }) => critical || mayApply || (asksDefender && options?.length),
  );
  return targets.map((target) => ({
    ...target,
    lines: target.lines.flatMap((line) => ownPart(card, line)),
    open: opened.get(foldKey(card, target.index)) ?? target === next,
  }));
}
