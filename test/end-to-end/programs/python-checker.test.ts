import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { CHECKER_FILES } from "../../../scripts/checker-files.ts";
import { folderWith, handIn, verify } from "./python-checker.ts";

const RIGHT = handIn("bornes/juste");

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
});

describe("the command", () => {
  test("asks what it needs when it is started with nothing, from any folder", () => {
    const { status, stdout } = spawnSync(
      process.env.PYTHON,
      [join(folderWith({ "jeu.py": RIGHT }), "verifier.py")],
      {
        input: 'bornes\n"jeu.py"\n',
        encoding: "utf8",
      },
    );
    expect(stdout).toMatch(/Quel exercice.*Quel fichier.*\[juste\] Menu.*Non vérifié : /s);
    expect(status).toBe(0);
  });

  test.each([
    [["pendu", "jeu.py"], /Exercice inconnu : pendu/],
    [["bornes", "absent.py"], /introuvable : absent.py/],
    [["bornes"], /EXERCICE FICHIER_OU_DOSSIER/],
    [["bornes", "verifier.py"], /est le vérificateur/],
    [["bornes", "Jeu.java"], /bon exercice.*java Verifier.java/],
    [["java", "jeu.py"], /java Verifier.java/],
    [["bornes", "vide/.gitkeep"], /pas un fichier .py/],
    [["bornes", "vide"], /aucun programme/],
    [["bornes", "jeu.py", "--csv", "jeu.py"], /doit finir par .csv/],
    [["bornes", "jeu.py", "--csv", "absent/notes.csv"], /Impossible d'ouvrir absent.notes.csv/],
  ])("names what is wrong with %j", async (args, message) => {
    const result = await verify(folderWith({ "jeu.py": RIGHT, "vide/.gitkeep": "" }), args);
    expect(result).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
  });

  test("prints in the code pages of Windows, whatever the program prints", async () => {
    // These are the only signs beyond ASCII that it has, and both cp850 and cp1252 have them all.
    expect(CHECKER_FILES["verifier.py"]()).toMatch(/^[\n -~àâçèéêîôùûÉ«»]+$/);
    const result = await verify(folderWith({ "jeu.py": 'print("🎉")' }), ["code", "jeu.py"], "cp850");
    expect(result).toMatchObject({ status: 1, stdout: expect.stringContaining("| ?"), stderr: "" });
  });

  test("has one docstring, and one line for what it takes from a module", () => {
    const source = CHECKER_FILES["verifier.py"]();
    expect(source.match(/^"""./gm)).toHaveLength(1);
    expect(source.match(/^from typing /gm)).toHaveLength(1);
  });

  test("joins modules whose names do not collide", () => {
    const names = CHECKER_FILES["verifier.py"]().match(/(?<=^def |^class )\w+|^\w+(?= = )/gm);
    expect(names.filter((name, rank) => names.indexOf(name) !== rank)).toEqual([]);
  });
});
