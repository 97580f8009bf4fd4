/**
 * Foundry replaces a message or the tracker's rows whole, and a button that is replaced between a press and its release
 * gets no click. So those redraws wait for the click.
 */

/** A release that is never heard, or a long drag, holds nothing up for longer. */
const LONGEST_MS = 1000;

let press: { target: Element; over: Promise<void> } | null = null;

function onPress({ target, button }: PointerEvent): void {
  if (button !== 0 || !(target instanceof Element)) return;
  const listening = new AbortController();
  const over = new Promise<void>((resolve) => {
    // The click follows the release in the same task.
    const onRelease = () => void setTimeout(resolve);
    for (const type of ["pointerup", "pointercancel"])
      addEventListener(type, onRelease, { capture: true, signal: listening.signal });
    setTimeout(resolve, LONGEST_MS);
  });
  press = { target, over: over.then(() => listening.abort()) };
}

/** Resolves once no click is under way inside what the selector names. */
export async function afterClickIn(selector: string): Promise<void> {
  if (press?.target.closest(selector)) await press.over;
}

export function watchPresses(): void {
  addEventListener("pointerdown", onPress, { capture: true });
}
