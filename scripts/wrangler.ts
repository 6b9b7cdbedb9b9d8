import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isCI } from "ci-info";
import type { Send } from "../worker/node/rotation/rotate-keys.ts";
import { spawnTool } from "./tools.ts";

export interface Ending {
  /** Wrangler did what was asked. */
  isDone: boolean;
  /** The code with which Cloudflare refused, if it did. */
  code?: number | undefined;
}

export interface Wrangler {
  /** Runs it for its output. */
  ask(...args: string[]): { status: number | null; stdout: string; stderr: string };
  /** Runs it in the terminal, where it may ask questions. */
  run(...args: string[]): Ending;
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

/** Runs it in the terminal, and also gives its record: lines of JSON that say what it did, or why not. */
function runWithRecord(args: string[]): { hasEndedWell: boolean; record: string } {
  // Ctrl-C ends only wrangler, so that the caller still deletes its copy of the key, and says where the key is.
  process.once("SIGINT", () => {});
  const folder = mkdtempSync(join(tmpdir(), "mystere-"));
  const file = join(folder, "record.ndjson");
  try {
    const env = { ...process.env, WRANGLER_OUTPUT_FILE_PATH: file };
    const { status } = spawnTool("wrangler", args, { stdio: "inherit", env });
    return { hasEndedWell: status === 0, record: existsSync(file) ? readFileSync(file, "utf8") : "" };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function runInTerminal(args: string[]): Ending {
  const { hasEndedWell, record } = runWithRecord(args);
  // A deploy ends with 0 even when one of its questions is answered no. Only its record tells the two apart.
  const isCalledOff = args[0] === "deploy" && !record.includes('"version_id":"');
  return { isDone: hasEndedWell && !isCalledOff, code: codeIn(record) };
}

/** With nobody to answer, nothing is answered no, and the record is left to the CI service, which reads it. */
function runUnattended(args: string[], input?: string): Ending & { errors: string } {
  process.once("SIGINT", () => {});
  const { status, stderr } = spawnTool("wrangler", args, { input, stdio: ["pipe", "inherit", "pipe"] });
  process.stderr.write(stderr);
  return { isDone: status === 0, code: codeIn(stderr), errors: stderr };
}

/** The record has `"code":10063`, and the printed error has `[code: 10063]`. */
function codeIn(text: string): number | undefined {
  const [, code] = /["[]code"?:\s*(\d+)/.exec(text) ?? [];
  return code ? Number(code) : undefined;
}

export const wrangler: Wrangler = {
  ask: (...args) => spawnTool("wrangler", args, { stdio: "pipe" }),
  run: (...args) => (isUnattended ? runUnattended(args) : runInTerminal(args)),
  isInCi,
  isUnattended,
  otherWorker,
};

const AFTER_A_ROLLBACK = `Cloudflare takes no new key after a rollback or a branch preview, until the next deploy.
Run "npm run deploy" from the code that you want online, then run this command again.`;

/** Goes through a pipe: wrangler's prompt would join lines, and an argument would show in the list of processes. */
export const sendKeys: Send = (gameKeys) => {
  const { isDone, errors } = runUnattended(["secret", "put", "GAME_KEYS"], gameKeys);
  if (isDone) return { ok: true, value: undefined };
  // Cloudflare's code for this is 10215, but wrangler replaces it with a sentence of its own.
  const isRolledBack = /latest version of your Worker isn't currently deployed/.test(errors);
  return { ok: false, error: isRolledBack ? AFTER_A_ROLLBACK : "Run the same command again." };
};
