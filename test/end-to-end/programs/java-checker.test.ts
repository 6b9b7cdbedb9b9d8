import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative, resolve } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { CHECKER_FILES } from "../../../scripts/checker-files.ts";
import { run } from "../../support/run.ts";
import { scratchFolder } from "../../support/scratch.ts";

const HAND_INS = resolve("test/hand-ins/java");
const CHECKER = CHECKER_FILES["Verifier.java"]();
const RIGHT = readFileSync(`${HAND_INS}/juste/NombreMystere.java`, "utf8");
const SLOW = { timeout: 240_000 };

function folderWith(files) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries({ "Verifier.java": CHECKER, ...files })) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

const java = (cwd, ...args) => run(process.env.JAVA, ["-XX:TieredStopAtLevel=1", ...args], { cwd });

// `java Verifier.java` compiles the checker at each start, so only one test starts it that way.
const COMPILED = mkdtempSync(join(tmpdir(), "mystere-test-"));
const verify = (cwd, ...args) => java(cwd, "-cp", COMPILED, "Verifier", ...args);

beforeAll(async () => {
  writeFileSync(join(COMPILED, "Verifier.java"), CHECKER);
  const flags = ["--release", "11", "-Xlint:all", "-Werror", "Verifier.java"];
  expect(await java(COMPILED, "-m", "jdk.compiler/com.sun.tools.javac.Main", ...flags)).toMatchObject({
    status: 0,
  });
}, SLOW.timeout);

afterAll(() => rmSync(COMPILED, { recursive: true }));

/** The right program with changes, as pairs of texts. Each must find its place. */
function edited(...pairs) {
  let source = RIGHT;
  for (let rank = 0; rank < pairs.length; rank += 2) {
    expect(source).toMatch(pairs[rank]);
    source = source.replace(pairs[rank], pairs[rank + 1]);
  }
  return source;
}

const drawing = (value) => edited("new Random().nextInt(max - min + 1) + min", value);
const playing = (body) => edited(/int essais = 0;.*return essais;/s, body);
const beforeGame = (code) => edited("int essais = 0;", `int essais = 0; ${code}`);
const afterGame = (code) => edited("return essais;", `${code} return essais;`);
const afterClue = (code) => edited("println(reponse);", `println(reponse); ${code}`);
const printing = (text) => edited("println(reponse)", `println(${text})`);
const main = (body) => `public static void main(String[] args) { ${body} }`;
const withField = (field, source) => source.replace("NombreMystere {", `NombreMystere { ${field}`);
const readingLines = (isNumber) =>
  playing(`for (int n = 1; ; ) {
    String ligne = sc.nextLine();
    if (!(${isNumber})) continue;
    int p = Integer.parseInt(ligne);
    System.out.println(indice(p, secret));
    if (p == secret) return n;
    n++;
  }`);
const clueAlone = (parameters, isHigh) => `class MonNombre {
  private static String indice(${parameters}) {
    if (${isHigh.replace(">", "==")}) return "bravo";
    return ${isHigh} ? "trop grand" : "trop petit";
  }
}`;

/** Java starts slowly, so one run checks a whole class. Gives what is said under each pupil's name. */
async function checkClass(programs) {
  const files = Object.entries(programs).map(([name, source]) => [`classe/${name}.java`, source]);
  const { status, stdout } = await verify(folderWith(Object.fromEntries(files)), "classe");
  return { status, said: detailsIn(stdout), stdout };
}

function detailsIn(stdout) {
  const sections = stdout.split("\n\n").filter((section) => section.includes("\n    "));
  return Object.fromEntries(sections.map((section) => [section.split("\n")[0], section]));
}

const faultsIn = (details = "") =>
  [...details.matchAll(/^ {4}(\S+) : .* Erreur probable : /gm)].map((match) => match[1].toLowerCase());

