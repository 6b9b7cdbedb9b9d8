import { Hono } from "hono";
import { GAME_NAMES, gameNamed } from "../core/games/registry.ts";
import type { AppContext } from "../http/environment.ts";
import { OPEN_TO_ALL, replyJson } from "../http/reply.ts";
import { keyringOf } from "../tokens/keys.ts";

const PRESETS = Object.fromEntries(
  GAME_NAMES.map((name) => {
    const { defaultPreset, presets } = gameNamed(name);
    return [name, { default: defaultPreset, presets }];
  }),
);

/** What the server says about itself. */
export const aboutRoutes = new Hono<AppContext>()
  .get("/presets", () => replyJson(PRESETS))
  .get("/openapi.json", async ({ req, env }) => {
    const built = await env.ASSETS.fetch(new URL("/openapi.json", req.url).href);
    return new Response(await built.text(), {
      headers: { "Content-Type": "application/json", ...OPEN_TO_ALL },
    });
  })
  .get("/health", async ({ env }) => {
    await keyringOf(env.GAME_KEYS);
    return replyJson({ status: "ok" });
  });
