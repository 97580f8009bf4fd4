/** Plays a short evening and saves it as the world of today's format: `npx tsx tests/saved-worlds/make.ts`. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { FORMAT_VERSION } from "../../module/foundry/system.ts";
import { pairKey } from "../../module/rules/bands.ts";
import { writeFile } from "../../tools/files.ts";
import { ROOT } from "../../tools/paths.ts";
import { addCreatures, startFight, use, weapon } from "../headless/support/party.ts";
import { World } from "../headless/support/world.ts";

const file = join(ROOT, `tests/saved-worlds/format-${FORMAT_VERSION}.json`);
if (existsSync(file)) throw new Error(`${file} stands for worlds that users have, and is never made again.`);

const items = [
  weapon("Axe", { formula: "12" }, { weight: 1.5, properties: ["pole"] }),
  { name: "Ward", type: "power", system: { use: "protection", ward: 1, rounds: 3, cost: { amount: 2 } } },
  { name: "Climbing", type: "skill", system: { bonus: 2, serves: ["climbing"] } },
  {
    name: "Tall",
    type: "trait",
    effects: [{ name: "Tall", changes: [{ key: "system.life.max", mode: 2, value: "20" }] }],
  },
  { name: "Rope", type: "gear", system: { quantity: 2, description: "<p>Ten metres.</p>" } },
];
const spear = weapon("Spear", { formula: "9", type: "piercing", bleeds: true });

const world = new World();
const gm = await world.join("gm");
const [ana, goblin, fallen] = await world.quiet(
  addCreatures(gm, [
    { name: "Ana D'Ávila", player: "player", scores: { strength: 4 }, system: { height: 1.7, money: 12 }, items },
    { name: "Goblin", copies: 2, system: { size: "small", money: 3, defence: "dodge" }, items: [spear] },
  ]),
);
await world.quiet(gm.Item.create(spear));
await world.quiet(gm.game.settings.set("escala", "npcOdds", "always"));
await world.quiet(startFight(gm));
const [combat] = gm.game.combats;
const [first, second] = combat.turns;
await world.quiet(combat.update({ system: { bands: { [pairKey(first.id, second.id)]: 0 } } }));

async function click({ id }, dataset: Record<string, string>) {
  (await gm.draw(id)).button(dataset).click();
  await world.quiet();
}

const hero = gm.fromUuidSync(ana);
const hit = () =>
  gm.forceDice([
    [20, 15],
    [20, 2],
  ]);
await world.quiet(hero.rollAttribute("strength", { fast: true, difficulty: 15 }));
await world.quiet(hero.rollAttribute("will", { fast: true, opponent: gm.fromUuidSync(goblin), against: "will" }));
await world.quiet(gm.game.system.api.requestCheck({ attribute: "agility", fast: true }));
await world.quiet(use(gm, ana, "Ward"));
hit();
const felling = await world.quiet(use(gm, ana, "Axe", [fallen]));
await click(felling, { choice: "rob" });
await world.quiet(combat.nextTurn());
hit();
await click(await world.quiet(use(gm, goblin, "Spear", [ana])), { defence: "dodge" });
await world.quiet(combat.nextRound());
const move = { cast: felling.toObject().system.cast, step: 1, difficulty: 15 };
await world.quiet(gm.ChatMessage.create({ type: "move", system: move }));
await world.quiet(use(gm, goblin, "Spear", [ana]));

if (world.errors.length > 0) throw new Error(world.errors.join("\n"));
const collections = Object.entries(world.data)
  .filter(([name, documents]) => name !== "User" && documents.length > 0)
  .map(([name, documents]) => `"${name}": [\n${documents.map((entry) => JSON.stringify(entry)).join(",\n")}\n]`);
writeFile(file, `{\n${collections.join(",\n")}\n}\n`);
