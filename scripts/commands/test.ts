import { buildCommand, buildPage } from "../build.ts";
import { findOrInstallChromium } from "../chromium.ts";
import { runTests, runTool } from "../tools.ts";

runTool("biome", "ci", "--error-on-warnings");
for (const project of [".", "web", "scripts"]) runTool("tsc", "--project", project);
await buildPage();
await buildCommand();
process.env.CHROMIUM = findOrInstallChromium();
runTests("--project=unit", "--project=worker", "--project=node");
runTests("--project=browser", "--tags-filter=journey");
