import { chmodSync, chownSync, cpSync, readdirSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, inject, test } from "vitest";
import { runCommand } from "../../support/command.ts";
import { OTHER_KEY, TEST_KEY } from "../../support/keys.ts";
import { dailyOf, makeLink, openLink } from "../../support/links.ts";
import { NOBODY, userWith } from "./users.ts";

test("--rotate puts a key in front, and the links and dailies stay", async () => {
  const user = userWith(TEST_KEY);
  const before = await user.start();
  const [link, daily] = [await makeLink(before.origin, 42), await dailyOf(before.origin)];
  const { status, output } = await user.rotate(`${before.origin}/play?game=number`);
  expect([status, output.stdout]).toEqual([
    0,
    expect.stringMatching(/new key is in front.*Restart mystere/s),
  ]);
  expect(user.saved().split(",")).toEqual([expect.stringMatching(/^[\w-]{43}$/), TEST_KEY]);

  const { origin } = await user.start();
  expect([await openLink(origin, link), await dailyOf(origin)]).toEqual([42, daily]);
  expect(await openLink(before.origin, await makeLink(origin, 42))).toBe("invalid_challenge");
});

test("--rotate drop ends a key's links, and --rotate undo opens them again", async () => {
  const link = await makeLink(inject("origin"), 42);
  const user = userWith(`${OTHER_KEY}\n${TEST_KEY}\n`);
  const { output } = await user.rotate("drop", "2");
  expect(output.stdout).toMatch(/^Key 2 is dropped.*"undo".*The daily secrets change/s);
  expect([user.saved(), user.saved(".list-1")]).toEqual([OTHER_KEY, `${OTHER_KEY},${TEST_KEY}`]);
  expect(await openLink((await user.start()).origin, link)).toBe("invalid_challenge");
  expect((await user.rotate("undo")).output.stdout).toMatch(/is back, as key 2.*Restart mystere/s);
  expect(await openLink((await user.start()).origin, link)).toBe(42);
});

test("--rotate changes nothing when GAME_KEYS hides the file, and makes no file of its own", async () => {
  const user = userWith(TEST_KEY);
  const hidden = await runCommand(["--rotate"], { ...user.env, GAME_KEYS: OTHER_KEY });
  expect([hidden.status, hidden.output.stderr]).toEqual([
    1,
    expect.stringMatching(/GAME_KEYS is set.*unset it/),
  ]);
  expect(user.saved()).toBe(TEST_KEY);

  const newcomer = userWith(undefined);
  expect((await newcomer.rotate()).output.stderr).toContain(`There is no ${newcomer.file}`);
  expect(readdirSync(dirname(newcomer.file))).toEqual([]);
});

test("a mis-pasted list gets a warning, and keeps its meaning through a rotation", async () => {
  const pasted = `${OTHER_KEY} ${TEST_KEY}`;
  const first = await runCommand(undefined, { GAME_KEYS: pasted });
  const link = await makeLink(first.origin, 42);
  expect(first.output.stdout).toContain("(1 found)");
  expect(first.output.stderr).toMatch(
    /^mystere: Warning: key 1 in GAME_KEYS looks mis-pasted: it has a space/,
  );

  const user = userWith(pasted);
  expect((await user.rotate(first.origin)).output.stderr).toContain("it has a space");
  expect(await openLink((await user.start()).origin, link)).toBe(42);
});

test("a short comment line is named as the cause of the refusal", async () => {
  const { status, output } = await userWith(`# my keys\n${TEST_KEY}`).start();
  expect([status, output.stderr]).toEqual([1, expect.stringMatching(/it has a comment.*32 characters/s)]);
});

// Only root can act as two users.
describe.runIf(process.getuid?.() === 0)("with another user's key file", () => {
  function runAsNobody(user, args) {
    const home = user.env.XDG_CONFIG_HOME;
    for (const name of ["dist", "package.json"]) cpSync(name, join(home, name), { recursive: true });
    // Root's own Node may be in a folder that nobody else can enter.
    cpSync(process.execPath, join(home, "node"));
    chmodSync(home, 0o755);
    const command = [join(home, "node"), join(home, "dist/node/main.js")];
    return runCommand(args, user.env, command, { uid: NOBODY, gid: NOBODY, cwd: home });
  }

  test("it starts if it can read the file, and says so if it cannot change it", async () => {
    const user = userWith(TEST_KEY);
    chmodSync(user.file, 0o644);
    const { origin, output } = await runAsNobody(user);
    expect(output.stderr).toBe("");
    expect(await openLink(origin, await makeLink(inject("origin"), 42))).toBe(42);

    const other = userWith(TEST_KEY);
    const refused = await runAsNobody(other, ["--rotate"]);
    expect([refused.output.stderr, other.saved()]).toEqual([expect.stringContaining("(EACCES)"), TEST_KEY]);
  });

  test("root leaves its owner and its mode alone, even in a rotation", async () => {
    const user = userWith(TEST_KEY);
    chownSync(user.file, NOBODY, NOBODY);
    chmodSync(user.file, 0o640);
    await user.start();
    expect(statSync(user.file).mode & 0o777).toBe(0o640);
    expect((await user.rotate()).status).toBe(0);
    expect(statSync(user.file)).toMatchObject({ uid: NOBODY, mode: 0o100640 });
  });

  test("its owner still starts after root has rotated, though the lists beside it are root's", async () => {
    const user = userWith(TEST_KEY);
    chownSync(user.file, NOBODY, NOBODY);
    await user.rotate();
    expect((await runAsNobody(user)).output).toEqual({
      stdout: expect.stringContaining("(2 found)"),
      stderr: "",
    });
  });
});

test("a key file that was deleted after a rotation is said to have a copy", async () => {
  const user = userWith(TEST_KEY);
  await user.rotate();
  rmSync(user.file);
  for (const { output } of [await user.rotate(), await user.start()]) {
    expect(output.stderr).toContain(`list is in ${user.file}.list-2`);
  }
});
