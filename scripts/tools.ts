import { type SpawnSyncOptions, type SpawnSyncReturns, spawnSync } from "node:child_process";

/** Each tool's own script, run by this Node: the shortcuts in `node_modules/.bin` differ on Windows. */
const TOOLS = {
  biome: "node_modules/@biomejs/biome/bin/biome",
  playwright: "node_modules/playwright-core/cli.js",
  tsc: "node_modules/typescript/bin/tsc",
  tsx: "node_modules/tsx/dist/cli.mjs",
  vitest: "node_modules/vitest/vitest.mjs",
  // Not its launcher in `bin`, which ends with 0 when wrangler is killed.
  wrangler: "node_modules/wrangler/wrangler-dist/cli.js",
};
type Tool = keyof typeof TOOLS;

/** Unless a `--` comes first, npm takes `--dry-run` for itself, and still runs the command. */
export const isDryRun = process.env.npm_config_dry_run === "true";

export function stop(message: string): never {
  console.error(message);
  process.exit(1);
}

export function spawnTool(tool: Tool, args: string[], options: SpawnSyncOptions): SpawnSyncReturns<string> {
  return spawnSync(process.execPath, [TOOLS[tool], ...args], { ...options, encoding: "utf8" });
}

/** Shows the tool's output, and ends the command if it fails. */
export function runTool(tool: Tool, ...args: string[]): void {
  console.log(`\n> ${tool} ${args.join(" ")}`);
  if (spawnTool(tool, args, { stdio: "inherit" }).status !== 0) stop(`${tool} failed.`);
}

export function runTests(...args: string[]): void {
  runTool("vitest", "run", "--config", "test/vitest.config.ts", ...args);
}
