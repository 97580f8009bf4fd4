import { expect, test } from "vitest";
import { playSequence } from "./model/sequence.ts";

const COUNT = Number(process.env.ESCALA_SEQUENCES ?? 64);
const FIRST = Number(process.env.ESCALA_SEED ?? 1);
const seeds = Array.from({ length: COUNT }, (_, index) => FIRST + index);
const seen = new Set<string>();

test.each(seeds)("two GMs and two players play sequence %i, and nothing is lost or counted twice", async (seed) => {
  for (const event of await playSequence(seed)) seen.add(event);
});

test("the sequences reach what they are meant to try", () => {
  const wanted = COUNT < 64 ? [] : ["pool", "counter", "condition", "quantity", "effect", "undo", "cutOff", "restored"];
  expect([...seen]).toEqual(expect.arrayContaining(wanted));
});
