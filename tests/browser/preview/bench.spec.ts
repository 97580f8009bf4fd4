import { assertTestWorld } from "../support/foundry-driver.ts";
import { expect, forceDice, test, unusedDice } from "../support/index.ts";

test.use({ system: "fixture" });

test("only a world named for tests may be emptied", () => {
  for (const world of ["test", "escala-test", "test-2"])
    expect(() => assertTestWorld({ world, system: "escala" })).not.toThrow();
  for (const world of ["campaign", "greatest-hits", "testament"])
    expect(() => assertTestWorld({ world, system: "escala" })).toThrow("left as it is");
  expect(() => assertTestWorld({ world: "test", system: "dnd5e" })).toThrow("Escala world");
});

test("the bench forces dice in order and notices errors and deprecations", async ({ table }) => {
  const gm = await table.join("gm");
  await forceDice(gm, [
    [6, 1],
    [6, 6],
    [20, 7],
    [4, 2],
  ]);
  const faces = await gm.evaluate(async () =>
    (await new Roll("2d6+1d20").evaluate()).dice.flatMap(({ results }) => results.map(({ result }) => result)),
  );
  expect(faces).toEqual([1, 6, 7]);
  expect(await unusedDice(gm)).toEqual([[4, 2]]);
  await gm.evaluate(() => {
    console.error("logged");
    console.warn("Deprecated since Version 13");
    setTimeout(() => {
      throw new Error("thrown");
    });
  });
  for (const pattern of [/logged/, /Deprecated/, /thrown/]) await table.expectError(pattern);
});
