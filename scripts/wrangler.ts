import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isCI } from "ci-info";
import { spawnTool } from "./tools.ts";

export interface Wrangler {
  /** Runs it for its output. */
  ask(...args: string[]): { status: number | null; stdout: string; stderr: string };
  /** Runs it in the terminal, where it may ask questions, and tells whether it did what was asked. */
  run(...args: string[]): boolean;
  /** A file saved here is about to be thrown away with the machine. */
  isInCi: boolean;
  /** Nobody can log in or answer a question. */
  isUnattended: boolean;
  /** The Worker that a deploy goes to, when it is not the one in `wrangler.toml`. */
  otherWorker: string | undefined;
}

// Workers Builds sets this. `wrangler deploy` obeys it, and `wrangler secret` does not.
const otherWorker = process.env.WRANGLER_CI_OVERRIDE_NAME;
const isInCi = isCI || otherWorker !== undefined;
const isUnattended = isCI || !process.stdin.isTTY || !process.stdout.isTTY;

function runInTerminal(args: string[], env = process.env): boolean {
  // Ctrl-C ends only wrangler, so that the caller still deletes its copy of the key, and says where the key is.
  process.once("SIGINT", () => {});
  return spawnTool("wrangler", args, { stdio: "inherit", env }).status === 0;
}

/** A deploy ends with 0 even when one of its questions is answered no. Only its record tells the two apart. */
function deployWithQuestions(args: string[]): boolean {
  const folder = mkdtempSync(join(tmpdir(), "mystere-"));
  const record = join(folder, "record.ndjson");
  try {
    const hasEndedWell = runInTerminal(args, { ...process.env, WRANGLER_OUTPUT_FILE_PATH: record });
    return hasEndedWell && readFileSync(record, "utf8").includes('"version_id":"');
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export const wrangler: Wrangler = {
  ask: (...args) => spawnTool("wrangler", args, { stdio: "pipe" }),
  // With nobody to answer, nothing is answered no, and the record is left to the CI service, which reads it.
  run: (...args) => (args[0] === "deploy" && !isUnattended ? deployWithQuestions(args) : runInTerminal(args)),
  isInCi,
  isUnattended,
  otherWorker,
};

/** Goes through a pipe: wrangler's prompt would join lines, and an argument would show in the list of processes. */
export function sendKeys(gameKeys: string): boolean {
  const args = ["secret", "put", "GAME_KEYS"];
  return spawnTool("wrangler", args, { input: gameKeys, stdio: ["pipe", "inherit", "inherit"] }).status === 0;
}
