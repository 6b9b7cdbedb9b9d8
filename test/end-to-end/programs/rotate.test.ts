import { expect, test } from "vitest";
import { OTHER_KEY, TEST_KEY } from "../../support/keys.ts";
import { dailyOf, makeLink, openLink } from "../../support/links.ts";
import { cloneFor, ended, IS_KILLED, whenWranglerStarts } from "./support/clone.ts";
import { startCloudflare } from "./support/cloudflare.ts";

test("a site's links and dailies outlive a rotation, a wrong file and a failed send", {
  timeout: 300_000,
}, async () => {
  const cloudflare = await startCloudflare();
  const { account, site } = cloudflare;
  const clone = cloneFor(cloudflare, TEST_KEY);
  expect(await clone.npmRun("deploy")).toEqual(ended(0, "Published."));
  const [firstLink, daily] = [await makeLink(site, 42), await dailyOf(site)];

  const stranger = cloneFor(cloudflare, OTHER_KEY);
  expect(await stranger.npmRun(`rotate ${site}`)).toEqual(ended(1, "a token made there does not open"));
  expect([stranger.savedKeys(), cloudflare.keysOf()]).toEqual([OTHER_KEY, TEST_KEY]);

  const sends = [];
  account.onSecret = (sent) => sends.push({ sent, saved: clone.savedKeys() });
  account.outage = "request lost";
  expect(await clone.npmRun(`rotate ${site}`)).toEqual(ended(1, "Run the same command again"));
  expect(cloudflare.keysOf()).toBe(TEST_KEY);
  account.outage = undefined;
  const rotated = await clone.npmRun(`rotate ${site}`);
  expect(rotated).toEqual(ended(0, "A new key is in front"));

  const list = cloudflare.keysOf();
  const [newKey] = list.split(",");
  expect(list).toBe(`${newKey},${TEST_KEY}`);
  expect(sends).toEqual([
    { sent: list, saved: list },
    { sent: list, saved: list },
  ]);
  expect(rotated.output).not.toContain(newKey);
  expect([await openLink(site, firstLink), await dailyOf(site)]).toEqual([42, daily]);

  const secondLink = await makeLink(site, 43);
  account.outage = "reply lost";
  expect(await clone.npmRun(`rotate ${site} drop 2`)).toEqual(ended(1, "Run the same command again"));
  account.outage = undefined;
  expect(await clone.npmRun(`rotate ${site} drop 2`)).toEqual(ended(0, "Key 2 is dropped"));
  expect([clone.savedKeys(), cloudflare.keysOf()]).toEqual([newKey, newKey]);
  expect([await openLink(site, firstLink), await openLink(site, secondLink)]).toEqual([
    "invalid_challenge",
    43,
  ]);

  expect(await clone.npmRun(`rotate ${site} undo`)).toEqual(ended(0, "A dropped key is back, as key 2"));
  expect([await openLink(site, firstLink), await openLink(site, secondLink)]).toEqual([42, 43]);
  expect(await dailyOf(site)).toBe(daily);
});

test("after a rollback has brought a leaked key back, the step that is named gets rid of it", {
  timeout: 300_000,
}, async () => {
  const cloudflare = await startCloudflare();
  const { site } = cloudflare;
  const clone = cloneFor(cloudflare, TEST_KEY);
  await clone.npmRun("deploy");
  const leakedLink = await makeLink(site, 42);
  await clone.npmRun(`rotate ${site} drop 1`);
  const safeLink = await makeLink(site, 43);
  cloudflare.rollBack();
  expect(await openLink(site, leakedLink)).toBe(42);

  expect(await clone.npmRun(`rotate ${site} drop 1`)).toEqual(ended(1, "The site runs on an earlier list"));
  const refused = await clone.npmRun(`rotate ${site}`);
  expect(refused).toEqual(ended(1, 'Run "npm run deploy" from the code that you want online, then'));
  expect(refused.output).toContain("the old keys may still be live");
  expect(await clone.npmRun("deploy")).toEqual(ended(0, "A change of keys is still waiting"));
  expect(await clone.npmRun(`rotate ${site}`)).toEqual(ended(0, "A new key is in front"));
  expect(cloudflare.keysOf()).toBe(clone.savedKeys());
  expect([await openLink(site, leakedLink), await openLink(site, safeLink)]).toEqual([
    "invalid_challenge",
    43,
  ]);
});

test("after a branch preview, a drop goes through once the step that is named is taken", {
  timeout: 300_000,
}, async () => {
  const cloudflare = await startCloudflare();
  const clone = cloneFor(cloudflare, TEST_KEY);
  await clone.npmRun("deploy");
  expect((await clone.wrangler("versions upload")).status).toBe(0);
  const drop = `rotate ${cloudflare.site} drop 1`;
  expect(await clone.npmRun(drop)).toEqual(ended(1, 'Run "npm run deploy"'));
  await clone.npmRun("deploy");
  expect(await clone.npmRun(drop)).toEqual(ended(0, "Key 1 is dropped"));
  expect(cloudflare.keysOf()).not.toContain(TEST_KEY);
});

test("a rotation is refused while another is being sent from the same clone", {
  timeout: 180_000,
}, async () => {
  const cloudflare = await startCloudflare();
  const clone = cloneFor(cloudflare, `${OTHER_KEY},${TEST_KEY}`);
  await clone.npmRun("deploy");
  let second: object | undefined;
  cloudflare.account.onSecret = async () => {
    cloudflare.account.onSecret = undefined;
    second = await clone.npmRun(`rotate ${cloudflare.site} undo`);
  };
  expect.soft(await clone.npmRun(`rotate ${cloudflare.site} drop 2`)).toEqual(ended(0, "Key 2 is dropped"));
  expect.soft(second).toEqual(ended(1, "Another change of keys is under way"));
  expect([clone.savedKeys(), cloudflare.keysOf()]).toEqual([OTHER_KEY, OTHER_KEY]);
});

test("a rotation whose wrangler is killed does not say that the key is dropped", {
  timeout: 180_000,
}, async () => {
  const cloudflare = await startCloudflare();
  const clone = cloneFor(cloudflare, TEST_KEY);
  await clone.npmRun("deploy");
  const killed = await clone.npmRun(`rotate ${cloudflare.site} drop 1`, {
    env: whenWranglerStarts("put", IS_KILLED),
  });
  expect([killed, cloudflare.keysOf()]).toEqual([ended(1, "Run the same command again"), TEST_KEY]);
});

test.each([
  ["with no address", "rotate", {}, "address is needed"],
  ["in CI", "rotate SITE", { CI: "true" }, "never rotated in CI"],
  ["as a dry run", "rotate SITE --dry-run", {}, "no dry run"],
  ["with a flag that npm takes for itself", "rotate SITE --drop=1", {}, '"drop"'],
  ["with --undo, which npm takes too", "rotate SITE --undo", {}, '"undo" with no dashes'],
  ["in an account without the Worker", "rotate SITE", {}, "no GAME_KEYS to rotate"],
])("a rotation %s changes nothing", async (_name, words, env, cause) => {
  const cloudflare = await startCloudflare();
  const clone = cloneFor(cloudflare, TEST_KEY);
  expect(await clone.npmRun(words.replace("SITE", cloudflare.site), { env })).toEqual(ended(1, cause));
  expect([clone.savedKeys(), cloudflare.account.workers]).toEqual([TEST_KEY, {}]);
});
