/** A seeded brawl through the real cards, told as text: each button's odds, each card's lines, and what changed. */
import { DAMAGE_TYPES } from "../../../module/rules/index.ts";
import { Chance } from "../support/chance.ts";
import { addCreatures, startFight, weapon, type Creature } from "../support/party.ts";
import { World } from "../support/world.ts";

const power = (name: string, system: object, effects = []) => ({ name, type: "power", system, effects });
const gear = (name: string, system: object) => ({ name, type: "gear", system });
const reaction = (step: string, benefit: string) =>
  power(`${step} ${benefit}`, { action: "reaction", cost: { amount: 1 }, reaction: { step, benefit, amount: 3 } });

const ARMS = [
  ...DAMAGE_TYPES.map((type) => weapon(type, { type, radius: 3, agent: type === "chemical" ? "corrosion" : "" })),
  weapon("Maul", { type: "crushing", formula: "6d10+12" }),
  weapon("Scythe", { type: "cutting", formula: "4d8+6" }, { properties: ["pole"] }),
  weapon("Bow", { type: "piercing", bleeds: true }, { range: { key: "shot" }, ammunition: "arrow" }),
  gear("Arrows", { identifier: "arrow", quantity: 9 }),
  gear("Potion", { use: "healing", healing: { formula: "3d8" }, quantity: 9, cures: ["bleeding"] }),
  gear("Oil", { use: "effect", hostile: true, inflicts: "fuel", quantity: 9 }),
  gear("Water", { use: "effect", inflicts: "wet", rounds: 2, quantity: 9 }),
  power("Flame", { cost: { amount: 2 }, damage: { type: "burning", ignites: true } }),
  power("Dart", { damage: { type: "chemical", agent: "sleep", save: { difficulty: "hard", duration: "2" } } }),
  power("Ward", { use: "protection", ward: 2, rounds: 2, cost: { amount: 1 } }),
  power("Grow", { use: "effect", rounds: 2 }, [
    { name: "Grown", transfer: false, changes: [{ key: "system.sizeShift", mode: 2, value: "1" }] },
  ]),
];
const REACTIONS = ["dodge", "resist"].flatMap((step) =>
  ["bonus", "success", "protection", "negate"].map((benefit) => reaction(step, benefit)),
);

const scores = (score: number) => ({ strength: score, dexterity: 9, agility: 4, constitution: score, intelligence: 6 });
const pools = { life: { max: 36 }, mana: { max: 60 }, money: 9 };
const CREATURES: Creature[] = [
  { name: "Ana", player: "player", scores: scores(5), system: pools, items: [...ARMS, ...REACTIONS] },
  {
    name: "Bento",
    player: "player2",
    scores: scores(10),
    system: { ...pools, size: "small", lucky: 1 },
    items: [...ARMS, gear("Mail", { protection: 2, blockBonus: 1 })],
  },
  { name: "Orc", scores: scores(7), system: { ...pools, size: "large" }, items: ARMS },
  { name: "Imp", scores: scores(2), system: { ...pools, defence: "dodge", bonuses: { dodge: 1 } }, items: ARMS },
].map((creature) => ({ ...creature, system: { ...creature.system, autoSize: false } }));

const DEEDS = [
  ...ARMS.map(({ name }) => name).filter((name) => name !== "Arrows"),
  "unarmed",
  "push",
  "grapple",
  "trip",
];
const CHOICES = ["defend", "critical", "apply", "scale", "decide", "rise"];

function noteText({ key, value, roll, modifiers = [], about }, cast): string {
  const named = modifiers.map(({ id, label, value: amount }) => [label || id, amount].join(":"));
  const parts = [cast[about].name, key, value, roll && `${roll.formula}=${roll.faces}`, ...named];
  return parts.filter((part) => part !== undefined).join(" ");
}

function factsOf(actor, vitalsOf): Record<string, unknown> {
  const { life, energy, mana, conditions, wounds, turn, ...counters } = vitalsOf(actor);
  const held = Object.entries(conditions).map(([key, { amount, rounds }]) => [key, [amount, rounds].join("/")]);
  return {
    life: life.value,
    energy: energy.value,
    mana: mana.value,
    ...counters,
    ...Object.fromEntries(held),
    wounds: wounds.map(({ kind, location }) => `${kind} ${location}`).join(),
    spent: [turn.actions, turn.moves, ...Object.values(turn.effort)].join(),
    ...Object.fromEntries(
      actor.items.map(({ name, system }) => [name, `${system.quantity}${system.broken ? "!" : ""}`]),
    ),
    ...Object.fromEntries(actor.effects.map(({ name, flags }) => [`(${name})`, flags.escala.rounds ?? "on"])),
  };
}

