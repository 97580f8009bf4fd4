import { expect, test } from "vitest";
import { FULL } from "../support/variants.ts";
import { playSeed } from "./model/sequence.ts";

const ENOUGH_FOR_ALL = 60;
const COUNT = Number(process.env.ESCALA_SEQUENCES ?? (FULL ? 200 : 10));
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
      COUNT < ENOUGH_FOR_ALL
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
