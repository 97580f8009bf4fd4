/** Cards are undone in any order at one table. Another plays only those that are left, and the two must agree. */
import assert from "node:assert/strict";
import { keysOf } from "../../../module/rules/arithmetic.ts";
import { RULESETS } from "../../../module/rules/rulesets.ts";
import { Chance } from "../support/chance.ts";
import { GENERATIONS } from "../support/world.ts";
import { duel } from "./table.ts";

const STEPS = 16;

type Table = Awaited<ReturnType<typeof duel>>;
type Move = (table: Table, actor, other) => Promise<unknown>;

/** Something that was played and can be undone. */
interface Deed {
  stands(): boolean;
  /** It ended an effect or a condition. */
  ends?(): boolean;
  undo(): Promise<unknown>;
}

const each = (names: string[], move: (name: string) => Move) =>
  Object.fromEntries(names.map((name) => [name, move(name)]));

/** Each is made with the same dice at both tables. One that the game refuses makes no card. */
const CARDS: Record<string, Move> = {
  ...each(
    ["Cut 4", "Cut 9", "Stab 8", "Stab 12", "Torch"],
    (item) =>
      ({ hit }, actor) =>
        hit(item, actor),
  ),
  ...each(
    ["Potion", "Ward", "Spark"],
    (item) =>
      ({ use }, actor, other) =>
        use(item, other, actor),
  ),
  wet: ({ card, api }, actor) => card(() => api.giveCondition(actor, "wet")),
  stimulus: ({ buy }, actor) => buy("stimulus", actor),
  nap: ({ card }, actor) => card(() => actor.sleep({ fast: true, hours: 2, bed: true }), [[4, 3]]),
};

/** These are never undone. The ticks that they bring follow from the cards that are left. */
const LASTING: Record<string, Move> = {
  typed: ({ card, api }, actor) => card(() => api.addToPool(actor, "life", -6)),
  // The tracker's own button passes over a fallen orc, which may stand at the other table.
  nextTurn: ({ card, game: { combat } }) =>
    card(() => combat.update({ turn: 1 - combat.turn, round: combat.round + combat.turn })),
  nextRound: ({ card, game }) => card(() => game.combat.update({ turn: 0, round: game.combat.round + 1 })),
  rules({ card, game }) {
    const rulesets = keysOf(RULESETS);
    const next = rulesets[(rulesets.indexOf(game.settings.get("escala", "ruleset")) + 1) % rulesets.length];
    return card(() => game.settings.set("escala", "ruleset", next));
  },
};

const CHOICES = ["kill", "mercy"];
const WITHOUT = process.env.ESCALA_WITHOUT?.split(",") ?? [];
const MOVES = [...keysOf(CARDS), ...keysOf(LASTING), ...CHOICES, "nextTurn", "nextRound"].filter(
  (name) => !WITHOUT.includes(name),
);

async function choose({ game, gm, click }: Table, choice: string, fallen): Promise<Deed | null> {
  const isOpen = (defeat) => defeat.fallen === fallen.uuid && !defeat.choice;
  const card = game.messages.contents.findLast(({ system }) => !system.undone && system.defeats.some(isOpen));
  const index = card?.system.defeats.findIndex(isOpen);
  if (!card || !(await gm.draw(card.id)).button({ choice, index: String(index) })) return null;
  await click(card, { choice, index: String(index) });
  const { id } = card.system.record.at(-1);
  const place = () => card.system.defeats.findIndex(({ commits }) => commits?.includes(id));
  return {
    stands: () => !card.system.undone && place() >= 0,
    undo: () => click(card, { escala: "undoChoice", index: String(place()) }),
  };
}

function endsSomething({ system: { record } }): boolean {
  const changes = record.flatMap(({ parts }) => parts.flatMap((part) => part.changes));
  return changes.some(({ kind, to }) => (kind === "effect" || kind === "condition") && to === null);
}

/** Gives what a move left to undo, if anything. */
async function make(table: Table, name: string, side: number): Promise<Deed | null> {
  const [actor, other] = side === 0 ? [table.ana, table.orc] : [table.orc, table.ana];
  if (CHOICES.includes(name)) return choose(table, name, actor);
  const before = table.latest();
  await (CARDS[name] ?? LASTING[name])(table, actor, other);
  const card = table.latest();
  if (name in LASTING || card === before) return null;
  return { stands: () => !card.system.undone, ends: () => endsSomething(card), undo: () => table.undo(card) };
}

function stateOf({ state, ana, orc }: Table) {
  return [ana, orc].map((actor) => ({
    ...state(actor),
    turn: { ...state(actor).turn, combat: "" },
    potions: actor.items.getName("Potion").system.quantity,
    armour: actor.system.armour,
  }));
}

/** Plays one sequence, and gives how many undos it had. */
export async function playUndo(seed: number): Promise<number> {
  const chance = new Chance(seed);
  const [ruleset, generation] = [keysOf(RULESETS)[seed % 4], GENERATIONS[(seed >> 2) % 2]];
  const setup = { seed, life: 16, ruleset, generation, ana: { motivation: 1 } };
  const [table, oracle] = [await duel(setup), await duel(setup)];
  const played: { name: string; side: number; deed: Deed | null }[] = [];
  const story: string[] = [];
  while (story.length < STEPS) {
    // What a card ended comes back as it was then: the turns that have passed since are not played for it.
    const lastTurn = played.findLastIndex(({ name }) => name.startsWith("next"));
    const standing = played.filter(({ deed }, place) => deed?.stands() && !(place < lastTurn && deed.ends?.()));
    if (standing.length > 1 && chance.oneIn(3)) {
      const one = chance.pick(standing);
      story.push(`undo ${played.indexOf(one)}`);
      await one.deed.undo();
      continue;
    }
    const [name, side] = [chance.pick(MOVES), Number(chance.oneIn(4))];
    const deed = await make(table, name, side);
    if (!deed && !(name in LASTING)) continue;
    story.push(`${played.length}: ${name} on ${side}`);
    played.push({ name, side, deed });
  }
  for (const { name, side, deed } of played) if (!deed || deed.stands()) await make(oracle, name, side);
  try {
    assert.deepEqual(stateOf(table), stateOf(oracle));
    assert.deepEqual(table.world.errors, []);
  } catch (error) {
    error.message = `Seed ${seed}, ${ruleset}: ${story.join("; ")}\n\n${error.message}`;
    throw error;
  }
  return STEPS - played.length;
}