export async function brawl(ruleset: string, seed: number): Promise<string> {
  const world = new World({ generation: 14 });
  const gm = await world.join("gm");
  const { game } = gm;
  await world.quiet(game.settings.set("escala", "ruleset", ruleset));
  const actors = (await world.quiet(addCreatures(gm, CREATURES))).map((uuid) => gm.fromUuidSync(uuid));
  await world.quiet(startFight(gm));
  await world.quiet(game.system.api.giveCondition(actors[3], "cold"));
  // Neither the dice nor the choices may follow the network's chance, which any extra write would shift.
  const chance = new Chance(seed);
  const dice = new Chance(seed + 1);
  gm.CONFIG.Dice.randomUniform = () => (dice.oneIn(9) ? dice.pick([0.001, 0.001, 0.999]) : dice.uniform());

  const story: string[] = [];
  const told = new Map<string, number>();
  const known = new Map(actors.map((actor) => [actor, factsOf(actor, game.system.api.vitalsOf)]));
  async function tell(line: string, action: unknown): Promise<void> {
    story.push(line);
    await world.quiet(Promise.resolve(action));
    for (const { id, system } of game.messages) {
      story.push(...system.notes.slice(told.get(id)).map((note) => `    ${noteText(note, system.cast)}`));
      told.set(id, system.notes.length);
    }
    for (const [actor, before] of known) {
      const now = factsOf(actor, game.system.api.vitalsOf);
      const changed = Object.keys({ ...before, ...now }).filter((key) => before[key] !== now[key]);
      const news = changed.toSorted().map((key) => `${key} ${JSON.stringify(now[key] ?? null)}`);
      if (news.length > 0) story.push(`    = ${actor.name}: ${news.join(", ").replaceAll('"', "")}`);
      known.set(actor, now);
    }
  }

  async function answer(id: string): Promise<void> {
    for (;;) {
      const open = (await gm.draw(id)).buttons.filter(({ dataset }) => CHOICES.includes(dataset.escala));
      const wanted = open.filter(({ dataset }) => dataset.choice !== "kill" || chance.oneIn(3));
      const button = chance.pick(wanted.filter(({ dataset }) => !dataset.gear || chance.oneIn(9)));
      if (!button) return;
      const { escala, defence, choice, scale, reaction: used } = button.dataset;
      const odds = button.text.match(/[\d.]+%|(?<=damage )[\d.]+/g) ?? [];
      const label = [escala, defence, choice, scale, used && "+reaction", ...odds].filter(Boolean).join(" ");
      await tell(`  > ${label}`, button.click());
      if (scale) return;
    }
  }

  for (const [index, deed] of [...DEEDS, ...DEEDS, ...DEEDS].entries()) {
    const [actor, target] = [actors[index % actors.length], actors[(index + chance.between(1, 3)) % actors.length]];
    const item = actor.items.getName(deed);
    const loose = item?.type === "weapon" && chance.oneIn(7);
    const location = chance.pick(["", "", "arm", "vitals", "neck"]) || undefined;
    const options = { fast: true, targets: loose ? [] : [target], location, nonLethal: chance.oneIn(2) };
    if (index % 10 === 0) await world.quiet(game.settings.set("escala", "autoApply", index % 30 !== 20));
    const line = [actor.name, deed, loose ? "loose at" : "at", target.name, location].join(" ").trim();
    await tell(line, item ? item.use(options) : actor.attack(deed, options));
    // Loose damage goes to the user's character. Any write to the User sets it back.
    Object.defineProperty(game.user, "character", { value: target, configurable: true });
    await answer(game.messages.contents.at(-1).id);
    if (index % 4 < 3) continue;
    await tell("Next round", game.combat.nextRound());
    for (const fallen of actors.filter(({ system }) => system.life.value === 0 && chance.oneIn(2))) {
      await tell(`${fallen.name} is revived`, fallen.effects.getName("Dead")?.delete());
      await tell("  and healed", game.system.api.addToPool(fallen, "life", 70));
    }
  }
  return [...story, ...world.errors, ""].join("\n");
}
