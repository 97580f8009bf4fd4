import { test } from "vitest";
import { FULL } from "../support/variants.ts";
import { playTwoFights } from "./secrecy/fights.ts";
import { playHiding, playOwnPart, playTwins } from "./secrecy/twins.ts";

const COUNT = Number(process.env.ESCALA_SEQUENCES ?? (FULL ? 6 : 2));
const FIRST_SEED = Number(process.env.ESCALA_SEED ?? 1);

test.each([
  ["nothing drawn for a player changes when only what they may not know changes", playTwins],
  ["a monster is named exactly while it is not hidden", playHiding],
  ["no player is left in the dark about their own character", playOwnPart],
  ["a hero is in two fights, and each runs", playTwoFights],
])(
  "%s",
  async (_property, play) => {
    for (let seed = FIRST_SEED; seed < FIRST_SEED + COUNT; seed++) await play(seed);
  },
  COUNT * 60_000,
);
