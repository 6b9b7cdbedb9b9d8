import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Result } from "../worker/core/result.ts";
import { readKeyFile, readOrMakeKey } from "../worker/node/key-file.ts";
import { historyWarning, readHistory } from "../worker/node/rotation/history.ts";
import { describeDiskError } from "../worker/node/safe-writes.ts";
import { complaintAbout, warningsAbout } from "../worker/tokens/key-list.ts";
import { askWhetherKeyExists } from "./cloudflare-account.ts";
import type { Wrangler } from "./wrangler.ts";

const STILL_TO_SEND = 'A change of keys is still waiting: run your last "npm run rotate" command again.';

type Outcome = Result<string, string>;

/** A deploy by hand goes to the Worker in `wrangler.toml`, which may not be the one that lacks a key. */
function noKeyInCi({ otherWorker }: Wrangler): string {
  const where = otherWorker ? `, with name = "${otherWorker}" in wrangler.toml` : "";
  return `The Worker has no GAME_KEYS, so no game can start. A key made in CI would be lost, so none was made.
Run "npm run deploy" once on your own computer${where}. That makes one and keeps a copy.`;
}

/** The codes with which Cloudflare refuses. */
const NO_SUBDOMAIN = 10063;
const EMAIL_NOT_VERIFIED = 10034;
const NO_SUCH_WORKER = 10007;

const STEPS_FOR_A_NEW_ACCOUNT: Record<number, string> = {
  [NO_SUBDOMAIN]: `Your account has no workers.dev subdomain yet. Opening this page once makes one. Then run "npm run deploy" again.
https://dash.cloudflare.com/?to=/:account/workers-and-pages`,
  [EMAIL_NOT_VERIFIED]: `Your email address is not verified yet. Follow the link in Cloudflare's email, which this page can send again. Then run "npm run deploy" again.
https://dash.cloudflare.com/profile`,
};

/** `wrangler deploy` offers a subdomain only after the upload, which is refused without one. This command asks first. */
function registerSubdomain(wrangler: Wrangler): boolean {
  console.log(`The error above is expected: a new account needs a workers.dev subdomain first.
Choose a name that can last, since it is in every link. Wrangler then shows one more error, and the deploy goes on.`);
  const { isDone, code } = wrangler.run("triggers", "deploy");
  return isDone || code === NO_SUCH_WORKER;
}

function publish(wrangler: Wrangler, news: string, ...args: string[]): Outcome {
  let ending = wrangler.run("deploy", ...args);
  if (ending.code === NO_SUBDOMAIN && !wrangler.isUnattended && registerSubdomain(wrangler)) {
    ending = wrangler.run("deploy", ...args);
  }
  if (ending.isDone) return { ok: true, value: `Published. ${news}` };
  const step = STEPS_FOR_A_NEW_ACCOUNT[ending.code ?? 0];
  if (step) return { ok: false, error: `Nothing was published. ${news}\n\n${step}` };
  return { ok: false, error: `The deploy failed or was called off: see above. ${news}` };
}

/** A key left by an earlier deploy is used again, since links may already hang on it. */
function publishWithKey(wrangler: Wrangler, keyFile: string): Outcome {
  const news = existsSync(keyFile) ? "The key comes from" : "A new key is saved in";
  const keys = readOrMakeKey(keyFile);
  const complaint = complaintAbout(keys, keyFile);
  if (complaint) return { ok: false, error: `${complaint} Nothing was published.` };
  const folder = mkdtempSync(join(tmpdir(), "mystere-"));
  try {
    const secretsFile = join(folder, "secrets.json");
    writeFileSync(secretsFile, JSON.stringify({ GAME_KEYS: keys }), { mode: 0o600 });
    const request = "Back it up now: every link depends on it, and Cloudflare never shows a key again.";
    return publish(wrangler, `${news} ${keyFile}. ${request}`, "--secrets-file", secretsFile);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function checkAndPublish(wrangler: Wrangler, keyFile: string): Outcome {
  const hasFile = existsSync(keyFile);
  const lostList = historyWarning(keyFile);
  if (lostList) console.warn(lostList);
  if (hasFile) for (const warning of warningsAbout(readKeyFile(keyFile), keyFile)) console.warn(warning);

  const keyExists = askWhetherKeyExists(wrangler);
  if (!keyExists.ok) return { ok: false, error: `${keyExists.error} Nothing was published.` };
  if (keyExists.value) {
    const isUnsent = hasFile && readHistory(keyFile).isUnsent;
    return publish(wrangler, `No key was sent.${isUnsent ? ` ${STILL_TO_SEND}` : ""}`);
  }
  return wrangler.isInCi && !hasFile
    ? publish(wrangler, noKeyInCi(wrangler))
    : publishWithKey(wrangler, keyFile);
}

/** Publishes the Worker, and sends a key only when Cloudflare is known to have none. */
export function deploy(wrangler: Wrangler, keyFile: string): Outcome {
  try {
    return checkAndPublish(wrangler, keyFile);
  } catch (error) {
    return { ok: false, error: describeDiskError(error, `${keyFile} or ${tmpdir()}`) };
  }
}
