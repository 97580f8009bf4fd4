const { api, apps, sheets, sidebar, ux } = foundry.applications;
const { HTMLField, NumberField, SchemaField } = foundry.data.fields;

class Hero extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    const points = () => new NumberField({ required: true, nullable: false, integer: true, initial: 10 });
    return { life: new SchemaField({ value: points(), max: points() }), bio: new HTMLField() };
  }
}

class Tool extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    return {};
  }
}

class HeroSheet extends api.HandlebarsApplicationMixin(sheets.ActorSheetV2) {
  static DEFAULT_OPTIONS = {
    classes: ["hero"],
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: {
      heal() {
        return this.actor.update({ "system.life.value": this.actor.system.life.value + 1 });
      },
    },
  };

  static TABS = { primary: { tabs: [{ id: "main" }, { id: "story" }], initial: "main", labelPrefix: "FIXTURE.Tabs" } };

  static PARTS = {
    tabs: { template: "templates/generic/tab-navigation.hbs" },
    main: { template: "systems/fixture/hero.hbs", scrollable: [".fixture-list"] },
    story: { template: "systems/fixture/story.hbs" },
  };

  async _prepareContext(options) {
    const { items, system } = this.actor;
    return {
      ...(await super._prepareContext(options)),
      lifeField: system.schema.fields.life.fields.value,
      items: items.contents.toSorted((a, b) => a.sort - b.sort),
      bio: await ux.TextEditor.implementation.enrichHTML(system.bio),
    };
  }
}

class ToolSheet extends api.HandlebarsApplicationMixin(sheets.ItemSheetV2) {
  static DEFAULT_OPTIONS = { classes: ["tool"] };
  static PARTS = { body: { template: "systems/fixture/tool.hbs" } };

  async _prepareContext(options) {
    return { ...(await super._prepareContext(options)), twoRoots: options.twoRoots };
  }
}

class Tracker extends sidebar.tabs.CombatTracker {
  async _prepareTurnContext(combat, combatant, index) {
    const turn = await super._prepareTurnContext(combat, combatant, index);
    return { ...turn, name: `${turn.name} (${combatant.actor.system.life.value})` };
  }
}

class Ruler extends foundry.canvas.placeables.tokens.TokenRuler {
  _getSegmentStyle(waypoint) {
    return { ...super._getSegmentStyle(waypoint), color: waypoint.measurement.cost > 5 ? 0xff0000 : 0x00ff00 };
  }
}

Hooks.once("init", () => {
  CONFIG.Actor.dataModels.hero = Hero;
  CONFIG.Item.dataModels.tool = Tool;
  CONFIG.ui.combat = Tracker;
  CONFIG.Token.rulerClass = Ruler;
  apps.DocumentSheetConfig.registerSheet(Actor, "fixture", HeroSheet, { types: ["hero"], makeDefault: true });
  apps.DocumentSheetConfig.registerSheet(Item, "fixture", ToolSheet, { makeDefault: true });
  game.settings.register("fixture", "loud", {
    name: "FIXTURE.Loud",
    scope: "world",
    config: true,
    type: Boolean,
    default: false,
  });
});
