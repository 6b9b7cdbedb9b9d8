import { once } from "node:events";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { rotateKeys } from "../../../../worker/node/rotation/rotate-keys.ts";
import { createGameServer } from "../../../../worker/node/server.ts";
import { makeChallenge, openChallenge } from "../../../../worker/tokens/challenge.ts";
import { keyringOf } from "../../../../worker/tokens/keys.ts";
import { serveHost } from "../../../support/host-server.ts";
import { arrives, fails, filesBeside, keyFile, listOf, requestOf, savedIn, siteWith, UNDO } from "./lists.ts";

async function expectRefusal(file, request, cause) {
  const [before, send] = [filesBeside(file), vi.fn()];
  const { error } = await rotateKeys(file, { dropped: [], ...request }, send);
  expect(error).toContain(cause);
  expect([filesBeside(file), send.mock.calls]).toEqual([before, []]);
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
  const send = vi.fn().mockImplementationOnce(fails).mockImplementation(arrives);
  expect((await rotateKeys(file, { site, dropped }, send)).error).toContain("could not be sent");
  expect((await rotateKeys(file, { site, dropped }, send)).value).toContain(`The daily secrets ${dailies}`);
  const list = readFileSync(file, "utf8").trim();
  expect(send.mock.calls).toEqual([[list], [list]]);
  expect([file, `${file}.list-1`, `${file}.list-2`].map(savedIn)).toEqual([after, before, after]);
  expect(readdirSync(dirname(file))).toEqual(["keys", "keys.list-1", "keys.list-2"]);
  expect(process.platform === "win32" || (statSync(`${file}.list-1`).mode & 0o777) === 0o600).toBe(true);
});

test("a new key alone says that it cures no leak, and gives the ranks that the older keys now have", async () => {
  const file = keyFile("BA");
  expect((await rotateKeys(file, { dropped: [] }, arrives)).value).toContain('again with "drop 2 3"');
  expect((await rotateKeys(file, { dropped: [2, 3] }, arrives)).value).not.toContain("still work");
  expect(savedIn(file)).toBe("+");
});

test("a site that was not restarted after its rotations is told to be", async () => {
  await expectRefusal(keyFile("CBA"), { site: await siteWith("A") }, "restart the site");
});

test("a rotation that was sent does not hold back the next", async () => {
  const file = keyFile("A");
  for (const _ of [1, 2]) await rotateKeys(file, { dropped: [] }, arrives);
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
  await rotateKeys(file, { dropped: first }, fails);
  await expectRefusal(file, { dropped: second }, advice);
});

test("a wrong file put in after a failed send is not sent", async () => {
  const [file, site] = [keyFile("A"), await siteWith("A")];
  await rotateKeys(file, { site, dropped: [] }, fails);
  writeFileSync(file, listOf("X"));
  await expectRefusal(file, { site }, "does not open");
});

test.each([
  ["A", ["drop 1", "undo"], "+A"],
  ["CBA", ["drop 2", "undo"], "CBA"],
  ["CBA", ["drop 1 3", "undo"], "+CBA"],
  ["A", ["add", "undo"], "+A"],
  ["A", ["drop 1", "drop 1", "undo"], "++"],
  ["A", ["drop 1", "drop 1", "undo", "undo"], "++A"],
  // One undo never reaches past the last change: the key that was dropped before it may have leaked.
  ["BA", ["drop 2", "add", "undo"], "+B"],
  ["BA", ["drop 2", "add", "undo", "undo"], "+BA"],
  ["CBA", ["drop 3", "drop 2", "undo", "drop 2", "undo", "undo"], "CBA"],
])("%s after %j is %s", async (before, requests, after) => {
  const file = keyFile(before);
  for (const words of requests) expect((await rotateKeys(file, requestOf(words), arrives)).ok).toBe(true);
  expect(savedIn(file)).toBe(after);
});

test("with no change left to undo, nothing changes", async () => {
  const file = keyFile("BA");
  await expectRefusal(file, UNDO, "no change to undo");
  for (const words of ["drop 2", "undo"]) await rotateKeys(file, requestOf(words), arrives);
  await expectRefusal(file, UNDO, "no change to undo");
});

