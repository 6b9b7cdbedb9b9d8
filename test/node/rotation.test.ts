import { once } from "node:events";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { rotateKeys } from "../../worker/node/rotation.ts";
import { createGameServer } from "../../worker/node/server.ts";
import { serveHost } from "../host-server.ts";
import { scratchFolder } from "../scratch.ts";

/** Lists are written with a letter for each key, as "CBA". A key that the rotation made reads as "+". */
const listOf = (letters) => [...letters].map((letter) => letter.repeat(32)).join();
const lettersOf = (list) =>
  list
    .trim()
    .replace(/[\w-]{43}/g, "+")
    .replace(/(\w)\1{31}/g, "$1")
    .replaceAll(",", "");

function keyFile(letters) {
  const file = join(scratchFolder(), "keys");
  writeFileSync(file, listOf(letters));
  return file;
}
const savedIn = (file) => lettersOf(readFileSync(file, "utf8"));

async function siteWith(letters) {
  const server = createGameServer({ gameKeys: listOf(letters), assets: () => undefined }).listen(
    0,
    "127.0.0.1",
  );
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, "listening");
  return `http://127.0.0.1:${server.address().port}`;
}

async function expectRefusal(file, request, cause) {
  const state = () =>
    readdirSync(dirname(file)).map((name) => readFileSync(join(dirname(file), name), "utf8"));
  const [before, send] = [state(), vi.fn()];
  const { error } = await rotateKeys(file, { dropped: [], ...request }, send);
  expect(error).toContain(cause);
  expect([state(), send.mock.calls]).toEqual([before, []]);
}

test.each([
  ["A", [], "+A", "stay the same"],
  ["CBA", [], "+CBA", "stay the same"],
  ["CBA", [2], "CA", "stay the same"],
  ["CBA", [3], "CB", "change"],
  ["CBA", [1], "+BA", "stay the same"],
  ["A", [1], "+", "change"],
  ["CBA", [1, 2, 3], "+", "change"],
  ["BAA", [2], "B", "change"],
])("%s less the keys %j becomes %s, even after a failed send", async (before, dropped, after, dailies) => {
  const [file, site] = [keyFile(before), await siteWith(before)];
  const send = vi.fn().mockReturnValueOnce(false).mockReturnValue(true);
  expect((await rotateKeys(file, { site, dropped }, send)).error).toContain("could not be sent");
  expect((await rotateKeys(file, { site, dropped }, send)).value).toContain(`The daily secrets ${dailies}`);
  const list = readFileSync(file, "utf8").trim();
  expect(send.mock.calls).toEqual([[list], [list]]);
  expect([savedIn(file), savedIn(`${file}.previous`)]).toEqual([after, before]);
  expect(readdirSync(dirname(file))).toEqual(["keys", "keys.previous"]);
  expect(process.platform === "win32" || (statSync(`${file}.previous`).mode & 0o777) === 0o600).toBe(true);
});

test("a new key alone says that it cures no leak, and gives the ranks that the older keys now have", async () => {
  const file = keyFile("BA");
  expect((await rotateKeys(file, { dropped: [] }, () => true)).value).toContain('again with "drop 2 3"');
  expect((await rotateKeys(file, { dropped: [2, 3] }, () => true)).value).not.toContain("still work");
  expect(savedIn(file)).toBe("+");
});

test("a site that was not restarted after its rotations is told to be", async () => {
  await expectRefusal(keyFile("CBA"), { site: await siteWith("A") }, "restart the site");
});

test("a rotation that was sent does not hold back the next", async () => {
  const file = keyFile("A");
  for (const _ of [1, 2]) await rotateKeys(file, { dropped: [] }, () => true);
  expect(savedIn(file)).toBe("++A");
});

test.each([
  ["another site's", "X", "BA", "a token made there does not open"],
  ["from before the last rotation", "A", "BA", "a token made there does not open"],
  ["short of its oldest key", "B", "BA", "another daily secret"],
  ["in the wrong order", "AB", "BA", "another daily secret"],
  ["still holding a dropped key", "CBA", "CA", "does not have key 2"],
])("a file that is %s changes nothing", async (_name, saved, served, cause) => {
  await expectRefusal(keyFile(saved), { site: await siteWith(served) }, cause);
});

test("a site that cannot be asked changes nothing", async () => {
  await expectRefusal(keyFile("A"), { site: await siteWith("") }, "it answered 503");
  await expectRefusal(
    keyFile("A"),
    { site: new URL(await serveHost("<h1>Quota</h1>")).origin },
    "started no game",
  );

  const closed = createGameServer({}).listen(0, "127.0.0.1");
  await once(closed, "listening");
  const site = `http://127.0.0.1:${closed.address().port}`;
  await once(closed.close(), "close");
  await expectRefusal(keyFile("A"), { site }, "ECONNREFUSED. Check the address");
});

test("a rank past the end, or a file with no key, changes nothing", async () => {
  await expectRefusal(keyFile("BA"), { dropped: [1, 3] }, "There is no key 3: the list has 2");
  await expectRefusal(keyFile(""), {}, "holds no key");
});

test.each([
  [[], [2], 'without "drop"'],
  [[2], [], 'with "drop 2"'],
  [[2], [1], 'with "drop 2"'],
])("an unsent rotation of %j must be finished before one of %j", async (first, second, advice) => {
  const file = keyFile("BA");
  await rotateKeys(file, { dropped: first }, () => false);
  await expectRefusal(file, { dropped: second }, advice);
});

test("a wrong file put in after a failed send is not sent", async () => {
  const [file, site] = [keyFile("A"), await siteWith("A")];
  await rotateKeys(file, { site, dropped: [] }, () => false);
  writeFileSync(file, listOf("X"));
  await expectRefusal(file, { site }, "does not open");
});
