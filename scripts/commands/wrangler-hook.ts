// Wrangler runs this before it bundles the Worker: see `[build]` in wrangler.toml.
import { appendFileSync } from "node:fs";
import { unstable_getVarsForDev } from "wrangler";
import { makeKey } from "../../worker/node/key-file.ts";
import { allOrNothing } from "../../worker/node/safe-writes.ts";
import { buildPage } from "../build.ts";

/** Only `wrangler dev` reads `.dev.vars`, and git ignores it. */
function giveDevAKey(): void {
  const { GAME_KEYS } = unstable_getVarsForDev("wrangler.toml", undefined, {}, undefined, true);
  if (GAME_KEYS && "value" in GAME_KEYS && GAME_KEYS.value) return;
  allOrNothing([".dev.vars"], () =>
    appendFileSync(".dev.vars", `\nGAME_KEYS=${makeKey()}\n`, { mode: 0o600 }),
  );
}

console.log("Building the page…");
await buildPage();
if (process.env.WRANGLER_COMMAND === "dev") giveDevAKey();
if (process.env.WRANGLER_COMMAND === "deploy") {
  console.log('This deploy sends no key. On a new site, no game starts until you run "npm run deploy" once.');
}
