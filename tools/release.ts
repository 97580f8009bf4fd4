import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { requireWholeSystem } from "./cli/install.ts";
import { Failure } from "./failure.ts";
import { listFiles, writeFile } from "./files.ts";
import { type Manifest, readManifest } from "./manifest.ts";

/** A fixed date in local time, as the zip format counts it, so that the same files give the same archive. */
const FILE_DATE = new Date(2000, 0, 1);

export interface Publication {
  /** The address of the GitHub repository that publishes the release. */
  repository?: string;
  tag?: string;
}

/** What GitHub Actions says of the run. Elsewhere nothing is known, and nothing is guessed. */
export function publicationFrom(env: NodeJS.ProcessEnv): Publication {
  const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: name, GITHUB_REF_TYPE: refType, GITHUB_REF_NAME: ref } = env;
  return { repository: server && name ? `${server}/${name}` : undefined, tag: refType === "tag" ? ref : undefined };
}

/**
 * `download` is pinned to this version, so that an old manifest always brings its own zip.
 * `manifest` is where an installed copy looks for updates, so it alone follows the latest release.
 */
function addresses({ id, version }: Manifest, { repository, tag = `v${version}` }: Publication) {
  if (tag.replace(/^v/, "") !== version) throw new Failure(`The tag is ${tag}, but the version is ${version}.`);
  if (repository === undefined) return {};
  const url = repository.replace(/(\.git)?\/*$/, "");
  if (!/^https:\/\/[\w.:-]+\/[\w.-]+\/[\w.-]+$/.test(url)) {
    throw new Failure(`"${repository}" is not the address of a repository: https://HOST/OWNER/NAME.`);
  }
  return {
    url,
    bugs: `${url}/issues`,
    changelog: `${url}/releases`,
    manifest: `${url}/releases/latest/download/system.json`,
    download: `${url}/releases/download/${tag}/${id}.zip`,
  };
}

/** Writes the zip of the built system in `dist`, and the manifest that it holds, into `folder`. */
export function writeRelease(dist: string, folder: string, publication: Publication): void {
  requireWholeSystem(dist);
  const built = readManifest(dist);
  const manifest = Buffer.from(`${JSON.stringify({ ...built, ...addresses(built, publication) }, null, 2)}\n`);
  const files = Object.fromEntries(listFiles(dist).map((file) => [file, readFileSync(join(dist, file))]));

  rmSync(folder, { recursive: true, force: true });
  writeFile(
    join(folder, `${built.id}.zip`),
    zipSync({ ...files, "system.json": manifest }, { level: 9, mtime: FILE_DATE }),
  );
  writeFile(join(folder, "system.json"), manifest);
}
