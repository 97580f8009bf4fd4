/** A simulation is worth something only if the table would have seen the same: so its fights are played again, on cards. */
import { beforeAll, expect, test } from "vitest";
import { playFight } from "../../module/fight/simulation/play-fight.ts";
import { seededDie } from "../../module/fight/simulation/seeded-dice.ts";
import { setUp } from "../../tools/simulate/encounter.ts";
import { Library } from "../../tools/simulate/library.ts";
import { readOptions } from "../../tools/simulate/options.ts";
import { readPacks } from "../../tools/simulate/packs.ts";
import { openWorld } from "../../tools/simulate/world.ts";
import { World } from "./support/world.ts";

const library = new Library(readPacks());
let waypointsOf;

beforeAll(async () => {
  await openWorld();
  ({ waypointsOf } = await import("../../module/table/field.ts"));
});

const stateOf = ({ life, energy, mana, mortality, conditions }) => ({ life, energy, mana, mortality, conditions });

/** Each turn's deeds with their dice and answers, and the state that it left everyone in. */
function record(fight, seed: number) {
  const [die, turns] = [seededDie(seed), []];
  let deeds = [];
  const watcher = {
    begun: (id, deed, { field }) =>
      deeds.push({ ...deed, dice: [], waypoints: deed.route && waypointsOf(field, id, deed.route) }),
    attacked: ({ progress }) => (deeds.at(-1).fates = progress.fates),
    turnEnded(id, { play, seats }) {
      turns.push({ id, deeds, after: seats.map((seat) => stateOf(play.fighter(seat.id).vitals)) });
      deeds = [];
    },
  };
  const noted = (faces) => {
    const face = die(faces);
    deeds.at(-1)?.dice.push([faces, face]);
    return face;
  };
  const { fighters } = playFight(fight, { die: noted, watcher, mostRounds: 4 });
  return { order: fighters.map(({ id }) => id), turns };
}

/** A table of its own, with the documents that the simulation was read from. */
async function tableFor(ruleset: string, order: string[]) {
  const scene = game.scenes.contents.at(-1);
  const data = { Scene: [{ ...scene.toObject(), active: true }], Actor: game.actors.map((actor) => actor.toObject()) };
  const world = new World({ generation: 14, data });
  const gm = await world.join("gm");
  await world.quiet(gm.game.settings.set("escala", "ruleset", ruleset));
  const tokens = order.map((id) => gm.game.scenes.active.tokens.find(({ actor }) => actor.uuid === id));
  const combatants = tokens.map(({ id, actorId }, n) => ({
    tokenId: id,
    sceneId: scene.id,
    actorId,
    initiative: 50 - n,
  }));
  const combat = await world.quiet(gm.Combat.create({ scene: scene.id, active: true, combatants }));
  await world.quiet(combat.startCombat());
  return { world, gm, combat, tokens };
}

async function answer(world, gm, card, fates): Promise<void> {
  for (let stage; (stage = card.system.progress.stage) !== "done";) {
    const drawn = await gm.draw(card.id);
    const answers = fates.map((fate, target) => {
      const { defence, reaction } = fate[stage === "defence" ? "first" : "second"] ?? {};
      return drawn.button({ target: String(target), stage, defence, reaction });
    });
    await world.quiet((drawn.button({ choice: "double" }) ?? answers.find(Boolean)).click());
  }
}

test.each([
  ["complete", [], ["attack", "use", "walk"]],
  ["numbers", ["--enemy", "2 cultist, cave-spider"], ["attack", "walk"]],
  ["combat", ["--party", "iara, bento, elf", "--enemy", "young-dragon"], ["attack", "walk"]],
  ["complete", ["--scene", "quarry"], ["attack", "walk"]],
  ["battle", ["--enemy", "orc, mecha"], ["attack", "walk"]],
])("under %s %j, the same dice leave the same creatures after every turn", async (ruleset, args, kinds) => {
  const fight = await setUp(readOptions(["--ruleset", ruleset, ...args], library).encounter, library);
  const fights = Array.from({ length: 8 }, (_, seed) => record(fight, seed));
  const variety = ({ turns }) =>
    new Set(turns.flatMap(({ deeds }) => deeds.map((deed) => deed.means ?? deed.kind))).size;
  const { order, turns } = fights.toSorted((a, b) => variety(b) - variety(a))[0];
  expect(turns.flatMap(({ deeds }) => deeds.map(({ kind }) => kind))).toEqual(expect.arrayContaining(kinds));

  const { world, gm, combat, tokens } = await tableFor(ruleset, order);
  for (const [index, { id, deeds, after }] of turns.entries()) {
    await world.quiet(combat.update({ round: 1 + Math.floor(index / order.length), turn: index % order.length }));
    const token = tokens[order.indexOf(id)];
    for (const { kind, waypoints, means, target, condition, rise, point, dice, fates } of deeds) {
      const options = point ? { point } : { fast: true, targets: target ? [gm.fromUuidSync(target)] : [] };
      gm.forceDice(dice);
      if (kind === "walk") await world.quiet(token.move(waypoints));
      else if (kind === "climb") await world.quiet(token.actor.climb({ rise }));
      else if (kind === "remedy") await world.quiet(token.actor.remedy(condition, options.targets[0]));
      else {
        const card = await world.quiet(
          token.actor.items.get(means)?.use(options) ?? token.actor.attack(means, options),
        );
        if (fates) await answer(world, gm, card, fates);
      }
    }
    // The table ends a turn by beginning the next, so what ends with this one is still there.
    const lasting = ({ conditions, ...rest }) => ({
      ...rest,
      held: Object.entries(conditions)
        .filter(([, { rounds }]) => rounds !== 0)
        .toSorted(([a], [b]) => a.localeCompare(b)),
    });
    const now = tokens.map(({ actor }) => stateOf(gm.game.system.api.vitalsOf(actor)));
    expect(now.map(lasting), `turn ${index}: ${JSON.stringify(deeds)}`).toEqual(after.map(lasting));
  }
  expect(world.errors).toEqual([]);
});
