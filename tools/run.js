// Entry of the npm scripts: `node tools/run.js <task> [arguments]` runs tools/tasks/<task>.ts.
// Plain JavaScript, because on a fresh clone it runs before anything is installed.
import { spawnSync } from "node:child_process";
import { existsSync, lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const modules = join(root, "node_modules");
const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));
const { dependencies, devDependencies, engines } = readJson(join(root, "package.json"));

function stop(message) {
  console.error(message);
  process.exit(1);
}

function requireNode() {
  const needed = engines.node.replace(">=", "");
  if (process.versions.node.localeCompare(needed, "en", { numeric: true }) < 0) {
    stop(`Escala needs Node ${needed} or newer; this is Node ${process.versions.node}.`);
  }
}

function isInstalled([name, version]) {
  const manifest = join(modules, name, "package.json");
  return existsSync(manifest) && readJson(manifest).version === version;
}

function installWhatIsMissing() {
  // A linked node_modules belongs to another checkout, and `npm ci` would empty it.
  if (lstatSync(modules, { throwIfNoEntry: false })?.isSymbolicLink()) return;
  if (Object.entries({ ...dependencies, ...devDependencies }).every(isInstalled)) return;

  console.log("Installing dependencies…");
  // No dependency needs its install script, and our own `prepare` would build a second time.
  // `--no-global` overrides the settings inherited from an `npm install --global` of a git address.
  const command = "npm ci --no-global --prefix=. --include=dev --ignore-scripts --no-audit --no-fund";
  const { status } = spawnSync(command, { cwd: root, stdio: "inherit", shell: true });
  if (status !== 0) stop("The dependencies could not be installed; npm's message is above.");
}

requireNode();
installWhatIsMissing();

const { register } = await import("tsx/esm/api");
const stopCompiling = register();
const { reportFailure } = await import("./failure.ts");
const [task, ...args] = process.argv.slice(2);
await import(`./tasks/${task}.ts`).then(({ default: run }) => run(args, stopCompiling)).catch(reportFailure);
