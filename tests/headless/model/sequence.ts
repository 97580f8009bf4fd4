import assert from "node:assert/strict";
import { POOLS } from "../../../module/rules/attributes.ts";
import { logOf } from "../secrecy/table.ts";
import { view } from "../support/party.ts";
import type { Tab } from "../support/tab.ts";
import { World } from "../support/world.ts";
import { checkWealth, dealingsIn, wealthOf } from "./goods.ts";
import { hasOrphan, Ledger, numbersOf, toldBy } from "./ledger.ts";
import { awake, installVetoes, MOVES, USERS, WITHOUT, type Play } from "./moves.ts";
import { STARTS } from "./start.ts";

const STEPS = 12;
const MOST_SEQUENCES = 20;
/** The most by which two scores that give one pool differ among the cast. */
const SCORE_GAP = 8;
/** What Foundry says to whoever writes to something that another has just deleted, or makes what another has just made. */
const LOST_RACE = /does not exist!|already exists within the parent/;

/** All that undo gives back. */
function stateOf(actor) {
  const items = actor.items.map(({ name, system }) => `${system.quantity} ${name}${system.broken ? ", broken" : ""}`);
  const effects = actor.effects.map(({ name }) => name);
  if (actor.type === "trove") return { money: actor.system.money, items: items.toSorted() };
  return { ...numbersOf(actor), wounds: actor.toObject().system.wounds, items: items.toSorted(), effects };
}

function viewOf({ game, fromUuidSync }: Tab, cast: string[]) {
  const fights = game.combats.map(({ round, turn, turns }) => ({ round, turn, order: turns.map(({ id }) => id) }));
  const actors = cast
    .map((uuid) => fromUuidSync(uuid))
    .map((actor) => actor && { ...stateOf(actor), shown: actor.system.life, statuses: [...actor.statuses] });
  const cards = Object.fromEntries(
    game.messages.map(({ _source: { _id, author, system } }) => [_id, { author, system }]),
  );
  return JSON.parse(JSON.stringify({ actors, cards, fights }));
}

function checkBounds({ world, cast, story }: Play): void {
  const [tab] = world.tabs;
  for (const actor of cast.flatMap((uuid) => tab?.fromUuidSync(uuid) ?? [])) {
    for (const key of POOLS) {
      const { value } = actor._source.system[key];
      // Other rules may have more room.
      const most = actor.system[key].max + (story.some((line) => line.includes("changes the rules")) ? SCORE_GAP : 0);
      assert.ok(Number.isInteger(value) && value >= 0 && value <= most, `${actor.name} has ${value} ${key}`);
    }
  }
}

/** With a GM in and nothing under way, the table must be as the model says, on every screen. */
function checkTable(play: Play, gm: Tab, start): Ledger {
  const { world, cast, stores, typed } = play;
  const ledger = new Ledger(world.writes, start.holder, play.cardless);
  ledger.checkCards(gm.game.messages);
  // A tab that closed never heard what became of its request.
  const taken = start.till - gm.fromUuidSync(play.till).system.mana.value;
  assert.ok(taken >= typed.promised && taken <= typed.asked, `${taken} left the till: ${JSON.stringify(typed)}`);
  checkBounds(play);
  assert.deepEqual(
    world.errors.filter((error) => !LOST_RACE.test(error)),
    [],
  );
  assert.deepEqual(
    world.data.User.flatMap(({ flags }) => Object.values(flags?.escala?.requests ?? {})),
    [],
  );
  const table = viewOf(gm, [...cast, ...stores]);
  for (const tab of world.tabs)
    if (tab !== gm) assert.deepEqual(viewOf(tab, [...cast, ...stores]), table, `${tab.user} sees another table`);
  const { messages } = gm.game;
  for (const [index, uuid] of cast.entries()) {
    const actor = gm.fromUuidSync(uuid);
    if (!actor) continue;
    const [now, first] = [numbersOf(actor), start.numbers[index]];
    assert.deepEqual(now, ledger.expected(uuid, first), `Creature ${index} does not hold what was committed`);
    if (!ledger.lostCardOf(uuid, messages))
      assert.deepEqual(now, toldBy(messages, uuid, first), `Creature ${index} does not hold what its cards say`);
  }
  return ledger;
}

/** No player reads the name of a monster that is hidden now, whenever its cards were made. Says if there was one. */
async function checkSecrets({ world }: Play, { game }: Tab): Promise<boolean> {
  const names = game.scenes.contents
    .flatMap(({ tokens }) => tokens.filter(({ hidden, actor }) => hidden && actor))
    .map(({ name }) => name);
  const players = names.length > 0 ? world.tabs.filter((tab) => !tab.game.user.isGM) : [];
  for (const tab of players) assert.doesNotMatch((await logOf(tab)).join("\n"), new RegExp(names.join("|")));
  return players.length > 0;
}

/** In any order. A card that had changed nothing may do so once another is undone, so each is looked at again then. */
async function undoAll({ world, chance, story }: Play, gm: Tab, check: () => unknown): Promise<void> {
  const left = gm.game.messages.contents.toSorted((a, b) => b.system.committedAt - a.system.committedAt);
  const idle = [];
  while (left.length > 0) {
    const [message] = left.splice(WITHOUT.includes("undo") ? 0 : chance.between(0, left.length - 1), 1);
    if (message.system.undone) continue;
    const button = (await gm.draw(message.id)).button({ escala: "undo" });
    if (!button) idle.push(message);
    else {
      story.push(`at last, ${message.id} is undone`);
      await world.quiet(button.click());
      check();
      left.push(...idle.splice(0));
    }
  }
}

