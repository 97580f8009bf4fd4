import { afterEach, expect, test, vi } from "vitest";
import { twoFights } from "./secrecy/fights.ts";
import { gear, hide, lastCard, life, loadDice, POTION, press, shown, tableWith, tokenOn } from "./secrecy/table.ts";
import { view, weapon } from "./support/party.ts";
import type { Tab } from "./support/tab.ts";

afterEach(() => void vi.restoreAllMocks());

/** What each dialog would show as it opens. It is confirmed all the same. */
function watchDialogs(tab: Tab) {
  const dialogs = [];
  const { prototype } = tab.foundry.applications.api.ApplicationV2;
  const { render } = prototype;
  const blank = { text: (_name, usual = "") => usual, ticked: (_name, usual = false) => usual, ticks: () => ({}) };
  const answers = { ...blank, choice: (_name, _keys, usual) => usual, number: (_name, usual) => usual };
  vi.spyOn(prototype, "render").mockImplementation(function () {
    dialogs.push(this.question.evaluate({ ...answers, adjustments: () => ({ ticks: {}, situational: 0 }) }));
    return render.call(this);
  });
  return dialogs;
}

function target(tab: Tab, uuid: string): void {
  const document = tokenOn(tab, uuid);
  tab.game.user.targets.add({ actor: document.actor, document });
}

test.each([
  ["on another's turn", 0],
  ["on the hero's own turn", 1],
])("a fight left running on another map, %s, has no say in a punch", async (_when, turn) => {
  const { world, gm, player, ana, fights } = await twoFights({ yardFight: false });
  const [cave, yard] = fights;
  await world.quiet(cave.combat.update({ turn }));
  await world.quiet(tokenOn(gm, ana).update({ x: 7 * gm.game.scenes.active.grid.size }));
  const dialogs = watchDialogs(player);
  target(player, yard.foe);
  await world.quiet(player.fromUuidSync(ana).attack("unarmed", { fast: true }));
  expect(dialogs).toHaveLength(1);
  expect(dialogs[0].view).toMatchObject({ warnings: [], targets: [{ name: "Orc", reachable: false }] });
  view(player, cave.scene);
  expect(player.game.system.api.vitalsOf(player.fromUuidSync(ana)).turn).toMatchObject({
    combat: cave.combat.id,
    actions: 0,
  });
});

test("a potion takes the action of the fight that its drinker looks at, whichever the GM does", async () => {
  const { world, gm, player, ana, fights } = await twoFights();
  const [cave, yard] = fights;
  const hero = player.fromUuidSync(ana);
  await world.quiet(hero.createEmbeddedDocuments("Item", [POTION]));
  view(player, cave.scene);
  view(gm, yard.scene);
  await world.quiet(hero.items.getName("Potion").use({ fast: true }));
  const spentIn = ({ scene }) => (view(player, scene), player.game.system.api.vitalsOf(hero).turn.actions);
  expect(fights.map(spentIn)).toEqual([1, 0]);
});

test("a climb in a fight without a map raises no token", async () => {
  const { world, gm, player, ana, fights } = await twoFights({ yardFight: false });
  await world.quiet(fights[0].combat.delete());
  const climb = () => world.quiet(player.fromUuidSync(ana).climb({ rise: 0.3 }));
  const combat = await world.quiet(gm.Combat.create({ active: true, scene: null, system: { mapless: true } }));
  await world.quiet(combat.createEmbeddedDocuments("Combatant", [{ actorId: gm.fromUuidSync(ana).id }]));
  await world.quiet(combat.startCombat());
  await climb();
  expect(await shown(gm, lastCard(gm))).toContain("0.3 m");
  expect(tokenOn(gm, ana).elevation).toBe(0);
  await world.quiet(combat.delete());
  await climb();
  expect(tokenOn(gm, ana).elevation).toBe(0.3);
});

