import { expect, test } from "vitest";
import {
  AXE,
  BOMB,
  gear,
  hide,
  lastCard,
  life,
  loadDice,
  logOf,
  POTION,
  press,
  shown,
  tableWith,
} from "./secrecy/table.ts";
import { use } from "./support/party.ts";

const CRITICAL = 0.99;
const MIDDLING = 0.57;

async function table() {
  const { cast, ...users } = await tableWith(
    [
      { name: "Bento", player: "player2", system: life(30) },
      { name: "Ana", player: "player", scores: { will: 3 }, system: life(30), items: [AXE, BOMB, POTION] },
      { name: "Far", copies: 4, system: { ...life(90), defence: "block" } },
      { name: "Orc", system: { ...life(90), defence: "dodge" }, items: [AXE] },
      { name: "Lurker", system: { ...life(2), defence: "block" }, items: [AXE, gear("Ruby")] },
    ],
    { generation: 14 },
  );
  const [bento, ana] = cast;
  const [orc, lurker] = cast.slice(-2);
  for (const { actor } of users.gm.game.scenes.active.tokens.filter(({ name }) => name === "Far"))
    await users.world.quiet(actor.token.delete());
  loadDice(users.world, MIDDLING);
  const contest = (opponent: string, visibility: string) => {
    const [actor, against] = [ana, opponent].map((uuid) => users.player.fromUuidSync(uuid));
    return users.world.quiet(actor.rollAttribute("will", { fast: true, opponent: against, visibility }));
  };
  return { ...users, ana, bento, orc, lurker, contest };
}

const buttonsOf = async (tab) => (await tab.draw(lastCard(tab))).buttons.map(({ dataset }) => dataset.escala);

test("a hidden creature that a blast fells is the GM's to know of, and to rob", async () => {
  const { world, gm, player, other, ana, orc, lurker } = await table();
  await world.quiet(hide(gm, lurker));
  await world.quiet(use(player, ana, "Bomb", [orc]));
  expect(await shown(gm, lastCard(gm))).toContain("Lurker is down");
  expect(await buttonsOf(gm)).toContain("decide");
  for (const tab of [player, other]) {
    expect(await shown(tab, lastCard(tab))).toContain("Orc");
    expect(await shown(tab, lastCard(tab))).not.toMatch(/Someone|Lurker|is down|Rob/);
  }
  await world.quiet(hide(gm, lurker, false));
  expect(await shown(player, lastCard(player))).toMatch(/Lurker is down.*Rob/);
});

test("the victim of a hidden attacker keeps the card, with their own part alone", async () => {
  const { world, gm, player, other, ana, lurker } = await table();
  await world.quiet(hide(gm, lurker));
  await world.quiet(use(gm, lurker, "Axe", [ana]));
  await press(world, player, { defence: "none" });
  const card = await shown(player, lastCard(player));
  expect(card).toMatch(/^Someone: .*Life 30 → 26/);
  expect(card).not.toMatch(/Lurker|Axe|Gamemaster|1d20/);
  expect(await logOf(other)).toEqual([]);
});

test("a monster revealed on the map has its name, its row and its cards", async () => {
  const { world, gm, player, other, ana, lurker } = await table();
  const row = () => player.game.combat.combatants.find(({ actor }) => actor?.uuid === lurker);
  await world.quiet(hide(gm, lurker));
  expect(row().visible).toBe(false);
  await world.quiet(use(gm, lurker, "Axe", [ana]));
  await world.quiet(hide(gm, lurker, false));
  expect(row().visible).toBe(true);
  for (const tab of [player, other]) expect(await logOf(tab)).toEqual([expect.stringMatching(/^Lurker: Axe Lurker/)]);
});

test("a hidden monster's roll leaves no trace in a player's log, even once it is deleted", async () => {
  const { world, gm, player, lurker } = await table();
  await world.quiet(hide(gm, lurker));
  await world.quiet(gm.fromUuidSync(lurker).rollAttribute("will", { fast: true }));
  expect(await logOf(player)).toEqual([]);
  await world.quiet(gm.fromUuidSync(lurker).token.delete());
  expect(await logOf(player)).toEqual([]);
});

test("a roll that the GM chose to keep private stays so when the monster is revealed", async () => {
  const { world, gm, player, lurker } = await table();
  await world.quiet(hide(gm, lurker));
  await world.quiet(gm.fromUuidSync(lurker).rollAttribute("will", { fast: true, visibility: "gm" }));
  await world.quiet(hide(gm, lurker, false));
  expect(await logOf(player)).toEqual([]);
});

test("the GM's secret roll for a character is kept from its player", async () => {
  const { world, gm, player, ana } = await table();
  await world.quiet(gm.fromUuidSync(ana).rollAttribute("will", { fast: true, visibility: "gm" }));
  expect(await logOf(player)).toEqual([]);
});