/** Each program, by name, with what is said of it. None is accused. */
async function expectDoubts(doubts) {
  const { status, said, stdout } = await checkClass(
    Object.fromEntries(Object.entries(doubts).map(([name, [source]]) => [name, source])),
  );
  for (const [name, [, message]] of Object.entries(doubts)) {
    expect.soft(stdout).toMatch(new RegExp(`^${name} .*à regarder`, "m"));
    expect.soft(said[name], name).toMatch(message);
  }
  expect(status).toBe(2);
}

/** Each row is a program, the one criterion that it fails, and what is said of it. */
async function expectFaults(rows) {
  const { status, said } = await checkClass(
    Object.fromEntries(rows.map(([code], rank) => [`p${rank}`, code])),
  );
  for (const [rank, [code, criterion, message]] of rows.entries()) {
    expect.soft(faultsIn(said[`p${rank}`]), code).toEqual([criterion]);
    expect.soft(said[`p${rank}`], code).toMatch(message);
  }
  expect(status).toBe(1);
}

test("the file is plain ASCII, since Java 17 on Windows does not read sources as UTF-8", () => {
  expect(CHECKER).toMatch(/^[\n -~]+$/);
});

test("no comment is garbled by the escapes", () => {
  expect(CHECKER).not.toMatch(/^ *(\/\/|\/?\*).*\\u[0-9a-f]{4}/m);
});

test("--help gives the commands and the exit statuses", SLOW, async () => {
  expect(await verify(folderWith({}), "--help")).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/java Verifier.java DOSSIER.*Code de sortie/s),
  });
});

