import { t } from "../../foundry/i18n.ts";
import { onDemand } from "../../foundry/on-demand.ts";
import { mayAmbush, openAmbush } from "../ambush.ts";
import { showRangeBoard } from "../board/board.ts";
import { expectForecast, showForecast } from "../forecast/index.ts";

const addEveryone = async () => (await onDemand(import("./everyone.ts"))).addEveryone();

const BUTTONS = [
  { name: "everyone", icon: "users", label: "Everyone.add", act: addEveryone, gmOnly: true },
  { name: "board", icon: "people-arrows", label: "Board.title", act: showRangeBoard },
  {
    name: "forecast",
    icon: "scale-balanced",
    label: "Forecast.button",
    act: showForecast,
    warm: expectForecast,
    gmOnly: true,
  },
  { name: "ambush", icon: "eye-slash", label: "Ambush.title", act: openAmbush, gmOnly: true },
];

function appendButtons(tracker: HTMLElement): void {
  const row = Object.assign(tracker.ownerDocument.createElement("div"), { className: "escala-tracker-buttons" });
  for (const { name, icon, label, act, warm } of BUTTONS.filter(({ gmOnly }) => !gmOnly || game.user.isGM)) {
    const button = row.appendChild(tracker.ownerDocument.createElement("button"));
    Object.assign(button, { type: "button", className: `escala-${name}-button`, onclick: () => act() });
    if (warm) for (const type of ["pointerenter", "focus"]) button.addEventListener(type, () => void warm());
    button.innerHTML = `<i class="fa-solid fa-${icon}" aria-hidden="true"></i>`;
    button.appendChild(tracker.ownerDocument.createElement("span")).textContent = t(label);
  }
  tracker.querySelector('[data-application-part="header"]')?.append(row);
}

/** Puts the ways to our windows in the tracker's header, whenever that has been drawn anew. */
export function addTrackerButtons(tracker: HTMLElement): void {
  if (!tracker.querySelector(".escala-tracker-buttons")) appendButtons(tracker);
  tracker.querySelector(".escala-ambush-button")?.toggleAttribute("hidden", !mayAmbush());
  tracker.querySelector(".escala-everyone-button")?.toggleAttribute("hidden", Boolean(ui.combat?.viewed?.turns.length));
}
