import { describe, expect, test } from "vitest";
import { check, edit, expectDoubt, expectFault, expectPassed, handIn, indented } from "./python-checker.ts";

const RIGHT = handIn("bornes/juste");
const changed = (before, after) => edit(RIGHT, before, after);
const drawing = (draw) => changed("random.randint(1, maximum)", draw);
const reading = (line) =>
  `import sys\ndef input(texte):\n    print(texte, end="")\n    return ${line}.strip()\n${RIGHT}`;

const askingWhile = (test) =>
  changed('choix : ")', `$&\n    while ${test}:\n        choix = input("De 1 à 4 : ")`);

const WITH_OBJECTS = `import os, sys, time
from dataclasses import dataclass
from random import choice, randrange

NIVEAUX = {"F": ("Facile", 20, 10), "N": ("Normal", 50, 5), "D": ("Difficile", 100, 5), "I": ("Impossible", 1000, 1)}

@dataclass
class Partie:
    secret: int
    haut: int
    bas: int = 0

def demander(texte):
    print(texte, end="")
    return sys.stdin.readline().strip()

def menu():
    for touche, (nom, _, _) in NIVEAUX.items():
        print(f"[{touche}] {nom}")
    return NIVEAUX.get(demander("> ")) or menu()

def jouer(partie, essais, essai=1):
    if essai > essais:
        return print("J'ai gagné ! C'était", partie.secret)
    try:
        nombre = int(demander(f"({essai}/{essais}) {partie.bas} < ? < {partie.haut} : "))
    except:
        print("Un nombre !")
        demander("Appuyez sur Entrée")
        return jouer(partie, essais, essai)
    if nombre == partie.secret:
        return print("J'ai perdu, bravo !")
    if not partie.bas < nombre < partie.haut:
        print("Dehors !")
    elif nombre < partie.secret:
        partie.bas = nombre
    else:
        partie.haut = nombre
    print(choice(["Pas mal !", "Encore un effort !"]))
    time.sleep(60)
    jouer(partie, essais, essai + 1)

demander("Ton prénom ? ")
while True:
    os.system("cls")
    _, haut, essais = menu()
    jouer(Partie(randrange(1, haut), haut), essais)
    if demander("On continue ? (o/n) ") != "o":
        break
`;

describe("a right program passes", () => {
  test.each([
    ["as it is", RIGHT],
    ["with a BOM and CRLF", `\ufeff${RIGHT.replaceAll("\n", "\r\n")}`],
    ["with objects, letters in its menu, jokes, pauses and a bare except", WITH_OBJECTS],
    [
      "that asks for an age, and waits for Enter",
      `int(input("Âge : "))\n${changed("bas = 0", 'bas = 0; input("Prêt ?")')}`,
    ],
    [
      "that offers a new game",
      `while True:\n${indented(`${RIGHT}if input("Rejouer ? ") != "oui": break\n`)}`,
    ],
    [
      "that pauses before each guess",
      changed("    saisie =", '    input("Appuyez sur Entrée")\n    saisie ='),
    ],
    ["in which 0 quits", changed('choix : ")', 'choix (0 pour quitter) : ")\n    if choix == "0": exit()')],
    [
      "in which 0 does what its menu says",
      changed('choix : ")', 'choix (0 ferme) : ")\n    if choix == "0": exit()'),
    ],
    [
      "that inherits from Random",
      `import random\nclass De(random.Random): pass\n${drawing("De().randint(1, maximum)")}`,
    ],
    [
      "that seeds from the clock",
      `import time\n${drawing("random.seed(int(time.time())) or random.randint(1, maximum)")}`,
    ],
    [
      "that takes the last of a shuffled hat",
      drawing("list(range(1, maximum + 1)); random.shuffle(mystere); mystere = mystere.pop()"),
    ],
    ["whose win counts the tries lost", changed("Félicitations !", "Gagné ! Vous avez perdu 2 essais")],
    ["whose loss has a kind word", handIn("awkward/mots_de_fin")],
    ["whose loss names a winner", changed("Perdu,", "Perdu, la maison a gagné :")],
    ["whose win names a loss", changed("Félicitations !", "Gagné, rien n'est perdu !")],
    [
      "that shows the secret after both endings",
      `${changed(/print.*Perdu.*/, "pass")}print("C'était", mystere)`,
    ],
    ["that prints in IDLE's colours", handIn("awkward/couleurs_idle")],
    ["that reads bytes", reading("sys.stdin.buffer.readline().decode()")],
    ["that opens its keyboard", reading("open(0, closefd=False).readline()")],
    [
      "that waits for a key of Windows",
      `import msvcrt\nprint("Une touche")\nmsvcrt.getch()\n${RIGHT}msvcrt.getch()`,
    ],
    ["that starts a new game unasked", `while True:\n${indented(RIGHT)}`],
    ["that draws with random()", drawing("int(random.random() * maximum) + 1")],
    ["that draws with secrets", `import secrets\n${drawing("secrets.randbelow(maximum) + 1")}`],
    ["that shuffles", drawing("list(range(1, maximum + 1)); random.shuffle(mystere); mystere = mystere[0]")],
    [
      "that keeps a shuffled list beside the secret, and says how many tries it gave",
      `${drawing("list(range(1, maximum + 1)); random.shuffle(mystere); sac = mystere; mystere = sac.pop()")}\nprint(10, 5, "essais")`,
    ],
    ["that draws again after a 0", drawing("0\nwhile not mystere: mystere = random.randint(0, maximum)")],
    [
      "that refuses a repeated guess for free",
      `vus = []\n${changed("if not saisie", 'if saisie in vus or vus.append(saisie):\n        print("Déjà vu")\n    elif not saisie')}`,
    ],
  ])("%s", async (_, source) => {
    expectPassed(await check("bornes", source));
  });

  test("with a remark when a win prints nothing", async () => {
    const result = await check("bornes", changed(/print.*Félicitations.*/, "pass"));
    expectPassed(result);
    expect(result.stdout).toContain("Remarque : rien ne dit");
  });

  test("beside files that are named like Python's own", async () => {
    expectPassed(await check("bornes", RIGHT, { "random.py": "1 / 0", "secrets.py": "1 / 0" }));
  });

  test("with the data file that lies beside it", async () => {
    expectPassed(await check("bornes", handIn("awkward/fichier_voisin/jeu"), { "accueil.txt": "Bonjour" }));
  });

  test("when it is spread over two files", async () => {
    const partie = `import random\ndef jouer():\n${indented(RIGHT)}`;
    expectPassed(await check("bornes", "from partie import jouer\njouer()", { "partie.py": partie }));
  });
});

