/** One evening played at two tables that differ only in what the players may not know. */
import assert from "node:assert/strict";
import { Chance } from "../support/chance.ts";
import { use, weapon, type Creature } from "../support/party.ts";
import type { Tab } from "../support/tab.ts";
import { GENERATIONS } from "../support/world.ts";
import { AXE, BOMB, gear, hide, life, loadDice, logOf, POTION, shown, tableWith, tokenOn } from "./table.ts";

const MOVES_A_SEED = 16;
const SHARES = [0.02, 0.3, 0.57, 0.8, 0.99];

/** The lurker is never revealed. At the first table it is frail and stands in every blast; at the second, far away. */
const SECRETS = [
  { name: "Lurker", blade: "Fang", life: 3, loot: "Ruby", column: 9, orcLife: 900 },
  { name: "Stalker", blade: "Claw", life: 70, loot: "Map", column: 30, orcLife: 700 },
];

function creaturesWith(secrets: (typeof SECRETS)[number]): Creature[] {
  const hero = { system: life(400), items: [AXE, BOMB, POTION] };
  return [
    { name: "Ana", player: "player", ...hero },
    { name: "Bento", player: "player2", ...hero },
    { name: "Orc", system: { ...life(secrets.orcLife), defence: "dodge" }, items: [AXE] },
    { name: "Shade", system: { ...life(900), defence: "dodge" }, items: [AXE] },
    {
      name: secrets.name,
      system: { ...life(secrets.life), defence: "dodge" },
      items: [weapon(secrets.blade, { type: "cutting", formula: "4" }), gear(secrets.loot)],
    },
  ];
}

async function setUp(seed: number, twin: number) {
  const secrets = SECRETS[twin];
  const table = await tableWith(creaturesWith(secrets), { seed, generation: GENERATIONS[seed % 2] });
  const { world, gm, cast } = table;
  const [ana, bento, orc, shade, lurker] = cast;
  const columns = new Map([
    [orc, 10],
    [shade, 11],
    [lurker, secrets.column],
  ]);
  for (const [uuid, column] of columns)
    await world.quiet(tokenOn(gm, uuid).update({ x: column * gm.game.scenes.active.grid.size }));
  await world.quiet(gm.game.combat.turns.at(-1).update({ hidden: true }));
  await world.quiet(hide(gm, lurker));
  await world.quiet(gm.ChatMessage.deleteDocuments([], { deleteAll: true }));
  const heroes = [
    { tab: table.player, uuid: ana },
    { tab: table.other, uuid: bento },
  ];
  return { ...table, heroes, orc, shade, lurker, secrets, twin, chance: new Chance(seed) };
}

type Table = Awaited<ReturnType<typeof setUp>>;
type Move = (table: Table) => [told: string, done: Promise<unknown>];

const anyVisibility = ({ chance }: Table) => chance.pick(["public", "public", "gm", "blind", "self"]);

const heroAttacks: Move = (table) => {
  const { tab, uuid } = table.chance.pick(table.heroes);
  const [item, visibility] = [table.chance.pick(["Axe", "Bomb", "Bomb"]), anyVisibility(table)];
  return [`${tab.user} uses ${item}, ${visibility}`, use(tab, uuid, item, [table.orc], { visibility })];
};

const monsterAttacks: Move = (table) => {
  const { chance, gm, secrets, orc, shade, lurker } = table;
  const [uuid, item] = chance.pick([
    [orc, "Axe"],
    [shade, "Axe"],
    [lurker, secrets.blade],
  ]);
  const [victim, visibility] = [chance.pick(table.heroes), anyVisibility(table)];
  return [`${item} strikes at ${victim.tab.user}, ${visibility}`, use(gm, uuid, item, [victim.uuid], { visibility })];
};

const drinks: Move = (table) => {
  const [{ tab, uuid }, visibility] = [table.chance.pick(table.heroes), anyVisibility(table)];
  return [`${tab.user} drinks, ${visibility}`, use(tab, uuid, "Potion", [uuid], { visibility })];
};

/** The dice themselves are the secret, so they fall otherwise at each table. */
const rollsInSecret: Move = ({ world, chance, gm, heroes, orc, lurker, twin }) => {
  loadDice(world, twin === 0 ? 0.02 : 0.99);
  const hero = chance.pick(heroes);
  const [tab, uuid, visibility, opponent] = chance.pick([
    [hero.tab, hero.uuid, "blind"],
    [hero.tab, hero.uuid, "blind", orc],
    [gm, hero.uuid, "gm"],
    [gm, lurker, "public"],
  ]);
  const options = { fast: true, visibility, opponent: opponent && tab.fromUuidSync(opponent) };
  return [`${tab.user} rolls, ${visibility}`, tab.fromUuidSync(uuid).rollAttribute("will", options)];
};

