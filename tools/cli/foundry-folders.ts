import { existsSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { parse } from "yaml";
import { Failure, errorMessage } from "../failure.ts";
import { isRecord, readText } from "../files.ts";

export interface Machine {
  platform: NodeJS.Platform;
  home: string;
  env: NodeJS.ProcessEnv;
}

const thisMachine = (): Machine => ({ platform: process.platform, home: homedir(), env: process.env });
const isFolder = (path: string) => existsSync(path) && statSync(path).isDirectory();

/** One text setting of a YAML or JSON file that belongs to another program, and so may be missing or damaged. */
function readSetting(file: string, key: string): string | undefined {
  if (!existsSync(file)) return undefined;
  try {
    const settings: unknown = parse(readText(file));
    return isRecord(settings) && typeof settings[key] === "string" ? settings[key] || undefined : undefined;
  } catch (error) {
    console.warn(`${file} cannot be read, so its ${key} is ignored: ${errorMessage(error).split("\n")[0]}`);
    return undefined;
  }
}

/** What `fvtt configure` has stored. */
export function configuredFoundry({ platform, home, env } = thisMachine()): {
  installPath?: string;
  dataPath?: string;
} {
  const folders: Partial<Record<NodeJS.Platform, string>> = {
    win32: env.APPDATA || join(home, "AppData", "Roaming"),
    darwin: join(home, "Library", "Preferences"),
    linux: env.XDG_DATA_HOME || join(home, ".local", "share"),
  };
  const file = join(folders[platform] ?? home, ".fvttrc.yml");
  return { installPath: readSetting(file, "installPath"), dataPath: readSetting(file, "dataPath") };
}

function defaultFolders({ platform, home, env }: Machine): string[] {
  if (platform === "win32") return [join(env.LOCALAPPDATA || join(home, "AppData", "Local"), "FoundryVTT")];
  if (platform === "darwin") return [join(home, "Library", "Application Support", "FoundryVTT")];
  return [join(env.XDG_DATA_HOME || join(home, ".local", "share"), "FoundryVTT"), join(home, "FoundryVTT")];
}

/** The folder that holds Data/. People also give Data or Data/systems for it. */
function userDataAt(path: string): string | undefined {
  const folder = resolve(path);
  if (isFolder(join(folder, "Data"))) return folder;
  const data = basename(folder) === "systems" ? dirname(folder) : folder;
  return basename(data) === "Data" && isFolder(data) ? dirname(data) : undefined;
}

/** Foundry's user data folder: the given one, or else the one that this machine's Foundry uses. */
export function findUserData(given: string | undefined, machine = thisMachine()): string {
  if (given !== undefined) {
    const folder = given.trim() === "" ? undefined : userDataAt(given);
    if (folder) return folder;
    throw new Failure(
      `"${given}" is not a Foundry user data folder: it has no Data folder.\n` +
        "Foundry makes one on its first run, and shows it as User Data Path in its configuration.",
    );
  }

  const candidates = [
    machine.env.FOUNDRY_VTT_DATA_PATH,
    configuredFoundry(machine).dataPath,
    // When its data was moved, Foundry notes the new place in the default one.
    ...defaultFolders(machine).flatMap((folder) => [
      readSetting(join(folder, "Config", "options.json"), "dataPath"),
      folder,
    ]),
  ].flatMap((path) => (path ? [path] : []));
  const found = candidates.map(userDataAt).find((folder) => folder !== undefined);
  if (found) return found;
  throw new Failure(
    `Foundry's user data folder was not found. Name it with --data. Looked in:\n  ${candidates.join("\n  ")}`,
  );
}
