#!/usr/bin/env node
import { parseArgs } from "node:util";
import { Failure, reportFailure } from "../failure.ts";
import { readManifest } from "../manifest.ts";
import { DIST } from "../paths.ts";
import { parsePort } from "./arguments.ts";
import { findUserData } from "./foundry-folders.ts";
import { installSystem } from "./install.ts";
import { servePreview } from "./preview.ts";

const USAGE = `Usage:
  escala install    install the system into Foundry
    --data DIR      Foundry's user data folder; without it, the usual places are tried
    --force         also replace a newer version, or a link
  escala preview    try the system in a browser, without Foundry
    --port N        the port to listen on
    --save DIR      keep the world in this folder between runs
    --system DIR    preview another system's folder
  escala --version`;

const MOST_LISTED = 10;

function install(args: string[]): void {
  const { values } = parseArgs({ args, options: { data: { type: "string" }, force: { type: "boolean" } } });
  // The install is synchronous and brief. With a listener, a signal waits for its end.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, () => {});
  const { folder, kept } = installSystem(DIST, findUserData(values.data), values);
  console.log(`Installed Escala ${readManifest(folder).version} in ${folder}`);
  if (kept.length > 0) {
    const more = kept.length > MOST_LISTED ? [`and ${kept.length - MOST_LISTED} more`] : [];
    console.log(["These files are no part of it, and were kept:", ...kept.slice(0, MOST_LISTED), ...more].join("\n  "));
    console.log("An update from inside Foundry would delete them, so keep your own files elsewhere in Data.");
  }
  console.log("Restart Foundry, then create a world with the Escala system.");
}

async function preview(args: string[]): Promise<void> {
  const text = { type: "string" } as const;
  const { values } = parseArgs({ args, options: { port: text, system: text, save: text } });
  await servePreview({ ...values, port: parsePort(values.port) });
}

async function main([command = "help", ...args]: string[]): Promise<void> {
  if (command === "help" || [command, ...args].some((arg) => arg === "--help" || arg === "-h")) console.log(USAGE);
  else if (command === "--version" || command === "-v") console.log(readManifest(DIST).version);
  else if (command === "install") install(args);
  else if (command === "preview") await preview(args);
  else throw new Failure(`There is no command "${command}".\n\n${USAGE}`);
}

await main(process.argv.slice(2)).catch(reportFailure);
