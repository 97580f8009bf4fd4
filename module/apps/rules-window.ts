import { formatList, t } from "../foundry/i18n.ts";
import { onDemand } from "../foundry/on-demand.ts";
import { rulesetKey, switches, type FlippedSwitches } from "../foundry/settings.ts";
import { SYSTEM_ID, templatePath } from "../foundry/system.ts";
import { isOneOf, keysOf } from "../rules/arithmetic.ts";
import type { Attribute } from "../rules/attributes.ts";
import type { RulePage } from "../rules/pages.ts";
import { RULESETS, SWITCHES, type Role, type Ruleset, type Switch, type Switches } from "../rules/rulesets.ts";
import { EscalaWindow } from "./base.ts";

const SWITCH_PAGES: Record<Switch, RulePage> = {
  sizeModifiers: "size",
  sevenSizeSteps: "size",
  damageEffects: "damageTypes",
  block: "attack",
  resist: "attack",
  effort: "effort",
  victorsChoice: "defeat",
  mortality: "mortality",
  passiveResistance: "passive",
  persistence: "persistence",
  sleep: "sleep",
  sleepCuts: "sleep",
};

const nameIn = ({ names }: Ruleset, attribute: Attribute) => t(`Attribute.${names[attribute] ?? attribute}`);
const role = (key: Role) => (rules: Ruleset) => nameIn(rules, rules.roles[key]);

/** The rows of the comparison, each in words for one ruleset. */
const DIFFERENCES: Record<string, (rules: Ruleset) => string> = {
  mode: ({ mode }) => t(`Rules.mode.${mode}`),
  attributes: (rules) => formatList(rules.attributes.map((key) => nameIn(rules, key))),
  turn: ({ turn }) => t(`Rules.turn.${turn}`),
  stride: (rules) =>
    t(rules.baseStride === null ? "Rules.strideBySize" : "Rules.strideFixed", {
      metres: rules.baseStride ?? 0,
      attribute: role("stride")(rules),
    }),
  initiative: role("initiative"),
  dodge: role("dodge"),
  climbing: role("climbing"),
  power: role("power"),
  switches: ({ switches: on }) =>
    formatList(SWITCHES.filter((key) => on[key] && key !== "sleepCuts").map((key) => t(`Switch.${key}.name`))),
};

const saves = new foundry.utils.Semaphore(1);

/** Each change is made on top of the one before it, however fast the GM clicks. */
function save(write: () => Promise<unknown>): void {
  saves.add(write).catch(console.error);
}

function saveFlips(change: (flipped: Partial<Switches>) => Partial<Switches>): void {
  save(() => {
    const all: FlippedSwitches = game.settings.get(SYSTEM_ID, "switches");
    return game.settings.set(SYSTEM_ID, "switches", { ...all, [rulesetKey()]: change(all[rulesetKey()] ?? {}) });
  });
}

/** Picks the world's ruleset and flips its switches. Changes apply at once, since none of them erases anything. */
export class RulesWindow extends EscalaWindow {
  static override DEFAULT_OPTIONS = {
    id: "escala-rules",
    window: { title: "ESCALA.Rules.title", icon: "fa-solid fa-scale-balanced", resizable: true },
    position: { width: 960 },
    actions: {
      resetSwitches: () => saveFlips(() => ({})),
      growthRules: async () => (await onDemand(import("./dialogs/growth-rules.ts"))).promptGrowthRules(),
    },
  };
  static override PARTS = { rules: { template: templatePath("rules-window") } };

  protected override async _prepareContext(options: Parameters<EscalaWindow["_prepareContext"]>[0]) {
    const keys = keysOf(RULESETS);
    const usual = RULESETS[rulesetKey()].switches;
    const rows = SWITCHES.map((key) => ({
      key,
      name: t(`Switch.${key}.name`),
      hint: t(`Switch.${key}.hint`),
      rule: SWITCH_PAGES[key],
      on: switches()[key],
      flipped: switches()[key] !== usual[key],
    }));
    return {
      ...(await super._prepareContext(options)),
      rulesets: keys.map((key) => ({
        key,
        name: t(`Ruleset.${key}.name`),
        hint: t(`Ruleset.${key}.hint`),
        chosen: key === rulesetKey(),
      })),
      differences: Object.entries(DIFFERENCES).map(([name, describe]) => ({
        name: t(`Rules.row.${name}`),
        cells: keys.map((key) => ({ text: describe(RULESETS[key]), chosen: key === rulesetKey() })),
      })),
      chosen: t(`Ruleset.${rulesetKey()}.name`),
      switches: rows,
      anyFlipped: rows.some(({ flipped }) => flipped),
    };
  }

  protected override async _onRender(...parameters: Parameters<EscalaWindow["_onRender"]>): Promise<void> {
    await super._onRender(...parameters);
    for (const input of this.element.querySelectorAll("input")) {
      input.addEventListener("change", () => {
        const { name, value, checked } = input;
        if (isOneOf(SWITCHES, name)) saveFlips((flipped) => ({ ...flipped, [name]: checked }));
        else save(() => game.settings.set(SYSTEM_ID, "ruleset", value));
      });
    }
  }
}

export function registerRulesWindow(): void {
  game.settings.registerMenu(SYSTEM_ID, "rules", {
    name: "ESCALA.Rules.title",
    label: "ESCALA.Rules.open",
    hint: "ESCALA.Rules.hint",
    icon: "fa-solid fa-scale-balanced",
    type: RulesWindow,
    restricted: true,
  });
}
