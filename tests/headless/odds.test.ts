import { expect, test } from "vitest";
import { addCreatures, use, weapon } from "./support/party.ts";
import { World } from "./support/world.ts";

const ATTACKS = Number(process.env.ESCALA_ATTACKS ?? 400);
/** Of a mean, in standard errors. A true figure lies further out about once in 2,000 seeds. */
const TOLERANCE = 3.5;

const armour = { name: "Mail", type: "gear", system: { protection: 2, blockBonus: 1 } };

const CASES = [
  { name: "a dodge, with criticals and fumbles", defence: "dodge", damage: { formula: "2d6+1" } },
  {
    name: "a block of a blow aimed at the head",
    defence: "block",
    damage: { formula: "3d4", type: "blunt" },
    location: "head",
  },
  { name: "no defence, with passive resistance", defence: "none", damage: { formula: "4d12+16", type: "piercing" } },
  {
    name: "a dodged explosion, which a near miss halves",
    defence: "dodge",
    damage: { formula: "2d8+4", type: "explosion" },
  },
  { name: "a dodge with tier dice", ruleset: "numbers", defence: "dodge", damage: { formula: "2d6" } },
  { name: "resisting", ruleset: "battle", defence: "resist", damage: { formula: "2d6+6" } },
];

/** The mean of some samples, and how far from the truth chance alone may put it. */
function estimate(samples: number[]) {
  const mean = samples.reduce((total, sample) => total + sample, 0) / samples.length;
  const variance = samples.reduce((total, sample) => total + (sample - mean) ** 2, 0) / samples.length;
  return { mean, margin: TOLERANCE * Math.sqrt(variance / samples.length) };
}

test.each(CASES)(
  "the odds on the button are what the dice then do: $name",
  async ({ ruleset = "complete", defence, damage, location }) => {
    const world = new World();
    const gm = await world.join("gm");
    await world.quiet(gm.game.settings.set("escala", "ruleset", ruleset));
    // Damage waits on the card, so that every attack meets the same defender.
    await world.quiet(gm.game.settings.set("escala", "autoApply", false));
    const defender = { scores: { agility: 5, constitution: 9 }, system: { energy: { max: 1e6 } }, items: [armour] };
    const [orc, ana] = await world.quiet(
      addCreatures(gm, [
        { name: "Orc", scores: { dexterity: 8 }, items: [weapon("Axe", damage)] },
        { name: "Ana", player: "player", ...defender },
      ]),
    );

    const [hits, damages]: number[][] = [[], []];
    const shown = new Set<string>();
    for (let attack = 0; attack < ATTACKS; attack++) {
      const card = await world.quiet(use(gm, orc, "Axe", [ana], { location }));
      let button = (await gm.draw(card.id)).button({ defence });
      shown.add(/[\d.]+%.*/.exec(button.text)[0]);
      while (button) {
        button.click();
        await world.quiet();
        const drawn = card.system.progress.stage === "done" ? null : await gm.draw(card.id);
        button = drawn?.button({ choice: "double" }) ?? drawn?.button({ defence });
      }
      const [fate] = card.system.progress.fates;
      hits.push(Number(fate.landing.hit));
      damages.push(fate.damage ?? 0);
      await world.quiet(card.delete());
    }

    expect(shown.size).toBe(1);
    const [percent, average] = [...shown][0].match(/\d[\d.]*/g).map(Number);
    const [hit, dealt] = [estimate(hits), estimate(damages)];
    expect(Math.abs(hit.mean - percent / 100)).toBeLessThanOrEqual(hit.margin + 0.005);
    expect(Math.abs(dealt.mean - average)).toBeLessThanOrEqual(dealt.margin + 0.05);
    expect(world.errors).toEqual([]);
  },
  ATTACKS * 500,
);
