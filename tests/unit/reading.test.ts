import { expect, test } from "vitest";
import { inOneReading, oncePerReading } from "../../module/foundry/reading.ts";

const lifeOf = oncePerReading((actor: { life: number }) => actor.life);

test("a reading finds a thing once for each subject, readings within it included, and keeps nothing afterwards", () => {
  const [ana, orc] = [{ life: 10 }, { life: 7 }];
  inOneReading(() => {
    expect([lifeOf(ana), lifeOf(orc)]).toEqual([10, 7]);
    ana.life = 4;
    expect([inOneReading(() => lifeOf(ana)), lifeOf(ana)]).toEqual([10, 10]);
  });
  expect(lifeOf(ana)).toBe(4);
  ana.life = 3;
  expect([lifeOf(ana), inOneReading(() => lifeOf(ana))]).toEqual([3, 3]);
});

test("a reading that throws keeps nothing either", () => {
  const ana = { life: 10 };
  const failing = () => {
    throw new Error(`Read ${lifeOf(ana)}`);
  };
  expect(() => inOneReading(failing)).toThrow("Read 10");
  ana.life = 4;
  expect(lifeOf(ana)).toBe(4);
});
