import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { CHECKER_FILES } from "../../../scripts/checker-files.ts";
import { run } from "../../support/run.ts";
import { scratchFolder } from "../../support/scratch.ts";
import { endGroup, runningIn } from "./support/processes.ts";

const HAND_INS = resolve("test/hand-ins/java");
const CHECKER = CHECKER_FILES["Verifier.java"]();
const RIGHT = readFileSync(`${HAND_INS}/juste/NombreMystere.java`, "utf8");
const STARTER = readFileSync("web/checker/starters/NombreMystere.java", "utf8");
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
const verifyWith = (option, cwd, ...args) => java(cwd, option, "-cp", COMPILED, "Verifier", ...args);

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
const opening = (code) => beforeGame(code).replace("sc, int secret)", "sc, int secret) throws Exception");
/** A game that goes on only if the file holds this word. */
const reading = (file, word) =>
  opening(`if (!new Scanner(${file}).next().equals("${word}")) throw new Error();`);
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
  expect(stdout).toMatch(/^java_titre( +juste){7}$/m);
  expect(stdout.match(/exécute ces programmes sur cet ordinateur/g)).toHaveLength(1);
  expect(stderr).toContain("8/8 tirage_todo");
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
      city: beforeGame('System.out.print("Ta ville ? "); sc.next();'),
      help: afterClue('if (essais == 5) { System.out.print("Un indice ? "); sc.next(); }'),
      insists: afterGame('do System.out.print("Encore ? "); while (!sc.next().matches("oui|non"));'),
      busyPause: afterClue("for (int n = 0; n < 1000000; n++) {}"),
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
      question: [
        beforeGame('System.out.print("Prêt ? "); if (!sc.next().equals("go")) return 0;'),
        /Partie : .*ne sait donc pas/,
      ],
      lostGuess: [afterClue("sc.nextLine(); sc.nextLine();"), /Partie : .*attend encore/],
      otherWords: [printing('reponse.replace("trop grand", "C\'est plus")'), /comprend-il/],
      ownWords: [
        edited("println(reponse)", "println(reponse.charAt(4 + reponse.length() / 9))"),
        /comprend-il/,
      ],
      lateQuestion: [
        afterClue('if (essais == 15) { System.out.print("Un indice ? "); sc.next(); }'),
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

  test("a program for a crash that the checker may have caused, and names its cause", () =>
    expectDoubts({
      file: [reading('new java.io.File("absent.txt")', "a"), /absent.txt.*Ce fichier est-il bien rendu/],
      caught: [
        beforeGame('try { new java.io.FileReader("absent.txt"); } catch (Exception e) { System.exit(1); }'),
        /manque peut-être ici un fichier/,
      ],
      memory: [beforeGame("long[] scores = new long[99_000_000];"), /plus de mémoire que les 256 Mo/],
      console: [beforeGame('System.console().printf("Bonjour");'), /un terminal/],
      command: [opening('new ProcessBuilder("cmd", "/c", "cls").start();'), /un autre programme/],
      window: [beforeGame('javax.swing.JOptionPane.showMessageDialog(null, "Bonjour");'), /fenêtre|ici/],
      divides: [
        withField(`static int n; ${main("n = 2;")}`, beforeGame("int m = 9 / n;")),
        /ne lance pas main/,
      ],
      clock: [
        beforeGame("long fin = System.nanoTime() + 9_000_000_000L; while (System.nanoTime() < fin) {}"),
        /que le temps passe/,
      ],
    }));

  test("a program on one word", () =>
    expectDoubts({
      denied: [printing('reponse.equals("trop grand") ? "Pas trop petit !" : reponse'), /comprend-il/],
      cheers: [printing('"Bravo, continue !"'), /comprend-il/],
      summary: [afterGame('System.out.println("Bilan : 0 fois trop grand");'), /« bravo ».*comprend-il/],
    }));

  test("the program of another exercise", () =>
    expectDoubts({
      hello: [`class Bonjour { ${main("")} }`, /Est-ce le bon exercice/],
      pegs: ["class Code { static void jouer() {} static void indice(String s) {} }", /bon exercice/],
    }));
});