async function party() {
  const waterskin = gear("Waterskin", { use: "effect", inflicts: "wet", rounds: 10 });
  const spear = weapon("Spear", { type: "piercing", formula: "4", bleeds: true });
  const { cast, ...table } = await tableWith([
    { name: "Ana", player: "player", system: { life: { value: 5, max: 20 } }, items: [POTION, waterskin, spear] },
    { name: "Imp", system: { ...life(5), size: "small", defence: "block", money: 50 } },
    { name: "Bento", player: "player2", system: { life: { value: 5, max: 20 } } },
  ]);
  const [ana, imp, bento] = cast;
  loadDice(table.world, 0.57);
  const shiftClick = (name: string) =>
    table.world.quiet(table.player.fromUuidSync(ana).items.getName(name).use({ fast: true }));
  return { ...table, ana, imp, bento, shiftClick, dialogs: watchDialogs(table.player) };
}

test("a target adds its size to a check by itself only when it opposes it", async () => {
  const { world, player, ana, imp } = await party();
  target(player, imp);
  const roll = (options) => world.quiet(player.fromUuidSync(ana).rollAttribute("strength", { fast: true, ...options }));
  expect((await roll({})).system.check.modifiers).toEqual([]);
  expect((await roll({ opponent: player.fromUuidSync(imp) })).system.check.modifiers).toMatchObject([
    { id: "larger", value: 1 },
  ]);
});

test("a Shift-clicked potion asks who it is for while a friend is targeted", async () => {
  const { player, bento, shiftClick, dialogs } = await party();
  target(player, bento);
  await shiftClick("Potion");
  expect(dialogs).toMatchObject([{ status: "Targeted: Bento. Tick who it is for.", confirm: "Use" }]);
});

test("a Shift-clicked potion is drunk at once while only an enemy is targeted", async () => {
  const { player, ana, imp, shiftClick, dialogs } = await party();
  target(player, imp);
  await shiftClick("Potion");
  expect(dialogs).toEqual([]);
  expect(player.fromUuidSync(ana).system.life.value).toBe(8);
});

test("a waterskin aimed at a monster asks, and wets the monster", async () => {
  const { player, ana, imp, shiftClick, dialogs } = await party();
  target(player, imp);
  await shiftClick("Waterskin");
  expect(dialogs).toHaveLength(1);
  expect([ana, imp].map((uuid) => player.fromUuidSync(uuid).statuses.has("wet"))).toEqual([false, true]);
});

test("a target that has since been hidden is no target", async () => {
  const { world, gm, player, imp, shiftClick } = await party();
  target(player, imp);
  await world.quiet(hide(gm, imp));
  expect((await shiftClick("Spear")).system.declared.aims).toEqual([]);
});

test("whoever caused a felling tick is its victor, and has what is robbed", async () => {
  const { world, gm, player, ana, imp, shiftClick } = await party();
  target(player, imp);
  await shiftClick("Spear");
  await world.quiet(
    gm.game.system.api.addToPool(gm.fromUuidSync(imp), "life", 1 - gm.fromUuidSync(imp).system.life.value),
  );
  await world.quiet(gm.game.combat.nextTurn());
  expect(await shown(player, lastCard(player))).toMatch(/Bleeding.*Imp is down/);
  await press(world, player, { choice: "rob" });
  const [won, left] = [ana, imp].map((uuid) => gm.fromUuidSync(uuid).system.money);
  expect([won > 0, won + left]).toEqual([true, 50]);
});

test("where nobody dealt the last blow, Rob asks the GM who the victor is", async () => {
  const { world, gm, ana, imp, bento, dialogs } = await party();
  const bleeding = { name: "Bleeding", statuses: ["bleeding"], flags: { escala: { amount: 9 } } };
  await world.quiet(gm.fromUuidSync(imp).createEmbeddedDocuments("ActiveEffect", [bleeding]));
  await world.quiet(gm.game.combat.nextTurn());
  (await gm.draw(lastCard(gm))).button({ choice: "rob" }).click();
  await world.quiet();
  expect(dialogs).toMatchObject([{ result: null, view: { claimants: [{ uuid: ana }, { uuid: bento }] } }]);
  expect(gm.fromUuidSync(imp).system.money).toBe(50);
});
