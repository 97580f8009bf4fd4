import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";
import { Failure } from "./failure.ts";

// Chrome comes first because Ubuntu's `chromium` may be no more than a note that asks for a snap.
const COMMANDS = ["google-chrome", "google-chrome-stable", "chromium", "chromium-browser", "microsoft-edge"];
const MAC_APPS = ["Google Chrome", "Chromium", "Microsoft Edge"];
const WINDOWS_PROGRAMS = [
  "Google/Chrome/Application/chrome.exe",
  "Chromium/Application/chrome.exe",
  "Microsoft/Edge/Application/msedge.exe",
];

function usualPlaces(env: NodeJS.ProcessEnv): string[] {
  const within = (folders: (string | undefined)[], names: string[]) =>
    names.flatMap((name) => folders.flatMap((folder) => (folder ? [join(folder, name)] : [])));
  return [
    ...within(env.PATH?.split(delimiter) ?? [], COMMANDS),
    ...MAC_APPS.map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`),
    ...within([env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA], WINDOWS_PROGRAMS),
  ];
}

/** The path of the browser for tests: `ESCALA_BROWSER`, an installed Chrome, Chromium or Edge, or Playwright's own. */
export function findBrowser(env = process.env): string | undefined {
  const chosen = env.ESCALA_BROWSER;
  if (chosen && !existsSync(chosen)) throw new Failure(`ESCALA_BROWSER is ${chosen}, which does not exist.`);
  return chosen || [...usualPlaces(env), chromium.executablePath()].find((path) => existsSync(path));
}
