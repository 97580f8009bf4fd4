/** One hero in two fights on two maps, each with a player's tab that looks at it. The GM looks at either. */
import assert from "node:assert/strict";
import { Chance } from "../support/chance.ts";
import { addCreatures, startFight, use, view, weapon } from "../support/party.ts";
import { GENERATIONS, World } from "../support/world.ts";
import { lastCard, life, loadDice } from "./table.ts";

const MOVES_A_SEED = 24;
const BLEEDING = 2;

/** Ana fights a rat in the cave and, with another token, an orc in the yard, which is the active scene. */
export async function twoFights({ seed = 1, ruleset = "complete", yardFight = true } = {}) {
  const world = new World({ seed, generation: GENERATIONS[seed % 2] });
  const gm = await world.join("gm");
  await world.quiet(gm.game.settings.set("escala", "ruleset", ruleset));
  const foe = (name: string) => ({
    name,
    system: { ...life(900), defence: "block" },
    items: [weapon("Bite", { formula: "1" })],
  });
  const scores = { agility: 15, dexterity: 15 };
  const hero = { name: "Ana", player: "player", scores, system: life(900), items: [weapon("Axe", { formula: "1" })] };
  const [rat, ana] = await world.quiet(addCreatures(gm, [foe("Rat"), hero]));
  await world.quiet(startFight(gm));
  const cave = gm.game.scenes.active;

  const yard = await world.quiet(gm.Scene.create({ name: "Yard", grid: cave.toObject().grid }));
  await world.quiet(yard.activate());
  const [orc] = await world.quiet(addCreatures(gm, [foe("Orc")]));
  const twin = await gm.fromUuidSync(ana).getTokenDocument({ x: yard.grid.size, y: 0 });
  await world.quiet(yard.createEmbeddedDocuments("Token", [twin.toObject()]));
  if (yardFight) await world.quiet(startFight(gm));
  const fights = [
    { scene: cave.id, foe: rat },
    { scene: yard.id, foe: orc },
  ].map((fight) => ({ ...fight, combat: gm.game.combats.find(({ scene }) => scene.id === fight.scene) }));
  return { world, gm, player: await world.join("player"), ana, fights };
}

/** Each fight keeps its own count of actions and free dodges, through undo too, and bleeds the hero once for each of its turns. */
export async function playTwoFights(seed: number): Promise<void> {
  const { world, gm, player, ana, fights } = await twoFights({ seed, ruleset: "battle" });
  const chance = new Chance(seed);
  const { api } = player.game.system;
  /** For each fight, the cards that took one of this round's actions, and those that took a free dodge. */
  const models = fights.map((fight) => ({ ...fight, actions: [], dodges: [] }));
  const bleeding = { name: "Bleeding", statuses: ["bleeding"], flags: { escala: { amount: BLEEDING } } };
  await world.quiet(gm.fromUuidSync(ana).createEmbeddedDocuments("ActiveEffect", [bleeding]));
  let bled = 0;
  const story: string[] = [];

  const moves = {
    async attack(model) {
      model.actions.push(await world.quiet(use(player, ana, "Axe", [model.foe])));
    },
    async dodge(model) {
      view(gm, model.scene);
      model.dodges.push(await world.quiet(use(gm, model.foe, "Bite", [ana])));
      // Either user may have turned to the other map by the time that the card is answered.
      for (const tab of [gm, player]) view(tab, chance.pick(models).scene);
      (await player.draw(lastCard(player))).button({ defence: "dodge" }).click();
      await world.quiet();
      const last = (await player.draw(lastCard(player))).button({ defence: "none" });
      await world.quiet(last?.click());
    },
    async undo(model) {
      const cards = chance.pick([model.actions, model.dodges]);
      const [card] = cards.splice(chance.between(0, cards.length - 1), 1);
      if (card) await world.quiet(gm.game.system.api.undo(gm.game.messages.get(card.id)));
    },
    async turn(model) {
      await world.quiet(model.combat.nextTurn());
      if (model.combat.turn === 0) model.actions = [];
      else bled += BLEEDING;
    },
  };

  loadDice(world, 0.4);
  for (let step = 0; step < MOVES_A_SEED; step++) {
    const model = chance.pick(models);
    const name = chance.pick([
      "attack",
      "attack",
      "undo",
      "turn",
      "turn",
      ...(model.dodges.length < 3 ? ["dodge"] : []),
    ]);
    view(gm, chance.pick(models).scene);
    view(player, model.scene);
    story.push(`${name} in fight ${models.indexOf(model)}`);
    await moves[name](model);

    const told = `Seed ${seed}:\n${story.join("\n")}`;
    const ticks = gm.game.messages.contents
      .flatMap(({ system }) => system.notes ?? [])
      .filter(({ key }) => key.startsWith("Tick."));
    assert.equal(0 - ticks.reduce((sum, { value }) => sum + value, 0), bled, told);
    for (const { scene, combat, actions, dodges } of models) {
      view(player, scene);
      const { turn } = api.vitalsOf(player.fromUuidSync(ana));
      assert.deepEqual(
        [turn.combat, turn.actions, turn.effort.dodge],
        [combat.id, actions.length, dodges.length],
        told,
      );
    }
  }
  assert.deepEqual(world.errors, []);
}
