import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "../../support/scratch.ts";
import { folderWith, handIn, PYTHON, verify } from "./python-checker.ts";

const RIGHT = handIn("bornes/juste");
const QUICK = handIn("fonction/juste");

const contentsOf = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true }).map((entry) => {
    const path = join(entry.parentPath, entry.name);
    return [path, entry.isFile() && readFileSync(path, "latin1")];
  });

describe("a class's folder", () => {
  test("gives each pupil a row, whatever the others handed in", async () => {
    const folder = folderWith({
      "classe/Anna.py": "while True: print('encore')",
      "classe/Basile.py": "import os\nopen('trace.txt', 'w')\nos.kill(os.getpid(), 9)",
      "classe/Chloé D/projet/mon jeu.py": RIGHT,
      "classe/Chloé D/verifier.py": "",
      "classe/David.py": Buffer.from(RIGHT, "latin1"),
      "classe/Émile.docx": "",
      "classe/Fanny/a.py": RIGHT,
      "classe/Fanny/b.py": RIGHT,
      "classe/Gaël.py": "",
      "classe/.DS_Store": "",
      "classe/README.md": "",
      "classe/verifier (1).py": "",
    });
    const { status, stdout, stderr } = await verify(folder, ["bornes", "classe"]);
    expect(status).toBe(1);
    expect(stdout.match(/sur cet ordinateur/g)).toHaveLength(1);
    expect(stderr).toMatch(/^1\/7 Anna.*7\/7 Gaël\s+$/s);
    for (const line of [
      /^Élève +Exécution +Menu/m,
      /^Anna +à corriger/m,
      /^Chloé D( +juste){10}$/m,
      /^Basile\s+Exécution : .*interrompue/m,
      /^David\s+Exécution : .*UTF-8/m,
      /^Émile.docx\s+Exécution : .*pas un fichier .py/m,
      /^Fanny\s+Exécution : .*plusieurs programmes \(a.py, b.py\)/m,
      /^Gaël\s+Exécution : .*aucune instruction/m,
      /^Non vérifié : /m,
    ]) {
      expect(stdout).toMatch(line);
    }
    expect(readdirSync(folder, { recursive: true }).join()).not.toMatch(/trace|pycache/);
  });

  test("is written as a table that a French Excel opens, in which a name stays text", async () => {
    const names = ["007", "=1+1", "a;b", "mars 2", "Zoé"];
    const folder = folderWith(Object.fromEntries(names.map((name) => [`classe/${name}.py`, ""])));
    expect((await verify(folder, ["code", "classe", "--csv", "notes.csv"])).status).toBe(2);
    const cells = ['"=""007"""', '"=""=1+1"""', '"=""a;b"""', '"=""mars 2"""', "Zoé"];
    const rows = cells.map(
      (cell) => `${cell};à regarder;Exécution : le fichier ne contient aucune instruction.\r\n`,
    );
    expect(readFileSync(join(folder, "notes.csv"), "utf8")).toBe(
      `\ufeffÉlève;Exécution;Détails\r\n${rows.join("")}`,
    );
  });

  test("knows a pupil under any file name, and tells how to get a program out of another file", async () => {
    const pupils = ["__Durand", "readme Martin", "Verifier-code Dupont"];
    const folder = folderWith({
      ...Object.fromEntries(pupils.map((pupil) => [`classe/${pupil}.py`, QUICK])),
      "classe/Léa Roy_4100_assignsubmission_file/jeu.py": QUICK,
      "classe/Léa Roy_4100_assignsubmission_file/env/pyvenv.cfg": "",
      "classe/Léa Roy_4100_assignsubmission_file/env/bin/activate_this.py": "",
      "classe/Max_7_assignsubmission_file/jeu.zip": "",
      "classe/Nora.ipynb": "",
      "classe/Omar.py.txt": "",
      "classe/outils/pyvenv.cfg": "",
    });
    const { stdout, stderr } = await verify(folder, ["fonction", "classe"]);
    expect(stderr).toContain("7/7");
    expect(stdout.match(/^.*?(?= +juste +juste$)/gm)).toEqual([pupils[0], "Léa Roy", ...pupils.slice(1)]);
    expect(stdout).toMatch(/^Max\s.*jeu.zip.*Extraire.*^Nora.*cellules.*^Omar.*Renommez/ms);
  });

  test("tells each remark once, with its pupils, after the faults", async () => {
    const right = handIn("plus-moins/juste");
    const wrong = handIn("plus-moins/indices_inverses");
    const folder = folderWith({ "classe/Ada.py": right, "classe/Bob.py": wrong, "classe/Zoé.py": right });
    const { stdout } = await verify(folder, ["plus-moins", "classe", "--csv", "notes.csv"]);
    expect(stdout.match(/Remarque/g)).toHaveLength(1);
    expect(stdout).toMatch(/^Bob\s+Indices : .*\s+Remarque : un texte.*\s+Ada, Bob, Zoé$/m);
    expect(readFileSync(join(folder, "notes.csv"), "utf8").match(/Remarque/g)).toHaveLength(3);
  });
});