describe("never passes in silence", SLOW, () => {
  test("unfinished work, a missing clue, or a fixed seed", () =>
    expectDoubts({
      misnamed: [edited("tirerNombreSecret", "tirer", "int jouer", "int joue"), /absent. Il y a joue, tirer/],
      oneClue: [printing('essais == 1 ? reponse : ""'), /après « 41 ».*comprend-il/],
      seed: [
        withField(
          "static Random r = new Random(4); static long debut = System.nanoTime();",
          drawing("r.nextInt(max - min + 1) + min"),
        ),
        /même suite/,
      ],
    }));

  test("a win without its word, or an order of parameters that it had to assume: each remark once", async () => {
    const { status, stdout } = await checkClass({
      silent: printing('reponse.replace("bravo", "")'),
      lost: printing('reponse.replace("bravo", "Pas gagné")'),
      unnamed: clueAlone("int n, int nombre", "nombre > n"),
      choice: clueAlone("int choix, int n", "n > choix"),
    });
    expect(stdout).toMatch(/^Remarque : .*n'affiche pas « bravo »\.\n {4}lost, silent$/m);
    expect(stdout).toMatch(/^Remarque : .*a supposé que c'est le premier.*\n {4}choice, unnamed$/m);
    expect(stdout.match(/a supposé/g)).toHaveLength(1);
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
      [beforeGame("while (true) { if (tirerNombreSecret(1, 9) == 0) break; }"), "partie", /tourne en rond/],
      [beforeGame("for (; essais == 0; secret++) tirerNombreSecret(1, 9);"), "partie", /tourne en rond/],
      [afterClue("Integer.parseInt(sc.nextLine());"), "partie", /nextLine\(\) lit un texte vide/],
      [beforeGame("sc = new Scanner(System.in);"), "partie", /System.in/],
      [edited("return essais", "return essais - 1"), "essais", /n'est pas compté/],
      [withField("static int essais;", edited("int essais = 0;", "")), "essais", /deuxième appel/],
      [edited("sc.nextInt(), secret", "secret, sc.nextInt()"), "affichage", /« trop petit » au lieu de/],
      [
        printing(
          `"C'est " + indice(-secret, reponse.equals("bravo") ? -secret : reponse.endsWith("d") ? 0 : -999)`,
        ),
        "affichage",
        /au lieu de/,
      ],
      [edited("sc.next();", "if (essais >= 0) break;"), "texte", /rester dans la boucle/],
      [edited("sc.next();", "sc.next(); sc.next();"), "texte", /lecture de trop/],
      [edited("sc.next();", "sc.next(); essais = 0;"), "texte", /fausse le compteur/],
      [readingLines("Character.isDigit(ligne.charAt(0))"), "texte", /« 12abc »/],
    ]));

  test("only when it fits", async () => {
    const { status, said } = await checkClass({
      clue: clueAlone("int proposition, int secret", 'proposition > Integer.parseInt("x")'),
      game: afterClue("essais = essais / (secret - 42);"),
    });
    expect(said.clue).toMatch(/plante à la ligne 3 de clue.java.*NumberFormat.*\)\.$/);
    expect(said.game).toMatch(/plante .*by zero\)\.$/);
    expect(status).toBe(1);
  });
});