test("a potion drunk for “only me” is shown to its drinker alone", async () => {
  const { world, gm, player, other, ana } = await table();
  await world.quiet(use(player, ana, "Potion", [ana], { visibility: "self" }));
  expect(await logOf(player)).toEqual([expect.stringMatching(/^Ana: Potion.*Restores Life 3/)]);
  expect([await logOf(gm), await logOf(other)]).toEqual([[], []]);
});

test("each side of an “only me” contest sees their own roll, and the GM neither", async () => {
  const { world, gm, player, other, bento, contest } = await table();
  await contest(bento, "self");
  expect(await logOf(gm)).toEqual([]);
  loadDice(world, 0.33);
  await press(world, other, { escala: "answer" });
  expect(await logOf(gm)).toEqual([]);
  expect(await shown(player, lastCard(player))).toMatch(/^Ana: .* 15 Ana .* 7 Bento/);
  expect(await shown(other, lastCard(other))).toMatch(/^Ana: .* \? Ana 7 Bento 1d20 7/);
  expect(await shown(other, lastCard(other))).not.toMatch(/15|wins/);
});

test("the GM answers an “only me” contest for a monster, and for a player who is away", async () => {
  const { world, gm, other, bento, orc, contest } = await table();
  await contest(orc, "self");
  await press(world, gm, { escala: "answer" });
  expect(await shown(gm, lastCard(gm))).toMatch(/\? Ana 12 Orc/);
  other.close();
  await contest(bento, "self");
  expect(await buttonsOf(gm)).toEqual(["answer"]);
});

test("neither side of a blind contest sees a die", async () => {
  const { world, player, other, bento, contest } = await table();
  await contest(bento, "blind");
  await press(world, other, { escala: "answer" });
  for (const tab of [player, other]) {
    expect(await shown(tab, lastCard(tab))).toContain("Rolled blind");
    expect(await shown(tab, lastCard(tab))).not.toMatch(/\d/);
  }
});

test("a blind attack leaves its roller the same card, critical or not, and the GM chooses", async () => {
  const { world, gm, player, other, ana, orc } = await table();
  await world.quiet(use(player, ana, "Axe", [orc], { visibility: "blind" }));
  loadDice(world, CRITICAL);
  await world.quiet(use(player, ana, "Axe", [orc], { visibility: "blind" }));
  const [ordinary, critical] = await logOf(player);
  expect(ordinary).toMatch(/^Ana: Axe .*Orc .*Rolled blind/);
  expect(critical).toBe(ordinary);
  expect(await buttonsOf(gm)).toContain("critical");
  expect(await logOf(other)).toEqual([]);
});

test("a critical that waits on a hidden bystander says that it waits for the GM", async () => {
  const { world, gm, player, ana, orc, lurker } = await table();
  await world.quiet(gm.fromUuidSync(lurker).update({ "system.defence": "dodge" }));
  await world.quiet(hide(gm, lurker));
  loadDice(world, CRITICAL);
  await world.quiet(use(player, ana, "Bomb", [orc]));
  await press(world, player, { choice: "double" });
  expect(await shown(player, lastCard(player))).toContain("Waiting for the GM.");
  await press(world, gm, { choice: "double" });
  expect(await shown(player, lastCard(player))).not.toMatch(/Waiting|Someone|Lurker/);
  expect(gm.fromUuidSync(orc).system.life.value).toBeLessThan(90);
});

test("plain damage keeps its roller's name after the GM has dealt it", async () => {
  const { world, gm, player } = await table();
  await world.quiet(player.game.system.api.rollDamage("2d6", "blunt"));
  expect(gm.game.messages.get(lastCard(gm)).author.isGM).toBe(true);
  expect(await shown(gm, lastCard(gm))).toMatch(new RegExp(`^${player.game.user.name}: `));
});

test("a check asked of the party does not count or list one who is hidden", async () => {
  const { world, gm, player, ana, lurker } = await table();
  await world.quiet(hide(gm, lurker));
  const actors = [lurker, ana].map((uuid) => gm.fromUuidSync(uuid));
  await world.quiet(gm.game.system.api.requestCheck({ actors, fast: true }));
  expect(await shown(player, lastCard(player))).toMatch(/0 of 1 /);
  expect(await shown(player, lastCard(player))).not.toMatch(/Someone|Lurker/);
});

test("3D dice show the table no die of a hidden creature", async () => {
  const { world, gm, player, ana, orc, lurker } = await table();
  await world.quiet(
    gm.fromUuidSync(lurker).update({ "system.defence": "dodge", "system.attributes.agility.value": 7 }),
  );
  await world.quiet(hide(gm, lurker));
  const thrown = { open: [], whispered: [] };
  gm.game.dice3d = {
    showForRoll: async (roll, _user, _sync, whisper) => thrown[whisper ? "whispered" : "open"].push(roll.formula),
  };
  await world.quiet(use(player, ana, "Bomb", [orc]));
  expect(thrown.open).toContain("1d20");
  expect(thrown.open).not.toContain("1d20 + 7");
  expect(thrown.whispered).toContain("1d20 + 7");
});
