import { attack, defence, weapon } from "./support/fight.ts";
import { expect, test } from "./support/index.ts";
import { addCreature, setSetting } from "./support/world.ts";

const RUNS = 1500;

/** Clicks one defence again and again with seeded dice. The card is changed in this tab only, and put back each time. */
async function simulate([answer, runs]: [string, number]) {
  let seed = 20_261_225;
  CONFIG.Dice.randomUniform = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
  const message = game.messages.contents.at(-1);
  const { system } = message.toObject();
  message.update = async (changes) => (message.updateSource(changes), message);
  const buttons = {};
  const click = async (selector: string) => {
    const button = (buttons[selector] ??= (await message.renderHTML()).querySelector(selector));
    button.click();
    await new Promise((resolve) => {
      const observer = new MutationObserver(() => resolve(observer.disconnect()));
      observer.observe(button, { attributes: true });
    });
  };

  const [hits, damages] = [[], []];
  for (let run = 0; run < runs; run++) {
    await click(`[data-defence="${answer}"]`);
    if (message.system.progress.stage !== "done") await click('[data-choice="double"]');
    const [{ landing, damage }] = message.system.progress.fates;
    hits.push(Number(landing.hit));
    damages.push(damage ?? 0);
    message.updateSource({ system: structuredClone(system) });
  }
  return [hits, damages].map((values) => {
    const mean = values.reduce((total, value) => total + value, 0) / runs;
    return { mean, error: Math.sqrt(values.reduce((total, value) => total + (value - mean) ** 2, 0)) / runs };
  });
}

for (const [ruleset, answer, formula, location] of [
  ["complete", "dodge", "2d6+1", "vitals"],
  ["complete", "block", "2d6+1", "head"],
  ["numbers", "dodge", "1d8", ""],
  ["battle", "resist", "6d12", ""],
]) {
  test(`the odds shown for ${answer} in ${ruleset} agree with ${RUNS} seeded attacks`, async ({ table }) => {
    test.slow();
    const gm = await table.join("gm");
    await setSetting(gm, "ruleset", ruleset);
    await setSetting(gm, "autoApply", false);
    const items = [weapon("Pike", { type: "piercing", formula })];
    const ogre = await addCreature(gm, {
      name: "Ogre",
      at: [2, 1],
      scores: { dexterity: 7 },
      items,
      system: { size: "large" },
    });
    const scores = { agility: 5, constitution: 10 };
    const ana = await addCreature(gm, { name: "Ana", at: [1, 1], scores, system: { protection: 1, defence: "ask" } });
    const card = await attack(gm, { by: ogre, with: "Pike", at: [ana], dice: [], options: { location } });
    const shown = async (part: string) =>
      Number(/[\d.]+\d|\d/.exec(await defence(card, answer).locator(part).innerText())[0]);
    const [chance, average] = [(await shown(".chance")) / 100, await shown(".average")];

    const [hit, damage] = await gm.evaluate(simulate, [answer, RUNS]);
    expect(Math.abs(hit.mean - chance)).toBeLessThanOrEqual(3 * hit.error);
    // The card rounds its average to a tenth.
    expect(Math.abs(damage.mean - average)).toBeLessThanOrEqual(3 * damage.error + 0.05);
  });
}
