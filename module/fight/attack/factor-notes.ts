/** Names each multiplier of a blow, for its card. */
import { BLAST_THIRDS, blowFactors, type Blow, type Factor } from "../../rules/damage.ts";
import type { StepNote } from "../notes.ts";

const GLYPHS: Record<string, string> = {
  "1/2": "½",
  "1/3": "⅓",
  "2/3": "⅔",
  "1/4": "¼",
  "3/4": "¾",
  "1/6": "⅙",
  "5/6": "⅚",
};

const divisor = (a: number, b: number): number => (b === 0 ? a : divisor(b, a % b));

/** In lowest terms: ×2, ×1⅓, ×7/12. */
function timesText({ times, over }: Factor): string {
  const common = divisor(times, over);
  const [top, bottom] = [times / common, over / common];
  if (bottom === 1) return `×${top}`;
  const glyph = GLYPHS[`${top % bottom}/${bottom}`];
  return glyph ? `×${Math.floor(top / bottom) || ""}${glyph}` : `×${top}/${bottom}`;
}

function stateNote({ fuel }: Blow): StepNote {
  return { key: fuel ? "Step.fuel" : "Step.wet", rule: "damageTypes" };
}

function noteOf(blow: Blow, { step }: Factor): StepNote {
  switch (step) {
    case "location":
      return { key: "Step.location", terms: { location: `Location.${blow.location}` }, rule: "aim" };
    case "state":
      return stateNote(blow);
    case "thirds":
      return { key: "Nature.thirds", rule: "nature" };
    case "against":
      return { key: "Nature.against", terms: { against: `Against.${blow.against}` }, rule: "nature" };
    case "share":
      return { key: "Step.share", rule: "damageTypes" };
    case "resisted":
      return { key: "Step.resisted", rule: "attack" };
  }
}

/** What sets an explosion's thirds apart. Their one multiplier follows. */
function thirdsNotes(blow: Blow): StepNote[] {
  const { thirds, type, fuel, wet } = blow;
  if (!thirds) return [];
  const notes = BLAST_THIRDS.flatMap((third, index): StepNote[] => {
    const terms = { type: `DamageType.${third}`, against: `Against.${thirds[index]}` };
    return thirds[index] === "normal" ? [] : [{ key: "Nature.third", terms, rule: "nature" }];
  });
  return type && fuel !== wet ? [stateNote(blow), ...notes] : notes;
}

export function factorNotes(blow: Blow): StepNote[] {
  const factors = blowFactors(blow).map((factor) => ({ ...noteOf(blow, factor), value: timesText(factor) }));
  return [...thirdsNotes(blow), ...factors];
}
