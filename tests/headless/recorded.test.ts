import { expect, test } from "vitest";
import { brawl } from "./recorded/brawl.ts";

// The first release wrote these files. A line may change only where a result was wrong.
test.each([
  ["complete", 4],
  ["numbers", 5],
  ["combat", 7],
  ["battle", 9],
])(
  "under %s, the cards play the recorded brawl",
  async (ruleset, seed) => {
    await expect(await brawl(ruleset, seed)).toMatchFileSnapshot(`recorded/${ruleset}.txt`);
  },
  180_000,
);
