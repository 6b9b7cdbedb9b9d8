import { buildPage } from "../build.ts";
import { deploy, type Wrangler } from "../deployment.ts";
import { spawnTool, stop } from "../tools.ts";

const wrangler: Wrangler = {
  ask: (...args) => spawnTool("wrangler", args, { stdio: "pipe" }),
  run: (...args) => spawnTool("wrangler", args, { stdio: "inherit" }).status === 0,
};

// Someone who adds --dry-run must not find that the site was published.
if (process.argv.length > 3) stop("npm run deploy takes no option. For wrangler's own, use npx wrangler.");

await buildPage();
const outcome = deploy(wrangler, ".keys/production.key");
if (!outcome.ok) stop(outcome.error);
console.log(outcome.value);
