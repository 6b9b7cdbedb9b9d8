import { mkdirSync, writeFileSync } from "node:fs";
import { build } from "vite";
import { CHECKER_FILES } from "./checker-files.ts";
import { openApiDocument } from "./openapi/document.ts";

export const VITE_CONFIG = "web/vite.config.ts";

/** Everything that is served as a file, into `dist/web`. */
export async function buildPage(): Promise<void> {
  await build({ configFile: VITE_CONFIG, logLevel: "warn" });
  writeFileSync("dist/web/openapi.json", JSON.stringify(openApiDocument(), null, 2));
  mkdirSync("dist/web/depart", { recursive: true });
  for (const [name, join] of Object.entries(CHECKER_FILES)) writeFileSync(`dist/web/${name}`, join());
}

/** The `mystere` command, as one file with its libraries inside, so that installing it fetches nothing else. */
export async function buildCommand(): Promise<void> {
  await build({
    configFile: false,
    logLevel: "warn",
    ssr: { noExternal: true },
    build: {
      ssr: "worker/node/main.ts",
      outDir: "dist/node",
      target: "node20",
      license: { fileName: "licenses.md" },
    },
  });
}
