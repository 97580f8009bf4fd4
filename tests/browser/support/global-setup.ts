import { cpSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { startPreview } from "../../../preview/server/index.ts";

const DIST = fileURLToPath(new URL("../../../dist", import.meta.url));
const FIXTURE = fileURLToPath(new URL("../preview/ui-system", import.meta.url));

async function buildFixture(): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), "fixture-system-"));
  const packs = join(FIXTURE, "packs");
  cpSync(FIXTURE, folder, { recursive: true, filter: (path) => path !== packs });
  for (const name of readdirSync(packs)) await compilePack(join(packs, name), join(folder, "packs", name));
  return folder;
}

/** One preview for the built system and one for the preview's own fixture system. Workers inherit their addresses. */
export default async function globalSetup() {
  if (process.env.FOUNDRY_URL) return undefined;
  const fixtureDir = await buildFixture();
  const escala = await startPreview({ systemDir: DIST, port: 0 });
  const fixture = await startPreview({ systemDir: fixtureDir, port: 0 });
  process.env.PREVIEW_URLS = JSON.stringify({ escala: escala.url, fixture: fixture.url });
  return async () => {
    await Promise.all([escala.close(), fixture.close()]);
    rmSync(fixtureDir, { recursive: true });
  };
}
