import { Hono, type MiddlewareHandler } from "hono";
import { compress } from "hono/compress";
import { etag, RETAINED_304_HEADERS } from "hono/etag";
import { app } from "../app.ts";
import type { Environment } from "../http/environment.ts";
import type { Assets } from "./assets.ts";
import { BAD_HOST, isHostAndPort } from "./host.ts";

/** The app writes the host into links and into its security policy, where a `;` would start a new rule. */
const refuseBadHost: MiddlewareHandler = async (c, next) => {
  // A request may name its host twice: in the header, and in a whole address on its first line.
  const { host } = new URL(c.req.url);
  if (isHostAndPort(host) && isHostAndPort(c.req.header("Host") ?? host)) return next();
  return c.text(BAD_HOST, 400);
};

/** A sandboxed frame needs the first even for its own scripts. The second may change while the page does not. */
const KEPT_WHEN_UNCHANGED = [
  "Access-Control-Allow-Origin",
  "Content-Security-Policy",
  ...RETAINED_304_HEADERS,
];

/** Does on Node what Cloudflare does around the app: files first, then the app with its environment. */
export function createSite(gameKeys: string, assets: Assets): Hono {
  const environment: Environment = {
    GAME_KEYS: gameKeys,
    ASSETS: { fetch: async (url) => assets(new URL(url).pathname) ?? new Response(null, { status: 404 }) },
  };
  return new Hono()
    .use(refuseBadHost)
    .get("*", compress(), etag({ weak: true, retainedHeaders: KEPT_WHEN_UNCHANGED }))
    .get("*", async (c, next) => {
      const { pathname } = new URL(c.req.url);
      // That one file is a template, which only the app may serve.
      return (pathname !== "/index.html" && assets(pathname)) || next();
    })
    .all("*", (c) => app.fetch(c.req.raw, environment));
}
