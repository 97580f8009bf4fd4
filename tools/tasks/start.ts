import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { build } from "../build/index.ts";
import { configuredFoundry } from "../cli/foundry-folders.ts";
import { parsePort } from "../cli/arguments.ts";
import { servePreview } from "../cli/preview.ts";
import { launchFoundry } from "../launch-foundry.ts";

const USAGE = `Usage: npm start -- [options]

Builds Escala. Launches Foundry if one is configured (\`npx fvtt configure\`, or the options), or else the preview.

  --preview        serve the preview even if Foundry is configured
  --port N         the port to listen on
  --system DIR     preview another system's folder
  --save DIR       keep the preview's world in this folder between runs
  --foundry DIR    Foundry's program folder
  --data DIR       Foundry's user data folder
  --world ID       the world that Foundry opens`;

/** npm moves to the root of the checkout, but a relative path means the folder in which it was typed. */
function typedPath(path: string | undefined): string | undefined {
  return path === undefined ? undefined : resolve(process.env.INIT_CWD ?? ".", path);
}

export default async function run(args: string[]): Promise<void> {
  const text = { type: "string" } as const;
  const flag = { type: "boolean" } as const;
  const { values } = parseArgs({
    args,
    options: {
      help: flag,
      preview: flag,
      port: text,
      system: text,
      save: text,
      foundry: text,
      data: text,
      world: text,
    },
  });
  if (values.help) return console.log(USAGE);

  const port = parsePort(values.port);
  const system = typedPath(values.system);
  const wantsPreview = values.preview || system !== undefined;
  const configured = wantsPreview ? {} : configuredFoundry();
  const installPath = typedPath(values.foundry) ?? configured.installPath;
  const dataPath = typedPath(values.data) ?? configured.dataPath;
  const wantsFoundry = [installPath, values.data, values.world].some((value) => value !== undefined);

  await build({ quick: true });
  if (wantsFoundry && !wantsPreview) launchFoundry({ installPath, dataPath, port, world: values.world });
  else await servePreview({ system, port, save: typedPath(values.save) });
}
