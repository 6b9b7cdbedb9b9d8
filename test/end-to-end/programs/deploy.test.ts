import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { OTHER_KEY, TEST_KEY } from "../../support/keys.ts";
import { makeLink, openLink } from "../../support/links.ts";
import { scratchFolder } from "../../support/scratch.ts";
import { cloneFor, ended, IS_KILLED, whenWranglerStarts } from "./support/clone.ts";
import { startCloudflare } from "./support/cloudflare.ts";

const SLOW = { timeout: 180_000 };
const workerWithKey = (text) => ({
  script: "old",
  bindings: [{ name: "GAME_KEYS", type: "secret_text", text }],
});

test(
  "a first deploy makes a key, and a second keeps it, the links and the dashboard's variables",
  SLOW,
  async () => {
    const cloudflare = await startCloudflare();
    const { account, site } = cloudflare;
    const clone = cloneFor(cloudflare);
    const first = await clone.npmRun("deploy", { answers: {} });
    expect(first).toEqual(ended(0, "Published. A new key is saved in .keys/production.key"));
    expect(first.output).toContain("https://mystere.lycee.workers.dev");
    expect(first.output).not.toContain(clone.savedKeys());
    expect(cloudflare.keysOf()).toBe(clone.savedKeys());
    const link = await makeLink(site, 42);

    const variable = { name: "SET_IN_THE_DASHBOARD", type: "plain_text", text: "yes" };
    account.workers.mystere.bindings.push(variable);
    const second = await cloneFor(cloudflare, `"${OTHER_KEY}"`).npmRun("deploy");
    expect(second).toEqual(ended(0, "Published. No key was sent."));
    expect(await openLink(site, link)).toBe(42);
    expect.soft(account.workers.mystere.bindings).toContainEqual(variable);
    expect.soft(second.output).toContain("key 1 in .keys/production.key looks mis-pasted: it has quotes");
  },
);

test("a deploy that is answered no does not say that it published", SLOW, async () => {
  const cloudflare = await startCloudflare();
  cloudflare.account.workers.mystere = { ...workerWithKey(TEST_KEY), editedBy: "api" };
  const declined = await cloneFor(cloudflare).npmRun("deploy", { answers: { "(Y/n)": "n" } });
  expect(cloudflare.account.workers.mystere.script).toBe("old");
  expect(declined).toEqual(ended(1, "called off"));
  expect(declined.output).not.toContain("Published");
});

test.each([
  ["is killed", IS_KILLED],
  ["gets a Ctrl-C", 'for (const pid of [process.ppid, process.pid]) process.kill(pid, "SIGINT")'],
])(
  "a first deploy whose wrangler %s says so, and where the only copy of the key is",
  SLOW,
  async (_name, line) => {
    const TMPDIR = scratchFolder();
    const env = { ...whenWranglerStarts("deploy", line), TMPDIR };
    const stopped = await cloneFor(await startCloudflare()).npmRun("deploy", { env });
    expect(stopped).toEqual(ended(1, "called off: see above. A new key is saved in .keys/production.key"));
    expect(readdirSync(TMPDIR).filter((name) => name.startsWith("mystere-"))).toEqual([]);
  },
);

test("in a terminal, a new account gets its subdomain and then its site, with one key", SLOW, async () => {
  const cloudflare = await startCloudflare();
  cloudflare.account.subdomain = undefined;
  const clone = cloneFor(cloudflare);
  const answers = {
    "register a workers.dev subdomain now?": "y",
    "subdomain to be?": "taken\r",
    unavailable: "",
    "What would you like": "college\r",
    "Ok to proceed?": "y",
  };
  const first = await clone.npmRun("deploy", { answers });
  expect(first).toEqual(ended(0, "Published. A new key is saved"));
  expect(first.output).toContain("https://mystere.college.workers.dev");
  expect(cloudflare.keysOf()).toBe(clone.savedKeys());
  expect(await openLink(cloudflare.site, await makeLink(cloudflare.site, 42))).toBe(42);
});

const SUBDOMAIN_STEP = /no workers\.dev subdomain yet.*\s+https:\/\/dash\S+workers-and-pages\s*$/;
const EMAIL_STEP = /not verified yet.*\s+https:\/\/dash\.cloudflare\.com\/profile\s*$/;

