import { game } from "../game.ts";
import { find, h, icon } from "./dom.ts";
import { t } from "./text.ts";
import { confirm } from "./windows/forms.ts";

const USERS = ["gm", "gm2", "player", "player2"] as const;

function addressWith(key: string, value: string): string {
  const query = new URLSearchParams(location.search);
  query.set(key, value);
  return `?${query}`;
}

function switcher(key: string, current: string, choices: Record<string, string>): HTMLElement {
  const link = ([value, label]: [string, string]) =>
    h("a", { href: addressWith(key, value), "aria-current": value === current && "true" }, label);
  return h("span", { class: "switcher" }, ...Object.entries(choices).map(link));
}

export function currentTheme(): string {
  const chosen = new URLSearchParams(location.search).get("theme");
  if (chosen === "light" || chosen === "dark") return chosen;
  return matchMedia("(prefers-color-scheme: light)").matches ? "light" : "dark";
}

async function resetWorld(): Promise<void> {
  if (await confirm(t("reset"), t("resetAsk"))) await game.resetWorld();
}

export function drawBanner(): void {
  const { user, i18n, release } = game;
  const reset = h("button", { type: "button", "data-action": "reset" }, icon("rotate-left"), t("reset"));
  reset.addEventListener("click", () => void resetWorld());
  const tabs = USERS.map((key) => h("a", { href: addressWith("user", key), target: "_blank" }, t(key)));
  find(document, "#preview-banner").replaceChildren(
    h("strong", {}, icon("flask"), t("banner")),
    h("span", { class: "user" }, icon("user"), user.name),
    h("span", { class: "users" }, t("openAs"), h("span", { class: "switcher" }, ...tabs)),
    switcher("lang", i18n.lang, { en: "EN", "pt-BR": "PT" }),
    switcher("generation", String(release.generation), { 13: "v13", 14: "v14" }),
    switcher("theme", currentTheme(), { light: t("light"), dark: t("dark") }),
    reset,
  );
}
