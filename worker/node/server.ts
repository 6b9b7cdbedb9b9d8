import { createServer, type Server } from "node:http";
import { getRequestListener } from "@hono/node-server";
import { app } from "../app.ts";
import type { Environment } from "../environment.ts";
import type { Assets } from "./assets.ts";

const REQUEST_TIMEOUT_MS = 30_000;
const SHUTDOWN_GRACE_MS = 3000;

export interface ServerSettings {
  gameKeys: string;
  assets: Assets;
  /** The address that the public sees, when a proxy hides it. */
  origin?: string | undefined;
  requestTimeout?: number;
}

/** Does on Node what Cloudflare does around the app: files first, then the app with its environment. */
export function createGameServer({
  gameKeys,
  assets,
  origin,
  requestTimeout = REQUEST_TIMEOUT_MS,
}: ServerSettings): Server {
  const environment: Environment = {
    GAME_KEYS: gameKeys,
    ASSETS: { fetch: async (url) => assets(new URL(url).pathname) ?? new Response(null, { status: 404 }) },
  };
  const listener = getRequestListener((request) => {
    const { pathname } = new URL(request.url);
    const mayBeFile = ["GET", "HEAD"].includes(request.method) && pathname !== "/index.html";
    const file = mayBeFile && assets(pathname, /\bgzip\b/.test(request.headers.get("Accept-Encoding") ?? ""));
    return file || app.fetch(request, environment);
  });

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
