import { expect, test } from "vitest";
import { isDown, rise } from "../../module/rules/index.ts";
import { aCreature } from "./support.ts";

const pool = (value: number) => ({ value, max: 20 });

test.each([
  [{}, false],
  [{ asleep: {} }, false],
  [{ fallen: {} }, true],
  [{ knockedOut: {} }, true],
  [{ fallen: {}, dead: {} }, false],
])("a creature with %j is at a victor's mercy: %s", (conditions, down) => {
  expect(isDown(aCreature({ conditions }))).toBe(down);
});

test.each([
  ["fallen", { life: pool(0), conditions: { fallen: {} } }, true, { life: 1, energy: 5, exhaustion: 2 }],
  [
    "fallen, without mortality",
    { life: pool(0), conditions: { fallen: {} } },
    false,
    { life: 1, energy: 5, exhaustion: 0 },
  ],
  [
    "half dead",
    { life: pool(0), mortality: 10, mortalityPeak: 10, conditions: { fallen: {} } },
    true,
    { life: 1, energy: 5, exhaustion: 4 },
  ],
  [
    "knocked out",
    { life: pool(7), energy: pool(0), conditions: { knockedOut: {} } },
    true,
    { life: 7, energy: 1, exhaustion: 0 },
  ],
])("one who was %s rises near death", (_, state, mortality, expected) => {
  const { life, energy, exhaustion, conditions, ...rest } = rise(aCreature({ energy: pool(5), ...state }), {
    mortality,
  });
  expect({ life: life.value, energy: energy.value, exhaustion }).toEqual(expected);
  expect(conditions).toEqual({ nearDeath: {} });
  expect(rest.mortality).toBe(0);
});
