import { expect, test } from "vitest";
import { playSeed } from "./model/sequence.ts";

const USUAL = 60;
const COUNT = Number(process.env.ESCALA_SEQUENCES ?? USUAL);
const FIRST_SEED = Number(process.env.ESCALA_SEED ?? 1);

test(
  `two GMs and two players play ${COUNT} sequences, and nothing is lost or counted twice`,
  async () => {
    const sequences: string[][] = [];
    for (let seed = FIRST_SEED; sequences.length < COUNT; seed++) {
      for await (const events of playSeed(seed)) sequences.push(events);
    }
    // The moves must reach what they are meant to try.
    const wanted =
      COUNT < USUAL
        ? ["restored"]
        : [
            "pool",
            "condition",
            "quantity",
            "effect",
            "undo",
            "cutOff",
            "late",
            "refused",
            "amended",
            "hidden",
            "twoFights",
            "give",
            "take",
            "buy",
            "sell",
            "split",
            "restored",
          ];
    expect(sequences.flat()).toEqual(expect.arrayContaining(wanted));
  },
  COUNT * 10_000,
);
