import { describe, expect, test } from "vitest";
import { check, edit, expectDoubt, expectFault, expectPassed, handIn, indented } from "./python-checker.ts";

const RIGHT = handIn("plus-moins/juste");
const changed = (before, after) => edit(RIGHT, before, after);
const saying = (high, low) => changed(/"Trop grand"(.*)"Trop petit"/s, `${high}$1${low}`);
const LIMITED = edit(
  changed("!= secret:", "!= secret and essais < 7:"),
  /print\(f"Bravo.*/,
  'if nombre == secret:\n    $&\nelse:\n    print("Perdu, c\'était", secret)',
);

const askingAgain = (question) => `import random
secret = random.randint(1, 100)
essais = 1
nombre = int(input("Votre nombre : "))
while nombre != secret:
    print("trop grand" if nombre > secret else "trop petit")
    nombre = int(input("${question}"))
    essais += 1
print("Bravo, trouvé en", essais, "essais !")
`;

const WITH_BRANCHES = `from random import choice, randrange
nom = input("Ton prénom ? ")
niveau = int(input("1) facile 2) dur : "))
haut = int(input("Jusqu'à combien ? "))
secret = randrange(haut) + 1
essais = 1
n = int(input("Tape un nombre, puis appuie sur Entrée : "))
while n != secret:
    print(choice(["Pas mal", "Courage", "Allez", "Presque"]), nom)
    if n < secret:
        n = int(input("Plus haut : "))
    else:
        n = int(input("Plus bas : "))
    essais += 1
print("Du premier coup !" if essais == 1 else f"Il t'a fallu {essais} tentatives pour trouver {secret}.")
input()
`;

describe("a right program passes", () => {
  test.each([
    ["and its range is reported", /de -20 à 500\./, changed("1, 100", "-20, 500")],
    ["with a small range", /de 1 à 10\.\n\[/, changed("1, 100", "1, 10")],
    ["with a remark on its crash on text", /Remarque : un texte/, handIn("awkward/plus_moins")],
    ["with a remark on its limit", /Remarque : le joueur n'a que 7 essais/, LIMITED],
    [
      "whose range leaves out its end",
      /de 1 à 99\.\n +Remarque : 100 ne sort jamais/,
      changed("randint", "randrange"),
    ],
    ...[
      "Recommence, quel nombre ? ",
      "Rejoue, ton nombre ? ",
      "Try again: ",
      "Tape un nombre et appuie sur Entrée : ",
    ].map((question) => [`that asks again with « ${question}»`, /juste\] Compte/, askingAgain(question)]),
    [
      "with a misleading question in each branch, and a real offer at the end",
      /juste\] Compte/,
      `${edit(edit(WITH_BRANCHES, "Plus haut :", "Plus haut, rejoue ?"), "Plus bas :", "Plus bas, recommence ?")}input("Rejouer ? ")`,
    ],
    [
      "whose last question is misleading",
      /n'a que 7 essais/,
      edit(LIMITED, /nombre = int.*/, 'if essais < 6: $&\n    else: nombre = int(input("Try again: "))'),
    ],
    [
      "that recalls its clues at the end",
      /juste\] Indices/,
      `vus = []\n${changed(/print\(("Trop.*")\)/g, "print($1); vus.append($1)")}print(*vus, sep="\\n")`,
    ],
    [
      "that denies the other clue",
      /juste\] Indices/,
      saying('"Pas trop petit : vise plus bas"', '"Trop petit"'),
    ],
    [
      "whose ending also gives another count",
      /juste\] Compte/,
      changed(/f"Bravo.*"/, '"Bravo ! Essais :", essais, "(on peut toujours trouver en 7 essais)"'),
    ],
    [
      "that draws its second secret on another line",
      /juste\] Compte/,
      `${RIGHT}if input("On y retourne (o/n) ? ") == "o":\n${indented(RIGHT)}`,
    ],
    ["with questions first, jokes, and a question in each branch", /de 1 à 100/, WITH_BRANCHES],
    [
      "that asks how many tries to give",
      /juste\] Victoire/,
      edit(LIMITED, /(.*)< 7/s, 'n = int(input("Essais ? "))\n$1< n'),
    ],
    ["that starts a new game unasked", /juste\] Compte/, `while True:\n${indented(RIGHT)}`],
    [
      "that offers a new game",
      /juste\] Compte/,
      `while True:\n${indented(`${RIGHT}if input("Encore ? ") != "oui": break\n`)}`,
    ],
    ["in words that it does not know", /Non vérifié : laquelle/, saying('"Descends"', '"Monte"')],
    [
      "that only narrows its bounds",
      /Non vérifié : laquelle/,
      saying('"De 1 à", nombre', '"De", nombre, "à 100"'),
    ],
  ])("%s", async (_, message, source) => {
    const result = await check("plus-moins", source);
    expectPassed(result);
    expect(result.stdout).toMatch(message);
  });
});