async function makeMoves(play: Play): Promise<void> {
  const { world, chance, story } = play;
  while (story.length < STEPS) {
    const tab = chance.pick(awake(world)) ?? (await world.join("player"));
    const done = await chance.pick(MOVES)(play, tab);
    if (!done) continue;
    const pause = chance.pick([0, 40, 150, 1000, 5000, 5000]);
    story.push(`${tab.user} ${done}; ${pause} ms pass`);
    await world.clock.pass(pause);
    checkBounds(play);
  }
}

/** Plays some moves, checks the table, undoes all and checks again. Gives what happened, or null for a sequence that does not count. */
async function playSequence(play: Play, ruleset: string): Promise<string[] | null> {
  const { world, chance, cast, stores, story } = play;
  for (const user of USERS) if (world.tabs.every((tab) => tab.user !== user)) await world.join(user);
  await world.quiet();
  world.writes.length = 0;
  for (const tab of world.tabs) if (tab.user !== "player2") view(tab, chance.pick(tab.game.scenes.contents).id);
  const [{ game, fromUuidSync }] = world.tabs;
  const actors = cast.map((uuid) => fromUuidSync(uuid));
  const everyone = [...cast, ...stores];
  const [states, cutOffs] = [everyone.map((uuid) => stateOf(fromUuidSync(uuid))), world.cutOffs];
  const wealth = wealthOf(play, world.tabs[0]);
  const start = {
    numbers: actors.map(numbersOf),
    till: fromUuidSync(play.till).system.mana.value,
    holder: game.settings.get("escala", "lease"),
  };

  await makeMoves(play);
  await world.quiet();
  world.cutOff(null);
  world.clearHoldUps();
  play.veto = null;
  const gm = world.tabs.find((tab) => tab.game.user.isGM) ?? (await world.join("gm2"));
  await world.quiet();
  if (hasOrphan(world, start.holder)) return null;
  await world.quiet(gm.game.settings.set("escala", "ruleset", ruleset));
  checkTable(play, gm, start);
  const hidden = await checkSecrets(play, gm);
  const dealings = checkWealth(play, gm, wealth) ? dealingsIn(gm) : [];
  await undoAll(play, gm, () => checkWealth(play, gm, wealth));
  const ledger = checkTable(play, gm, start);

  const events = [
    ...ledger.kinds,
    ...dealings,
    ...Array.from({ length: world.cutOffs - cutOffs }, () => "cutOff"),
    ...(ledger.late > 0 ? ["late"] : []),
    ...(gm.game.messages.some(({ system }) => system.record.some(({ id }) => id.endsWith("."))) ? ["amended"] : []),
    ...(hidden ? ["hidden"] : []),
    ...(ledger.fights > 1 ? ["twoFights"] : []),
  ];
  for (const [index, uuid] of everyone.entries()) {
    const actor = gm.fromUuidSync(uuid);
    if (!actor || ledger.lostCardOf(uuid, gm.game.messages)) continue;
    const lostItem = story.some((line) => line.includes("deletes") && line.includes(`Actor.${actor.id}.Item`));
    const ignored = lostItem ? { items: [] } : {};
    const [now, before] = [stateOf(actor), states[index]].map((state) => ({ ...state, ...ignored }));
    assert.deepEqual(now, before, `Creature ${index} is not as it began`);
    events.push("restored");
  }
  await world.quiet(gm.ChatMessage.deleteDocuments([], { deleteAll: true }));
  return events;
}

/**
 * Yields the events of each sequence of one seed, and throws with the story of one that goes wrong. Tabs are slow
 * to open, so the same table plays on for as long as each sequence leaves its creatures as it found them.
 */
export async function* playSeed(seed: number): AsyncGenerator<string[]> {
  const { generation, ruleset, data, cast, stores, till } = STARTS[seed % STARTS.length];
  const world = new World({ seed, generation, data });
  const start = (action) => void action?.catch((error) => world.errors.push(error.stack));
  let play: Play;
  world.onJoin = (tab) => {
    installVetoes(tab, () => play);
    tab.Hooks.on("escala.committed", (commit, message) => {
      if (!tab.game.messages.has(message?.id)) play.cardless.push(commit);
    });
  };
  for (let sequence = 1; sequence <= MOST_SEQUENCES; sequence++) {
    const story: string[] = [];
    const typed = { asked: 0, promised: 0 };
    play = {
      world,
      chance: world.chance,
      cast,
      stores,
      till,
      story,
      typed,
      clicked: [],
      cardless: [],
      veto: null,
      start,
    };
    const events = await playSequence(play, ruleset).catch((error) => {
      error.message = `Seed ${seed}, sequence ${sequence}:\n${story.join("\n")}\n\n${error.message}`;
      throw error;
    });
    if (!events) return;
    yield events;
    const allRestored = events.filter((event) => event === "restored").length === cast.length + stores.length;
    if (!allRestored || story.some((line) => /deletes (?!ChatMessage)/.test(line))) return;
  }
}
