import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { deploy } from "../../scripts/deployment.ts";
import { TEST_KEY } from "../support/keys.ts";
import { scratchFolder } from "../support/scratch.ts";

let keyFile: string;
beforeEach(() => {
  keyFile = join(scratchFolder(), "production.key");
});

const listing = (...names) => ({
  stdout: JSON.stringify(names.map((name) => ({ name, type: "secret_text" }))),
});
const NO_WORKER = { status: 1, stderr: '✘ [ERROR] Worker "mystere" not found.\n\nIf this is a new Worker…' };

/** Stands in for wrangler, and notes each command with the secrets that it was handed. */
function standIn(secretList, { loggedIn = true, succeeds = true } = {}) {
  const runs = [];
  const ask = (command) => ({
    status: 0,
    stdout: "",
    stderr: "",
    ...(command === "whoami" ? { status: loggedIn ? 0 : 1 } : secretList),
  });
  const run = (command, _flag, file) => {
    runs.push({ command, file, secrets: file && JSON.parse(readFileSync(file, "utf8")) });
    return { isDone: succeeds };
  };
  return { runs, ask, run };
}

test("an existing key is never overwritten, even when one is saved here", () => {
  writeFileSync(keyFile, TEST_KEY);
  const wrangler = standIn(listing("OTHER", "GAME_KEYS"));
  expect(deploy(wrangler, keyFile).ok).toBe(true);
  expect(wrangler.runs).toEqual([{ command: "deploy" }]);
});

test.each([
  ["no Worker yet", NO_WORKER],
  ["a Worker without the secret", listing("OTHER")],
])("with %s, a new key is saved and sent, with a request to back it up", (_name, answer) => {
  const wrangler = standIn(answer);
  expect(deploy(wrangler, keyFile).value).toContain("Back it up");
  const key = readFileSync(keyFile, "utf8").trim();
  expect(key.length).toBeGreaterThanOrEqual(32);
  expect(wrangler.runs).toMatchObject([{ command: "deploy", secrets: { GAME_KEYS: key } }]);
  expect(existsSync(wrangler.runs[0].file)).toBe(false);
});

test("the key of a failed first deploy is kept and used again", () => {
  const failing = standIn(NO_WORKER, { succeeds: false });
  expect(deploy(failing, keyFile).ok).toBe(false);
  const working = standIn(NO_WORKER);
  deploy(working, keyFile);
  expect(working.runs[0].secrets).toEqual(failing.runs[0].secrets);
});

test.each([
  ["a network failure", { status: 1, stderr: "fetch failed" }],
  ["something else not found", { status: 1, stderr: "Account not found." }],
  ["a killed process", { status: null, stdout: "[]" }],
  ["no output", {}],
  ["a page of HTML", { stdout: "<html>" }],
  ["a list of another shape", { stdout: '["GAME_KEYS"]' }],
])("after %s, nothing is published and no key is made", (_name, answer) => {
  const wrangler = standIn(answer);
  expect(deploy(wrangler, keyFile).error).toContain("Nothing was published");
  expect([wrangler.runs, existsSync(keyFile)]).toEqual([[], false]);
});

test("a damaged key file is neither sent nor replaced", () => {
  writeFileSync(keyFile, "short");
  const wrangler = standIn(NO_WORKER);
  expect(deploy(wrangler, keyFile).error).toContain(`Key 1 in ${keyFile} is too short. Restore or remove it`);
  expect([wrangler.runs, readFileSync(keyFile, "utf8")]).toEqual([[], "short"]);
});

test("a key that cannot be saved is not sent, and the cause is named", () => {
  writeFileSync(keyFile, "");
  const wrangler = standIn(NO_WORKER);
  const { error } = deploy(wrangler, join(keyFile, "below-a-file"));
  expect([wrangler.runs, error]).toEqual([[], expect.stringContaining(`Cannot use ${keyFile}`)]);
});

test.each([9106, 10000, 10001])(
  "a token that gets %i for its account is told which variable to set",
  (code) => {
    const stderr = `✘ [ERROR] A request to the Cloudflare API (/memberships) failed.\n\n  No [code: ${code}]`;
    const wrangler = standIn({ status: 1, stderr });
    const { error } = deploy(wrangler, keyFile);
    expect([wrangler.runs, error]).toEqual([[], expect.stringContaining("Set CLOUDFLARE_ACCOUNT_ID")]);
  },
);

test("a failed login stops the deploy", () => {
  const wrangler = standIn(NO_WORKER, { loggedIn: false, succeeds: false });
  expect(deploy(wrangler, keyFile).ok).toBe(false);
  expect(wrangler.runs).toEqual([{ command: "login" }]);
});

test("with no terminal, it never waits for a login", () => {
  const wrangler = { ...standIn(NO_WORKER, { loggedIn: false }), isUnattended: true };
  const { error } = deploy(wrangler, keyFile);
  expect([wrangler.runs, error]).toEqual([[], expect.stringContaining("CLOUDFLARE_API_TOKEN")]);
});

test("in CI, a saved key is still sent to a Worker that has none", () => {
  writeFileSync(keyFile, TEST_KEY);
  const wrangler = { ...standIn(NO_WORKER), isInCi: true };
  expect(deploy(wrangler, keyFile).ok).toBe(true);
  expect(wrangler.runs).toMatchObject([{ secrets: { GAME_KEYS: TEST_KEY } }]);
});

test("under Workers Builds, the advice for a missing key names the Worker that lacks it", () => {
  const wrangler = { ...standIn(NO_WORKER), isInCi: true, otherWorker: "jeux" };
  expect(deploy(wrangler, keyFile).value).toContain('with name = "jeux" in wrangler.toml');
});
