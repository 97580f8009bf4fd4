/** Cards are undone in any order at one table. Another plays only those that are left, and the two must agree. */
import { expect, test } from "vitest";
import { Chance } from "./support/chance.ts";
import { duel } from "./undo/table.ts";

const SEQUENCES = Number(process.env.ESCALA_SEQUENCES ?? 12);
const FIRST_SEED = Number(process.env.ESCALA_SEED ?? 1);
const RULESETS = ["complete", "numbers", "combat", "battle"];

type Table = Awaited<ReturnType<typeof duel>>;

/** Each is made with the same dice at both tables. One that the game refuses makes no card. */
const MOVES: Record<string, (table: Table, actor, other) => Promise<unknown>> = {
  ...Object.fromEntries(
    ["Cut 4", "Cut 9", "Stab 8", "Stab 12", "Torch"].map((item) => [item, ({ hit }, actor) => hit(item, actor)]),
  ),
  ...Object.fromEntries(
    ["Potion", "Ward", "Spark"].map((item) => [item, ({ use }, actor, other) => use(item, other, actor)]),
  ),
  wet: ({ card, api }, actor) => card(() => api.giveCondition(actor, "wet")),
  stimulus: ({ buy }, actor) => buy("stimulus", actor),
  nap: ({ card }, actor) => card(() => actor.sleep({ fast: true, hours: 2, bed: true }), [[4, 3]]),
  typed: ({ card, api }, actor) => card(() => api.addToPool(actor, "life", -6)),
};

function stateOf({ state, ana, orc }: Table) {
  return [ana, orc].map((actor) => ({
    ...state(actor),
    turn: { ...state(actor).turn, combat: "" },
    potions: actor.items.getName("Potion").system.quantity,
    armour: actor.system.armour,
  }));
}

/** Gives the card that a move made, if it made one. */
async function make(table: Table, [name, side]: [string, number]) {
  const before = table.latest();
  const actors = [table.ana, table.orc];
  await MOVES[name](table, actors[side], actors[1 - side]);
  return table.latest() === before ? null : table.latest();
}

test(
  `in ${SEQUENCES} sequences, undo leaves what the remaining cards would`,
  async () => {
    let undone = 0;
    for (let seed = FIRST_SEED; seed < FIRST_SEED + SEQUENCES; seed++) {
      const chance = new Chance(seed);
      const setup = {
        seed,
        life: 16,
        ruleset: RULESETS[seed % 4],
        generation: 13 + ((seed >> 2) % 2),
        ana: { motivation: 1 },
      };
      const [table, oracle] = [await duel(setup), await duel(setup)];
      const [played, story] = [[], []];
      while (story.length < 12) {
        const standing = played.filter(({ card }) => card && !card.system.undone);
        if (standing.length > 1 && chance.oneIn(3)) {
          const one = chance.pick(standing);
          story.push(`undo ${played.indexOf(one)}`);
          await table.undo(one.card);
          undone++;
        } else {
          const move = [chance.pick(Object.keys(MOVES)), Number(chance.oneIn(4))];
          story.push(`${played.length}: ${move.join(" on ")}`);
          played.push({ move, card: await make(table, move) });
        }
      }
      for (const { move, card } of played)
        if (card ? !card.system.undone : move[0] === "typed") await make(oracle, move);
      expect(stateOf(table), `Seed ${seed}: ${story.join("; ")}`).toEqual(stateOf(oracle));
      expect(table.world.errors).toEqual([]);
    }
    expect(undone).toBeGreaterThanOrEqual(SEQUENCES);
  },
  SEQUENCES * 20_000,
);
