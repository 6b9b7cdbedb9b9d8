import { buildPage } from "../build.ts";
import { runTool } from "../tools.ts";

await buildPage();
runTool("tsx", "test/bench/run.ts", ...process.argv.slice(3));
