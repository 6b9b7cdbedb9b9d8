import { unstable_startWorker } from "wrangler";

export const LOOPBACK = "127.0.0.1";

export interface LocalWorker {
  origin: string;
  stop(): Promise<void>;
}

/** Runs the Worker in the real Workers runtime, with no account. Port 0 takes any free one. */
export async function startLocalWorker(
  port: number,
  gameKeys: string,
  { watch = false } = {},
): Promise<LocalWorker> {
  const worker = await unstable_startWorker({
    config: "wrangler.toml",
    bindings: { GAME_KEYS: { type: "secret_text", value: gameKeys } },
    // With a custom domain among the routes, local links would name the published site.
    triggers: [],
    dev: { server: { hostname: LOOPBACK, port }, inspector: false, persist: false, watch, logLevel: "warn" },
  });
  const { origin } = await worker.url;
  // The port opens before the Worker is loaded behind it.
  await fetch(`${origin}/api/health`);
  return { origin, stop: () => worker.dispose() };
}
