/** A simulation is worth something only if the table would have seen the same: so its fights are played again, on cards. */
import { beforeAll, expect, test } from "vitest";
import { trialOf } from "../../module/apps/forecast/trial.ts";
import { playFight } from "../../module/fight/simulation/play-fight.ts";
import { seededDie } from "../../module/fight/simulation/seeded-dice.ts";
import { RULESETS } from "../../module/rules/index.ts";
import { setUp } from "../../tools/simulate/encounter.ts";
import { Library } from "../../tools/simulate/library.ts";
import { readOptions } from "../../tools/simulate/options.ts";
import { readPacks } from "../../tools/simulate/packs.ts";
import { openWorld } from "../../tools/simulate/world.ts";
import { Chance } from "../headless/support/chance.ts";
import { World } from "../headless/support/world.ts";

const packs = readPacks();
const library = new Library(packs);
let waypointsOf;

beforeAll(async () => {
  await openWorld(packs.english);
  ({ waypointsOf } = await import("../../module/table/field.ts"));
});

const stateOf = ({ life, energy, mana, mortality, conditions }) => ({ life, energy, mana, mortality, conditions });

/** The table ends a turn by beginning the next, so what ends with this one is still there. */
const lasting = ({ conditions, ...rest }) => ({
  ...rest,
  held: Object.entries(conditions)
    .filter(([, { rounds }]) => rounds !== 0)
    .toSorted(([a], [b]) => a.localeCompare(b)),
});

/** Each turn's deeds with their dice and answers, those of all its blows, reactions' included, and the state that it left everyone in. */
function record(fight, seed: number, mostRounds = 4) {
  const [die, turns, dice] = [seededDie(seed), [], []];
  let [deeds, blows] = [[], []];
  const watcher = {
    begun: (id, deed, { field }) =>
      deeds.push({ ...deed, dice: [], waypoints: deed.route && waypointsOf(field, id, deed.route) }),
    attacked: ({ progress }) => blows.push((deeds.at(-1).fates = progress.fates)),
    struckBack: ({ progress }) => blows.push(progress.fates),
    turnEnded(id, { play, seats }) {
      turns.push({ id, deeds, blows, after: seats.map((seat) => stateOf(play.fighter(seat.id).vitals)) });
      [deeds, blows] = [[], []];
    },
  };
  const noted = (faces) => {
    const face = die(faces);
    deeds.at(-1)?.dice.push([faces, face]);
    dice.push([faces, face]);
    return face;
  };
  const { fighters } = playFight(fight, { die: noted, watcher, mostRounds });
  return { order: fighters.map(({ id }) => id), turns, dice };
}

/** A table of its own, with the documents that the simulation was read from. */
async function tableFor(ruleset: string, order: string[], mapless = false) {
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
  const combat = await world.quiet(
    gm.Combat.create({ scene: scene.id, active: true, combatants, system: { mapless } }),
  );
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
  ["complete", ["--scene", "quarry"], ["attack", "walk"]],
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
    const now = tokens.map(({ actor }) => stateOf(gm.game.system.api.vitalsOf(actor)));
    expect(now.map(lasting), `turn ${index}: ${JSON.stringify(deeds)}`).toEqual(after.map(lasting));
  }
  expect(world.errors).toEqual([]);
});

/** `ESCALA_ENCOUNTERS=25` plays that many in each ruleset. */
const ENCOUNTERS = Object.keys(RULESETS).flatMap((ruleset, index) =>
  Array.from({ length: Number(process.env.ESCALA_ENCOUNTERS ?? 1) }, (_, n) => [ruleset, 1 + index + 5 * n]),
);

/** Up to three characters against as many of the bestiary: on either map, or for an even seed on the board. */
function randomEncounter(seed: number): string[] {
  const chance = new Chance(seed);
  const slugs = (type: string) =>
    Object.keys(packs.ids.creature).filter((slug) => {
      const { type: own, system } = library.find("creature", slug);
      return own === type && (system.level ?? 1) <= 14;
    });
  const some = (type: string, most: number) =>
    Array.from({ length: chance.between(1, most) }, () => chance.pick(slugs(type))).join();
  const where = ["--scene", chance.pick(["mill", "quarry"]), ...(seed % 2 === 0 ? ["--board"] : [])];
  return ["--party", some("character", 3), "--enemy", some("npc", 3), ...where];
}

test.each(ENCOUNTERS)("under %s, random encounter %i ends at the table as its forecast does", async (ruleset, seed) => {
  const args = randomEncounter(seed);
  const fight = await setUp(readOptions(["--ruleset", ruleset, ...args], library).encounter, library);
  const { order } = record(fight, seed, 0);
  const { world, gm, combat, tokens } = await tableFor(ruleset, order, args.includes("--board"));
  const { api } = gm.game.system;
  const forecast = await world.quiet(api.forecast({ combat, fights: 1, seed }));

  // The forecast keeps no dice, so its one fight is played again here to learn them.
  const seats = order.map((id) => fight.seats.find((seat) => seat.id === id));
  const begun = { ...fight, seats, now: { combat: combat.id, round: 1, turn: 0 } };
  const { turns, dice } = record(begun, trialOf({ fights: 1, seed }).seed, forecast.mostRounds);
  const before = tokens.map(({ actor }) => api.vitalsOf(actor));
  gm.forceDice(dice);
  for (const [index, { deeds, blows, after }] of turns.entries()) {
    await world.quiet(combat.update({ round: 1 + Math.floor(index / order.length), turn: index % order.length }));
    const known = gm.game.messages.size;
    await world.quiet(api.playTurn(combat.combatant));
    // An answer can set a reaction off, whose blow has a card of its own.
    const cards = () => gm.game.messages.contents.slice(known).filter(({ type }) => type === "attack");
    for (let n = 0; n < cards().length; n++) await answer(world, gm, cards()[n], blows[n] ?? []);
    const now = tokens.map(({ actor }) => stateOf(api.vitalsOf(actor)));
    expect(now.map(lasting), `${args.join(" ")}, turn ${index}: ${JSON.stringify(deeds)}`).toEqual(after.map(lasting));
  }
  const spent = tokens.map(({ actor }, seat) => {
    const lost = (pool: string) => Math.max(0, before[seat][pool].value - actor.system[pool].value);
    return { actor: actor.uuid, life: lost("life"), energy: lost("energy"), mana: lost("mana") };
  });
  expect(forecast.creatures).toMatchObject(spent);
  expect([dice.length > 0, world.errors]).toEqual([true, []]);
});
