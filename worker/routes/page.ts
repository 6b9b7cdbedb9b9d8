import { Hono } from "hono";
import { readAddress } from "../core/address.ts";
import type { AppContext } from "../environment.ts";

/**
 * Names the real origin beside 'self', which some Safari versions match to nothing in a sandboxed frame.
 * There is no `frame-ancestors`: even `*` would shut out a course page opened from a file.
 */
function securityPolicy(origin: string): string {
  const own = `'self' ${origin}`;
  return [
    "default-src 'none'",
    `script-src ${own}`,
    `style-src ${own}`,
    `connect-src ${own}`,
    `img-src ${own}`,
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

export const pageRoutes = new Hono<AppContext>({ strict: false })
  .on("GET", ["/", "/play", "/embed"], async (c) => {
    const { origin, search } = new URL(c.req.url);
    const template = await (await c.env.ASSETS.fetch(`${origin}/index.html`)).text();
    const { theme } = readAddress(search);
    // Set here rather than by the script, so that the page never flashes in the wrong theme.
    const html = theme ? template.replace("<html", `<html data-theme="${theme}"`) : template;
    return c.html(html, 200, {
      "Content-Security-Policy": securityPolicy(origin),
      "Cache-Control": "no-cache",
      "Referrer-Policy": "no-referrer",
      "X-Content-Type-Options": "nosniff",
    });
  })
  .get("/index.html", (c) => c.redirect(`/${new URL(c.req.url).search}`, 301));
