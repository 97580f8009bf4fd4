import { inOneReading } from "../../../foundry/reading.ts";
import { renderTemplate } from "../../../foundry/system.ts";
import type { Entry } from "../fields.ts";
import type { Panel } from "./panel.ts";

export async function drawPanels<Owner>(panels: Panel<Owner>[], owner: Owner, editable: boolean): Promise<string> {
  const drawn = panels.map(async (panel) => {
    const context = await inOneReading(() => panel.context(owner));
    return context ? renderTemplate(`sheets/panels/${panel.name}`, { ...context, editable }) : "";
  });
  return (await Promise.all(drawn)).join("");
}

/** Foundry also passes on a click of the other buttons, which does nothing here. */
export function panelAction<Owner>(
  panels: Panel<Owner>[],
  owner: Owner,
  event: PointerEvent,
  target: HTMLElement,
): void {
  const [act] = panels.flatMap(({ actions }) => actions?.[target.dataset.action ?? ""] ?? []);
  if (event.button === 0) void act?.(owner, event, target);
}

/** Undefined if the entry is no panel's. */
export function panelChange<Owner>(panels: Panel<Owner>[], owner: Owner, entry: Entry): Promise<unknown> | undefined {
  return panels.flatMap(({ changes }) => changes?.[entry.dataset.change ?? ""] ?? [])[0]?.(owner, entry);
}