describe("a slip is faulted under its own criterion, with its cause", () => {
  test.each([
    ["Compte", /à l'essai 3, mais le programme en compte 2.*gagnant/s, handIn("awkward/plus_moins_compte")],
    ["Compte", /en compte 4/, edit(WITH_BRANCHES, "essais = 1", "essais = 2")],
    ["Compte", /en compte 0.*n'augmente pas/s, changed("essais += 1", "pass")],
    ["Indices", /62 est trop petit, et non trop grand/, handIn("plus-moins/indices_inverses")],
    ["Indices", /63 est le secret, mais.*« trop petit ».*un else/s, changed("elif nombre < secret", "else")],
    ["Indices", /63 est le secret, mais.*« trop grand »/, changed("nombre > secret", "nombre >= secret")],
    ["Victoire", /annonce une victoire.*dans la boucle/s, changed('print(f"Bravo', "    $&")],
    ["Compte", /en compte 4/, edit(askingAgain("Try again: "), "essais = 1", "essais = 2")],
    ["Indices", /même réponse/, saying('"Raté"', '"Raté"')],
    [
      "Indices",
      /9 est trop petit, mais reçoit la même réponse/,
      edit(saying('"Moins"', '"Plus"'), /nombre ([<>]) secret/g, "str(nombre) $1 str(secret)"),
    ],
    ["Tirage", /le secret change/, changed("    essais +=", "    secret = random.randint(1, 100)\n$&")],
    ["Tirage", /le secret change/, changed("    nombre = int", "    secret = random.randint(1, 100)\n$&")],
    ["Exécution", /NameError/, edit(WITH_BRANCHES, "essais = 1", "essais = un")],
    ["Exécution", /pas tiré au hasard/, changed("random.randint(1, 100)", "42")],
    ["Exécution", /TypeError.*int\(\)/s, changed(/int\((input.*)\)/, "$1")],
    ["Exécution", /ligne 13 \(TypeError/, changed(/f"Bravo.*"/, '"Bravo, en " + essais')],
    ["Exécution", /boucle sans fin/, changed(/0\n(while.*)\n {4}nombre = (.*)/, "$2\n$1")],
    ["Victoire", /la partie continue/, changed("nombre != secret", "True")],
    ["Victoire", /au premier essai.*il manque la boucle/s, changed("while", "if")],
    ["Victoire", /quand le secret est 0.*sans question/, changed("1, 100", "0, 100")],
    [
      "Victoire",
      /le secret est 100.*refuse/s,
      changed("    essais +=", "    if nombre > 99: nombre = 0\n$&"),
    ],
    ["Victoire", /gagner au dernier/, edit(LIMITED, "if nombre == secret", "if essais < 7")],
    ["Victoire", /annonce une victoire/, changed("!= secret:", "!= secret and essais < 7:")],
  ])("%s %s", async (criteria, message, source) => {
    expectFault(await check("plus-moins", source), criteria, message);
  });
});

describe("what cannot be judged is neither passed nor faulted", () => {
  test.each([
    [/ne donne pas le nombre d'essais/, changed(" en {essais} essais", "")],
    [/ne donne pas le nombre d'essais/, changed("en {essais} essais", "après {essais - 1} erreurs")],
    [/semble dire l'inverse/, saying('"Votre nombre est plus grand"', '"Votre nombre est plus petit"')],
    [/62 est trop petit, mais le programme ne semble pas le dire/, saying('"Trop grand"', "")],
    [/64 est trop grand, mais le programme ne semble pas le dire/, saying("", '"Trop petit"')],
    [/recevoir l'indice d'un nombre faux/, edit(saying('"Moins"', '"Plus"'), "elif nombre < secret", "else")],
    [/le même message que le secret/, changed(/print\(f"Bravo.*/, '    print("Trouvé ! Coups :", essais)')],
    [
      /au premier essai.*mal compris/,
      changed(
        'print(f"Bravo',
        `    if nombre != secret and input("Bravo pour l'effort. Rejouer ? ") == "non": exit()\n$&`,
      ),
    ],
    [/semble affiché/, changed("essais = 0", "essais = 0; print(secret)")],
    [
      /même réponse/,
      changed("    if nombre >", '    if abs(nombre - secret) == 1: print("Chaud")\n    elif nombre >'),
    ],
    [/ne trouve pas de nombre tiré/, changed("random.randint(1, 100)", 'int(input("Le secret ? "))')],
    [/NameError.*mal compris/, `if input("a ou b ? ") == "a": fin = 9\n${changed("100", "fin")}`],
    [
      /au premier essai.*mal compris/,
      `n = 0\nwhile n not in (1, 2, 3): n = int(input("Essais ? "))\n${edit(LIMITED, "< 7", "< n")}`,
    ],
    [/Python 2/, changed("input", "raw_input")],
  ])("%s (%#)", async (message, source) => {
    expectDoubt(await check("plus-moins", source), message);
  });
});
