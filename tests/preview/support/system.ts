/** A small system for testing the preview itself: its manifest, its packs and its script. */
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export const IDS = { ogre: "ogre000000000000", club: "club000000000000", hero: "hero000000000000" };

const MANIFEST = {
  id: "bench",
  title: "Bench",
  version: "1.0.0",
  socket: true,
  initiative: "1d20 + @power",
  primaryTokenAttribute: "life",
  grid: { type: 1, distance: 1, units: "m" },
  documentTypes: { Actor: { hero: { htmlFields: ["story"] } }, Item: { tool: {} }, ChatMessage: { card: {} } },
  packs: [
    { name: "creatures", label: "Creatures", type: "Actor", path: "packs/creatures" },
    { name: "adventure-en", label: "Adventure", type: "Adventure", path: "packs/adventure-en", ownership: {} },
  ],
};

const PACKS = {
  creatures: {
    _key: `!actors!${IDS.ogre}`,
    _id: IDS.ogre,
    name: "Ogre",
    type: "hero",
    system: { power: 9 },
    items: [{ _key: `!actors.items!${IDS.ogre}.${IDS.club}`, _id: IDS.club, name: "Club", type: "tool" }],
  },
  "adventure-en": {
    _key: "!adventures!adventure0000000",
    _id: "adventure0000000",
    name: "Start",
    actors: [
      { _id: IDS.hero, name: "Ana", type: "hero", prototypeToken: { actorLink: true } },
      { _id: IDS.ogre, name: "Ogre", type: "hero" },
    ],
    scenes: [{ _id: "bridge0000000000", name: "Bridge" }],
  },
};

export async function writeSystem(directory: string): Promise<void> {
  writeFileSync(join(directory, "system.json"), JSON.stringify(MANIFEST));
  for (const [name, document] of Object.entries(PACKS)) {
    const source = join(directory, "sources", name);
    mkdirSync(source, { recursive: true });
    writeFileSync(join(source, "document.json"), JSON.stringify(document));
    await compilePack(source, join(directory, "packs", name));
  }
}

export const TRANSLATIONS = { BENCH: { Hello: "Hello, {name}", Hero: { FIELDS: { power: { label: "Power" } } } } };

/** Notes what happens in `log`, for the tests to read. */
export function runSystem(scope): void {
  const { foundry, CONFIG, Hooks, game, log } = scope;
  const { fields } = foundry.data;
  const whole = (initial, options = {}) =>
    new fields.NumberField({ required: true, nullable: false, integer: true, initial, ...options });

  class Hero extends foundry.abstract.TypeDataModel {
    static LOCALIZATION_PREFIXES = ["BENCH.Hero"];

    static defineSchema() {
      return {
        power: whole(1, { min: 0, max: 20 }),
        life: new fields.SchemaField({ value: whole(10) }),
        size: new fields.StringField({ required: true, choices: ["small", "large"], initial: "small" }),
        story: new fields.HTMLField(),
        motto: new fields.StringField(),
        tags: new fields.SetField(new fields.StringField()),
        scars: new fields.ArrayField(new fields.SchemaField({ depth: whole(0), age: whole(0) })),
        debts: new fields.TypedObjectField(new fields.SchemaField({ owed: whole(0), paid: whole(0) })),
      };
    }

    static migrateData(source) {
      if ("might" in source) source.power = source.might;
      delete source.might;
      return super.migrateData(source);
    }

    prepareBaseData() {
      log.push("hero base");
    }

    prepareDerivedData() {
      log.push("hero derived");
      this.life.max = this.power * 10;
    }
  }

  class Tool extends foundry.abstract.TypeDataModel {
    static defineSchema() {
      return { uses: whole(3) };
    }

    prepareDerivedData() {
      log.push("tool derived");
    }
  }

  class Encounter extends scope.Combat {
    async _onStartTurn({ name }, { skipped }) {
      log.push(`start ${name}${skipped ? " skipped" : ""}`);
    }

    async _onEndTurn({ name }, { skipped }) {
      log.push(`end ${name}${skipped ? " skipped" : ""}`);
    }

    async _onStartRound({ round }) {
      log.push(`start round ${round}`);
    }

    async _onEndRound({ round }) {
      log.push(`end round ${round}`);
    }
  }

  Hooks.once("init", () => {
    CONFIG.Actor.dataModels.hero = Hero;
    CONFIG.Item.dataModels.tool = Tool;
    CONFIG.Combat.documentClass = Encounter;
    CONFIG.time.roundTime = 6;
    for (const scope of ["world", "user", "client"]) {
      const onChange = (value) => log.push(`${scope} is ${value}`);
      game.settings.register("bench", scope, { scope, type: Number, default: 1, onChange });
    }
  });
  for (const hook of ["init", "i18nInit", "setup", "ready"]) {
    Hooks.once(hook, () => log.push({ hook, user: Boolean(game.user), text: game.i18n.has("BENCH.Hello") }));
  }
}
