import { buildPage } from "../build.ts";
import { PRODUCTION_KEY_FILE } from "../cloudflare-account.ts";
import { deploy } from "../deployment.ts";
import { isDryRun, stop } from "../tools.ts";
import { wrangler } from "../wrangler.ts";

// Someone who adds --dry-run must not find that the site was published.
if (process.argv.length > 3 || isDryRun)
  stop("npm run deploy takes no option. For wrangler's own, use npx wrangler.");

await buildPage();
const outcome = deploy(wrangler, PRODUCTION_KEY_FILE);
if (!outcome.ok) stop(outcome.error);
console.log(outcome.value);
