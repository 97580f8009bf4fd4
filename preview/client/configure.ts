/** What Foundry sets up before a system's script runs, and where v13 and v14 differ in it. */
import { asData } from "../shared/objects.ts";
import { CONFIG, configOf, type StatusEffect } from "./config.ts";
import { CONST } from "./const.ts";
import { Die } from "./dice/die.ts";
import { FunctionTerm, ParentheticalTerm } from "./dice/formula.ts";
import { Roll } from "./dice/roll.ts";
import { DiceTerm, NumericTerm, OperatorTerm, StringTerm } from "./dice/terms.ts";
import { ActiveEffectTypeDataModel } from "./documents/active-effect.ts";
import * as documents from "./documents/index.ts";
import { ModifyMovementCostRegionBehaviorType } from "./documents/region.ts";
import { game } from "./game.ts";
import { forbid, isV14, PreviewError } from "./strict.ts";

const CORE_TYPES: Record<string, string[] | undefined> = {
  JournalEntryPage: ["text", "image", "pdf", "video"],
  RegionBehavior: ["modifyMovementCost"],
};

const MODES = [
  { v13: "publicroll", v14: "public", label: "CHAT.RollPublic", icon: "fa-solid fa-globe" },
  { v13: "gmroll", v14: "gm", label: "CHAT.RollPrivate", icon: "fa-solid fa-user-secret" },
  { v13: "blindroll", v14: "blind", label: "CHAT.RollBlind", icon: "fa-solid fa-eye-slash" },
  { v13: "selfroll", v14: "self", label: "CHAT.RollSelf", icon: "fa-solid fa-user" },
];

function modes(generation: "v13" | "v14") {
  return Object.fromEntries(MODES.map((mode) => [mode[generation], { label: mode.label, icon: mode.icon }]));
}

/** On v14 the list is keyed by id as well. A repeated id or a splice breaks Foundry, so both throw. */
function keyStatusEffects(): void {
  let list: StatusEffect[] = [];
  const assign = (entries: StatusEffect[]) => {
    const ids = entries.map(({ id }) => id);
    const repeated = ids.find((id, index) => ids.indexOf(id) !== index);
    if (repeated) throw new PreviewError(`CONFIG.statusEffects has the id "${repeated}" twice.`);
    const plain = [...entries];
    forbid(plain, "CONFIG.statusEffects", "splice", "one assignment of the whole list");
    list = new Proxy(plain, {
      get: (target, key): unknown => Reflect.get(target, key) ?? target.find(({ id }) => id === key),
    });
  };
  assign(CONFIG.statusEffects);
  Object.defineProperty(CONFIG, "statusEffects", { get: () => list, set: assign });
}

function configureV13(): void {
  CONFIG.Dice.rollModes = modes("v13");
  Reflect.deleteProperty(documents.ChatMessage, "applyMode");
  Reflect.deleteProperty(documents.ChatMessage.prototype, "applyMode");
  game.settings.register("core", "rollMode", { type: String, default: "publicroll" });
}

function configureV14(): void {
  CONFIG.ChatMessage.modes = { ...modes("v14"), ic: { label: "CHAT.InCharacter", icon: "fa-solid fa-comment" } };
  CONFIG.ActiveEffect.dataModels.base = ActiveEffectTypeDataModel;
  keyStatusEffects();
  forbid(CONFIG, "CONFIG", "MeasuredTemplate", "a Region");
  delete game.documentTypes.MeasuredTemplate;
  forbid(CONFIG.Dice, "CONFIG.Dice", "rollModes", "CONFIG.ChatMessage.modes");
  forbid(CONST, "CONST", "DICE_ROLL_MODES", "CONFIG.ChatMessage.modes");
  forbid(CONST, "CONST", "ACTIVE_EFFECT_MODES", "a change's type");
  Object.assign(CONST, { ACTIVE_EFFECT_SHOW_ICON: { NEVER: 0, CONDITIONAL: 1, ALWAYS: 2 } });
  game.settings.register("core", "messageMode", { type: String, default: "public" });
}

export function configureCore(): void {
  for (const type of Object.values(documents)) {
    const { documentName } = type;
    asData(asData(CONFIG)[documentName]).documentClass = type;
    const declared = Object.keys(game.system.documentTypes?.[documentName] ?? {});
    game.documentTypes[documentName] = [...(CORE_TYPES[documentName] ?? [CONST.BASE_DOCUMENT_TYPE]), ...declared];
    for (const subtype of declared) configOf(documentName).typeLabels[subtype] = `TYPES.${documentName}.${subtype}`;
  }
  CONFIG.RegionBehavior.dataModels.modifyMovementCost = ModifyMovementCostRegionBehaviorType;
  CONFIG.Dice.rolls = [Roll];
  CONFIG.Dice.terms = { d: Die };
  CONFIG.Dice.termTypes = { DiceTerm, FunctionTerm, NumericTerm, OperatorTerm, ParentheticalTerm, StringTerm };

  forbid(documents.Combat.prototype, "Combat", "getCombatantByActor", "getCombatantsByActor");
  forbid(documents.Combat.prototype, "Combat", "getCombatantByToken", "getCombatantsByToken");
  forbid(documents.ChatMessage.prototype, "ChatMessage", "getHTML", "renderHTML");
  forbid(documents.ChatMessage.prototype, "ChatMessage", "user", "author");

  game.settings.register("core", "noCanvas", { type: Boolean, default: false });
  game.settings.register("core", "language", { type: String, default: game.i18n.lang });
  game.settings.register("core", "combatTrackerConfig", {
    scope: "world",
    default: { resource: "", skipDefeated: false },
  });
  game.settings.register("core", "gridDiagonals", {
    scope: "world",
    type: Number,
    default: game.system.grid?.diagonals ?? CONST.GRID_DIAGONALS.EQUIDISTANT,
    onChange: () => game.scenes.forEach((scene) => scene.reset()),
  });
  if (isV14()) configureV14();
  else configureV13();
}
