import { renderTemplate } from "../../../foundry/system.ts";
import type { Entry } from "../fields.ts";
import type { Panel } from "./panel.ts";

export async function drawPanels<Owner>(panels: Panel<Owner>[], owner: Owner, editable: boolean): Promise<string> {
  const drawn = panels.map(async (panel) => {
    const context = panel.context(owner);
    return context ? renderTemplate(`sheets/panels/${panel.name}`, { ...context, editable }) : "";
  });
  return (await Promise.all(drawn)).join("");
}

/** The panels' actions, as a sheet's options take them. */
export function panelActions<Owner>(panels: Panel<Owner>[]) {
  const actions = panels.flatMap((panel) => Object.entries(panel.actions ?? {}));
  return Object.fromEntries(
    actions.map(([name, act]) => [
      name,
      function (this: { document: Owner }, event: PointerEvent, target: HTMLElement) {
        void act(this.document, event, target);
      },
    ]),
  );
}

/** Undefined if the entry is no panel's. */
export function panelChange<Owner>(panels: Panel<Owner>[], owner: Owner, entry: Entry): Promise<unknown> | undefined {
  return panels.flatMap(({ changes }) => changes?.[entry.dataset.change ?? ""] ?? [])[0]?.(owner, entry);
}
