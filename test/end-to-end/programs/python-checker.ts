import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect } from "vitest";
import { CHECKER_FILES } from "../../../scripts/checker-files.ts";
import { run } from "../../support/run.ts";
import { scratchFolder } from "../../support/scratch.ts";

export const handIn = (name) => readFileSync(`test/hand-ins/${name}.py`, "utf8");

/** Changes a program, and refuses to pass off the program itself as changed. */
export function edit(source, before, after) {
  expect(source).toMatch(before);
  return source.replace(before, after);
}

/** A folder with these files and the checker, as a pupil gets it. */
export function folderWith(files) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries({ "verifier.py": CHECKER_FILES["verifier.py"](), ...files })) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export const verify = (folder, args, encoding = "utf-8") =>
  run(process.env.PYTHON, ["verifier.py", ...args], {
    cwd: folder,
    env: { ...process.env, PYTHONIOENCODING: encoding },
  });

export const check = (exercise, source, others = {}) =>
  verify(folderWith({ "jeu.py": source, ...others }), [exercise, "jeu.py"]);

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
