import { fileURLToPath } from "node:url";
import { startPreview } from "../../../preview/server/index.ts";

const serve = (folder: string) => startPreview({ systemDir: fileURLToPath(new URL(folder, import.meta.url)), port: 0 });

/** One preview for the built system and one for the preview's own fixture system. Workers inherit their addresses. */
export default async function globalSetup() {
  if (process.env.FOUNDRY_URL) return undefined;
  const [escala, fixture] = await Promise.all([serve("../../../dist"), serve("../preview/ui-system")]);
  process.env.PREVIEW_URLS = JSON.stringify({ escala: escala.url, fixture: fixture.url });
  return () => Promise.all([escala.close(), fixture.close()]);
}
