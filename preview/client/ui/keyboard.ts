import { game } from "../game.ts";
import { closest } from "./dom.ts";

/** Foundry's documented test of whether keys go to the focused element, and not to its own shortcuts. */
export function hasFocus(): boolean {
  const focused = document.activeElement;
  if (!(focused instanceof HTMLElement)) return false;
  const claim = focused.dataset.keyboardFocus;
  if (claim !== undefined) return claim !== "false";
  return focused.isContentEditable || focused.matches("input, select, textarea, form button");
}

/** Foundry cycles tokens on Tab and pauses on Space. The preview only swallows them, and only where a system draws. */
export function swallowMapKeys(event: KeyboardEvent): void {
  const inSystem = closest(event, ".window-content, .message-content, .combatant");
  if (inSystem && ["Tab", " "].includes(event.key) && !hasFocus()) event.preventDefault();
}

export function runKeybindings(event: KeyboardEvent): void {
  if (game.ready && !hasFocus() && game.keybindings._press(event, game.user.isGM)) event.preventDefault();
}
