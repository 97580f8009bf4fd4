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
  escala preview    try the system in a browser, without Foundry
    --port N        the port to listen on
    --save DIR      keep the world in this folder between runs
    --system DIR    preview another system's folder
  escala --version`;

function install(args: string[]): void {
  const { values } = parseArgs({ args, options: { data: { type: "string" } } });
  const target = installSystem(DIST, findUserData(values.data));
  console.log(`Installed Escala ${readManifest(target).version} in ${target}`);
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
