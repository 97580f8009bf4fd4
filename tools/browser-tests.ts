import { existsSync } from "node:fs";
import { Failure, errorMessage } from "./failure.ts";
import { readText } from "./files.ts";
import { findBrowser } from "./find-browser.ts";
import { runProgram, runTool, startTool } from "./programs.ts";

function isRootOnDebian(): boolean {
  return process.getuid?.() === 0 && existsSync("/etc/os-release") && /^ID=debian$/m.test(readText("/etc/os-release"));
}

function installBrowser(): void {
  console.log("No Chrome, Chromium or Edge was found. Installing Chromium…");
  if (!isRootOnDebian()) {
    runTool("playwright", ["install", "chromium", ...(process.getuid?.() === 0 ? ["--with-deps"] : [])]);
    return;
  }
  process.env.DEBIAN_FRONTEND = "noninteractive";
  runProgram("apt-get", ["update", "-qq"]);
  runProgram("apt-get", ["install", "-y", "-qq", "--no-install-recommends", "chromium", "fonts-liberation"]);
}

function requireBrowser(): string {
  const advice = "The browser tests need Chrome, Chromium or Edge. Install one, or set ESCALA_BROWSER to its path.";
  if (!findBrowser()) {
    try {
      installBrowser();
    } catch (error) {
      throw new Failure(`${errorMessage(error)}\n${advice}`);
    }
  }
  const browser = findBrowser();
  if (!browser) throw new Failure(advice);
  return browser;
}

export function runBrowserTests(args: string[]): void {
  process.env.ESCALA_BROWSER = requireBrowser();
  runTool("playwright", ["test", ...args]);
}

export function startBrowserTests(args: string[]) {
  process.env.ESCALA_BROWSER = requireBrowser();
  return startTool("playwright", ["test", ...args]);
}
