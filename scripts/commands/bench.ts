import { runTool } from "../tools.ts";

runTool("tsx", "test/bench/run.ts", ...process.argv.slice(3));
