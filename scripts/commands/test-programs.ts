import { buildCommand, buildPage } from "../build.ts";
import { findOrInstallChromium } from "../chromium.ts";
import { findPrograms } from "../programs.ts";
import { runTests } from "../tools.ts";

findPrograms();
await buildPage();
await buildCommand();
process.env.CHROMIUM = findOrInstallChromium();
runTests("--project=browser", "--project=programs", "--tags-filter=!journey");
