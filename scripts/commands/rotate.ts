import { readRotationRequest } from "../../worker/node/rotation/request.ts";
import { rotateKeys } from "../../worker/node/rotation/rotate-keys.ts";
import { askWhetherKeyExists, PRODUCTION_KEY_FILE } from "../cloudflare-account.ts";
import { isDryRun, stop } from "../tools.ts";
import { sendKeys, wrangler } from "../wrangler.ts";

const USAGE = `To put a new key in front:  npm run rotate https://YOUR-SITE
To drop a leaked key:       npm run rotate https://YOUR-SITE drop RANK
To undo the last change:    npm run rotate https://YOUR-SITE undo`;

// npm keeps --drop=2 or --undo for itself, which would leave a plain rotation.
for (const word of ["drop", "undo"]) {
  if (process.env[`npm_config_${word}`]) stop(`Write "${word}" with no dashes.\n${USAGE}`);
}
const request = readRotationRequest(process.argv.slice(3));
if (!request.ok) stop(`${request.error}\n${USAGE}`);
// Cloudflare cannot show the list that is about to be replaced, so the site is the only check on the file.
if (!request.value.site) stop(`The site's address is needed, to check the key file against it.\n${USAGE}`);
if (isDryRun) stop("npm run rotate has no dry run. Nothing was changed.");
if (wrangler.isInCi)
  stop("Keys are never rotated in CI, where the new list would be lost. Nothing was changed.");

// Asked first, because wrangler would make an empty Worker to hold a secret that it has no place for.
const keyExists = askWhetherKeyExists(wrangler);
if (!keyExists.ok) stop(`${keyExists.error} Nothing was changed.`);
if (!keyExists.value) {
  stop(
    "In this account, the Worker that wrangler.toml names has no GAME_KEYS to rotate. Nothing was changed.",
  );
}

const outcome = await rotateKeys(PRODUCTION_KEY_FILE, request.value, sendKeys);
if (!outcome.ok) stop(outcome.error);
console.log(outcome.value);
