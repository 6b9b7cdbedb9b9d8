import { expect, test } from "vitest";
import { ORIGIN, send } from "./client.ts";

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

test("a missing script is a 404, not the page", async () => {
  expect((await send("/assets/missing.js")).status).toBe(404);
});
