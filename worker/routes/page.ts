import { type Context, Hono } from "hono";
import { encodeBase64 } from "hono/utils/encode";
import { formatAddress, NOT_FOUND, PAGE_PATHS } from "../core/address.ts";
import { escapeHtml } from "../core/frame-line.ts";
import type { AppContext } from "../http/environment.ts";
import { type LinkSummary, summariseLink } from "./link-summary.ts";
import { pictureTags } from "./preview-picture.ts";

/**
 * Names the real origin beside 'self', which some Safari versions match to nothing in a sandboxed frame.
 * There is no `frame-ancestors`: even `*` would shut out a course page opened from a file.
 */
function securityPolicy(origin: string, styleHash: string): string {
  const own = `'self' ${origin}`;
  return [
    "default-src 'none'",
    `script-src ${own}`,
    `style-src ${own} 'sha256-${styleHash}'`,
    `connect-src ${own}`,
    `font-src ${own}`,
    `img-src ${own}`,
    `manifest-src ${own}`,
    `frame-src ${own}`,
    // The coach starts from a blob, the only kind of worker that a sandboxed frame may start.
    "worker-src blob:",
    // Safari 15.4 does not know `worker-src`, and asks this instead.
    "child-src blob:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

/** The template's own few rules must work when no other file has arrived. The policy allows them by their hash. */
async function hashOfStyle(template: string): Promise<string> {
  const [, rules = ""] = /<style>(.*?)<\/style>/s.exec(template) ?? [];
  return encodeBase64(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(rules)));
}

/** Link previews and WordPress read these from the raw HTML, without running any script. */
function headTags({ address, title, description }: LinkSummary, origin: string): string {
  const link = origin + formatAddress("/play", address);
  const oembed = `${origin}/oembed?url=${encodeURIComponent(link)}`;
  const openGraph = Object.entries({ type: "website", site_name: "Mystère", title, description, url: link });
  return [
    `<title>${escapeHtml(title)}</title>`,
    ...openGraph.map(([name, value]) => `<meta property="og:${name}" content="${escapeHtml(value)}">`),
    ...pictureTags(origin, address.lang),
    `<link rel="alternate" type="application/json+oembed" href="${escapeHtml(oembed)}">`,
  ].join("");
}

/** With a challenge's rules, the page can draw its empty board before the API replies. They hold no secret. */
function challengeTag({ address: { target }, setup }: LinkSummary): string {
  if (target.kind !== "challenge" || !setup) return "";
  const content = JSON.stringify({ challenge: target.challenge, game: setup.game, rules: setup.rules });
  return `<meta name="challenge" content="${escapeHtml(content)}">`;
}

function fillTemplate(template: string, summary: LinkSummary, origin: string): string {
  // The theme is set here as well as by the script, so that the page never flashes in the wrong one.
  const { target, lang, theme } = summary.address;
  const root = `<html lang="${lang}"${theme ? ` data-theme="${theme}"` : ""}>`;
  const screen = target.kind === "screen" ? target.screen : undefined;
  return (
    template
      .replace(/<html.*?>/, root)
      // Naming a side screen's files here saves the round trip in which the script would ask for them.
      .replace(/<template data-screen="(\w+)">(.*?)<\/template>/g, (_, name, tags) =>
        name === screen ? tags : "",
      )
      // A function, because `replace` gives `$&` a meaning in a string.
      .replace(/<title>.*?<\/title>/, () => headTags(summary, origin) + challengeTag(summary))
  );
}

async function replyPage(c: Context<AppContext>, summary: LinkSummary, status: 200 | 404): Promise<Response> {
  const { origin } = new URL(c.req.url);
  const template = await (await c.env.ASSETS.fetch(`${origin}/index.html`)).text();
  return c.html(fillTemplate(template, summary, origin), status, {
    "Content-Security-Policy": securityPolicy(origin, await hashOfStyle(template)),
    "Cache-Control": "no-cache",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
  });
}

/** A page of the site, unless the path names a file: a script or a picture must not be answered with HTML. */
export async function replyNotFound(c: Context<AppContext>): Promise<Response> {
  if (/\.(?!html?$)\w+$/.test(c.req.path)) return c.text("Fichier introuvable.", 404);
  const home = await summariseLink(new URL("/", c.req.url), undefined);
  const lang = c.req.query("lang") === "en" ? "en" : "fr";
  return replyPage(c, { ...home, address: { ...home.address, lang, target: NOT_FOUND } }, 404);
}

export const pageRoutes = new Hono<AppContext>()
  .on("GET", PAGE_PATHS, async (c) =>
    replyPage(c, await summariseLink(new URL(c.req.url), c.env.GAME_KEYS), 200),
  )
  .get("/index.html", (c) => c.redirect(`/${new URL(c.req.url).search}`, 301));
