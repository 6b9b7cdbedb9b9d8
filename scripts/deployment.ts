import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isRecord, parseJson } from "../worker/core/json.ts";
import type { Result } from "../worker/core/result.ts";
import { readOrMakeKey } from "../worker/node/key-file.ts";
import { findKeyFault } from "../worker/tokens/key-list.ts";

export interface Wrangler {
  /** Runs it for its output. */
  ask(...args: string[]): { status: number | null; stdout: string; stderr: string };
  /** Runs it in the terminal, where it may ask questions, and tells whether it succeeded. */
  run(...args: string[]): boolean;
}

type Outcome = Result<string, string>;

/** Only two answers are trusted: a well-formed list of secrets, and a Worker that does not exist yet. */
function askWhetherKeyExists(wrangler: Wrangler): Result<boolean, string> {
  const { status, stdout, stderr } = wrangler.ask("secret", "list", "--format", "json");
  if (status !== 0 && /Worker "[^"]+" not found\./.test(stderr)) return { ok: true, value: false };
  const secrets = status === 0 ? parseJson(stdout) : undefined;
  if (Array.isArray(secrets) && secrets.every((secret) => isRecord(secret) && "name" in secret)) {
    return { ok: true, value: secrets.some((secret) => secret.name === "GAME_KEYS") };
  }
  return { ok: false, error: `${stderr}${stdout}`.trim() };
}

function publish(wrangler: Wrangler, news: string, ...args: string[]): Outcome {
  if (wrangler.run("deploy", ...args)) return { ok: true, value: `Published. ${news}` };
  return { ok: false, error: `The deploy failed: see above. ${news}` };
}

/** A key left by an earlier deploy is used again, since links may already hang on it. */
function publishWithKey(wrangler: Wrangler, keyFile: string): Outcome {
  const news = existsSync(keyFile) ? "The key comes from" : "A new key is saved in";
  const keys = readOrMakeKey(keyFile);
  if (findKeyFault(keys))
    return { ok: false, error: `${keyFile} holds no usable key. Nothing was published.` };
  const folder = mkdtempSync(join(tmpdir(), "mystere-"));
  try {
    const secretsFile = join(folder, "secrets.json");
    writeFileSync(secretsFile, JSON.stringify({ GAME_KEYS: keys }), { mode: 0o600 });
    const request = "Back it up now: Cloudflare cannot show it again, and every link depends on it.";
    return publish(wrangler, `${news} ${keyFile}. ${request}`, "--secrets-file", secretsFile);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Publishes the Worker, and sends a key only when Cloudflare is known to have none. */
export function deploy(wrangler: Wrangler, keyFile: string): Outcome {
  if (wrangler.ask("whoami", "--json").status !== 0 && !wrangler.run("login")) {
    return { ok: false, error: "Could not log in to Cloudflare. Nothing was published." };
  }
  const keyExists = askWhetherKeyExists(wrangler);
  if (!keyExists.ok) {
    const error = `${keyExists.error}\nCould not tell whether GAME_KEYS exists. Nothing was published.`;
    return { ok: false, error };
  }
  return keyExists.value ? publish(wrangler, "GAME_KEYS is unchanged.") : publishWithKey(wrangler, keyFile);
}
