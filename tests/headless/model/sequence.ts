import assert from "node:assert/strict";
import { POOLS } from "../../../module/rules/attributes.ts";
import type { Tab } from "../support/tab.ts";
import { World } from "../support/world.ts";
import { Ledger, numbersOf } from "./ledger.ts";
import { MOVES, USERS, type Play } from "./moves.ts";
import { STARTS } from "./start.ts";

const STEPS = 12;
/** What Foundry says to whoever writes to something that another user has just deleted. */
const LOST_RACE = /does not exist!/;

/** All that undo gives back. */
function stateOf(actor) {
  const items = actor.items.map(({ name, system }) => `${system.quantity} ${name}${system.broken ? ", broken" : ""}`);
  const effects = actor.effects.map(({ name }) => name);
  return { ...numbersOf(actor), wounds: actor.toObject().system.wounds, items: items.toSorted(), effects };
}

function viewOf({ game, fromUuidSync }: Tab, cast: string[]) {
  const [{ round, turn, turns }] = game.combats.contents;
  const actors = cast
    .map((uuid) => fromUuidSync(uuid))
    .map((actor) => actor && { ...stateOf(actor), shown: actor.system.life, statuses: [...actor.statuses] });
  const cards = game.messages.map(({ _source: { _id, author, system } }) => ({ _id, author, system }));
  return JSON.parse(JSON.stringify({ actors, cards, round, turn, order: turns.map(({ id }) => id) }));
}

function checkBounds({ world, cast }: Play): void {
  const [tab] = world.tabs;
  for (const actor of cast.flatMap((uuid) => tab?.fromUuidSync(uuid) ?? [])) {
    for (const key of POOLS) {
      const { value } = actor._source.system[key];
      assert.ok(
        Number.isInteger(value) && value >= 0 && value <= actor.system[key].max,
        `${actor.name} has ${value} ${key}`,
      );
    }
  }
}

/** With a GM in and nothing under way, the table must be as the model says, on every screen. */
function checkTable(play: Play, gm: Tab, start): Ledger {
  const { world, cast } = play;
  const ledger = new Ledger(world.writes);
  checkBounds(play);
  assert.deepEqual(
    world.errors.filter((error) => !LOST_RACE.test(error)),
    [],
  );
  assert.deepEqual(
    world.data.User.flatMap(({ flags }) => Object.values(flags?.escala?.requests ?? {})),
    [],
  );
  const view = viewOf(gm, cast);
  for (const tab of world.tabs) assert.deepEqual(viewOf(tab, cast), view, `${tab.user} sees another table`);
  for (const [index, uuid] of cast.entries()) {
    const actor = gm.fromUuidSync(uuid);
    if (actor) assert.deepEqual(numbersOf(actor), ledger.expected(uuid, start[index].numbers));
  }
  return ledger;
}

async function undoAll({ world }: Play, gm: Tab): Promise<void> {
  const latestFirst = gm.game.messages.contents.toSorted((a, b) => b.system.committedAt - a.system.committedAt);
  for (const { id } of latestFirst.filter(({ system }) => !system.undone)) {
    (await gm.draw(id)).button({ escala: "undo" })?.click();
    await world.quiet();
  }
}

async function makeMoves(play: Play, story: string[]): Promise<void> {
  const { world, chance } = play;
  while (story.length < STEPS) {
    const tab = chance.pick(world.tabs) ?? (await world.join("player"));
    const done = await chance.pick(MOVES)(play, tab);
    if (!done) continue;
    const pause = chance.pick([0, 40, 150, 1000, 5000, 5000]);
    story.push(`${tab.user} ${done}; ${pause} ms pass`);
    await world.clock.pass(pause);
    checkBounds(play);
  }
}

/** Plays one seed, and throws with its story if it goes wrong. Gives what happened in it, for the tally. */
export async function playSequence(seed: number): Promise<string[]> {
  const { generation, data, cast } = STARTS[seed % STARTS.length];
  const world = new World({ seed, generation, data });
  const start = (action) => void action?.catch((error) => world.errors.push(error.stack));
  const play: Play = { world, chance: world.chance, cast, clicked: [], start };
  const story: string[] = [];
  try {
    for (const user of USERS) await world.join(user);
    const before = cast
      .map((uuid) => world.tabs[0].fromUuidSync(uuid))
      .map((actor) => ({ numbers: numbersOf(actor), state: stateOf(actor) }));
    await makeMoves(play, story);
    await world.quiet();
    world.cutOff(null);

    const gm = world.tabs.find(({ game }) => game.user.isGM) ?? (await world.join("gm2"));
    await world.quiet();
    checkTable(play, gm, before);
    await undoAll(play, gm);
    const ledger = checkTable(play, gm, before);

    const events = [...ledger.commits.values()].flatMap(({ undo, parts }) =>
      undo ? "undo" : parts.flatMap(({ changes }) => changes.map(({ kind }) => kind)),
    );
    for (const [index, uuid] of cast.entries()) {
      const actor = gm.fromUuidSync(uuid);
      const itemDeleted = story.some(
        (line) => /deletes .*\.Item\./.test(line) && line.includes(`Actor.${actor?.id}.Item`),
      );
      if (!actor) continue;
      if (!ledger.undoneInReverse(uuid)) continue;
      const ignored = itemDeleted ? { items: [] } : {};
      assert.deepEqual({ ...stateOf(actor), ...ignored }, { ...before[index].state, ...ignored });
      events.push("restored");
    }
    return [...events, ...Array.from({ length: world.cutOffs }, () => "cutOff")];
  } catch (error) {
    error.message = `Seed ${seed}:\n${story.join("\n")}\n\n${error.message}`;
    throw error;
  }
}
