import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { scoreCode } from "../../../worker/core/games/mastermind/rules.ts";
import { check, edit, expectDoubt, expectFault, expectPassed, handIn, indented } from "./python-checker.ts";

const RIGHT = handIn("code/juste");
const changed = (before, after) => edit(RIGHT, before, after);
const printing = (line) => changed('print("B =", B, "N =", N)', line);

const WITH_LISTS = `import random
secret = random.choices("JOCRV", k=4)
for essai in range(1, 13):
    pions = list(input(f"Essai {essai}/12 : "))
    noirs = sum(p == s for p, s in zip(pions, secret))
    blancs = sum(min(pions.count(c), secret.count(c)) for c in "JOCRV") - noirs
    print(noirs, "bien placés,", blancs, "mal placés")
    if noirs == 4:
        print("Bravo !")
        break
else:
    print("Dommage, c'était", *secret)
`;
const withLists = (before, after) => edit(WITH_LISTS, before, after);
const drawing = (draw) => withLists(/random.choices.*/, draw);
const WITH_NUMBERS = edit(
  edit(drawing('[random.randint(1, 5) for _ in "1234"]'), 'c in "JOCRV"', "c in range(6)"),
  /list\((input.*)\)/,
  '[" VRCOJ".index(c) for c in $1]',
);

test("the cases expect what the game itself scores", () => {
  const table = readFileSync("web/checker/python/cases.py", "utf8");
  const cases = [...table.matchAll(/Case\("(\w+)", "(\w+)", (\d), (\d), (\d)\)/g)];
  expect(cases.length).toBeGreaterThan(40);
  for (const [, secret, guess, black, white, loose] of cases) {
    expect(scoreCode(guess, secret)).toEqual({ black: Number(black), white: Number(white) });
    expect([...guess].filter((peg, at) => peg !== secret[at] && secret.includes(peg))).toHaveLength(+loose);
  }
});

