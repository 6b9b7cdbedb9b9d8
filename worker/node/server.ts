import { createServer, type Server } from "node:http";
import { getRequestListener } from "@hono/node-server";
import type { Assets } from "./assets.ts";
import { createSite } from "./site.ts";

const REQUEST_TIMEOUT_MS = 30_000;
const SHUTDOWN_GRACE_MS = 3000;

export interface ServerSettings {
  gameKeys: string;
  assets: Assets;
  /** The address that the public sees, when a proxy hides it. */
  origin?: string | undefined;
  requestTimeout?: number;
}

export function createGameServer({
  gameKeys,
  assets,
  origin,
  requestTimeout = REQUEST_TIMEOUT_MS,
}: ServerSettings): Server {
  const listener = getRequestListener(createSite(gameKeys, assets).fetch);
  const timeouts = { requestTimeout, headersTimeout: requestTimeout, connectionsCheckingInterval: 250 };
  return createServer(timeouts, (incoming, outgoing) => {
    // The app takes its origin from the request's address, so this is all that --origin has to do.
    if (origin && incoming.url?.startsWith("/")) incoming.url = origin + incoming.url;
    listener(incoming, outgoing);
  });
}

/** Lets the requests under way finish, for a short while. */
export function stopGently(server: Server): void {
  server.close();
  setInterval(() => server.closeIdleConnections(), 50).unref();
  setTimeout(() => server.closeAllConnections(), SHUTDOWN_GRACE_MS).unref();
}
