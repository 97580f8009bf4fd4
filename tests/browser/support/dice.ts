import type { Page } from "@playwright/test";

/**
 * Sets the next dice that this tab rolls, in order, each as [faces, face]: `[[20, 17], [6, 3]]`.
 * It replaces any earlier list. Dice past the end of the list are random again.
 */
export async function forceDice(page: Page, dice: [faces: number, face: number][]): Promise<void> {
  const impossible = dice.find(([faces, face]) => !Number.isInteger(face) || face < 1 || face > faces);
  if (impossible) throw new Error(`A d${impossible[0]} has no face ${impossible[1]}. Give each die as [faces, face].`);
  await page.evaluate((queue) => {
    // Foundry's generator is inverted: 0 gives the top face.
    const randomUniform = () => {
      const [faces, face] = queue.shift() ?? [];
      return faces ? 1 - (face - 0.5) / faces : Math.random();
    };
    CONFIG.Dice.randomUniform = Object.assign(randomUniform, { queue });
  }, dice);
}

/** The forced dice that have not been rolled. */
export function unusedDice(page: Page): Promise<[number, number][]> {
  return page.evaluate(() => CONFIG.Dice.randomUniform.queue ?? []);
}
