import { expect, test } from "vitest";
import { FULL } from "../support/variants.ts";
import { playUndo } from "./undo/oracle.ts";

const SEQUENCES = Number(process.env.ESCALA_SEQUENCES ?? (FULL ? 40 : 8));
const FIRST_SEED = Number(process.env.ESCALA_SEED ?? 1);

test(
  `in ${SEQUENCES} sequences, undo leaves what the remaining cards would`,
  async () => {
    let undone = 0;
    for (let seed = FIRST_SEED; seed < FIRST_SEED + SEQUENCES; seed++) undone += await playUndo(seed);
    expect(undone).toBeGreaterThanOrEqual(SEQUENCES);
  },
  SEQUENCES * 20_000,
);
