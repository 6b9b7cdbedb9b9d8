import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect } from "vitest";
import { CHECKER_FILES } from "../../../scripts/checker-files.ts";
import { run } from "../../support/run.ts";
import { scratchFolder } from "../../support/scratch.ts";

/** The interpreter itself: a launcher such as pyenv's would slow down every test. */
export const PYTHON = execFileSync(process.env.PYTHON ?? "python3", [
  "-c",
  "import sys; print(sys.executable)",
])
  .toString()
  .trim();
const CHECKER = CHECKER_FILES["verifier.py"]();

export const starter = (name) => CHECKER_FILES[`depart/${name}.py`]();
export const indented = (source) => source.replace(/^(?=.)/gm, "    ");
export const handIn = (name) => readFileSync(`test/hand-ins/${name}.py`, "utf8");

/** Changes a program, and refuses to pass off the program itself as changed. */
export function edit(source, before, after) {
  expect(source).toMatch(before);
  return source.replace(before, after);
}

/** A folder with these files and the checker, as a pupil gets it. */
export function folderWith(files) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries({ "verifier.py": CHECKER, ...files })) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export const verify = (folder, args, { encoding = "utf-8", python = PYTHON } = {}) =>
  run(python, ["verifier.py", ...args], {
    cwd: folder,
    env: { ...process.env, PYTHONIOENCODING: encoding },
  });

/** `exercise` may be followed by options. */
export const check = (exercise, source, others = {}) =>
  verify(folderWith({ "jeu.py": source, ...others }), [...exercise.split(" "), "jeu.py"]);

export function expectPassed({ status, stdout, stderr }) {
  expect(stdout).toMatch(/^\[juste\]/m);
  expect(stdout).not.toMatch(/^\[à /m);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
}

export function expectDoubt({ status, stdout }, message) {
  expect(stdout).toMatch(message);
  expect(stdout).not.toContain("[à corriger]");
  expect(status).toBe(2);
}

/** `criteria` are all those that are faulted. */
export function expectFault({ status, stdout }, criteria, message) {
  expect(stdout).toMatch(message);
  const faulted = [...stdout.matchAll(/^\[à corriger\] (.*?) :/gm)].map((match) => match[1]);
  expect(faulted.join(", "), stdout).toBe(criteria);
  expect(status).toBe(1);
}
