import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { dirname } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { historyWarning } from "../../../../worker/node/rotation/history.ts";
import { rotateKeys } from "../../../../worker/node/rotation/rotate-keys.ts";
import { BUILT_COMMAND } from "../../../support/command.ts";
import { asOrdinaryUser, userWith } from "../users.ts";
import { arrives, fails, filesBeside, keyFile, listOf, requestOf, savedIn, siteWith } from "./lists.ts";

const rotate = (file, words, send = arrives) => rotateKeys(file, requestOf(words), send);

// Windows has neither a limit on the size of files, nor these modes and signals.
const onUnix = describe.skipIf(process.platform === "win32");

onUnix("on a full disk", () => {
  test.each([
    ["nothing fits", listOf("A"), 0],
    ["the old list fits, and only a part of the new one", listOf("ABCDEFGHIJKLMNO"), 1],
  ])("a rotation leaves no trace when %s", async (_name, list, blocks) => {
    const user = userWith(list);
    const { status, output } = await user.withRoomFor(blocks, "--rotate");
    expect([status, output.stderr]).toEqual([1, expect.stringContaining("(EFBIG)")]);
    expect([filesBeside(user.file), historyWarning(user.file)]).toEqual([{ "game-keys": list }, undefined]);
  });

  test("a failed undo leaves the mark of the change that was waiting", async () => {
    const user = userWith(listOf("ABCDEFGHIJKLMNO"));
    await rotate(user.file, "drop 1", fails);
    const before = filesBeside(user.file);
    expect((await user.withRoomFor(1, "--rotate", "undo")).status).toBe(1);
    expect(filesBeside(user.file)).toEqual(before);
  });

  test("a first start leaves no empty key file to stop the next", async () => {
    const user = userWith(undefined);
    expect((await user.withRoomFor(0, "--port", "0")).output.stderr).toContain("(EFBIG)");
    expect(filesBeside(user.file)).toEqual({});
  });
});

onUnix("with a read-only key file", () => {
  test("a drop leaves no trace, and after a retry, undo reaches only the key that was live", async () => {
    const file = keyFile("A");
    await asOrdinaryUser([dirname(file), file], async () => {
      const send = vi.fn();
      chmodSync(file, 0o400);
      expect((await rotate(file, "drop 1", send)).error).toContain("(EACCES)");
      expect([filesBeside(file), send.mock.calls]).toEqual([{ keys: listOf("A") }, []]);

      chmodSync(file, 0o600);
      for (const words of ["drop 1", "undo"]) expect((await rotate(file, words)).ok).toBe(true);
      expect((await rotate(file, "undo")).error).toContain("no change to undo");
      expect(savedIn(file)).toBe("+A");
    });
  });
});

describe("beside what a failed change of 9f84292, or a killed one, left behind", () => {
  function keyFileAmong(letters, others) {
    const file = keyFile(letters);
    for (const [suffix, text] of Object.entries(others)) writeFileSync(`${file}.${suffix}`, text);
    return file;
  }
  const [A, N, M] = [..."ANM"].map(listOf);

  test.each([
    ["an empty list", { "list-1": "" }],
    ["half a list", { "list-1": A.slice(0, 20) }],
    ["the old list and an empty one", { "list-1": A, "list-2": "" }],
    ["a mark with no list", { "list-1": A, unsent: N }],
    ["a new list and an empty mark", { "list-1": A, "list-2": N, unsent: "" }],
    ["a new list that never reached the key file", { "list-1": A, "list-2": N, unsent: N }],
  ])("%s is neither to be copied back nor within reach of undo", async (_name, others) => {
    const file = keyFileAmong("A", others);
    expect(historyWarning(file)).toBeUndefined();
    expect((await rotate(file, "undo")).error).toContain("no change to undo");
    for (const words of ["drop 1", "undo"]) expect((await rotate(file, words)).ok).toBe(true);
    expect((await rotate(file, "undo")).error).toContain("no change to undo");
    expect(savedIn(file)).toBe("+A");
  });

  test("undo passes over a failed change that was since retried, and goes on to older lists", async () => {
    const file = keyFileAmong("M", {
      "list-1": listOf("Z"),
      "list-2": A,
      "list-3": N,
      "list-4": A,
      "list-5": M,
    });
    for (const after of ["MA", "MAZ"]) {
      await rotate(file, "undo");
      expect(savedIn(file)).toBe(after);
    }
  });
});

