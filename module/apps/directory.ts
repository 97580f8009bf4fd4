import { formatClock } from "../foundry/calendar.ts";
import { t } from "../foundry/i18n.ts";
import { onDemand } from "../foundry/on-demand.ts";
import { promptPassTime, requestCheck, showParty } from "./dialogs/open.ts";

async function promptPartySleep(): Promise<void> {
  const dialog = await onDemand(import("./dialogs/sleep.ts"));
  return dialog.promptPartySleep();
}

/** The GM's calls to the whole party. */
export const PARTY_CALLS = [
  { name: "partyCheck", icon: "users", label: "Party.ask", act: () => requestCheck() },
  { name: "partySleep", icon: "bed", label: "Sleep.party", act: promptPartySleep },
  { name: "passTime", icon: "hourglass-half", label: "Time.pass", act: () => promptPassTime() },
];

const PARTY = { name: "party", icon: "people-group", label: "PartyWindow.title", act: showParty };

const clocks = new Set<HTMLElement>();

export function showClocks(): void {
  for (const clock of clocks) {
    if (clock.isConnected) clock.textContent = formatClock();
    else clocks.delete(clock);
  }
}

/** Puts the party's window above the actor directory and, for the GM, the calls to it and the world's clock. */
export function addPartyButtons(directory: HTMLElement): void {
  const actions = directory.querySelector(".header-actions");
  if (!actions || actions.querySelector(".escala-party-button")) return;
  for (const { name, icon, label, act } of [PARTY, ...(game.user.isGM ? PARTY_CALLS : [])]) {
    const button = actions.appendChild(directory.ownerDocument.createElement("button"));
    Object.assign(button, { type: "button", className: "escala-party-button", onclick: act });
    button.dataset.escala = name;
    button.innerHTML = `<i class="fa-solid fa-${icon}" aria-hidden="true"></i>`;
    button.append(t(label));
    if (name !== "passTime") continue;
    const clock = button.appendChild(directory.ownerDocument.createElement("span"));
    clocks.add(Object.assign(clock, { className: "escala-clock", textContent: formatClock() }));
  }
}