describe("a slip is faulted under its own criterion, with its cause", () => {
  test.each([
    ["texte_plante", "Texte", /ligne 42 \(ValueError.*« abc ».*Erreur probable : int\(\)/s],
    ["texte_coute", "Texte", /« abc » coûte un essai.*\(2\/10\).*Erreur probable : le compteur/s],
    ["borne_haute", "Niveaux", /0 < \? < 19.*Erreur probable : les bornes affichées sont exclues/s],
    ["tirage_zero", "Tirage", /de 0 à 20, et non de 1 à 19/],
    ["espaces", "Question", /Erreur probable : il manque des espaces/],
    ["menu_invalide", "Menu", /« 9 ».*Erreur probable : un mauvais choix lance un niveau/s],
    ["hors_bornes_gratuit", "Hors bornes", /ne coûte aucun essai/],
  ])("%s", async (name, criteria, message) => {
    expectFault(await check("bornes", handIn(`bornes/${name}`)), criteria, message);
  });

  test.each([
    ["Tirage", /de 1 à 18/, drawing("random.randrange(1, maximum)")],
    ["Tirage", /pas tiré au hasard/, drawing("7")],
    [
      "Tirage",
      /le secret change/,
      changed("    saisie =", "    mystere = random.randint(1, maximum)\n    saisie ="),
    ],
    ["Niveaux", /niveau Impossible.*nombre d'essais/s, changed("essais_max = 1\n", "essais_max = 2\n")],
    ["Exécution", /refuse même les choix 1, 2, 3, 4.*donne un texte/s, changed(/"(\d)":/g, "$1:")],
    ["Exécution", /refuse même les choix.*un or à la place/s, askingWhile('choix != "1" or choix != "2"')],
    ["Exécution", /n'affiche jamais la question/, changed(/f"\(.* : "/, '"Votre nombre : "')],
    ["Menu, Niveaux, Tirage", /toujours vrai/, changed('== "1"', '== "1" or "F"')],
    ["Victoire", /annonce une défaite/, changed(/else:\n {4}print.*Perdu.*/, 'print("Dommage :", mystere)')],
    [
      "Bornes",
      /comparaison est inversée/,
      changed(/bas = nombre(.*)haut = nombre/s, "haut = nombre$1bas = nombre"),
    ],
    ["Bornes", /borne haute n'est pas mise à jour/, changed("haut = nombre", "pass")],
    ["Texte", /ValueError.*« 3.5 »/s, changed(".lstrip(", '.replace(".", "").lstrip(')],
    ["Victoire", /annonce une défaite/, changed(/else:(\n {4}print.*Perdu)/, "if True:$1")],
    ["Défaite", /annonce une victoire/, changed(/if trouve:(.*)else:/s, "if True:$1if not trouve:")],
    ["Texte", /aucun message/, changed(/print.*entier.*/, "pass")],
    ["Hors bornes", /égal à une borne/, changed("<= bas or nombre >=", "< bas or nombre >")],
    ["Hors bornes", /bornes du début/, changed("<= bas or nombre >= haut", "< 1 or nombre > maximum")],
    ["Victoire", /partie continue/, changed(" and not trouve", "")],
    ["Victoire", /gagner au dernier/, changed("if trouve:", "if essai <= essais_max:")],
    ["Défaite", /secret n'est pas montré/, changed("{mystere}", "secret")],
    ["Défaite", /après l'essai 9, sur 10/, changed("essai <= essais_max", "essai < max(2, essais_max)")],
    ["Exécution", /ligne 56 \(NameError/, changed("{mystere}", "{mistere}")],
    ["Exécution", /ne comprend pas la ligne 10/, changed("== 0:", "== 0")],
    ["Exécution", /aucune question/, `def jouer():\n${indented(RIGHT)}`],
    ["Exécution", /boucle sans fin/, "while True:\n  try:\n    while True: pass\n  except: pass\n"],
    ["Exécution, Texte, Hors bornes", /tourne sans rien demander/, handIn("awkward/boucle_et_tirage")],
    ["Exécution", /input expected at most 1 argument/, changed('choix : ")', 'choix", ":")')],
    ["Texte", /tourne sans rien demander.*boucle sans fin/s, changed("if not saisie", "while not saisie")],
  ])("%s %s", async (criteria, message, source) => {
    expectFault(await check("bornes", source), criteria, message);
  });
});

test("the fault comes first, and one line names all that was not judged", async () => {
  const { stdout } = await check("bornes", changed("essai <= essais_max", "essai < essais_max"));
  expect(stdout.match(/^\[.*?:/m)[0]).toBe("[à corriger] Défaite :");
  expect(stdout.match(/.*non jugé.*/g)).toEqual([
    "[à regarder] Question, Tirage, Texte, Victoire : non jugés, voyez « Niveaux ».",
  ]);
});

describe("what cannot be judged is neither passed nor faulted", () => {
  test.each([
    [/aucun tirage/, `import os\n${drawing("os.urandom(1)[0] % maximum + 1")}`],
    [/n'a été vu qu'entre/, drawing("random.randint(0, 10000) % maximum + 1")],
    [
      /mal compris/,
      changed(
        /if (not saisie.*)\n.*\n {4}else:/,
        'while $1\n        saisie = input("Recommencez : ")\n    if True:',
      ),
    ],
    [/menu semble refuser/, askingWhile("choix not in (1, 2, 3, 4)")],
    [/mal compris/, changed(/print.*Hors des.*/, '$&; input("Try again: ")')],
    [/graine fixe/, drawing("random.seed(4) or random.randint(1, maximum)")],
    [/graine fixe/, `GRAINE = 42\n${drawing("random.Random(GRAINE).randint(1, maximum)")}`],
    [/ne jamais pouvoir sortir/, drawing("random.randrange(1, maximum + 1, 2)")],
    [/ressemble à une victoire/, changed(/Perdu.*était/, "La maison a gagné :")],
    [/ressemble à une défaite/, changed("Félicitations !", "La maison a perdu.")],
    [/Est-ce le bon exercice/, 'while True: print(input("Une lettre ? ") in "pendu")'],
    [/FileNotFoundError.*un fichier/, `open("absent.txt")\n${RIGHT}`],
    [/vient peut-être du vérificateur/, `import sys\nsys.stdout.fileno()\n${RIGHT}`],
    [/vient peut-être du vérificateur/, `import sys\nsys.stdout.editwin.text.bell()\n${RIGHT}`],
    [/suit mal/, `import os\n${changed(/input\((".*")\)/, "os.read(0, 9).decode().strip()")}`],
    [/Menu : après un mauvais choix/, changed('choix : ")', 'choix [2] : ") or "2"')],
    [/0 arrête la partie/, changed("    if not saisie", '    if saisie == "0": break\n$&')],
    [/pris pour du texte/, changed('.lstrip("-")', "")],
    [/ModuleNotFoundError/, `import couleurs_absentes\n${RIGHT}`],
    [/tourne sans rien demander/, `for i in range(10000000): pass\n${RIGHT}`],
  ])("%s", async (message, source) => {
    expectDoubt(await check("bornes", source), message);
  });
});