test("a list that was never sent is out of reach of undo once another key file has taken its place", async () => {
  const file = keyFile("A");
  await rotate(file, "drop 1", fails);
  writeFileSync(file, listOf("X"));
  for (const words of ["add", "undo", "undo"]) expect((await rotate(file, words)).ok).toBe(true);
  expect(savedIn(file)).toBe("+XA");
  expect((await rotate(file, "undo")).error).toContain("no change to undo");
});

test("an older key file that is put back gets a warning, and undo brings back what it replaced", async () => {
  const file = keyFile("CBA");
  for (const words of ["drop 3", "drop 1"]) await rotate(file, words);
  writeFileSync(file, listOf("CB"));
  expect(historyWarning(file)).toContain(`list is in ${file}.list-3`);
  await rotate(file, "undo");
  expect(savedIn(file)).toBe("C+B");
});

describe("two changes at once", () => {
  /** Starts `mystere --rotate`, and holds it at its check of a site that does not answer. */
  async function heldRotation(user) {
    const site = createServer().listen(0, "127.0.0.1");
    onTestFinished(() => void site.close());
    await once(site, "listening");
    const args = [BUILT_COMMAND, "--rotate", `http://127.0.0.1:${site.address().port}`];
    const child = spawn(process.execPath, args, { env: { ...process.env, ...user.env } });
    onTestFinished(() => void child.kill("SIGKILL"));
    await once(site, "connection");
    return (signal) => child.kill(signal) && once(child, "close");
  }

  test("a key that is said to be dropped is not brought back by the other change", async () => {
    const file = keyFile("BA");
    const site = await siteWith("BA");
    const [added, dropped] = await Promise.all([
      rotateKeys(file, { site, dropped: [] }, arrives),
      rotate(file, "drop 2"),
    ]);
    expect([added.ok, dropped.error, savedIn(file)]).toEqual([
      true,
      expect.stringContaining("under way"),
      "+BA",
    ]);
  });

  test("a change that is being sent holds back the next", async () => {
    const file = keyFile("BA");
    let second: Promise<unknown> | undefined;
    await rotate(file, "drop 2", () => {
      second = rotate(file, "undo");
      return arrives();
    });
    expect([(await second).error, savedIn(file)]).toEqual([expect.stringContaining("under way"), "B"]);
  });

  test("the lock of a killed change names the cure, and does not stop the server", async () => {
    const user = userWith(listOf("BA"));
    await (await heldRotation(user))("SIGKILL");
    const { status, output } = await user.rotate("drop", "2");
    expect([status, output.stderr]).toEqual([
      1,
      expect.stringContaining(`delete ${user.file}.lock, and run`),
    ]);
    expect((await user.start()).output.stdout).toContain("(2 found)");
    rmSync(`${user.file}.lock`);
    expect([(await rotate(user.file, "drop 2")).ok, savedIn(user.file)]).toEqual([true, "B"]);
  });

  onUnix("a change that is stopped", () => {
    test.each(["SIGINT", "SIGTERM", "SIGHUP"])(
      "by %s holds back the next only until then",
      async (signal) => {
        const user = userWith(listOf("BA"));
        const stop = await heldRotation(user);
        expect((await rotate(user.file, "drop 2")).error).toContain("under way");
        await stop(signal);
        expect(filesBeside(user.file)).toEqual({ "game-keys": listOf("BA") });
      },
    );
  });
});
