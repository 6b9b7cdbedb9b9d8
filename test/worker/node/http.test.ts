import { once } from "node:events";
import { readFileSync } from "node:fs";
import { get } from "node:http";
import { buffer } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";
import { afterAll, expect, test } from "vitest";
import { loadAssets } from "../../../worker/node/assets.ts";
import { createGameServer } from "../../../worker/node/server.ts";
import { openSocket, runCommand } from "../../support/command.ts";
import { TEST_KEY } from "../../support/keys.ts";

const server = createGameServer({ gameKeys: TEST_KEY, assets: loadAssets("dist/web") });
await once(server.listen(0, "127.0.0.1"), "listening");
afterAll(() => server.close().closeAllConnections());
const { port } = server.address();
const origin = `http://127.0.0.1:${port}`;

/** Unlike `fetch`, this adds no header and unpacks nothing. */
async function download(url, headers = {}, method = "GET") {
  const [reply] = await once(get(url, { headers, method }), "response");
  return { status: reply.statusCode, headers: reply.headers, body: await buffer(reply) };
}

async function sendRaw(port, target, host) {
  const { socket, reply } = await openSocket(port);
  socket.write(`GET ${target} HTTP/1.1\r\nHost: ${host}\r\nConnection: close\r\n\r\n`);
  return reply;
}

const SCRIPT = /src="(\/assets\/[^"]+)"/.exec(readFileSync("dist/web/index.html", "utf8"))[1];
const PATHS = [SCRIPT, "/api/openapi.json", "/play?game=number"];

test("a Host that is not a host and port is refused, wherever the request names it", async () => {
  const hosts = [
    "a;sandbox",
    "a;script-src*",
    "'unsafe-inline'",
    "*",
    "a,b",
    'a"b',
    "a b",
    "a/b",
    "me@a",
    "a:b",
  ];
  for (const host of hosts) expect(await sendRaw(port, "/play", host), host).toMatch(/^HTTP\/1.1 400 /);
  expect(await sendRaw(port, "http://a;sandbox/play", "127.0.0.1")).toMatch(/^HTTP\/1.1 400 /);
  expect(await sendRaw(port, "/play", "a;sandbox")).toContain("The Host must be a name or an address");
});

test("every real kind of Host is served, and named in the policy", async () => {
  for (const host of ["localhost", "PC_12.lycee.lan:8787", "example.org.", "192.0.2.7:81", "[::1]:8787"]) {
    expect(await sendRaw(port, "/play", host)).toContain(`script-src 'self' http://${host.toLowerCase()};`);
  }
});

test("files, the page and the OpenAPI document are compressed only for those who accept it", async () => {
  for (const path of PATHS) {
    const plain = await download(origin + path);
    for (const accepted of ["gzip", "br, GZIP;q=0.5", "*"]) {
      const { headers, body } = await download(origin + path, { "Accept-Encoding": accepted });
      expect(headers, `${path} ${accepted}`).toMatchObject({
        "content-encoding": "gzip",
        vary: "Accept-Encoding",
      });
      expect(gunzipSync(body).equals(plain.body)).toBe(true);
    }
  }
});

test("gzip;q=0 means no gzip", async () => {
  for (const accepted of ["gzip;q=0", "identity, gzip; q=0.0", "*;q=0, identity"]) {
    const { headers, body } = await download(origin + SCRIPT, { "Accept-Encoding": accepted });
    expect(headers["content-encoding"], accepted).toBeUndefined();
    expect(body.equals(readFileSync(`dist/web${SCRIPT}`))).toBe(true);
  }
});

test.each([{}, { "Accept-Encoding": "gzip" }])(
  "what has not changed gets a 304, given %j",
  async (accepts) => {
    for (const path of [...PATHS, "/embed.js"]) {
      const first = await download(origin + path, accepts);
      const again = await download(origin + path, { ...accepts, "If-None-Match": `${first.headers.etag}` });
      expect([again.status, again.body.length], path).toEqual([304, 0]);
      for (const name of [
        "etag",
        "cache-control",
        "access-control-allow-origin",
        "content-security-policy",
      ]) {
        expect(again.headers[name], `${path} ${name}`).toBe(first.headers[name]);
      }
      expect((await download(origin + path, { ...accepts, "If-None-Match": '"older"' })).status).toBe(200);
    }
  },
);

test("HEAD describes a file without sending it", async () => {
  const [whole, head] = [await download(origin + SCRIPT), await download(origin + SCRIPT, {}, "HEAD")];
  expect(head.body).toHaveLength(0);
  expect(head.headers).toMatchObject({ etag: whole.headers.etag, "content-length": `${whole.body.length}` });
});

test("a client that hangs up during a compressed download is not logged", async () => {
  const { origin, port, output, stop } = await runCommand();
  const before = output.stdout;
  for (const path of PATHS) {
    const { socket } = await openSocket(port);
    socket.write(`GET ${path} HTTP/1.1\r\nHost: 127.0.0.1\r\nAccept-Encoding: gzip\r\n\r\n`, () =>
      socket.resetAndDestroy(),
    );
  }
  expect((await download(origin + SCRIPT, { "Accept-Encoding": "gzip" })).status).toBe(200);
  await stop();
  expect(output).toEqual({ stdout: before, stderr: "" });
});
