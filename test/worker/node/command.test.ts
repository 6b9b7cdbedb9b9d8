import { chmodSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, test } from "vitest";
import { version } from "../../../package.json";
import { announcement } from "../../../worker/node/announcement.ts";
import { readFlags } from "../../../worker/node/flags.ts";
import { readOrMakeKey } from "../../../worker/node/key-file.ts";
import { splitKeys } from "../../../worker/tokens/key-list.ts";
import { runCommand } from "../../support/command.ts";
import { OTHER_KEY, TEST_KEY } from "../../support/keys.ts";
import { postTo } from "../../support/post-to.ts";
import { scratchFolder } from "../../support/scratch.ts";

test("--help and --version answer and end", async () => {
  expect(await runCommand(["--help"])).toMatchObject({
    status: 0,
    output: { stdout: expect.stringContaining("--origin") },
  });
  expect(await runCommand(["--version"])).toMatchObject({ status: 0, output: { stdout: `${version}\n` } });
});

test.each([
  [["--prot", "80"], "--prot"],
  [["--port"], "--port"],
  [["--port", "-1"], "--port needs a value"],
  [["--host", "--port", "80"], "--host needs a value"],
  [["--port", "80a"], "80a"],
  [["--port", "70000"], "70000"],
  [["--host", ""], "--host"],
  [["--origin", "jeux.example.org"], "--origin"],
  [["--origin", "https://example.org/jeux"], "no path"],
  [["--origin", "https://example.org;sandbox"], "--origin"],
  [["8080"], "8080"],
  [["--rotate", "jeux.example.org"], "such as https://"],
  [["--rotate", "drop"], "ranks"],
  [["--rotate", "undo", "2"], "one change each time"],
  [["--rotate", "drop", "0"], "ranks"],
])("%j gets one clear line", (args, named) => {
  const { error } = readFlags(args);
  expect(error).toMatch(/^.+$/);
  expect(error).toContain(named);
});

test("a bad flag ends the command with 2, and that line alone", async () => {
  expect(await runCommand(["--port"])).toMatchObject({
    status: 2,
    output: { stdout: "", stderr: `mystere: ${readFlags(["--port"]).error}\n` },
  });
});

test("a busy port or a short key gets one clear line", async () => {
  const { port } = await runCommand();
  expect(await runCommand(["--port", port])).toMatchObject({
    status: 1,
    output: { stderr: `mystere: Port ${port} is already in use. Choose another with --port.\n` },
  });
  expect((await runCommand(["--port", "0"], { GAME_KEYS: "short" })).output.stderr).toMatch(
    /^mystere: .*32 characters\.\n$/,
  );
});

test("it binds this computer only, unless told otherwise, and then lists the addresses for pupils", async () => {
  expect((await runCommand()).output.stdout).toContain("Only this computer");
  const interfaces = [
    { address: "127.0.0.1", family: "IPv4", internal: true },
    { address: "192.0.2.7", family: "IPv4", internal: false },
  ];
  expect(announcement({ address: "0.0.0.0", port: 80 }, undefined, interfaces).slice(1)).toEqual([
    "Give pupils http://192.0.2.7:80",
  ]);
});

test("without GAME_KEYS, a key that only this user can read makes links survive a restart", async () => {
  const env = { GAME_KEYS: "", XDG_CONFIG_HOME: scratchFolder() };
  const first = await runCommand(undefined, env);
  const { challenge } = (await postTo(first.origin, "challenges", { game: "number" })).body;
  await first.stop();
  const file = join(env.XDG_CONFIG_HOME, "mystere", "game-keys");
  expect(first.output.stdout).not.toContain(readFileSync(file, "utf8").trim());

  chmodSync(file, 0o644);
  const second = await runCommand(undefined, env);
  expect((await postTo(second.origin, "games", { challenge })).status).toBe(201);
  // Windows has no such mode: there, the user's own folder protects the file.
  expect(process.platform === "win32" || (statSync(file).mode & 0o777) === 0o600).toBe(true);
});

test.each([
  ["one key a line, with CRLF and a mark", Buffer.from(`\ufeff${OTHER_KEY}\r\n${TEST_KEY}\r\n`)],
  ["UTF-16", Buffer.from(`\ufeff${OTHER_KEY},${TEST_KEY}\r\n`, "utf16le")],
])("a key file saved as %s holds the same keys", (_name, bytes) => {
  const file = join(scratchFolder(), "game-keys");
  writeFileSync(file, bytes);
  expect(splitKeys(readOrMakeKey(file))).toEqual([OTHER_KEY, TEST_KEY]);
});

test("a game goes back and forth between the Worker and the command", async () => {
  const origins = [inject("origin"), (await runCommand()).origin];
  let view = (await postTo(origins[0], "games", { game: "mastermind", preset: "super" })).body;
  const { secret } = (await postTo(origins[1], "give-up", { token: view.token })).body;
  const wrong = secret === "JJJJJ" ? "OOOOO" : "JJJJJ";
  for (const [turn, guess] of [wrong, wrong, wrong, secret].entries()) {
    view = (await postTo(origins[(turn + 1) % 2], "guess", { token: view.token, guess })).body;
  }
  expect([view.status, view.history.length]).toEqual(["won", 4]);
});

test("--origin sets the address in links, tags and the policy", async () => {
  const { origin, output } = await runCommand(["--port", "0", "--origin", "https://jeux.example.org/"]);
  expect(output.stdout).toContain("Give pupils https://jeux.example.org\n");
  expect((await postTo(origin, "challenges", { game: "number" })).body.url).toMatch(
    /^https:\/\/jeux\.example\.org\/play\?/,
  );
  const page = await fetch(`${origin}/play?game=number`);
  expect(page.headers.get("Content-Security-Policy")).toContain(
    "script-src 'self' https://jeux.example.org;",
  );
  expect(await page.text()).toContain('href="https://jeux.example.org/oembed?');
});

test("files are served as the Worker's platform serves them", async () => {
  const node = (await runCommand()).origin;
  const script = /src="(\/assets\/[^"]+)"/.exec(await (await fetch(node)).text())[1];
  const served = async (url) => {
    const reply = await fetch(url, { redirect: "manual" });
    const isKept = /immutable/.test(reply.headers.get("Cache-Control"));
    return [
      reply.status,
      reply.headers.get("Access-Control-Allow-Origin"),
      isKept,
      reply.ok && (await reply.text()),
    ];
  };
  for (const path of [script, "/embed.js", "/icon.svg", "/api/openapi.json", "/index.html", "/_headers"]) {
    expect(await served(node + path), path).toEqual(await served(inject("origin") + path));
  }
});