const slipsInAndOut: Move = ({ gm, shade }) => {
  const hidden = !tokenOn(gm, shade).hidden;
  return [hidden ? "the shade hides" : "the shade is revealed", hide(gm, shade, hidden)];
};

/** What that does to the lurker, and to the cards that came later, differs between the tables. */
const undoes: Move = ({ chance, gm }) => {
  const cards = gm.game.messages.filter(({ type, system }) => type === "attack" && !system.undone);
  const card = chance.pick(cards);
  return [`the GM undoes attack ${cards.indexOf(card)}`, card && gm.game.system.api.undo(card)];
};

const newRound: Move = ({ gm }) => ["a round begins", gm.game.combat.nextRound()];

const MOVES = [
  heroAttacks,
  heroAttacks,
  monsterAttacks,
  monsterAttacks,
  drinks,
  rollsInSecret,
  slipsInAndOut,
  undoes,
  newRound,
];

/** The same answer at both tables, however many are asked. The fallen are left as they lie. */
const ANSWERS = [{ defence: "dodge" }, { defence: "none" }, { choice: "double" }, { escala: "answer" }];

async function answerAll({ world, gm, heroes }: Table): Promise<void> {
  const { id } = gm.game.messages.contents.at(-1) ?? {};
  for (const tab of id ? [...heroes.map((hero) => hero.tab), gm] : []) {
    const card = tab.game.messages.get(id).visible && (await tab.draw(id));
    const button = card && ANSWERS.map((dataset) => card.button(dataset)).find(Boolean);
    if (!button) continue;
    button.click();
    await world.quiet();
    return answerAll({ world, gm, heroes });
  }
}

async function screenOf(tab: Tab) {
  const rows = tab.game.combat.turns.filter(({ visible }) => visible).map(({ name }) => name);
  return { log: await logOf(tab), rows, notices: [...tab.notifications] };
}

/** Plays a seed at one table, and checks it after each move. A failure is told with the moves so far. */
async function evening(seed: number, twin: number, check: (table: Table, step: number) => Promise<void>) {
  const table = await setUp(seed, twin);
  const story: string[] = [];
  for (let step = 0; step < MOVES_A_SEED; step++) {
    loadDice(table.world, table.chance.pick(SHARES));
    const [told, done] = table.chance.pick(MOVES)(table);
    story.push(told);
    await table.world.quiet(done);
    await answerAll(table);
    await check(table, step).catch((error) => {
      error.message = `Seed ${seed}:\n${story.join("\n")}\n\n${error.message}`;
      throw error;
    });
  }
  assert.deepEqual(table.world.errors, []);
}

/** Nothing drawn for a player changes when only what they may not know changes. */
export async function playTwins(seed: number): Promise<void> {
  const screens = ({ heroes }: Table) => Promise.all(heroes.map(({ tab }) => screenOf(tab)));
  const first = [];
  await evening(seed, 0, async (table) => void first.push(await screens(table)));
  await evening(seed, 1, async (table, step) => assert.deepEqual(await screens(table), first[step]));
  assert.ok(first.at(-1).some(({ log }) => log.length > 0));
}

/** A monster is named exactly while it is on the map for all to see. */
export function playHiding(seed: number): Promise<void> {
  return evening(seed, 0, async ({ gm, heroes, shade }) => {
    const { hidden } = tokenOn(gm, shade);
    for (const { tab } of heroes) {
      const { log, rows } = await screenOf(tab);
      assert.equal(rows.includes("Shade"), !hidden, "its row in the tracker");
      if (hidden) assert.doesNotMatch(log.join(), /Shade/);
      const its = hidden ? [] : tab.game.messages.filter(({ system }) => system.cast[0].uuid === shade);
      for (const { id } of its) assert.match((await shown(tab, id)) ?? "Shade: ", /^Shade: /);
    }
  });
}

/** Whoever loses life has the card that took it, and whoever rolled has the card that they played. */
export function playOwnPart(seed: number): Promise<void> {
  return evening(seed, 0, async ({ heroes }) => {
    for (const { tab, uuid } of heroes) {
      for (const { id, system } of tab.game.messages) {
        const parts = system.record.flatMap((commit) => commit.parts).filter(({ actor }) => actor === uuid);
        const loss = parts.flatMap(({ changes }) => changes).find(({ key, from, to }) => key === "life" && to < from);
        if (loss) assert.match((await shown(tab, id)) ?? "no card", new RegExp(`Life ${loss.from} → ${loss.to}`));
        if (system.declared && system.cast[0].uuid === uuid) assert.notEqual(await shown(tab, id), null);
      }
    }
  });
}
