import { Hono } from "hono";
import { formatAddress, PAGE_PATHS } from "../core/address.ts";
import { escapeHtml, frameHeight, frameLine } from "../core/frame-line.ts";
import type { AppContext } from "../http/environment.ts";
import { OPEN_TO_ALL, replyJson } from "../http/reply.ts";
import { summariseLink } from "./link-summary.ts";
import { pageBehind } from "./short-link.ts";

const WIDTH_PX = 640;

function atMost(wanted: number, limitText: string | undefined): number {
  const limit = Math.floor(Number(limitText));
  return limit > 0 ? Math.min(wanted, limit) : wanted;
}

function ownPage(text: string, origin: string): URL | undefined {
  if (!URL.canParse(text)) return undefined;
  const url = new URL(text);
  if (url.origin !== origin) return undefined;
  if (PAGE_PATHS.includes(url.pathname.replace(/(?<=.)\/$/, ""))) return url;
  const behind = pageBehind(url);
  return behind === undefined ? undefined : new URL(behind, origin);
}

export const oembedRoutes = new Hono<AppContext>().get("/oembed", async (c) => {
  const { url = "", format = "json", maxwidth, maxheight } = c.req.query();
  if (format !== "json") return c.text("Only format=json is offered.", 501, OPEN_TO_ALL);
  const { origin } = new URL(c.req.url);
  const page = ownPage(url, origin);
  const summary = page && (await summariseLink(page, c.env.GAME_KEYS));
  const target = summary?.address.target;
  if (!summary || !(summary.setup || (target?.kind === "menu" && !target.refusal))) {
    return c.text(`url must be the address of a game at ${origin}.`, 404, OPEN_TO_ALL);
  }

  const { address, setup, title } = summary;
  const width = atMost(WIDTH_PX, maxwidth);
  const height = atMost(frameHeight(setup), maxheight);
  // WordPress resizes a frame only when a blockquote comes before it.
  const link = `<a href="${escapeHtml(origin + formatAddress("/play", address))}">${escapeHtml(title)}</a>`;
  const frame = frameLine({ src: origin + formatAddress("/embed", address), title, width, height });
  const html = `<blockquote>${link}</blockquote>${frame}`;
  const provider = { provider_name: "Mystère", provider_url: origin };
  return replyJson({ version: "1.0", type: "rich", title, ...provider, html, width, height });
});
