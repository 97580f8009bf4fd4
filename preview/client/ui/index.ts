import Handlebars from "handlebars";
import { canvas, tokenLayer } from "../canvas/canvas.ts";
import { startCanvas } from "../canvas/index.ts";
import { PIXI } from "../canvas/pixi.ts";
import { TokenRuler } from "../canvas/ruler.ts";
import { Token } from "../canvas/token.ts";
import { CONFIG } from "../config.ts";
import { game } from "../game.ts";
import type { Renderable } from "../host.ts";
import { instances } from "./api/application.ts";
import { currentTheme, drawBanner } from "./banner.ts";
import { connectDocuments } from "./bridge.ts";
import { registerHelpers } from "./handlebars/helpers.ts";
import { hasFocus, runKeybindings, swallowMapKeys } from "./keyboard.ts";
import { ChatLog } from "./sidebar/chat-log.ts";
import { CombatTracker } from "./sidebar/combat-tracker.ts";
import * as directories from "./sidebar/directories.ts";
import { Hotbar } from "./sidebar/hotbar.ts";
import { Sidebar, sidebarTabs } from "./sidebar/sidebar.ts";
import { CompendiumDirectory, Settings } from "./sidebar/small-tabs.ts";
import { steerTour, ToursCollection } from "./tours.ts";
import { ui } from "./ui.ts";
import { closeContextMenu, ContextMenu } from "./ux/context-menu.ts";
import { DragDrop } from "./ux/drag-drop.ts";
import { HTMLProseMirrorElement } from "./ux/prose-mirror.ts";
import { activateContentLinks, HTMLEnrichedContentElement, TextEditor } from "./ux/text-editor.ts";
import { TooltipManager } from "./ux/tooltip.ts";
import { Compendium } from "./windows/compendium.ts";
import { FilePicker } from "./windows/file-picker.ts";

export { uiNamespaces } from "./namespaces.ts";

/** Runs before the system's script loads. */
export function configureUi(): void {
  CONFIG.ui = {
    sidebar: Sidebar,
    chat: ChatLog,
    combat: CombatTracker,
    scenes: directories.SceneDirectory,
    actors: directories.ActorDirectory,
    items: directories.ItemDirectory,
    journal: directories.JournalDirectory,
    tables: directories.RollTableDirectory,
    compendium: CompendiumDirectory,
    settings: Settings,
    hotbar: Hotbar,
  };
  CONFIG.ux = { ContextMenu, DragDrop, FilePicker, TextEditor };
  Object.assign(CONFIG.Token, { objectClass: Token, rulerClass: TokenRuler });
  Object.assign(globalThis, { ui, canvas, Handlebars, PIXI });
  connectDocuments();
  registerHelpers();
  customElements.define(HTMLProseMirrorElement.tagName, HTMLProseMirrorElement);
  customElements.define("enriched-content", HTMLEnrichedContentElement);
  document.body.classList.add(`theme-${currentTheme()}`);
  document.body.append(ui.notifications.element);
}

/** Escape closes the menu, or else every window, or else lets go of the GM's tokens. */
function dismiss(event: KeyboardEvent): void {
  if (event.key !== "Escape" || closeContextMenu()) return;
  if (hasFocus()) return (event.target as HTMLElement).blur();
  const windows = [...instances.values()].filter((app) => app.hasFrame);
  for (const app of windows) void app.close({ closeKey: true });
  tokenLayer.hud.close();
  if (windows.length === 0 && game.user.isGM) tokenLayer.releaseAll();
}

/** `game.keyboard`, with the codes of the keys that are held. */
function watchKeyboard(): { downKeys: Set<string> } {
  const downKeys = new Set<string>();
  window.addEventListener("keydown", ({ code }) => downKeys.add(code));
  window.addEventListener("keyup", ({ code }) => downKeys.delete(code));
  window.addEventListener("blur", () => downKeys.clear());
  return { downKeys };
}

/** Runs after `setup` and before `ready`. */
export async function startUi(): Promise<void> {
  const tooltip = new TooltipManager();
  Object.assign(game, { tooltip, canvas, keyboard: watchKeyboard(), tours: new ToursCollection() });
  document.documentElement.lang = game.i18n.lang;
  document.title = `${game.system.title} · ${game.user.name}`;
  document.body.classList.add(`system-${game.system.id}`);
  tooltip.activateEventListeners();
  activateContentLinks();
  window.addEventListener("keydown", steerTour);
  window.addEventListener("keydown", dismiss);
  window.addEventListener("keydown", swallowMapKeys);
  window.addEventListener("keydown", runKeybindings);
  drawBanner();

  const apps: Record<string, Renderable> = {};
  for (const [name, App] of Object.entries(CONFIG.ui)) apps[name] = new App();
  Object.assign(ui, apps);
  for (const pack of game.packs) pack.apps.push(new Compendium({ collection: pack }));
  await apps.sidebar?.render({ force: true });
  await startCanvas();
  for (const name of [...sidebarTabs(), "hotbar"]) await apps[name]?.render({ force: true });
}
