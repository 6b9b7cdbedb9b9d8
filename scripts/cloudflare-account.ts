import { array, is, object, string } from "valibot";
import { parseJson } from "../worker/core/json.ts";
import type { Result } from "../worker/core/result.ts";
import type { Wrangler } from "./wrangler.ts";

export const PRODUCTION_KEY_FILE = ".keys/production.key";

const SecretList = array(object({ name: string() }));

const HOW_TO_LOG_IN = `Not logged in to Cloudflare, and there is no terminal to log in from.
Run "npx wrangler login" in a terminal, or set CLOUDFLARE_API_TOKEN to a token that may edit Workers.`;

const HOW_TO_NAME_THE_ACCOUNT = `This token may not look up its account, which is usual for an account's own token.
Set CLOUDFLARE_ACCOUNT_ID to the account's ID, which "npx wrangler whoami" shows, and run this again.`;

/** Gives the reason if it cannot. With no terminal, `wrangler login` would wait two minutes for a browser. */
function logIn(wrangler: Wrangler): string | undefined {
  const { status, stderr } = wrangler.ask("whoami", "--json");
  if (status === 0) return undefined;
  if (wrangler.isUnattended) return `${stderr}${HOW_TO_LOG_IN}`;
  return wrangler.run("login").isDone ? undefined : "Could not log in to Cloudflare.";
}

/** Logs in if need be. Only two answers are trusted: a well-formed list of secrets, and a Worker that does not exist yet. */
export function askWhetherKeyExists(wrangler: Wrangler): Result<boolean, string> {
  const error = logIn(wrangler);
  if (error) return { ok: false, error };
  const name = wrangler.otherWorker ? ["--name", wrangler.otherWorker] : [];
  const { status, stdout, stderr } = wrangler.ask("secret", "list", "--format", "json", ...name);
  if (status !== 0 && /Worker "[^"]+" not found\./.test(stderr)) return { ok: true, value: false };
  const secrets = status === 0 ? parseJson(stdout) : undefined;
  if (is(SecretList, secrets)) return { ok: true, value: secrets.some(({ name }) => name === "GAME_KEYS") };
  // Cloudflare's code for this depends on the token: 9106, 10000 or 10001.
  const lacksAccount = stderr.includes("(/memberships) failed");
  const cause = lacksAccount ? HOW_TO_NAME_THE_ACCOUNT : "Could not tell whether GAME_KEYS exists.";
  return { ok: false, error: `${`${stderr}${stdout}`.trim()}\n${cause}` };
}
