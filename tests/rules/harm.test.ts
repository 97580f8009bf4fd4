import { describe, expect, test } from "vitest";
import { die, heal, restore, settle, takeDamage, takeNonLethal, wake } from "../../module/rules/harm.ts";
import { aCreature } from "./support.ts";

const ON = { mortality: true };
const OFF = { mortality: false };
const lifeAt = (value) => ({ life: { value, max: 20 } });
const fainted = (mortality = 0, mortalityPeak = mortality) =>
  aCreature({ ...lifeAt(0), conditions: { fallen: {} }, mortality, mortalityPeak });

describe("mortality", () => {
  test("Batalha: Lucy, with 20 life, takes 20 after fainting and dies", () => {
    const lucy = takeDamage(aCreature(), 20, ON);
    expect(lucy).toEqual(fainted());
    expect(takeDamage(lucy, 19, ON)).toEqual(fainted(19));
    expect(takeDamage(lucy, 20, ON).conditions).toEqual({ fallen: {}, dead: {} });
    expect(takeDamage(fainted(19), 7, ON)).toMatchObject({ mortality: 20, conditions: { dead: {} } });
  });

  test("ruling: the felling blow's excess is not counted", () => {
    expect(takeDamage(aCreature(), 500, ON)).toEqual(fainted());
  });

  test.each([
    [0, 2],
    [9, 2],
    [10, 4],
  ])("waking after a count of %i gives %i exhaustion", (count, exhaustion) => {
    expect(wake(fainted(count), 1, ON)).toEqual(aCreature({ ...lifeAt(1), exhaustion }));
  });

  test("healing pays off the count and then wakes; the worst count sets the exhaustion", () => {
    expect(heal(fainted(12), 12, ON)).toEqual(fainted(0, 12));
    expect(takeDamage(fainted(0, 12), 1, ON)).toEqual(fainted(1, 12));
    expect(heal(fainted(1, 12), 4, ON)).toEqual(aCreature({ ...lifeAt(3), exhaustion: 4 }));
  });

  test("switched off, nothing is counted, owed or tiring", () => {
    expect(takeDamage(fainted(), 99, OFF)).toEqual(fainted());
    expect(heal(fainted(12), 4, OFF)).toEqual(aCreature(lifeAt(4)));
  });
});

test("damage of either kind ends sleep", () => {
  const asleep = aCreature({ conditions: { asleep: {} } });
  expect(takeDamage(asleep, 3, ON)).toEqual(aCreature(lifeAt(17)));
  expect(takeNonLethal(asleep, 3)).toEqual(aCreature({ energy: { value: 7, max: 10 } }));
});

test("any healing ends near death, and stops at the maximum", () => {
  expect(heal(aCreature({ ...lifeAt(1), conditions: { nearDeath: {} } }), 99, ON)).toEqual(aCreature());
});

test("a knock-out lasts until there is energy again", () => {
  const out = takeNonLethal(aCreature(), 99);
  expect(out).toEqual(aCreature({ energy: { value: 0, max: 10 }, conditions: { knockedOut: {} } }));
  expect(restore(out, "mana", 5)).toEqual(out);
  expect(restore(out, "energy", 1)).toEqual(aCreature({ energy: { value: 1, max: 10 } }));
});

test("an amount of 0 does nothing", () => {
  const frail = aCreature({ conditions: { asleep: {}, nearDeath: {} } });
  expect([takeDamage(frail, 0, ON), takeNonLethal(frail, 0), heal(frail, 0, ON)]).toEqual([frail, frail, frail]);
});

test("the dead are past harm and help", () => {
  const dead = die(aCreature({ mana: { value: 0, max: 10 } }));
  expect(dead).toMatchObject({ ...lifeAt(0), conditions: { fallen: {}, dead: {} } });
  for (const next of [takeDamage(dead, 5, ON), takeNonLethal(dead, 5), heal(dead, 5, ON), restore(dead, "mana", 5)])
    expect(next).toEqual(dead);
});

test("life typed by hand gets a creature up at no cost", () => {
  expect(settle({ ...fainted(12), ...lifeAt(5) })).toEqual(aCreature(lifeAt(5)));
});
