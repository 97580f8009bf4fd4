import { isOneOf, keysOf, tableOf } from "../rules/arithmetic.ts";
import type { GrowthRules } from "../rules/growth.ts";
import {
  configureRuleset,
  DEFAULT_RULESET,
  RULESETS,
  SWITCHES,
  type Ruleset,
  type RulesetKey,
  type Switches,
} from "../rules/rulesets.ts";
import { SYSTEM_ID } from "./system.ts";

/** The switches that the GM flipped, kept for each ruleset so that changing ruleset loses none. */
export type FlippedSwitches = Partial<Record<RulesetKey, Partial<Switches>>>;

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "escala.ruleset": string;
    "escala.switches": FlippedSwitches;
    "escala.growth": Partial<GrowthRules>;
    "escala.autoApply": boolean;
    "escala.playersAmend": boolean;
    "escala.npcOdds": string;
    "escala.lease": string;
    "escala.welcomed": boolean;
    "escala.mapActs": boolean;
    "escala.clockActs": boolean;
    "escala.merchantsPay": number;
  }
  namespace Hooks {
    interface HookConfig {
      "escala.rulesChanged": () => void;
    }
  }
}

let active: Ruleset | null = null;

export function rulesetKey(): RulesetKey {
  const key = game.settings.get(SYSTEM_ID, "ruleset");
  return isOneOf(keysOf(RULESETS), key) ? key : DEFAULT_RULESET;
}

/** The world's ruleset. Ask it for a switch or a role, never for its name. */
export function ruleset(): Ruleset {
  const flipped = () => game.settings.get(SYSTEM_ID, "switches")[rulesetKey()];
  return (active ??= configureRuleset(rulesetKey(), flipped()));
}

export function switches(): Switches {
  return ruleset().switches;
}

/** The world's rules, as a card keeps them: the ruleset, and the switches that are on. */
export function presentRules(): string {
  return [rulesetKey(), ...SWITCHES.filter((key) => switches()[key])].join(" ");
}

/** The rules that a card kept, or the world's where it kept none. */
export function rulesetFrom(kept: string): Ruleset {
  const [key, ...on] = kept.split(" ");
  const flipped = tableOf(SWITCHES, (name) => on.includes(name));
  return isOneOf(keysOf(RULESETS), key) ? configureRuleset(key, flipped) : ruleset();
}

/** Whether heights, pushes and walls are worked out, or left to the GM. */
export function mapActs(): boolean {
  return game.settings.get(SYSTEM_ID, "mapActs");
}

/** Whether durations follow the world's clock, or only a fight's rounds. */
export function clockActs(): boolean {
  return game.settings.get(SYSTEM_ID, "clockActs");
}

function rulesChanged(): void {
  active = null;
  Hooks.callAll("escala.rulesChanged");
}

export function registerSettings(): void {
  const hidden = { scope: "world", config: false } as const;
  game.settings.register(SYSTEM_ID, "ruleset", {
    ...hidden,
    type: String,
    default: DEFAULT_RULESET,
    onChange: rulesChanged,
  });
  game.settings.register(SYSTEM_ID, "switches", { ...hidden, type: Object, default: {}, onChange: rulesChanged });
  game.settings.register(SYSTEM_ID, "growth", { ...hidden, type: Object, default: {}, onChange: rulesChanged });
  game.settings.register(SYSTEM_ID, "lease", { ...hidden, type: String, default: "" });
  game.settings.register(SYSTEM_ID, "welcomed", { ...hidden, type: Boolean, default: false });
  game.settings.register(SYSTEM_ID, "mapActs", {
    name: "ESCALA.Setting.mapActs.name",
    hint: "ESCALA.Setting.mapActs.hint",
    scope: "world",
    config: true,
    type: Boolean,
    default: true,
  });
  game.settings.register(SYSTEM_ID, "clockActs", {
    name: "ESCALA.Setting.clockActs.name",
    hint: "ESCALA.Setting.clockActs.hint",
    scope: "world",
    config: true,
    type: Boolean,
    default: true,
  });
  game.settings.register(SYSTEM_ID, "autoApply", {
    name: "ESCALA.Setting.autoApply.name",
    hint: "ESCALA.Setting.autoApply.hint",
    scope: "world",
    config: true,
    type: Boolean,
    default: true,
  });
  game.settings.register(SYSTEM_ID, "playersAmend", {
    name: "ESCALA.Setting.playersAmend.name",
    hint: "ESCALA.Setting.playersAmend.hint",
    scope: "world",
    config: true,
    type: Boolean,
    default: true,
    onChange: rulesChanged,
  });
  game.settings.register(SYSTEM_ID, "merchantsPay", {
    name: "ESCALA.Setting.merchantsPay.name",
    hint: "ESCALA.Setting.merchantsPay.hint",
    scope: "world",
    config: true,
    type: Number,
    range: { min: 0, max: 100, step: 5 },
    default: 50,
    onChange: rulesChanged,
  });
  game.settings.register(SYSTEM_ID, "npcOdds", {
    name: "ESCALA.Setting.npcOdds.name",
    hint: "ESCALA.Setting.npcOdds.hint",
    scope: "world",
    config: true,
    type: String,
    choices: {
      never: "ESCALA.Setting.npcOdds.never",
      defending: "ESCALA.Setting.npcOdds.defending",
      always: "ESCALA.Setting.npcOdds.always",
    },
    default: "defending",
    onChange: rulesChanged,
  });
}
