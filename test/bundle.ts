import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { spawnTool } from "../scripts/tools.ts";

/** Bundles an entry as a deploy would, publishes nothing, and gives the script. */
export function bundle(entry, folder) {
  const { status, stderr } = spawnTool("wrangler", ["deploy", entry, "--dry-run", "--outdir", folder], {
    stdio: "pipe",
  });
  if (status !== 0) throw new Error(stderr);
  return readFileSync(join(folder, basename(entry).replace(/\.ts$/, ".js")));
}
