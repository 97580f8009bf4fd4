import { t } from "../../foundry/i18n.ts";
import { linkOf } from "./commands.ts";

function icon(name: string): HTMLElement {
  return Object.assign(document.createElement("i"), { className: `fa-solid fa-${name}`, ariaHidden: "true" });
}

/** Not a `<button>`: Foundry disables those on a sheet that the reader cannot edit. */
function control(data: DOMStringMap, ...contents: (Node | string)[]): HTMLElement {
  const element = Object.assign(document.createElement("a"), { role: "button", tabIndex: 0 });
  Object.assign(element.dataset, data);
  element.append(...contents);
  return element;
}

/** What cannot be read stays on the page as it was typed, and says why. */
export async function linkElement([typed, command = "", label = ""]: RegExpMatchArray): Promise<HTMLElement> {
  const link = await linkOf(command);
  const element = document.createElement("span");
  if (typeof link === "string") {
    element.className = "escala-unreadable";
    element.append(typed, " ", Object.assign(document.createElement("small"), { textContent: link }));
    return element;
  }
  element.className = "escala-link";
  const data = { command, label };
  element.append(control({ ...data, ...(label && { tooltipText: link.label }) }, icon(link.icon), label || link.label));
  if (link.ask && game.user.isGM) {
    const ask = element.appendChild(control({ ...data, tooltipText: t("Party.ask") }, icon("users")));
    Object.assign(ask, { className: "ask", ariaLabel: t("Party.ask") });
  }
  return element;
}

export async function follow(button: HTMLElement, fast: boolean): Promise<void> {
  const link = await linkOf(button.dataset.command ?? "", button.dataset.label);
  if (typeof link === "string") ui.notifications?.warn(foundry.utils.escapeHTML(link), { console: false });
  else await link[button.matches(".ask") ? "ask" : "follow"]?.(fast);
}