describe("the shortcuts", () => {
  test("pass in `code`, each with a remark", async () => {
    const result = await check("code", RIGHT);
    expectPassed(result);
    expect(result.stdout).toMatch(/Remarque : un blanc.*Remarque : le joueur a 13 essais/s);
  });

  test("get no remark when they are not taken", async () => {
    const result = await check("code-listes", WITH_LISTS);
    expectPassed(result);
    expect(result.stdout).not.toContain("Remarque");
  });

  test("do not excuse a peg that counts twice in `code-listes`", async () => {
    expectFault(await check("code-listes", RIGHT), "Noirs et blancs", /chaque pion ne sert qu'une fois/);
  });
});

describe("a teacher's own rules", () => {
  const coloured = (colours, source = WITH_LISTS) => edit(source, /JOCRV/g, colours);
  const ONE_BY_ONE = withLists(/list\((input.*)\)/, '[input(f"Pion {n} : ") for n in range(1, 5)]');
  const DIGITS = edit(
    edit(drawing('[random.randint(1, 6) for _ in "1234"]'), 'c in "JOCRV"', "c in range(9)"),
    /list\((input.*)\)/,
    "[int(c) for c in $1]; print(pions, end=' : ')",
  );
  const WITH_SIGNS = edit(
    edit(coloured("0123456789"), /random.choices.*/, '"".join(str(random.randint(0, 9)) for _ in range(4))'),
    /print\(noirs.*/,
    'print("+" * noirs + "-" * blancs)',
  );
  const ENDLESS = withLists("range(1, 13)", "range(1, 1000)");

  test.each([
    ["--couleurs RVBJON --essais 10", handIn("awkward/autres_couleurs")],
    ["--couleurs rvbj", coloured("RVBJ")],
    ["--couleurs 123456", DIGITS],
    [
      "--couleurs 123456",
      `while input("1) Jouer 2) Aide : ") != "1": pass\n${coloured("123456", ONE_BY_ONE)}`,
    ],
    ["--couleurs 0123456789", coloured("0123456789")],
    ["--couleurs 0123456789", WITH_SIGNS],
    ["--essais 12", `n = int(input("Combien de pions ? "))\n${withLists("k=4", "k=n")}`],
    ["--couleurs 123456", `n = int(input("Combien de couleurs ? "))\n${edit(DIGITS, "1, 6", "1, n")}`],
    ["--essais 30", withLists("13", "31")],
    ["--essais 0", ENDLESS],
  ])("pass with %s (%#)", async (options, source) => {
    expectPassed(await check(`code-listes ${options}`, source));
  });

  test.each([
    [
      "--couleurs RVBJON",
      "Noirs et blancs",
      /il faut/,
      edit(coloured("RVBJON"), 'in "RVBJON"', 'in "RVBJO"'),
    ],
    ["--couleurs RVBJ", "Noirs et blancs", /recompté/, edit(coloured("RVBJ"), " - noirs", "")],
    [
      "--couleurs 123456",
      "Tirage",
      /parmi 1, 2, 3, 4, 5, et/,
      `print("Parmi 123456")\n${edit(DIGITS, "6", "5")}`,
    ],
    ["--essais 11", "Défaite", /après l'essai 12, et non 11/, WITH_LISTS],
    ["--essais 8", "Défaite", /ajoutez --essais 12/, WITH_LISTS],
  ])("%s finds a fault of %s", async (options, criteria, message, source) => {
    expectFault(await check(`code-listes ${options}`, source), criteria, message);
  });

  test.each([
    ["--couleurs 123456", DIGITS],
    ["--couleurs JOCRVB", coloured("JOCRVB")],
    [
      "--couleurs RGBYPW",
      edit(WITH_NUMBERS, '" VRCOJ".index(c)', '"RGBYPW".index(c)').replace("1, 5", "0, 5"),
    ],
    ["--couleurs ABCD --essais 0", coloured("ABCD", ENDLESS)],
  ])("are found out, as %s", async (options, source) => {
    expectDoubt(await check("code", source), `verifier.py code jeu.py ${options}\n`);
  });
});

describe("a right program passes", () => {
  const asking = (when, question) =>
    edit(
      withLists(/pions = .*/, `if ${when}: pions = input("${question}")\n    else: $&`),
      "p == s for p, s in zip(pions, secret)",
      "pions[i] == secret[i] for i in range(4)",
    );

  test.each([
    ["that asks again with « Recommence »", asking("essai > 1", "Recommence, ton code ? ")],
    ["that asks again with « appuie sur Entrée »", asking("essai > 1", "Tape, et appuie sur Entrée : ")],
    ["whose last question is misleading", asking("essai == 12", "Try again: ")],
    [
      "whose offer of a new game takes any answer in O",
      `while True:\n${indented(`${WITH_LISTS}if input("Rejouer ? ")[0] != "O": break\n`)}`,
    ],
    ["that hides a zero", printing('if N: print(N, "taureau(x)")\n    if B: print(B, "vache(s)")')],
    [
      "that spells its counts",
      printing('M = "aucun un deux trois quatre".split(); print(M[N], "noir et", M[B], "blanc")'),
    ],
    ["that draws its pegs as signs", printing('print("●" * N + "○" * B)')],
    ["in which B is for « bien placé »", printing('print("B :", N, "M :", B)')],
    ["that pauses", printing('print(N, B); input("Appuyez sur Entrée")')],
    ["that asks a name, and offers a new game", `input("Nom ? ")\n${RIGHT}input("Rejouer ? ")`],
    ["that ends on a question about a code", `${WITH_LISTS}input("Un autre code ? ")`],
    [
      "that pauses before each guess",
      withLists("    pions =", '    input("Appuyez sur Entrée")\n    pions ='),
    ],
    [
      "whose board has its empty rows",
      `rangs = ["."] * 12\n${withLists(/print\(noirs.*/, 'rangs[essai - 1] = f"{pions} {noirs} {blancs}"\n    for rang in enumerate(rangs): print(*rang)')}`,
    ],
    ["that wants spaces", withLists(/list\((input.*)\)/, "$1.split()")],
    ["that wants lower case", withLists(/JOCRV/g, "jocrv")],
    [
      "that shows the whole board at each turn",
      `lignes = []\n${withLists(/print\(noirs.*/, 'lignes.append(f"{essai} {pions} {noirs} {blancs}"); print(*lignes, sep="\\n")')}`,
    ],
  ])("%s", async (_, source) => {
    expectPassed(await check("code", source));
  });
});

test("counts with no label that it knows pass, and it says what that leaves unchecked", async () => {
  const result = await check("code", printing("print(N, B)"));
  expectPassed(result);
  expect(result.stdout).toContain("Non vérifié : lequel des deux nombres");
});

describe("the secret is fixed when it is", () => {
  test.each([
    ["drawn with random()", drawing('["VRCOJ"[int(random.random() * 5)] for _ in "1234"]')],
    [
      "cut out of one number",
      drawing('random.randrange(625)\nsecret = ["JOCRV"[secret // 5**k % 5] for k in range(4)]'),
    ],
    [
      "chosen among all codes",
      `import itertools\n${drawing('random.choice([*itertools.product("JOCRV", repeat=4)])')}`,
    ],
    ["taken from a shuffled bag", drawing('list("JOCRV" * 4)\nrandom.shuffle(secret)\nsecret = secret[-4:]')],
    ["sampled from a longer list", drawing('"".join(random.sample("JOCRV" * 4, 4))')],
    [
      "drawn until the letters fit",
      drawing(
        '""\nwhile len(secret) < 4:\n    c = chr(random.randint(65, 90))\n    if c in "JOCRV": secret += c',
      ),
    ],
    ["kept as numbers", WITH_NUMBERS],
    [
      "kept in four variables, last peg first",
      edit(
        withLists(/secret/g, "(a, b, c2, d)"),
        /.* = random.*/,
        'd, c2, b, a = random.choices("JOCRV", k=4)',
      ),
    ],
    [
      "kept out of sight",
      edit(withLists(/\bsecret\b(?! =)/g, "secret()"), /random.choices.*/, "(lambda s: lambda: s)($&)"),
    ],
    ["drawn after an example", withLists("secret =", 'exemple = random.sample("JOCRV", 4)\nsecret =')],
    [
      "drawn among greetings",
      withLists("    pions =", '    print(random.choice(["Allez", "Courage"]))\n    pions ='),
    ],
  ])("%s", async (_, source) => {
    expectPassed(await check("code-listes", source));
  });
});

describe("a slip is faulted under its own criterion, with its cause", () => {
  test.each([
    ["sans_remise_a_zero", "Noirs et blancs", /ne repartent pas de 0/],
    ["copier_coller", "Noirs et blancs", /Secret [JOCRV]{4}.*Erreur probable : le pion 3/s],
    ["if_au_lieu_de_elif", "Noirs et blancs", /if à la place d'un elif/],
    ["or_au_lieu_de_and", "Victoire, Défaite", /or à la place d'un and.*or à la place d'un and/s],
    ["sans_increment", "Défaite", /le compteur d'essais n'augmente pas/],
  ])("%s", async (name, criteria, message) => {
    expectFault(await check("code", handIn(`code/${name}`)), criteria, message);
  });

  test.each([
    ["Noirs et blancs", /sont inversés/, printing('print(B, "noirs", N, "blancs")')],
    [
      "Noirs et blancs",
      /recompté/,
      edit(printing('if N: print(N, "noirs")\n    if B: print(B, "blancs")'), /elif/g, "if"),
    ],
    ["Noirs et blancs", /ne sont pas comptés/, changed(/B = B \+ 1/g, "pass")],
    ["Tirage", /pion 1 est tiré parmi J, O, C, R,/, changed(",'V'", "")],
    ["Tirage", /tiré parmi O, C, R, V,/, drawing('["JOCRV"[random.randint(1, 4)] for _ in "1234"]')],
    ["Tirage", /tiré parmi J, O, C, R, B,/, drawing('random.choices("JOCRB", k=4)')],
    ["Tirage", /pion 4 est tiré parmi J,/, drawing('random.choices("JOCRV", k=3) + ["J"]')],
    ["Tirage", /quatre pions du secret ont toujours la même couleur/, drawing('random.choice("JOCRV") * 4')],
    ["Tirage", /pions 3 et 4 .* même couleur/, changed(/o4 = .*/, "o4 = o3")],
    ["Tirage", /change pendant la partie/, withLists(/(secret = .*)\n(for .*)/, "$2\n    $1")],
    ["Noirs et blancs", /il faut/, withLists('c in "JOCRV"', 'c in "JOCR"')],
    ["Noirs et blancs", /il faut/, withLists("zip(pions, secret)", "zip(pions[:3], secret)")],
    ["Victoire", /la partie continue/, edit(WITH_NUMBERS, "noirs == 4", "noirs == 5")],
    ["Victoire, Défaite", /sans quatre noirs/, withLists("noirs == 4", "noirs + blancs == 4")],
    ["Victoire", /gagner au dernier/, changed("if N == 4:", "if essais <= 12:")],
    ["Défaite", /annonce une victoire/, changed(/if N == 4:(.*)else:/s, "if True:$1if N != 4:")],
    ["Défaite", /après l'essai 11/, withLists("13", "12")],
    ["Défaite", /ne le dit pas/, changed(/print\("perdu.*/, "pass")],
    ["Exécution", /ligne 33 \(TypeError/, printing('print("N = " + N)')],
  ])("%s %s", async (criteria, message, source) => {
    expectFault(await check("code", source), criteria, message);
  });
});

test.each([
  [/IndexError.*\n +Erreur probable : le secret est modifié/s, "reste = secret"],
  [/IndexError(?!.*Erreur probable)/s, "reste = secret[1:]"],
])("an index beyond a list that gets shorter has a slip only if it fits: %s", async (message, copy) => {
  const counting = `${copy}
    noirs = blancs = 0
    for i in range(4):
        if pions[i] == reste[i]:
            noirs, pions[i], reste[i] = noirs + 1, 0, 1
    for pion in pions:
        if pion in reste:
            blancs += 1
            reste.remove(pion)`;
  expectFault(await check("code-listes", withLists(/noirs = .*\n.*/, counting)), "Exécution", message);
});

describe("what cannot be judged is neither passed nor faulted", () => {
  test.each([
    [/jamais deux fois/, withLists("choices", "sample")],
    [/ne retrouve pas les deux nombres.*\| /s, printing('print("Score", 10 * N + B)')],
    [/lit peut-être mal/, printing('print("Tous mal placés" if B == 4 else f"{N} noirs, {B} blancs")')],
    [/ne retrouve pas/, printing('print("Essai", essais, "N, B, score", 10 * N + B + 100)')],
    [
      /n'arrive pas à fixer/,
      `import os\n${drawing('["JOCRV"[n % 5] for n in os.urandom(4)]; random.random()')}`,
    ],
    [/semble tirer 5 pions/, withLists("k=4", "k=5")],
    [
      /semble tirer 3 pions/,
      edit(withLists("k=4", "k=3"), "    noirs =", "    if len(pions) != 3: continue\n$&"),
    ],
    [/que 6 secrets différents/, drawing('random.choice(["JOCR", "OCRV", "CRVJ", "RVJO", "VJOC", "JJOO"])')],
    [/semble affiché/, changed("# print(sequence)", "print(sequence)")],
    [/semblent inversés/, printing('print(B, "bien placés,", N, "ailleurs")')],
    [/semblent inversés/, printing('print(B, "à la bonne place,", N, "à la mauvaise place")')],
    [
      /tiré parmi J, O, C, R, et.*mal compris/,
      `n = int(input("Niveau ? "))\n${drawing('random.choices("JOCRV"[: 5 if n == 9 else 4], k=4)')}`,
    ],
    [/ne sait pas si.*gagnée/, changed('"gagné"', '"pas gagné"')],
    [
      /ne sait pas si.*perdue/,
      edit(changed('"gagné"', '"Trouvé, le code était"'), '"perdu"', '"Le code était"'),
    ],
    [/ressemble à une défaite.*ressemble à une victoire/s, changed("if N == 4:", "if N != 4:")],
    [/semblent inversés/, printing('print("B =", N, "N =", B)')],
    [
      /n'arrive pas à jouer.*IndexError/,
      withLists(/list\((input.*)\)/, '[$1.split(";")[i] for i in range(4)]'),
    ],
    [/compte ensemble/, printing('print(N, "en place sur", N + B, "couleurs")')],
    [/l'essai 4.*mal compris/, `n = int(input("Niveau ? "))\n${withLists("13", "5 * n")}`],
    [/l'essai 6.*mal compris/, withLists("    pions =", '    if essai == 7: input("Rejouer ? ")\n$&')],
    [/ne sait pas si/, changed('"gagné"', '"Ouf"')],
  ])("%s", async (message, source) => {
    expectDoubt(await check("code", source), message);
  });
});
