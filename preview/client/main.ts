import type { Manifest } from "../shared/protocol.ts";
import { boot } from "./boot.ts";
import { hideSecureContext } from "./globals.ts";
import { configureUi, startUi, uiNamespaces } from "./ui/index.ts";

const query = new URLSearchParams(location.search);
const lang = query.get("lang") ?? "en";

function address(manifest: Manifest, path: string): string {
  return new URL(`systems/${manifest.id}/${path}`, location.href).href;
}

function loaded(element: HTMLStyleElement | HTMLScriptElement, path: string): Promise<unknown> {
  return new Promise((resolve, reject) => {
    element.addEventListener("load", resolve);
    element.addEventListener("error", () => reject(new Error(`The system's file ${path} did not load.`)));
    document.head.append(element);
  });
}

async function loadSystem(manifest: Manifest): Promise<void> {
  configureUi();
  const styles = (manifest.styles ?? []).map((entry) => {
    const { src, layer = "system" } = typeof entry === "string" ? { src: entry } : entry;
    const textContent = `@import url("${address(manifest, src)}")${layer ? ` layer(${layer})` : ""};`;
    return loaded(Object.assign(document.createElement("style"), { textContent }), src);
  });
  for (const path of manifest.scripts ?? []) {
    await loaded(Object.assign(document.createElement("script"), { src: address(manifest, path) }), path);
  }
  for (const path of manifest.esmodules ?? []) await import(/* @vite-ignore */ address(manifest, path));
  // The game starts with its typeface at hand, so that no window is measured in another.
  await Promise.all([...styles, document.fonts.load("1em Signika"), document.fonts.load("bold 1em Signika")]);
}

/** English stands in only for a system that lacks the language altogether. */
function loadTranslations(manifest: Manifest): Promise<object[]> {
  const inLanguage = (wanted: string) => manifest.languages?.filter((language) => language.lang === wanted) ?? [];
  const files = inLanguage(lang).length ? inLanguage(lang) : inLanguage("en");
  return Promise.all(files.map(async ({ path }) => (await fetch(address(manifest, path))).json() as Promise<object>));
}

function showFailure(error: unknown): void {
  const textContent = `The preview could not start. ${error instanceof Error ? error.message : ""}`;
  const notice = Object.assign(document.createElement("p"), { textContent, role: "alert" });
  notice.style.cssText =
    "position:fixed;inset:0 0 auto;z-index:9999;margin:0;padding:1em;background:#8b1a1a;color:#fff";
  document.body.append(notice);
  reportError(error);
}

document.documentElement.lang = lang;
hideSecureContext();
boot({
  socket: new WebSocket(`ws://${location.host}/socket${location.search}`),
  generation: query.get("generation") === "14" ? 14 : 13,
  lang,
  storage: localStorage,
  scope: globalThis,
  uiNamespaces,
  loadSystem,
  loadTranslations,
  startUi,
  onReset: () => location.reload(),
}).catch(showFailure);
