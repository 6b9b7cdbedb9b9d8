import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { openSocket, runCommand } from "../../support/command.ts";
import { TEST_KEY } from "../../support/keys.ts";
import { copyOfProject } from "../../support/project-copy.ts";
import { run } from "../../support/run.ts";
import { endGroup, runningIn } from "./support/processes.ts";

/** Through npm itself, since the shell that it puts in between is what loses a signal. */
async function npmRun(name, env = {}) {
  const cwd = copyOfProject();
  const started = await runCommand([name], { PORT: "0", NODE_ENV: "", ...env }, ["npm", "run"], {
    cwd,
    detached: true,
  });
  onTestFinished(() => endGroup(started.child.pid, "SIGKILL"));
  return { ...started, cwd };
}

test("npm start serves the same whole site during a build and after it", async () => {
  const { origin, cwd } = await npmRun("start");
  const files = readdirSync(join(cwd, "dist/web"), { recursive: true }).filter((name) => /\.\w+$/.test(name));
  const download = async (path) => {
    const reply = await fetch(`${origin}/${path}`);
    return [path, reply.status, await reply.text()];
  };
  const wholeSite = () => Promise.all(["play?game=number", "api/openapi.json", ...files].map(download));
  const before = await wholeSite();
  expect(before.filter(([, status, text]) => status !== 200 || !text)).toEqual([]);

  // A build starts by emptying the folder.
  rmSync(join(cwd, "dist/web"), { recursive: true });
  expect(await wholeSite()).toEqual(before);

  const page = join(cwd, "web/index.html");
  writeFileSync(page, readFileSync(page, "utf8").replace("<body>", "<body><!-- edited -->"));
  expect((await run("npm", ["run", "build"], { cwd })).status).toBe(0);
  expect(await wholeSite()).toEqual(before);
});

test("npm start refuses a Host that is not a host and port, as the command does", async () => {
  const { port } = await npmRun("start");
  async function statusFor(host) {
    const { socket, reply } = await openSocket(port);
    socket.write(`GET /play HTTP/1.1\r\nHost: ${host}\r\nConnection: close\r\n\r\n`);
    return [host, (await reply).split(" ")[1]];
  }
  const [bad, good] = [
    ["a;sandbox", "*", "a b", "me@a", "a:b", "a:99999", ""],
    ["localhost", "[::1]:8787"],
  ];
  expect(await Promise.all([...bad, ...good].map(statusFor))).toEqual([
    ...bad.map((host) => [host, "400"]),
    ...good.map((host) => [host, "200"]),
  ]);
});

test.each(["start", "dev"])(
  "npm run %s warns of a mis-pasted key, and SIGTERM leaves nothing behind",
  async (name) => {
    const { child, output, cwd } = await npmRun(name, { GAME_KEYS: `GAME_KEYS=${TEST_KEY}` });
    expect.soft(output.stderr).toContain('looks mis-pasted: it has a leading "GAME_KEYS="');
    expect(runningIn(child.pid)).toContainEqual(expect.stringContaining("workerd"));
    child.kill("SIGTERM");
    await expect.poll(() => runningIn(child.pid), { interval: 200 }).toEqual([]);
    expect(readdirSync(join(cwd, ".wrangler")).filter((folder) => folder.startsWith("page-"))).toEqual([]);
  },
);