test.each([
  ["no subdomain and no terminal", { subdomain: undefined }, undefined, SUBDOMAIN_STEP],
  ["no subdomain, which is declined", { subdomain: undefined }, { "subdomain now?": "n" }, SUBDOMAIN_STEP],
  ["an unverified address and no terminal", { isVerified: false }, undefined, EMAIL_STEP],
  ["an unverified address, in a terminal", { isVerified: false, subdomain: undefined }, {}, EMAIL_STEP],
])(
  "with %s, it ends on the step to take, and keeps the key for after it",
  SLOW,
  async (_name, state, answers, step) => {
    const cloudflare = await startCloudflare();
    Object.assign(cloudflare.account, state);
    const clone = cloneFor(cloudflare);
    expect(await clone.npmRun("deploy", { answers })).toEqual({
      status: 1,
      output: expect.stringMatching(step),
    });
    const key = clone.savedKeys();
    expect([key, cloudflare.account.workers]).toEqual([expect.any(String), {}]);

    Object.assign(cloudflare.account, { subdomain: "lycee", isVerified: true });
    expect(await clone.npmRun("deploy")).toEqual(ended(0, "Published. The key comes from"));
    expect([clone.savedKeys(), cloudflare.keysOf()]).toEqual([key, key]);
  },
);

test("with no login and no terminal, it stops with instructions", SLOW, async () => {
  const clone = cloneFor(await startCloudflare());
  const stopped = await clone.npmRun("deploy", { env: { CLOUDFLARE_API_TOKEN: undefined } });
  expect(stopped).toEqual(ended(1, '"npx wrangler login" in a terminal, or set CLOUDFLARE_API_TOKEN'));
  expect(clone.savedKeys()).toBeUndefined();
});

test("in CI, it makes no key, and says how to get one", SLOW, async () => {
  const cloudflare = await startCloudflare();
  const clone = cloneFor(cloudflare);
  const result = await clone.npmRun("deploy", { env: { CI: "true" } });
  expect([clone.savedKeys(), cloudflare.keysOf()]).toEqual([undefined, undefined]);
  expect(result).toEqual(ended(0, "Published. The Worker has no GAME_KEYS"));
});

test(
  "with an account's own token, a deploy and a rotation name the variable that cures them",
  SLOW,
  async () => {
    const cloudflare = await startCloudflare();
    cloudflare.account.ownsToken = true;
    const clone = cloneFor(cloudflare, TEST_KEY);
    const env = { CLOUDFLARE_ACCOUNT_ID: undefined };
    const advice = ended(1, "Set CLOUDFLARE_ACCOUNT_ID");
    expect.soft(await clone.npmRun("deploy", { env: { ...env, CI: "true" } })).toEqual(advice);
    expect.soft(await clone.npmRun(`rotate ${cloudflare.site}`, { env })).toEqual(advice);
    expect([cloudflare.account.workers, clone.savedKeys()]).toEqual([{}, TEST_KEY]);

    const named = await clone.wrangler("whoami");
    expect(named).toEqual(ended(0, cloudflare.env.CLOUDFLARE_ACCOUNT_ID));
    expect(await clone.npmRun("deploy", { env: { CI: "true" } })).toEqual(ended(0, "Published."));
  },
);

test("under Workers Builds, the Worker that it publishes to keeps its key", SLOW, async () => {
  const cloudflare = await startCloudflare();
  const { workers } = cloudflare.account;
  workers.jeux = workerWithKey(TEST_KEY);
  const env = { CI: "true", WORKERS_CI: "1", WRANGLER_CI_OVERRIDE_NAME: "jeux" };
  const result = await cloneFor(cloudflare, OTHER_KEY).npmRun("deploy", { env });
  expect([Object.keys(workers), cloudflare.keysOf("jeux")]).toEqual([["jeux"], TEST_KEY]);
  expect(result).toEqual(ended(0, "Published. No key was sent."));
  expect(workers.jeux.script).toContain("invalid_token");
});

test.each(["deploy -- --dry-run", "deploy --dry-run"])(
  "npm run %s publishes nothing",
  SLOW,
  async (words) => {
    const cloudflare = await startCloudflare();
    expect(await cloneFor(cloudflare).npmRun(words)).toEqual(ended(1, "takes no option"));
    expect(cloudflare.account.workers).toEqual({});
  },
);
