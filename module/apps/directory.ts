import { t } from "../foundry/i18n.ts";
import { onDemand } from "../foundry/on-demand.ts";
import { requestCheck } from "./dialogs/open.ts";

async function promptPartySleep(): Promise<void> {
  const dialog = await onDemand(import("./dialogs/sleep.ts"));
  return dialog.promptPartySleep();
}

const BUTTONS = [
  { name: "partyCheck", icon: "users", label: "Party.ask", act: requestCheck },
  { name: "partySleep", icon: "bed", label: "Sleep.party", act: promptPartySleep },
];

/** Puts the GM's calls to the whole party above the actor directory. */
export function addPartyButtons(directory: HTMLElement): void {
  const actions = directory.querySelector(".header-actions");
  if (!game.user.isGM || !actions || actions.querySelector(".escala-party-button")) return;
  for (const { name, icon, label, act } of BUTTONS) {
    const button = actions.appendChild(directory.ownerDocument.createElement("button"));
    Object.assign(button, { type: "button", className: "escala-party-button", onclick: () => act() });
    button.dataset.escala = name;
    button.innerHTML = `<i class="fa-solid fa-${icon}" aria-hidden="true"></i>`;
    button.append(t(label));
  }
}
