import { expect, test } from "vitest";
import { SCREEN_NAMES } from "../../../worker/core/address.ts";
import { ORIGIN, post, send } from "../../support/worker-client.ts";

test.each(["/", "/play?game=number", "/play/?game=number", "/embed"])(
  "%s is strict, yet can be framed",
  async (path) => {
    const { status, headers, text } = await send(path);
    expect([status, headers.get("X-Frame-Options"), headers.get("Set-Cookie")]).toEqual([200, null, null]);
    expect(text).toMatch(/<html[^>]* lang="fr"/);
    const policy = headers.get("Content-Security-Policy");
    expect(policy).toContain("default-src 'none'");
    expect(policy).toContain(`script-src 'self' ${ORIGIN};`);
    expect(policy).not.toMatch(/frame-ancestors|unsafe/);
  },
);

test("a chosen theme is in the HTML, before any script runs", async () => {
  expect((await send("/play?game=number&theme=dark")).text).toContain('data-theme="dark"');
});

test("the HTML holds a challenge's rules, and never a token or the secret", async () => {
  const { challenge } = (await post("challenges", { game: "number", rules: { max: 1e9 }, secret: 987654321 }))
    .body;
  const { text } = await send(`/play?challenge=${challenge}`);
  expect(text).toMatch(/<meta name="challenge" content="[^"]*max&#34;:1000000000/);
  expect(text.replaceAll(challenge, "")).not.toMatch(/987654321|eyJ/);
});

// The lesson comes with the page.
test.each(SCREEN_NAMES.filter((screen) => screen !== "learn"))(
  "the HTML names the script of %s only where the address asks for it",
  async (screen) => {
    expect((await send(`/?screen=${screen}`)).text).toContain(`src="/assets/${screen}-`);
    expect((await send("/")).text).not.toContain(`src="/assets/${screen}-`);
  },
);

test("a missing script is a 404, not the page", async () => {
  expect((await send("/assets/missing.js")).status).toBe(404);
});

const oembed = (path, extra = "") => send(`/oembed?url=${encodeURIComponent(ORIGIN + path)}${extra}`);

test("a pasted link unfurls from the raw HTML", async () => {
  const { text } = await send("/play?game=mastermind&preset=super&lang=en");
  expect(text).toContain('<html lang="en">');
  expect(text).toContain("<title>Mystery Code, Super</title>");
  expect(text).toContain('<meta property="og:title" content="Mystery Code, Super">');
  const endpoint = /json\+oembed" href="([^"]+)"/.exec(text)[1];
  const { body } = await send(`${endpoint.replace(ORIGIN, "")}&maxwidth=340&maxheight=500&dnt=1`);
  expect(body).toMatchObject({ version: "1.0", type: "rich", width: 340, height: 500 });
  expect(body.html).toMatch(/^<blockquote>.*<\/blockquote><iframe [^>]*title="Mystery Code, Super"/);
  expect(body.html).toContain(`src="${ORIGIN}/embed?game=mastermind&amp;preset=super&amp;lang=en"`);
});

test("a challenge unfurls with its game and label", async () => {
  const { challenge } = (await post("challenges", { game: "number" })).body;
  expect((await oembed(`/play?challenge=${challenge}`)).body.title).toMatch(/^Nombre mystère, Défi \w{3}$/);
});

test("oEmbed refuses other sites, other paths, broken links and XML", async () => {
  expect((await send("/oembed?url=https://example.org/play")).status).toBe(404);
  expect((await send("/oembed")).status).toBe(404);
  expect((await oembed("/api/health")).status).toBe(404);
  expect((await oembed("/play?game=chess")).status).toBe(404);
  expect((await oembed("/play?game=number", "&format=xml")).status).toBe(501);
});

test.each(["game", "challenge", "classCode", "game=number&lang", "game=number&theme", "game=number&other"])(
  "text in %s stays text",
  async (name) => {
    const path = `/play?${name}=${encodeURIComponent(`"'><script>$&$'x</script>x`)}`;
    const { text } = await send(path);
    expect(text.match(/<title>/g)).toHaveLength(1);
    expect(text.replace(/<script type="module" crossorigin src="\/assets\/[\w-]+\.js">/g, "")).not.toContain(
      "<script",
    );
    expect((await oembed(path)).text).not.toMatch(/<script|\$&/);
  },
);
