import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { spawnTool } from "./tools.ts";

/** Bundles an entry as a deploy would, publishes nothing, and gives the script. */
export function bundle(entry = "worker/index.ts"): string {
  const folder = mkdtempSync(join(tmpdir(), "mystere-"));
  try {
    const args = ["deploy", entry, "--dry-run", "--outdir", folder];
    const { status, stderr } = spawnTool("wrangler", args, { stdio: "pipe" });
    if (status !== 0) throw new Error(stderr);
    return readFileSync(join(folder, basename(entry).replace(/\.ts$/, ".js")), "utf8");
  } finally {
    rmSync(folder, { recursive: true });
  }
}
