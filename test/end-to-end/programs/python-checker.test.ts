import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { CHECKER_FILES } from "../../../scripts/checker-files.ts";
import {
  check,
  expectDoubt,
  expectPassed,
  folderWith,
  handIn,
  PYTHON,
  starter,
  verify,
} from "./python-checker.ts";

const RIGHT = handIn("bornes/juste");

describe("the command", () => {
  test("asks what it needs when it is started with nothing, from any folder", () => {
    const { status, stdout } = spawnSync(PYTHON, [join(folderWith({ "jeu.py": RIGHT }), "verifier.py")], {
      input: 'bornes\n"jeu.py"\n',
      encoding: "utf8",
    });
    expect(stdout).toMatch(/Quel exercice.*Quel fichier.*\[juste\] Menu.*Non vérifié : /s);
    expect(status).toBe(0);
  });

  test("asks the rules of a file that is dropped on it, and keeps its window open until Enter", async () => {
    const folder = folderWith({ "jeu.py": handIn("awkward/autres_couleurs") });
    const checker = spawn(PYTHON, ["verifier.py", join(folder, "jeu.py")], { cwd: folder });
    onTestFinished(() => checker.kill());
    let shown = "";
    checker.stdout.setEncoding("utf8").on("data", (text) => {
      shown += text;
    });
    checker.stdin.write("code\nrvbjon\n10\n");
    await expect.poll(() => shown, { timeout: 40_000 }).toMatch(/couleurs.*essais.*Entrée pour terminer/s);
    expect(checker.exitCode).toBe(null);
    checker.stdin.write("\n");
    expect(await once(checker, "exit")).toEqual([0, null]);
  });

  test.each([
    [["pendu", "jeu.py"], /Exercice inconnu : pendu/],
    [["bornes", "absent.py"], /introuvable : absent.py/],
    [["bornes"], /EXERCICE FICHIER_OU_DOSSIER/],
    [["bornes", "verifier.py"], /est le vérificateur/],
    [["bornes", "Jeu.java"], /bon exercice.*java Verifier.java/],
    [["java", "jeu.py"], /java Verifier.java/],
    [["bornes", "vide/.gitkeep"], /pas un fichier .py/],
    [["bornes", "bloc.py"], /bloc.py.txt : son nom finit par .txt/],
    [["bornes", "jeu.py", "--essais", "10"], /ne servent qu'aux exercices code/],
    [["code", "jeu.py", "--couleur", "RVBJ"], /Option inconnue : --couleur/],
    [["bornes", "vide"], /aucun programme/],
    [["bornes", "jeu.py", "--csv", "jeu.py"], /doit finir par .csv/],
    [["bornes", "jeu.py", "--csv", "absent/notes.csv"], /Impossible d'ouvrir absent.notes.csv/],
  ])("names what is wrong with %j", async (args, message) => {
    const result = await verify(
      folderWith({ "jeu.py": RIGHT, "vide/.gitkeep": "", "bloc.py.txt": "" }),
      args,
    );
    expect(result).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
  });

  test("prints in the code pages of Windows, whatever the program prints", async () => {
    // These are the only signs beyond ASCII that it has, and both cp850 and cp1252 have them all.
    expect(CHECKER_FILES["verifier.py"]()).toMatch(/^[\n -~àâçèéêîôùûÉ«»]+$/);
    const result = await verify(folderWith({ "jeu.py": 'print("🎉")' }), ["code", "jeu.py"], {
      encoding: "cp850",
    });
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

test.each([
  ["plus-moins", "plus_moins"],
  ["bornes", "bornes"],
  ["dichotomie", "dichotomie"],
  ["code", "jeu_code"],
  ["code-listes", "jeu_code_listes"],
  ["fonction", "fonction"],
])("the untouched starter file of %s does not pass", async (exercise, name) => {
  const { status, stdout } = await check(exercise, starter(name));
  expect(stdout).toMatch(/Erreur probable : (il n'y a encore aucun input|la fonction est encore vide)/);
  expect(status).toBe(1);
  expect(starter(name)).toContain(`verifier.py ${exercise} ${name}.py`);
});

describe("a starter file that is filled in as its statement says passes", () => {
  const codeGame = (whites) => `secret = [random.choice(COULEURS) for _ in range(4)]
for essai in range(1, ESSAIS + 1):
    pions = input(f"Essai {essai}/{ESSAIS} : ")
    noirs = sum(p == s for p, s in zip(pions, secret))
    blancs = ${whites} - noirs
    print(noirs, "noir" + "s" * (noirs > 1) + ",", blancs, "blanc" + "s" * (blancs > 1))
    if noirs == 4:
        print("Gagné !")
        break
else:
    print("Perdu !")`;
  const HIGHER_LOWER = `secret = random.randint(MINIMUM, MAXIMUM)
essais = 1
nombre = int(input("Votre nombre : "))
while nombre != secret:
    print("trop grand" if nombre > secret else "trop petit")
    essais += 1
    nombre = int(input("Votre nombre : "))
print("Bravo, trouvé en", essais, "essais !")`;
  const BOUNDS = `choix = ""
while choix not in ("1", "2", "3", "4"):
    choix = input("Votre choix : ")
haut, permis = [(20, 10), (50, 5), (100, 5), (1000, 1)][int(choix) - 1]
secret, bas, essai = random.randint(1, haut - 1), 0, 1
while essai <= permis:
    try:
        nombre = int(input(f"({essai}/{permis}) {bas} < ? < {haut} : "))
    except ValueError:
        print("Il faut un nombre entier.")
        continue
    essai += 1
    if nombre == secret:
        print("Gagné !")
        break
    if not bas < nombre < haut:
        print("Hors des bornes.")
    elif nombre < secret:
        bas = nombre
    else:
        haut = nombre
else:
    print(secret)`;

  test.each([
    ["plus-moins", "plus_moins", HIGHER_LOWER],
    ["bornes", "bornes", BOUNDS],
    ["code", "jeu_code", codeGame("sum(p in secret for p in pions)")],
    [
      "code-listes",
      "jeu_code_listes",
      codeGame("sum(min(pions.count(c), secret.count(c)) for c in COULEURS)"),
    ],
  ])("%s", async (exercise, name, body) => {
    expectPassed(await check(exercise, `import random\n${starter(name)}\n${body}\n`));
  });
});

describe("a program written for something else is told only that, with the command that fits", () => {
  test.each([
    ["awkward/plus_moins", "bornes", "plus-moins jeu.py"],
    ["awkward/plus_moins", "code --couleurs 0123456789", "plus-moins jeu.py"],
    ["plus-moins/indices_inverses", "dichotomie", "plus-moins jeu.py"],
    ["bornes/texte_plante", "plus-moins", "bornes jeu.py"],
    ["code/juste", "bornes", "code jeu.py"],
    ["code/juste", "code --couleurs RVBJON --essais 10", "code jeu.py"],
    ["awkward/autres_couleurs", "code-listes", "code-listes jeu.py --couleurs RVBJON --essais 10"],
    ["awkward/autres_couleurs", "plus-moins", "code jeu.py --couleurs RVBJON --essais 10"],
    ["dichotomie/juste", "plus-moins", "dichotomie jeu.py"],
    ["fonction/is_au_lieu_de_egal", "bornes", "fonction jeu.py"],
  ])("%s as %s", async (name, asked, command) => {
    const result = await check(asked, handIn(name));
    expectDoubt(result, `ssayez : python3 verifier.py ${command}\n`);
    expect(result.stdout.match(/^\[.*?:/gm)).toEqual(["[à regarder] Exercice :"]);
  });

  test("a starter file that kept its colours is told to change them", async () => {
    const source = `COULEURS = "JOCRV"\n${handIn("code/juste").replaceAll("('J','O','C','R','V')", "COULEURS")}`;
    expectDoubt(await check("code --couleurs RVBJ", source), /demande R, V, B et J, changez COULEURS/);
  });
});
