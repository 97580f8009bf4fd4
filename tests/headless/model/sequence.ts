import assert from "node:assert/strict";
import { POOLS } from "../../../module/rules/attributes.ts";
import type { Tab } from "../support/tab.ts";
import { World } from "../support/world.ts";
import { Ledger, numbersOf } from "./ledger.ts";
import { MOVES, USERS, type Play } from "./moves.ts";
import { STARTS } from "./start.ts";

const STEPS = 12;
const MOST_SEQUENCES = 10;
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
    if (actor) assert.deepEqual(numbersOf(actor), ledger.expected(uuid, start[index]));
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

/** Plays some moves, checks the table, undoes all and checks again. Gives what happened, for the tally. */
async function playSequence(world: World, cast: string[], story: string[]): Promise<string[]> {
  const start = (action) => void action?.catch((error) => world.errors.push(error.stack));
  const play: Play = { world, chance: world.chance, cast, clicked: [], start };
  for (const user of USERS) if (world.tabs.every((tab) => tab.user !== user)) await world.join(user);
  const actors = cast.map((uuid) => world.tabs[0].fromUuidSync(uuid));
  const [numbers, states, cutOffs] = [actors.map(numbersOf), actors.map(stateOf), world.cutOffs];

  await makeMoves(play, story);
  await world.quiet();
  world.cutOff(null);
  const gm = world.tabs.find(({ game }) => game.user.isGM) ?? (await world.join("gm2"));
  await world.quiet();
  checkTable(play, gm, numbers);
  await undoAll(play, gm);
  const ledger = checkTable(play, gm, numbers);

  const events = [...ledger.kinds, ...Array.from({ length: world.cutOffs - cutOffs }, () => "cutOff")];
  for (const [index, uuid] of cast.entries()) {
    const actor = gm.fromUuidSync(uuid);
    if (!actor || !ledger.undoneInReverse(uuid)) continue;
    const lostItem = story.some((line) => line.includes("deletes") && line.includes(`Actor.${actor.id}.Item`));
    const ignored = lostItem ? { items: [] } : {};
    assert.deepEqual({ ...stateOf(actor), ...ignored }, { ...states[index], ...ignored });
    events.push("restored");
  }
  await world.quiet(gm.ChatMessage.deleteDocuments([], { deleteAll: true }));
  world.writes.length = 0;
  return events;
}

/**
 * Yields the events of each sequence of one seed, and throws with the story of one that goes wrong. Tabs are slow
 * to open, so the same table plays on for as long as each sequence leaves its creatures as it found them.
 */
export async function* playSeed(seed: number): AsyncGenerator<string[]> {
  const { generation, data, cast } = STARTS[seed % STARTS.length];
  const world = new World({ seed, generation, data });
  for (let sequence = 1; sequence <= MOST_SEQUENCES; sequence++) {
    const story: string[] = [];
    const events = await playSequence(world, cast, story).catch((error) => {
      error.message = `Seed ${seed}, sequence ${sequence}:\n${story.join("\n")}\n\n${error.message}`;
      throw error;
    });
    yield events;
    const allRestored = events.filter((event) => event === "restored").length === cast.length;
    if (!allRestored || story.some((line) => /deletes (?!ChatMessage)/.test(line))) return;
  }
}
