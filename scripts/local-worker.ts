import { cpSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import { Miniflare } from "miniflare";
import { unstable_getMiniflareWorkerOptions, unstable_startWorker } from "wrangler";
import { bundle } from "./bundle.ts";

export const LOOPBACK = "127.0.0.1";

export interface LocalWorker {
  origin: string;
  stop(): Promise<void>;
}

/** The runtime lists the page's files once, and a later build would empty `dist/web` under it. */
function copyOfPage(): string {
  mkdirSync(".wrangler", { recursive: true });
  const copy = mkdtempSync(resolve(".wrangler/page-"));
  process.once("exit", () => rmSync(copy, { recursive: true, force: true }));
  cpSync("dist/web", copy, { recursive: true });
  return copy;
}

/**
 * Runs the Worker's bundle in the real Workers runtime, on any free port, with no account.
 * It leaves out the proxy of `wrangler dev`, which stalls a request when it loses its connection to the Worker.
 */
export async function startLocalWorker(gameKeys: string): Promise<LocalWorker> {
  const { compatibilityDate, assets } = unstable_getMiniflareWorkerOptions("wrangler.toml").workerOptions;
  const runtime = new Miniflare({
    compatibilityDate,
    assets: { ...assets, directory: copyOfPage() },
    modules: [{ type: "ESModule", path: "worker.js", contents: bundle() }],
    bindings: { GAME_KEYS: gameKeys },
    host: LOOPBACK,
    port: 0,
    cf: false,
  });
  return { origin: (await runtime.ready).origin, stop: () => runtime.dispose() };
}

/** The same, but through `wrangler dev`, which rebuilds the Worker on save. */
export async function startWatchedWorker(gameKeys: string): Promise<LocalWorker> {
  const worker = await unstable_startWorker({
    config: "wrangler.toml",
    bindings: { GAME_KEYS: { type: "secret_text", value: gameKeys } },
    // With a custom domain among the routes, local links would name the published site.
    triggers: [],
    // Vite serves the page here, so a save need not build it.
    build: { custom: { command: "" } },
    dev: { server: { hostname: LOOPBACK, port: 0 }, inspector: false, persist: false, logLevel: "warn" },
  });
  return { origin: (await worker.url).origin, stop: () => worker.dispose() };
}
