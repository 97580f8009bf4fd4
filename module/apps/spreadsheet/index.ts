/** The ways into tables. All that they lead to loads on demand. */
import { t } from "../../foundry/i18n.ts";
import { onDemand } from "../../foundry/on-demand.ts";
import type { Kind } from "../../spreadsheet/kinds.ts";
import type { TableOptions } from "./import.ts";

export function importerOf(kind: Kind) {
  return async (text: string, options?: TableOptions) =>
    (await onDemand(import("./import.ts"))).importTable(kind, text, options);
}

/** Puts the GM's button after a directory's own. */
export function addTableButton(directory: HTMLElement, kind: Kind): void {
  const actions = directory.querySelector(".header-actions");
  if (!game.user.isGM || !actions || actions.querySelector(".escala-table-button")) return;
  const button = directory.ownerDocument.createElement("button");
  const onclick = async () => (await onDemand(import("./window.ts"))).openTable(kind);
  Object.assign(button, { type: "button", className: "escala-table-button", onclick });
  button.innerHTML = '<i class="fa-solid fa-table" aria-hidden="true"></i>';
  button.append(t("Table.open"));
  actions.insertBefore(button, actions.querySelector(".escala-party-button"));
}
