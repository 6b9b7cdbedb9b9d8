import { spawn } from "node:child_process";
import { appendFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, onTestFinished, test } from "vitest";
import { TEST_KEY } from "../../support/keys.ts";
import { makeLink, openLink } from "../../support/links.ts";
import { postTo } from "../../support/post-to.ts";
import { run } from "../../support/run.ts";
import { cloneFor, ended, QUIET_WRANGLER } from "./support/clone.ts";
import { startCloudflare } from "./support/cloudflare.ts";
import { endGroup } from "./support/processes.ts";

const SLOW = { timeout: 180_000 };

function editPage({ cwd }) {
  const page = join(cwd, "web/index.html");
  writeFileSync(page, readFileSync(page, "utf8").replace("<body>", "<body><!-- edited -->"));
}

async function wranglerDev({ cwd }) {
  const env = { PATH: process.env.PATH, HOME: cwd, NO_COLOR: "1", ...QUIET_WRANGLER };
  const args = ["wrangler", "dev", "--ip", "127.0.0.1", "--port", "0", "--inspector-port", "0"];
  const child = spawn("npx", args, { cwd, env, detached: true });
  const stop = () => endGroup(child.pid, "SIGKILL");
  onTestFinished(stop);
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (chunk) => {
      output += chunk;
    });
  }
  await expect.poll(() => output, { timeout: 90_000 }).toContain("Ready on");
  const timesSaid = (words) => output.split(words).length - 1;
  return { origin: /Ready on (\S+)/.exec(output)[1], stop, timesSaid };
}

test(
  "npx wrangler deploy builds the page each time, and a site with no key names the cure",
  SLOW,
  async () => {
    const cloudflare = await startCloudflare();
    const clone = cloneFor(cloudflare);
    const publishedPage = () => cloudflare.account.workers.mystere.files["/index.html"].hash;
    expect(existsSync(join(clone.cwd, "dist"))).toBe(false);
    expect(await clone.wrangler("deploy")).toEqual(ended(0, 'no game starts until you run "npm run deploy"'));
    expect((await postTo(cloudflare.site, "games", { game: "number" })).body.detail).toContain(
      "npm run deploy",
    );

    const cured = await clone.npmRun("deploy");
    expect([cured.status, cured.output.includes("sends no key")]).toEqual([0, false]);
    const [oldPage, link] = [publishedPage(), await makeLink(cloudflare.site, 42)];
    editPage(clone);
    expect((await clone.wrangler("deploy")).status).toBe(0);
    expect(publishedPage()).not.toBe(oldPage);
    expect(await openLink(cloudflare.site, link)).toBe(42);
  },
);

test(
  "npx wrangler dev plays and follows the page, with a key that stays on this computer",
  SLOW,
  async () => {
    const cloudflare = await startCloudflare();
    const clone = cloneFor(cloudflare);
    const first = await wranglerDev(clone);
    const link = await makeLink(first.origin, 42);
    // As a checkout does. Wrangler starts a build for each file.
    for (const name of readdirSync(join(clone.cwd, "web/ui")))
      appendFileSync(join(clone.cwd, "web/ui", name), "\n");
    editPage(clone);
    const page = async () => (await fetch(first.origin, { signal: AbortSignal.timeout(2000) })).text();
    await expect.poll(page, { timeout: 60_000, interval: 500 }).toContain("<!-- edited -->");
    const [started, built] = ["wrangler-hook", "Building the page"].map(first.timesSaid);
    expect(started - built, "builds that were left to another").toBeGreaterThan(0);
    first.stop();
    expect(await openLink((await wranglerDev(clone)).origin, link)).toBe(42);

    await run(process.env.GIT, ["init"], { cwd: clone.cwd });
    expect((await run(process.env.GIT, ["check-ignore", ".dev.vars"], { cwd: clone.cwd })).status).toBe(0);
    const [, key] = /GAME_KEYS=(\S+)/.exec(readFileSync(join(clone.cwd, ".dev.vars"), "utf8"));
    await clone.wrangler("deploy");
    await clone.npmRun("deploy");
    expect(cloudflare.account.versions).toHaveLength(2);
    expect(JSON.stringify(cloudflare.account.versions)).not.toContain(key);
  },
);

test.each([
  ["a copy of the example", ".dev.vars", readFileSync(".dev.vars.example", "utf8"), false],
  ["one's own key", ".dev.vars", `GAME_KEYS=${TEST_KEY}`, true],
  ["one's own key in .env", ".env", `GAME_KEYS=${TEST_KEY}`, true],
])("npx wrangler dev plays with %s", SLOW, async (_name, file, text, isOwnKey) => {
  const clone = cloneFor({ env: {} });
  writeFileSync(join(clone.cwd, file), text);
  const { origin } = await wranglerDev(clone);
  const linkFromTestKey = await makeLink(inject("origin"), 42);
  expect(await openLink(origin, linkFromTestKey)).toBe(isOwnKey ? 42 : "invalid_challenge");
});