test("each hand-in runs in its own copy, with its data and modules, and the folder does not change", async () => {
  const folder = folderWith({
    "classe/resultats.csv": "à garder",
    "classe/copy.py": RIGHT,
    "classe/Ada.py": `import copy\ncopy.deepcopy(1)\nopen(__file__[:-6] + "resultats.csv", "w")\n${RIGHT}`,
    "classe/Bob/src/main.py": `import code\nprint(code.TITRE, open("../data/1.csv").read())\n${RIGHT}`,
    "classe/Bob/src/code.py": "TITRE = 'Jeu'",
    "classe/Bob/data/1.csv": "",
    // Each game that the checker leaves in the middle leaves this file empty.
    "classe/Zoé/jeu.py": `n = int(open("n").read())\nf = open("n", "w")\n${RIGHT}f.write(str(n + 1))\n`,
    "classe/Zoé/n": "0",
  });
  cpSync("test/hand-ins/awkward/voisins", join(folder, "classe"), { recursive: true });
  const before = contentsOf(folder);
  const { status, stdout } = await verify(folder, ["bornes", "classe"]);
  expect(stdout.match(/^\S+(?=( +juste){10}$)/gm), stdout).toEqual([
    "Ada",
    "Bob",
    "copy",
    "ecrit",
    "lit",
    "Zoé",
  ]);
  expect(status).toBe(0);
  expect(contentsOf(folder)).toEqual(before);
});

describe("the verdicts so far are kept", () => {
  const isRunning = (pid) =>
    existsSync(`/proc/${pid}`) && !/\) Z/.test(readFileSync(`/proc/${pid}/stat`, "utf8"));

  test.each(["SIGINT", "SIGHUP"])("after %s, which leaves no process and no folder", async (signal) => {
    const temporary = scratchFolder();
    const pidsFile = join(scratchFolder(), "pids");
    const waits = `import os, subprocess
sleeper = subprocess.Popen(["sleep", "50"])
with open(${JSON.stringify(pidsFile)}, "w") as file: print(os.getpid(), sleeper.pid, file=file)
sleeper.wait()
${QUICK}`;
    const folder = folderWith({ "classe/Ada.py": QUICK, "classe/Bob.py": waits, "classe/Zoé.py": QUICK });
    const checker = spawn(PYTHON, ["verifier.py", "fonction", "classe", "--csv", "notes.csv"], {
      cwd: folder,
      env: { ...process.env, TMPDIR: temporary },
    });
    onTestFinished(() => checker.kill());
    const output = Promise.all([checker.stdout.toArray(), checker.stderr.toArray()]);
    await expect.poll(() => readFileSync(pidsFile, "utf8"), { timeout: 25_000 }).toMatch(/\n/);

    checker.kill(signal);
    expect(await once(checker, "exit")).toEqual([2, null]);
    expect((await output).flat().join("")).toMatch(/^Ada +juste +juste$.*interrompue/ms);
    expect(readFileSync(join(folder, "notes.csv"), "utf8")).toMatch(/Détails\r\nAda;juste;juste;\r\n$/);
    expect(readdirSync(temporary)).toEqual([]);
    const pids = readFileSync(pidsFile, "utf8").trim().split(" ");
    await expect.poll(() => pids.filter(isRunning)).toEqual([]);
  });

  test("when a pupil's process cannot start", async () => {
    const python = join(scratchFolder(), "python");
    symlinkSync(PYTHON, python);
    const removesLink = `import contextlib, os\nwith contextlib.suppress(OSError): os.remove(${JSON.stringify(python)})`;
    const folder = folderWith({ "classe/Ada.py": `${removesLink}\n${QUICK}`, "classe/Bob.py": QUICK });
    const { status, stdout } = await verify(folder, ["fonction", "classe"], { python });
    expect(stdout).toMatch(/^Ada +juste +juste$.*^Bob\s+Exécution : .*n'a pas pu démarrer/ms);
    expect(status).toBe(2);
  });
});
