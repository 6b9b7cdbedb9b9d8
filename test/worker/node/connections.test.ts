import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { loadAssets } from "../../../worker/node/assets.ts";
import { createGameServer } from "../../../worker/node/server.ts";
import { BUILT_COMMAND, openSocket, runCommand } from "../../support/command.ts";
import { TEST_KEY } from "../../support/keys.ts";
import { postTo } from "../../support/post-to.ts";

const BODY = '{"game":"number"}';
const head = (headers) => `POST /api/games HTTP/1.1\r\nHost: 127.0.0.1\r\n${headers}\r\n\r\n`;

/** Sends half a request, and waits until the server has begun to read it. */
async function beginRequest(port) {
  const connection = await openSocket(port);
  connection.socket.write(head(`Content-Length: ${BODY.length}\r\nExpect: 100-continue`));
  await once(connection.socket, "data");
  connection.socket.write(BODY.slice(0, 5));
  return connection;
}

test("a path that climbs, or names no file, reaches none", async () => {
  const { port } = await runCommand();
  const paths = [
    "/../node/main.js",
    "/assets/../../node/main.js",
    "/%2e%2e/node/main.js",
    "/assets/..%2f..%2fnode%2fmain.js",
    "/assets/..\\..\\node\\main.js",
    "/assets/%252e%252e/%252e%252e/node/main.js",
    "/embed.js%00",
    "/assets/%",
    "/assets",
  ];
  for (const path of paths) {
    const { socket, reply } = await openSocket(port);
    socket.write(`GET ${path} HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: close\r\n\r\n`);
    expect(await reply, path).toMatch(/^HTTP\/1.1 40[04] /);
  }
});

test("a client that hangs up is not logged", async () => {
  const { origin, port, output, stop } = await runCommand();
  const before = output.stdout;
  (await beginRequest(port)).socket.destroy();
  (await beginRequest(port)).socket.resetAndDestroy();
  const chunked = await openSocket(port);
  chunked.socket.end(`${head("Transfer-Encoding: chunked")}5\r\n{"gam\r\n`);
  await chunked.reply;
  expect((await postTo(origin, "games", { game: "number" })).status).toBe(201);
  await stop();
  expect(output).toEqual({ stdout: before, stderr: "" });
});

// Windows has no SIGTERM: it ends a process outright.
test.runIf(process.platform !== "win32")(
  "SIGTERM lets a request finish, drops a stalled one, and ends with 0",
  async () => {
    const { origin, port, output, stop } = await runCommand();
    const [slow, stalled] = [await beginRequest(port), await beginRequest(port)];
    const ended = stop();
    await expect
      .poll(() =>
        fetch(origin).then(
          () => "open",
          () => "closed",
        ),
      )
      .toBe("closed");
    slow.socket.write(BODY.slice(5));
    expect(await slow.reply).toContain("201 Created");
    expect(await stalled.reply).not.toContain("201 Created");
    expect([await ended, output.stderr]).toEqual([0, ""]);
  },
);

test("a request still unfinished after 30 s is dropped", async () => {
  const settings = { gameKeys: TEST_KEY, assets: loadAssets("dist/web") };
  expect(createGameServer(settings).requestTimeout).toBe(30_000);
  const server = createGameServer({ ...settings, requestTimeout: 300 }).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  expect(await (await beginRequest(server.address().port)).reply).toContain("408 Request Timeout");
});

test.runIf(process.platform !== "win32")(
  "a 100 MB body with no length is refused, and memory stays flat",
  async () => {
    const reporter =
      "data:text/javascript,process.on('exit',()=>console.log('peak',process.resourceUsage().maxRSS))";
    async function peakMegabytes(megabytes) {
      const { port, output, stop } = await runCommand(undefined, {}, [
        process.execPath,
        "--import",
        reporter,
        BUILT_COMMAND,
      ]);
      const { socket, reply } = await openSocket(port);
      socket.write(head("Transfer-Encoding: chunked"));
      const chunk = Buffer.from(`100000\r\n${" ".repeat(2 ** 20)}\r\n`);
      for (let sent = 0; sent < megabytes && socket.writable; sent++)
        await new Promise((resolve) => socket.write(chunk, resolve));
      socket.end("0\r\n\r\n");
      expect(await reply).toMatch(/^HTTP\/1.1 413 /);
      await stop();
      expect(output.stderr).toBe("");
      return Number(/peak (\d+)/.exec(output.stdout)[1]) / 1024;
    }
    expect((await peakMegabytes(100)) - (await peakMegabytes(2))).toBeLessThan(40);
  },
);
