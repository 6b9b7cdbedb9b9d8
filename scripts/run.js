// The entry of every npm command. It is plain JavaScript because it runs before anything is installed:
// it installs what the lockfile lists, then hands over to the TypeScript file in `commands/`.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const STAMP = "node_modules/.installed-lockfile";

/** @returns {void} */
function checkNodeVersion() {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (major > 20 || (major === 20 && minor >= 19)) return;
  console.error(`Mystère needs Node 20.19 or later, and this is ${process.version}.`);
  process.exit(1);
}

/** @returns {void} */
function installIfNeeded() {
  const wanted = createHash("sha256").update(readFileSync("package-lock.json")).digest("hex");
  if (existsSync(STAMP) && readFileSync(STAMP, "utf8") === wanted) return;
  console.log("Installing the project's tools…");
  // On Windows, npm is a .cmd file, which only a shell can start.
  const { status } = spawnSync("npm ci --include=dev --ignore-scripts --no-audit --no-fund", {
    shell: true,
    stdio: "inherit",
  });
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(STAMP, wanted);
}

checkNodeVersion();
process.chdir(fileURLToPath(new URL("..", import.meta.url)));
installIfNeeded();

// Without these, wrangler reports to Cloudflare even when it only runs locally.
process.env.WRANGLER_SEND_METRICS = "false";
process.env.WRANGLER_SEND_ERROR_REPORTS = "false";
process.env.CLOUDFLARE_CF_FETCH_ENABLED = "false";
process.env.WRANGLER_HIDE_BANNER = "true";

const { register } = await import("tsx/esm/api");
register();
await import(`./commands/${process.argv[2]}.ts`);