test("gives each reference hand-in its verdict, and each slip its own cause", SLOW, async () => {
  const { status, stdout, stderr } = await verify(folderWith({}), HAND_INS);
  const said = detailsIn(stdout);
  for (const [name, criterion, cause] of [
    ["compte_faux", "essais", /renvoie 2 au lieu de 1.*un essai de trop/s],
    ["indices_inverses", "indice", /indice\(70, 42\).*vous inversez/s],
    ["texte_boucle", "texte", /« abc ».*le texte reste dans le Scanner/s],
    ["texte_plante", "texte", /plante à la ligne 22 de NombreMystere.java.*lu comme un nombre/s],
    ["tirage_sans_max", "tirage", /de 1 à 5.*maximum n'est jamais tiré/s],
    ["tirage_todo", "tirage", /toujours 1.*supprime le hasard/s],
  ]) {
    expect(faultsIn(said[name])).toEqual([criterion]);
    expect(said[name]).toMatch(cause);
  }
  expect(stdout).toMatch(/^juste( +juste){7}$/m);
  expect(stdout.match(/exécute ces programmes sur cet ordinateur/g)).toHaveLength(1);
  expect(stderr).toContain("7/7 tirage_todo");
  expect(status).toBe(1);
});

describe("never accuses", SLOW, () => {
  test("a right program, however awkward", async () => {
    const accented = edited(/reponse/g, "réponse");
    const { status, stdout } = await checkClass({
      windows: `\ufeffpackage fr.lycée;\n${accented}`.replaceAll("\n", "\r\n"),
      ansi: Buffer.from(accented, "latin1"),
      utf16: Buffer.from(`\ufeff${accented}`, "utf16le"),
      long: edited(/\bint (?=proposition|secret)/g, "long ", /public static/g, "private static"),
      rounds: drawing("min + (int) Math.round(Math.random() * (max - min))"),
      clock: drawing("min + (int) (System.nanoTime() / 7 % (max - min + 1))"),
      keyboard: withField("static Scanner clavier = new Scanner(System.in);", RIGHT),
      lines: readingLines('ligne.matches("-?[0-9]+")'),
      textCosts: edited("sc.next();", "sc.next(); essais++;"),
      sleeps: afterClue("try { Thread.sleep(60 * 1000); } catch (InterruptedException e) { return -1; }"),
      name: beforeGame('System.out.println("Quel est ton prénom ?"); sc.nextLine();'),
      pause: afterClue('sc.nextLine(); System.out.print("Appuyez sur Entrée"); sc.nextLine();'),
      again: afterGame('System.out.print("Rejouer ? (o/n) "); if (!sc.next().equals("n")) return -1;'),
      closes: afterGame("sc.close();"),
      colours: edited("println(reponse)", 'println("\\033[31m" + reponse.toUpperCase() + " !\\033[0m")'),
      legend: beforeGame('System.out.println("Je dirai trop grand, trop petit ou bravo.");'),
      upTo100: readingLines('ligne.matches("[1-9][0-9]?|100")'),
      clue: clueAlone("int proposition, int secret", "proposition > secret"),
      secretFirst: clueAlone("int secret, int essai", "essai > secret"),
      unnamed: clueAlone("int a, int b", "b > a"),
    });
    expect(stdout).not.toMatch(/à corriger|à regarder/);
    expect(stdout).toMatch(/^clue +juste +- +juste( +-){4}$/m);
    expect(status).toBe(0);
  });

  test("a program that it is unsure of, and says why", () =>
    expectDoubts({
      limit: [afterClue("if (essais == 10) break;"), /Partie : .*limite voulue/],
      question: [beforeGame('System.out.print("Ta ville ? "); sc.next();'), /Partie : /],
      ownWords: [
        edited("println(reponse)", "println(reponse.charAt(4 + reponse.length() / 9))"),
        /comprend-il/,
      ],
      lateQuestion: [
        afterClue('if (essais == 5) { System.out.print("Un indice ? "); sc.next(); }'),
        /mal compris/,
      ],
      emptyLine: [readingLines("ligne.chars().allMatch(Character::isDigit)"), /ligne vide/],
      negative: [drawing("(int) (Math.random() * (max - min + 1) + min)"), /\(-5, 5\)/],
      library: [`import org.lycee.Clavier;\n${RIGHT}`, /bibliothèque/],
      halts: [afterGame("Runtime.getRuntime().halt(0);"), /interrompue/],
    }));

  test("a program whose main prepares a static variable", () =>
    expectDoubts({
      random: [
        withField(`static Random r; ${main("r = new Random();")}`, drawing("r.nextInt(max - min + 1) + min")),
        /ne lance pas main/,
      ],
      limit: [
        withField(`static int limite; ${main("limite = 99;")}`, afterClue("if (essais >= limite) break;")),
        /ne lance pas main/,
      ],
    }));

  test("a program on one word", () =>
    expectDoubts({
      denied: [printing('reponse.equals("trop grand") ? "Pas trop petit !" : reponse'), /comprend-il/],
      cheers: [printing('"Bravo, continue !"'), /comprend-il/],
      summary: [afterGame('System.out.println("Bilan : 0 fois trop grand");'), /aussi la victoire/],
    }));

  test("the program of another exercise", () =>
    expectDoubts({
      hello: [`class Bonjour { ${main("")} }`, /Est-ce le bon exercice/],
      pegs: ["class Code { static void jouer() {} static void indice(String s) {} }", /bon exercice/],
    }));
});

describe("never passes in silence", SLOW, () => {
  test("unfinished work, a missing clue, a win that reads as a loss, or a fixed seed", () =>
    expectDoubts({
      misnamed: [edited("tirerNombreSecret", "tirer", "int jouer", "int joue"), /absent. Il y a joue, tirer/],
      oneClue: [printing('essais == 1 ? reponse : ""'), /après « 41 ».*comprend-il/],
      lost: [printing('reponse.replace("bravo", "Pas gagné")'), /qu'il a gagné/],
      seed: [
        withField(
          "static Random r = new Random(4); static long debut = System.nanoTime();",
          drawing("r.nextInt(max - min + 1) + min"),
        ),
        /même suite/,
      ],
    }));

  test("a win without a word, or an order of parameters that it had to assume", async () => {
    const { status, said } = await checkClass({
      silent: printing('reponse.replace("bravo", "")'),
      unnamed: clueAlone("int n, int nombre", "nombre > n"),
      choice: clueAlone("int choix, int n", "n > choix"),
    });
    expect(said.silent).toMatch(/Remarque : .*ni « bravo »/);
    expect(said.unnamed).toMatch(/Remarque : .*a supposé que c'est le premier/);
    expect(said.choice).toMatch(/a supposé/);
    expect(status).toBe(0);
  });
});

describe("names the slip", SLOW, () => {
  test("in the class or in a signature", () =>
    expectFaults([
      [edited("essais++;", "essais++"), "programme", /ne compile pas à la ligne 23 de p0.java/],
      [edited("NombreMystere", "Jeu"), "programme", /s'appelle Jeu/],
      ["class NombreMystere {}", "programme", /aucune méthode/],
      [edited("tirerNombreSecret", "tirer"), "tirage", /la méthode manque/],
      [edited("static int jouer", "int jouer"), "partie", /manque le mot static/],
      [edited("Scanner sc, int secret", "int secret, Scanner sc"), "partie", /pas dans cet ordre/],
      ["class A { static void indice(int a, int b) {} }", "indice", /return, et non println/],
    ]));

  test("in the draw", () =>
    expectFaults([
      [drawing("new Random().nextInt(max - min) + min + 1"), "tirage", /minimum n'est jamais tiré/],
      [drawing("new Random().nextInt(max + 1) + min"), "tirage", /dépasse max/],
      [drawing("new Random().nextInt(max - min + 1) + 1"), "tirage", /\(10, 20\).*décalé/s],
      [drawing("Math.random() < 0.5 ? min : max"), "tirage", /saute des nombres/],
      [
        withField("static Random r = new Random(4);", drawing("r.nextInt(max - min + 1) + min")),
        "tirage",
        /même suite/,
      ],
    ]));

  test("in the clue", () => {
    const clue = clueAlone("int proposition, int secret", "proposition > secret");
    const slip = (before, after) => clue.replace(before, after);
    return expectFaults([
      [slip(">", "<"), "indice", /vous inversez/],
      [clueAlone("int secret, int essai", "secret > essai"), "indice", /indice\(42, 70\).*vous inversez/s],
      [slip("proposition == secret", "false"), "indice", /cas de la victoire/],
      [slip("> secret", "> secret + 1"), "indice", /se trompe de 1/],
      [slip("proposition > secret", '("" + proposition).compareTo("" + secret) > 0'), "indice", /des textes/],
      [slip(/int /g, "Integer "), "indice", /deux Integer/],
      [slip("bravo", "Bravo !"), "indice", /renvoie "Bravo !".*sans majuscule/s],
      [slip('"bravo"', "null"), "indice", /renvoie null/],
      [slip("> secret", '> Integer.parseInt("x")'), "indice", /plante à la ligne 4 de p8.java.*NumberFormat/],
      [slip("{", '{ static int n = Integer.parseInt("x");'), "indice", /variable static/],
      [slip("> secret", "> new java.util.Scanner(System.in).nextInt()"), "indice", /lit le clavier/],
      [edited("int proposition, int secret", "int secret, int proposition"), "indice", /l'autre ordre/],
    ]);
  });

  test("in the game", () =>
    expectFaults([
      [edited('!reponse.equals("bravo")', "essais >= 0"), "partie", /ne voit pas la victoire/],
      [edited("while (", "if ("), "partie", /« 70 ».*s'arrête avant/s],
      [afterGame("System.exit(0);"), "partie", /arrête tout le programme à la ligne 30/],
      [beforeGame("while (essais == 0) {}"), "partie", /tourne en rond/],
      [beforeGame("sc = new Scanner(System.in);"), "partie", /System.in/],
      [edited("return essais", "return essais - 1"), "essais", /n'est pas compté/],
      [withField("static int essais;", edited("int essais = 0;", "")), "essais", /deuxième appel/],
      [edited("sc.nextInt(), secret", "secret, sc.nextInt()"), "affichage", /« trop petit » au lieu de/],
      [edited("sc.next();", "if (essais >= 0) break;"), "texte", /rester dans la boucle/],
      [edited("sc.next();", "sc.next(); sc.next();"), "texte", /lecture de trop/],
      [edited("sc.next();", "sc.next(); essais = 0;"), "texte", /fausse le compteur/],
      [readingLines("Character.isDigit(ligne.charAt(0))"), "texte", /« 12abc »/],
    ]));
});

describe("for one pupil", SLOW, () => {
  test("`java Verifier.java` lists the criteria and what it did not check, and leaves no file", async () => {
    const folder = folderWith({
      "Le jeu.java": drawing("Hasard.entre(min, max)"),
      "Hasard.java":
        "class Hasard { static int entre(int a, int b) { return a + (int) (Math.random() * (b - a + 1)); } }",
      "Brouillon.java": "class NombreMystere {",
    });
    expect(await java(folder, "Verifier.java", "Le jeu.java")).toEqual({
      status: 0,
      stdout: expect.stringMatching(
        /^Le jeu.java, exercice java\n\n(\[juste\] [A-Z].*\.\n){7}\nNon vérifié : .*\n$/,
      ),
      stderr: "",
    });
    expect(readdirSync(folder)).toHaveLength(4);
  });

  test("shows the game behind a fault", async () => {
    const { stdout } = await verify(folderWith({}), `${HAND_INS}/texte_plante/NombreMystere.java`);
    expect(stdout).toMatch(
      /^\[à corriger\] Texte : après « abc », la méthode jouer plante.*\n {4}\| Secret 42 :\n {4}\| .*« abc »\n {4}Erreur probable : /m,
    );
  });

  test("takes a project's folder as one program", async () => {
    const folder = folderWith({ "src/jeu/NombreMystere.java": `package jeu; ${RIGHT}`, "pom.xml": "" });
    expect(await verify(folder, ".")).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^\[juste\]/m),
    });
  });

  test("asks for the file when it is given none, as in an editor that compiles it first", async () => {
    const folder = folderWith({ "Mon jeu.java": RIGHT });
    const typing = `echo '"Mon jeu.java"' | "$JAVA" -cp "$0" Verifier`;
    expect(await run("sh", ["-c", typing, relative(folder, COMPILED)], { cwd: folder })).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^Quel fichier, ou quel dossier.*\[juste\]/s),
    });
  });
});

describe("for a teacher", SLOW, () => {
  test("writes a table for a French Excel, with a row for what cannot be read", async () => {
    const folder = folderWith({
      "classe/Éloïse Noël/src/NombreMystere.java": RIGHT,
      "classe/Éloïse Noël/src/Essai.java": "pas du Java",
      "classe/007.java": "",
      "classe/=1+1;x.java": Buffer.from([0x50, 0x4b, 0, 0]),
      "classe/Zoé.zip": "",
      "classe/mars 2/notes.txt": "",
      "classe/.DS_Store": "",
      "classe/README.md": "",
      "classe/Verifier (1).java": CHECKER,
    });
    expect((await verify(folder, "classe", "--csv", "notes.csv")).status).toBe(2);
    expect(readFileSync(join(folder, "notes.csv"), "utf8").split("\r\n")).toEqual([
      "\ufeffÉlève;Programme;Tirage;Indice;Partie;Essais;Affichage;Texte;Détails",
      expect.stringMatching(/^"=""=1\+1;x""";à regarder;{7}Programme : .*pas du texte brut/),
      expect.stringMatching(/^"=""007""";à regarder;.*est vide/),
      `Éloïse Noël${";juste".repeat(7)};`,
      expect.stringMatching(/^"=""mars 2""";à regarder;.*aucun fichier .java/),
      expect.stringMatching(/^Zoé.zip;à regarder;.*pas un fichier .java/),
      "",
    ]);
  });

  test.each([
    [["Absent.java"], /introuvable : Absent.java/],
    [["Mon", "jeu.java"], /entre guillemets/],
    [[".", "--csv", "notes.txt"], /doit finir par .csv/],
    [["Verifier.java"], /est le vérificateur/],
    [["bornes", "jeu.py"], /Est-ce le bon exercice.*verifier.py/],
  ])("refuses %j and says why", async (args, message) => {
    expect(await verify(folderWith({}), ...args)).toEqual({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(message),
    });
  });
});
