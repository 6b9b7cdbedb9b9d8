// The entry of every npm command. It is plain JavaScript because it runs before anything is installed:
// it installs what the lockfile lists, then hands over to the TypeScript file in `commands/`.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { waitForTurn } from "./one-build-at-a-time.js";

/** @returns {void} */
function checkNodeVersion() {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  // The same range as `engines` in package.json, which npm does not enforce.
  if ((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22) return;
  console.error(
    `Mystère needs Node 22.12 or later, or Node 20 from 20.19. This is ${process.versions.node}.`,
  );
  process.exit(1);
}

/**
 * npm passes a signal on to the shell that it started, and Debian's shell dies without passing it on to us.
 * The only sign of it is that this process gets another parent.
 * @returns {void}
 */
function endWithNpm() {
  const shell = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === shell) return;
    clearInterval(watch);
    process.kill(process.pid, "SIGTERM");
  }, 200).unref();
}

/**
 * @param {string} lockfile
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(lockfile) {
  return existsSync(lockfile) ? JSON.parse(readFileSync(lockfile, "utf8")).packages : {};
}

/** @returns {void} */
function installIfNeeded() {
  // npm keeps its own record of what it has installed.
  const installed = packagesIn("node_modules/.package-lock.json");
  const isComplete = Object.entries(packagesIn("package-lock.json")).every(
    ([path, { version, optional }]) => path === "" || optional || installed[path]?.version === version,
  );
  if (isComplete) return;
  console.log("Installing the project's tools…");
  // The last flags undo those inherited from `npm install --global` or `npm pack --dry-run`.
  const command = "npm ci --include=dev --ignore-scripts --no-audit --no-fund --global=false --dry-run=false";
  // On Windows, npm is a .cmd file, which only a shell can start.
  const { status } = spawnSync(command, { shell: true, stdio: "inherit" });
  if (status !== 0) process.exit(status ?? 1);
}

// Our commands prepare what wrangler needs before they start it, so its hook has nothing left to do.
if (process.argv[2] === "wrangler-hook" && process.env.MYSTERE_COMMAND) process.exit(0);
process.env.MYSTERE_COMMAND = process.argv[2];

checkNodeVersion();
if (process.env.npm_lifecycle_event) endWithNpm();
process.chdir(fileURLToPath(new URL("..", import.meta.url)));
if (process.env.WRANGLER_COMMAND === "dev") await waitForTurn();
installIfNeeded();

// Without these, wrangler reports to Cloudflare even when it only runs locally.
process.env.WRANGLER_SEND_METRICS = "false";
process.env.WRANGLER_SEND_ERROR_REPORTS = "false";
process.env.CLOUDFLARE_CF_FETCH_ENABLED = "false";
process.env.WRANGLER_HIDE_BANNER = "true";

const { register } = await import("tsx/esm/api");
register();
await import(`./commands/${process.argv[2]}.ts`);
