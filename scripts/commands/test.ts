import { buildPage } from "../build-page.ts";
import { findOrInstallChromium } from "../chromium.ts";
import { runTool } from "../tools.ts";

runTool("biome", "ci", "--error-on-warnings");
for (const project of [".", "web", "scripts"]) runTool("tsc", "--project", project);
await buildPage();
process.env.CHROMIUM = findOrInstallChromium();
runTool("vitest", "run", "--config", "test/vitest.config.ts", ...process.argv.slice(3));