test("a drop that was never sent can be undone, and an unsent undo is finished, not repeated", async () => {
  const file = keyFile("CBA");
  await rotateKeys(file, requestOf("drop 3"), arrives);
  await rotateKeys(file, requestOf("drop 2"), fails);
  await rotateKeys(file, UNDO, fails);
  await expectRefusal(file, { dropped: [1] }, 'with "undo"');
  expect((await rotateKeys(file, UNDO, arrives)).value).toContain("is back, as key 2");
  expect(savedIn(file)).toBe("CB");
});

test("the files of a rotation that 2a337a1 left unsent are finished, undone, and never overwritten", async () => {
  const file = keyFile("B");
  writeFileSync(`${file}.previous`, listOf("BA"));
  writeFileSync(`${file}.unsent`, listOf("B"));
  const site = await siteWith("BA");
  expect((await rotateKeys(file, { site, dropped: [2] }, arrives)).value).toContain("Key 2 is dropped");
  for (const words of ["add", "undo", "undo"]) await rotateKeys(file, requestOf(words), arrives);
  expect([savedIn(file), savedIn(`${file}.previous`)]).toEqual(["+BA", "BA"]);
});

test("whatever is typed and whatever is lost on the way, no key is destroyed, and undo mends a drop", async () => {
  const setup = { game: "number", rules: { min: 1, max: 100, tries: null, hotCold: false } };
  const step = fc.record({
    words: fc.constantFrom("add", "drop 1", "drop 2", "drop 1 2", "drop 3", "undo"),
    fate: fc.constantFrom("arrives", "arrives", "request lost", "reply lost"),
  });
  const property = fc.asyncProperty(fc.array(step, { maxLength: 12, size: "max" }), async (steps) => {
    const file = keyFile("BA");
    writeFileSync(`${file}.previous`, listOf("Z"));
    const everLive = [listOf("Z"), listOf("BA")];
    const written = new Map();
    const run = (words, fate) =>
      rotateKeys(file, requestOf(words), (list) => {
        if (fate !== "request lost") everLive.push(list);
        return fate === "arrives" ? arrives() : fails();
      });
    for (const { words, fate } of steps) {
      await run(words, fate);
      const kept = readdirSync(dirname(file)).filter((name) => !/^keys(\.unsent)?$/.test(name));
      const now = new Map(kept.map((name) => [name, readFileSync(join(dirname(file), name), "utf8").trim()]));
      for (const [name, list] of written) expect(now.get(name), name).toBe(list);
      for (const [name, list] of now) written.set(name, list);
      const lists = [...now.values(), readFileSync(file, "utf8").trim()];
      for (const list of everLive) expect(lists).toContain(list);
    }

    // Whichever request the last change was, one of these finishes it.
    for (const { words } of steps.toReversed()) {
      if (readdirSync(dirname(file)).includes("keys.unsent")) await run(words, "arrives");
    }
    const linksOf = (list) =>
      Promise.all(
        list.split(",").map(async (key) => makeChallenge({ setup, secret: 42 }, await keyringOf(key))),
      );
    const before = everLive.at(-1);
    expect((await run("drop 1", "arrives")).ok).toBe(true);
    const links = [...(await linksOf(before)), ...(await linksOf(everLive.at(-1)))];
    expect((await run("undo", "arrives")).ok).toBe(true);
    const keyring = await keyringOf(everLive.at(-1));
    for (const link of links) expect(await openChallenge(link, keyring)).toMatchObject({ secret: 42 });
    expect(everLive.at(-1).split(",").at(-1)).toBe(before.split(",").at(-1));
  });
  await fc.assert(property, { numRuns: 60 });
});

test("a site that runs on an earlier list hears which keys it gains, and that its dailies change", async () => {
  const file = keyFile("BA");
  for (const words of ["drop 2", "undo"]) await rotateKeys(file, requestOf(words), arrives);
  const site = await siteWith("B");
  await expectRefusal(file, { site, dropped: [1] }, "runs on an earlier list");
  const { value } = await rotateKeys(file, { site, dropped: [] }, arrives);
  expect(value).toMatch(
    /earlier list.*If key 3 had been dropped from another computer.*The daily secrets change/s,
  );
});
