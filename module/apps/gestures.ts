/**
 * Every request counts, so it is the gesture that is guarded: a double click, or a key held down, is one use of a
 * control. The second click is dropped even when another control has slid under the pointer.
 */
type Dialog = foundry.applications.api.ApplicationV2.Any;

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      /** v14 can move a sheet into a browser window of its own. */
      openDetachedWindow: (id: string, page: Window) => void;
    }
  }
}

const OURS = '[class^="escala"], [class*=" escala"]';
/** Foundry's own buttons that post our cards. */
const INITIATIVE = ["rollInitiative", "rollAll", "rollNPC"].map((action) => `[data-action="${action}"]`).join();
/** How long after a click a dialog that opens is taken to be its answer. */
const ANSWER_MS = 1000;

const dialogs = new WeakMap<Element, Dialog>();
let used: { control: Element; at: number } | null = null;

function holdsOurMacro(slot: HTMLElement): boolean {
  const macro = game.macros.get(game.user.hotbar[Number(slot.dataset.slot)] ?? "");
  return Boolean(macro?.command.includes("game.system.api."));
}

function controlOf({ target }: Event): Element | null {
  const element = target as Element;
  const slot = element.closest?.<HTMLElement>("#hotbar [data-slot]");
  if (slot) return holdsOurMacro(slot) ? slot : null;
  const control = element.closest?.('button, [role="button"], [data-action]');
  // An editor's toolbar is made for clicking again and again, and so is a button that counts.
  if (!control || control.closest("prose-mirror, [data-repeats]")) return null;
  return control.closest(OURS) || control.matches(INITIATIVE) ? control : null;
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onClick(event: MouseEvent): void {
  const control = controlOf(event);
  if (!control) return;
  const open = dialogs.get(control);
  if (open?.rendered) open.bringToFront();
  if (event.detail > 1 || open?.rendered) return drop(event);
  // One dialog may lead to another, which still answers the control that opened the first.
  used = { control: (control.closest(".escala-prompt") && used?.control) || control, at: Date.now() };
}

function onKeyDown(event: KeyboardEvent): void {
  if (event.repeat && (event.key === "Enter" || event.key === " ") && controlOf(event)) drop(event);
}

/** While this dialog is open, the control that has just opened it brings it to the front, and opens no second. */
export function tieToControl(dialog: Dialog): void {
  if (used && Date.now() - used.at < ANSWER_MS && !dialogs.get(used.control)?.rendered)
    dialogs.set(used.control, dialog);
}

function guard(page: Pick<Window, "addEventListener">): void {
  page.addEventListener("click", onClick, { capture: true });
  page.addEventListener("keydown", onKeyDown, { capture: true });
}

export function guardGestures(): void {
  guard(globalThis);
  Hooks.on("openDetachedWindow", (_id, page) => guard(page));
}
