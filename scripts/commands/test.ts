import { buildCommand, buildPage } from "../build.ts";
import { findOrInstallChromium } from "../chromium.ts";
import { runTool } from "../tools.ts";

runTool("biome", "ci", "--error-on-warnings");
for (const project of [".", "web", "scripts"]) runTool("tsc", "--project", project);
await buildPage();
await buildCommand();
process.env.CHROMIUM = findOrInstallChromium();
runTool(
  "vitest",
  "run",
  "--config",
  "test/vitest.config.ts",
  "--project",
  "!programs",
  ...process.argv.slice(3),
);