describe("for one pupil", SLOW, () => {
  test("the starter file compiles, and passes only once it is filled in from the statement", async () => {
    const bodies = [
      "return min + (int) (Math.random() * (max - min + 1));",
      'return proposition > secret ? "trop grand" : proposition < secret ? "trop petit" : "bravo";',
      `for (int essais = 1; ; essais++) {
        System.out.print("Votre proposition : ");
        while (!sc.hasNextInt()) {
          sc.nextLine();
          System.out.print("Il faut un nombre entier.\\nVotre proposition : ");
        }
        int proposition = sc.nextInt();
        System.out.println(indice(proposition, secret));
        if (proposition == secret) return essais;
      }`,
    ];
    const filled = STARTER.replace(/\/\/ À compléter\.\s+return .*;/g, () => bodies.shift());
    const { said, stdout } = await checkClass({ filled, untouched: STARTER });
    expect(stdout).toMatch(/^filled( +juste){7}$/m);
    expect(faultsIn(said.untouched)).toEqual(["tirage", "indice"]);
  });

  test("reads a name through the console, whose encoding may not be Java's", async () => {
    const folder = folderWith({ "Zoé.java": RIGHT });
    const inTerminal = "import pty, sys; pty.spawn(sys.argv[1:])";
    const typing = `echo Zoé.java | "$PYTHON" -c "$1" "$JAVA" -Dfile.encoding=ISO-8859-1 -cp "$0" Verifier`;
    const env = { ...process.env, LC_ALL: "C.UTF-8" };
    const { stdout } = await run("sh", ["-c", typing, COMPILED, inTerminal], { cwd: folder, env });
    expect(stdout).toMatch(/Zoé.java, exercice java.*\[juste\] Texte/s);
  });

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
      expect.stringMatching(/^Zoé.zip;à regarder;.*archive. Extrayez-la/),
      "",
    ]);
  });

  test("gives every hand-in a row under its pupil's name, and says how to get a source out", async () => {
    const folder = folderWith({
      "classe/Léa Roy_4100_assignsubmission_file/projet.zip": "",
      "classe/Tom Roy_4101_assignsubmission_file_NombreMystere.java.txt": "",
      "classe/Ali Ba_1_assignsubmission_file/a.ipynb": "",
      "classe/Ali Ba_2_assignsubmission_file/a.docx": "",
      "classe/readme Martin.java": "class Jeu {}",
      "classe/Jeu.class": "",
      "classe/Petit.class": "",
      "classe/__Durand.java": "",
      "classe/.Simon.java": "",
      "classe/._Simon.java": "",
      "classe/Verifier-code Dupont.java": "",
      "classe/verifier (1).py": "",
      "classe/env/pyvenv.cfg": "",
    });
    const said = detailsIn((await verify(folder, "classe")).stdout);
    expect(said).toEqual({
      "Léa Roy": expect.stringMatching(/projet.zip : c'est une archive/),
      "Tom Roy": expect.stringMatching(/Renommez-le pour qu'il finisse par .java/),
      "Ali Ba_1_assignsubmission_file": expect.stringMatching(/a.ipynb : .*Copiez le code/),
      "Ali Ba_2_assignsubmission_file": expect.stringMatching(/a.docx/),
      "readme Martin": expect.stringMatching(/bon exercice/),
      "Petit.class": expect.stringMatching(/pas un fichier .java/),
      __Durand: expect.stringMatching(/vide/),
      ".Simon": expect.stringMatching(/vide/),
      "Verifier-code Dupont": expect.stringMatching(/vide/),
    });
  });

  test("runs each hand-in in its own copy, with its data, and changes no byte of the folder", async () => {
    const files = {
      "classe/a-writes.java": opening(`for (String name : new String[] {"mot.txt", "notes.csv", "new.txt"})
        java.nio.file.Files.writeString(java.nio.file.Path.of(name), "autre");
        java.io.File.createTempFile("score", null);`),
      "classe/b-reads.java": reading('new java.io.File("mot.txt")', "classe"),
      "classe/mot.txt": "classe",
      "classe/notes.csv": "notes",
      "classe/own/jeu/NombreMystere.java": reading('new java.io.File("textes/mot.txt")', "own"),
      "classe/own/jeu/textes/mot.txt": "own",
      "classe/project/src/jeu/NombreMystere.java": `package jeu; ${reading('new java.io.File("mot.txt")', "top")}`,
      "classe/project/mot.txt": "top",
      "classe/resource/NombreMystere.java": reading(
        'NombreMystere.class.getResourceAsStream("mot.txt")',
        "in",
      ),
      "classe/resource/mot.txt": "in",
    };
    const [folder, temporary] = [folderWith(files), scratchFolder()];
    const listing = () => readdirSync(folder, { recursive: true }).sort();
    const before = listing();
    const { stdout } = await verifyWith(`-Djava.io.tmpdir=${temporary}`, folder, "classe");
    expect(stdout.match(/^\S+(?=( +juste){7}$)/gm)).toEqual([
      "a-writes",
      "b-reads",
      "own",
      "project",
      "resource",
    ]);
    for (const name of Object.keys(files)) expect(readFileSync(join(folder, name), "utf8")).toBe(files[name]);
    expect([listing(), readdirSync(temporary)]).toEqual([before, []]);
  });

  test("a program that cannot be started gets its row, and the class goes on", async () => {
    const folder = folderWith({ "classe/a.java": RIGHT, "classe/b.java": "class NombreMystere {" });
    const { status, stdout } = await verifyWith("-Djava.io.tmpdir=absent", folder, "classe");
    expect(detailsIn(stdout)).toEqual({
      a: expect.stringMatching(/n'a pas pu démarrer \(.*absent/),
      b: expect.stringMatching(/ne compile pas/),
    });
    expect(status).toBe(1);
  });

  test("Ctrl-C gives the table and the CSV so far, and leaves no process and no temporary folder", async () => {
    const [signs, temporary] = [scratchFolder(), scratchFolder()];
    const waits = opening(`Process child = new ProcessBuilder("sh", "-c", "trap '' INT; sleep 99").start();
      new java.io.File("${signs}/started").createNewFile();
      child.waitFor();`);
    const cwd = folderWith({ "classe/a.java": RIGHT, "classe/b.java": waits, "classe/c.java": RIGHT });
    const command = [
      `-Djava.io.tmpdir=${temporary}`,
      "-cp",
      COMPILED,
      "Verifier",
      "classe",
      "--csv",
      "n.csv",
    ];
    // A terminal sends the signal to a whole group of processes.
    const checker = spawn(process.env.JAVA, command, { cwd, detached: true });
    const outputs = Promise.all([text(checker.stdout), text(checker.stderr), once(checker, "exit")]);
    onTestFinished(() => endGroup(checker.pid, "SIGKILL"));
    await expect.poll(() => existsSync(`${signs}/started`), SLOW).toBe(true);
    process.kill(-checker.pid, "SIGINT");
    const [stdout, stderr, [status]] = await outputs;
    expect(stdout).toMatch(/^Élève.*\na( +juste){7}\n\n/m);
    expect([stderr, status]).toEqual([expect.stringMatching(/Vérification interrompue.\n$/), 2]);
    expect(readFileSync(`${cwd}/n.csv`, "utf8")).toMatch(/\r\na(;juste){7};\r\n$/);
    expect(readdirSync(temporary)).toEqual([]);
    expect(runningIn(checker.pid)).toEqual([]);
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
