import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { startPreview } from "../../preview/server/index.ts";
import { Failure, errorCode } from "../failure.ts";
import { DIST, PREVIEW_CLIENT } from "../paths.ts";

/** Next to Foundry's own 30000, so that both can run. */
const USUAL_PORT = 30001;
const ANY_PORT = 0;

interface Options {
  system?: string;
  port?: number;
  /** The folder in which the world outlives the server. */
  save?: string;
}

export async function servePreview({ system = DIST, port, save }: Options): Promise<void> {
  const systemDir = resolve(system);
  if (!existsSync(join(systemDir, "system.json"))) throw new Failure(`There is no system.json in ${systemDir}.`);

  const listen = (on: number) => startPreview({ systemDir, port: on, clientDir: PREVIEW_CLIENT, stateDir: save });
  const { url } = await listen(port ?? USUAL_PORT).catch((error: unknown) => {
    if (errorCode(error) !== "EADDRINUSE") throw error;
    if (port === undefined) return listen(ANY_PORT);
    throw new Failure(`Port ${port} is in use. Choose another with --port.`);
  });

  console.log(`The preview is running at ${url}`);
  console.log(`Open ${new URL("?user=player", url).href} in another tab to join as a player.`);
  console.log(`Ctrl+C stops it. ${save ? `The world is kept in ${save}.` : "To keep the world, use --save DIR."}`);
}
