import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { afterAll, onTestFinished } from "vitest";
import { listFiles, readJson, readText, writeFile } from "../../tools/files.ts";
import { ROOT } from "../../tools/paths.ts";

const scratch = realpathSync(mkdtempSync(join(tmpdir(), "escala-test-")));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** A new temporary folder with these files. Anything but text is written as JSON, which is also YAML. */
export function folderWith(files: Record<string, unknown> = {}): string {
  const folder = mkdtempSync(join(scratch, "a ç-"));
  for (const [path, content] of Object.entries(files)) {
    writeFile(join(folder, path), typeof content === "string" ? content : JSON.stringify(content));
  }
  return folder;
}

export function snapshot(folder: string): Record<string, string> {
  return Object.fromEntries(listFiles(folder).map((file) => [file, readText(join(folder, file))]));
}

/** The sources alone, as on a fresh clone. */
export function copyOfCheckout(): string {
  const generated = /^(node_modules|dist|lib|release|test-results|reports|\.git|\.cache|\.stryker-tmp)$/;
  const folder = folderWith();
  const isSource = (path: string) => join(ROOT, basename(path)) !== path || !generated.test(basename(path));
  cpSync(ROOT, folder, { recursive: true, filter: isSource });
  return folder;
}

/** The documents and folders of a compiled pack, read from a copy because opening LevelDB writes to it. */
export async function readPack(path: string) {
  const [copy, documents] = [folderWith(), folderWith()];
  cpSync(path, copy, { recursive: true });
  await extractPack(copy, documents);
  return listFiles(documents).map((file) => readJson(join(documents, file)));
}

/** Runs a Node script that serves the preview until the test ends, and gives the address that it prints. */
export function serve(args: string[], cwd: string): Promise<string> {
  const server = spawn(process.execPath, args, { cwd });
  const closed = once(server, "close");
  onTestFinished(async () => {
    server.kill();
    await closed;
  });
  let output = "";
  return new Promise((resolve, reject) => {
    server.stderr.on("data", (chunk) => (output += chunk));
    server.stdout.on("data", (chunk) => {
      const address = /(http:\/\/127\.0\.0\.1:\d+)\S*\s/.exec((output += chunk))?.[1];
      if (address) resolve(address);
    });
    server.on("close", () => reject(new Error(output)));
  });
}
