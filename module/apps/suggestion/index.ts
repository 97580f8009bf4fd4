/** Where suggested turns meet the rest. Only a GM with a monster to play needs tactics, so they are loaded then. */
import { onDemand } from "../../foundry/on-demand.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { Panel } from "../tracker/panel.ts";
import { monsterToCome, monsterToPlay } from "./monsters.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "escala.suggestions": boolean;
  }
  namespace Hooks {
    interface HookConfig {
      /** What this GM is offered must be drawn again. */
      "escala.suggestionChanged": () => void;
    }
  }
}

let loaded: typeof import("./view.ts") | undefined;
const load = async () => (loaded ??= await onDemand(import("./view.ts")));

export async function playTurn(combatant: Combatant.Implementation) {
  return (await load()).playTurn(combatant);
}

/** A tracker has one, which goes from row to row, so that its button keeps the focus. */
export class SuggestionPanel {
  readonly #panel = new Panel("escala-suggestion", ({ dataset }) => loaded?.onButton(dataset));

  constructor() {
    const { element } = this.#panel;
    element.addEventListener("change", (event) => {
      event.stopPropagation();
      if (event.target instanceof HTMLSelectElement) void loaded?.onChoice(event.target);
    });
    // A row pans to its token on a click, and opens the sheet on two.
    for (const type of ["click", "dblclick"]) element.addEventListener(type, (event) => event.stopPropagation());
  }

  async draw(tracker: HTMLElement, combat: Combat.Implementation): Promise<void> {
    const { element } = this.#panel;
    const seat = monsterToPlay(combat);
    const status = seat && tracker.querySelector(`[data-combatant-id="${seat.id}"] > .escala-status`);
    if (!status) return element.remove();
    if (status.nextElementSibling !== element) status.after(element);
    await this.#panel.draw(load().then(({ panelHtml }) => panelHtml()));
  }
}

function onChanged(): void {
  loaded?.forgetSuggestion();
  if (loaded ?? monsterToPlay()) Hooks.callAll("escala.suggestionChanged");
}

export function registerSuggestions(): void {
  game.settings.register(SYSTEM_ID, "suggestions", {
    name: "ESCALA.Suggestion.setting.name",
    hint: "ESCALA.Suggestion.setting.hint",
    scope: "world",
    config: true,
    type: Boolean,
    default: true,
    onChange: onChanged,
  });
  game.keybindings.register(SYSTEM_ID, "playTurn", {
    name: "ESCALA.Suggestion.playHint",
    editable: [{ key: "KeyN" }],
    restricted: true,
    onDown() {
      if (monsterToPlay()) void load().then(({ playShown }) => playShown());
      return monsterToPlay() !== null;
    },
  });
  game.keybindings.register(SYSTEM_ID, "playMonsters", {
    name: "ESCALA.Suggestion.runKey",
    editable: [{ key: "KeyN", modifiers: ["SHIFT"] }],
    restricted: true,
    onDown() {
      if (monsterToPlay()) void load().then(({ toggleRun }) => toggleRun());
      return monsterToPlay() !== null;
    },
  });
}

/** All that a plan is made from. */
const READ = [
  "Actor",
  "Item",
  "ActiveEffect",
  "Token",
  "Combat",
  "Combatant",
  "ChatMessage",
  "Scene",
  "Wall",
  "Region",
  "RegionBehavior",
] as const;

/** Calls back when anything changes that a fight is read from. */
export function whenTableChanges(listener: () => void): void {
  for (const kind of READ)
    for (const change of ["create", "update", "delete"] as const) Hooks.on(`${change}${kind}`, listener);
  for (const hook of ["canvasReady", "escala.rulesChanged"] as const) Hooks.on(hook, listener);
}

function rehearseInLulls(): void {
  const rehearse = foundry.utils.debounce(() => {
    if (monsterToCome()) void load().then((view) => view.rehearseNext());
  }, 150);
  Hooks.on("renderCombatTracker", () => rehearse());
  rehearse();
}

export function watchSuggestions(): void {
  if (!game.user.isGM) return;
  whenTableChanges(onChanged);
  for (const hook of ["targetToken", "escala.picksChanged"] as const) Hooks.on(hook, onChanged);
  const drawOnMap = foundry.utils.debounce(() => {
    if (canvas?.ready && (loaded ?? monsterToPlay())) void load().then((view) => view.drawOnMap());
  }, 30);
  for (const hook of ["escala.suggestionChanged", "renderCombatTracker"] as const) Hooks.on(hook, () => drawOnMap());
  drawOnMap();
  if ("requestIdleCallback" in globalThis) rehearseInLulls();
}
