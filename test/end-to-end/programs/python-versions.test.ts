import { spawnSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { run } from "../../support/run.ts";
import { expectDoubt, expectPassed, folderWith, handIn, PYTHON, verify } from "./python-checker.ts";

const isFound = spawnSync("python3.7", ["--version"]).status === 0;
const OLDEST = process.env.OLDEST_PYTHON ?? (isFound ? "python3.7" : undefined);

const testUnits = async (python) => {
  const env = { ...process.env, PYTHONPATH: "web/checker/python" };
  const { status, stderr } = await run(python, ["-B", "-m", "unittest", "discover", "test/checker"], { env });
  expect(stderr).toMatch(/Ran \d\d tests.*\nOK/s);
  expect(status).toBe(0);
};

test("the pure parts pass their unit tests", () => testUnits(PYTHON));

describe.skipIf(!OLDEST)("on Python 3.7", () => {
  const verifyOnOldest = (folder, args) => verify(folder, args, { python: OLDEST });

  test("the pure parts pass their unit tests", async () => {
    expect((await run(OLDEST, ["--version"])).stdout).toMatch(/^Python 3\.7\./);
    await testUnits(OLDEST);
  });

  test.each(["plus-moins", "bornes", "dichotomie", "code", "fonction"])(
    "in %s, the right hand-in passes and each other is faulted",
    async (exercise) => {
      const folder = folderWith({});
      cpSync(`test/hand-ins/${exercise}`, join(folder, "classe"), { recursive: true });
      await verifyOnOldest(folder, [exercise, "classe", "--csv", "notes.csv"]);
      const rows = readFileSync(join(folder, "notes.csv"), "utf8").trim().split("\n").slice(1);
      expect(rows).toHaveLength(readdirSync(`test/hand-ins/${exercise}`).length);
      for (const row of rows) {
        expect(row).toMatch(row.startsWith("juste;") ? /^juste(;juste)+;[^;]*$/ : /;à corriger;/);
      }
    },
  );

  test("other colours are found, and a data file is read", async () => {
    const folder = folderWith({});
    cpSync("test/hand-ins/awkward", folder, { recursive: true });
    expectDoubt(await verifyOnOldest(folder, ["code", "autres_couleurs.py"]), /RVBJON --essais 10/);
    expectPassed(await verifyOnOldest(folder, ["bornes", "fichier_voisin/jeu.py"]));
  });

  test.each([
    handIn("awkward/plus_moins"),
    'n = 1\nprint(f"{n=}")',
    "def tirer() -> list[int]: pass",
    "from typing import Literal",
  ])("a program written for a newer Python is not accused (%#)", async (source) => {
    const result = await verifyOnOldest(folderWith({ "jeu.py": source }), ["plus-moins", "jeu.py"]);
    expectDoubt(result, /Python plus récent/);
  });
});

describe("a Python that cannot run the checker gets a sentence", () => {
  const READ = "source = open('verifier.py', 'rb').read()";

  test.each([
    [/trop ancien.*3\.7/, "ast.parse(source, feature_version=(3, 4)); sys.version_info = (3, 4)"],
    [/navigateur/, "sys.platform = 'emscripten'"],
    [/Enregistrez.*verifier\.py/, "pass"],
  ])("%s", async (sentence, setUp) => {
    const script = `import ast, sys; ${READ}; ${setUp}; exec(source)`;
    const result = await run(PYTHON, ["-X", "utf8", "-c", script], { cwd: folderWith({}) });
    expect(result).toEqual({ status: 2, stdout: expect.stringMatching(sentence), stderr: "" });
  });
});
