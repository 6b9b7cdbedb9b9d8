import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { scoreCode } from "../../../worker/core/games/mastermind/rules.ts";
import { clueFor } from "../../../worker/core/games/number/rules.ts";
import { run } from "../../support/run.ts";
import { scratchFolder } from "../../support/scratch.ts";

const sourceOf = (file) => readFileSync(`docs/examples/${file}`, "utf8");
const passed = { status: 0, stdout: expect.stringMatching(/(\d+) sur \1\.\s+Bravo/), stderr: "" };
const failedWith = (message) => ({ status: 1, stdout: expect.stringMatching(message), stderr: "" });
const likely = (slip) => new RegExp(`il faut .*, et non .*Erreur probable : [^\\n]*${slip}`, "s");

/** Makes a slip in a right solution, and refuses to pass off the solution itself as one. */
function edit(source, before, after) {
  expect(source).toMatch(before);
  return source.replace(before, after);
}

/** Runs from another folder, as an editor often does. */
function runPython(tester, files, encoding = "utf-8") {
  const folder = scratchFolder();
  for (const [name, source] of Object.entries({ [tester]: sourceOf(tester), ...files })) {
    writeFileSync(join(folder, name), source);
  }
  return run(process.env.PYTHON, [join(folder, tester)], {
    env: { ...process.env, PYTHONIOENCODING: encoding },
  });
}

const EVALUER = `def evaluer(proposition, secret):
    noirs, blancs = 0, 0
    reste = list(secret)
    for i in range(4):
        if proposition[i] == secret[i]:
            noirs += 1
            reste[i] = None
    for i in range(4):
        if proposition[i] != secret[i] and proposition[i] in reste:
            blancs += 1
            reste.remove(proposition[i])
    return (noirs, blancs)
`;

const evaluerWith = (whites) => `def evaluer(proposition, secret):
    noirs = sum(p == s for p, s in zip(proposition, secret))
    return (noirs, ${whites})
`;

const IN_ONE_PASS = `def evaluer(proposition, secret):
    noirs, blancs, reste = 0, 0, list(secret)
    for p, s in zip(proposition, secret):
        if p == s:
            noirs += 1
        elif p in reste:
            blancs += 1
        if p in reste:
            reste.remove(p)
    return (noirs, blancs)
`;

const INDICE = `def indice(proposition, secret):
    if proposition == secret:
        return "bravo"
    if proposition > secret:
        return "trop grand"
    return "trop petit"
`;

describe("tester_code.py", () => {
  const check = (source) => runPython("tester_code.py", { "mon_code.py": source });
  const slip = (before, after) => edit(EVALUER, before, after);
  const common = "sum(min(proposition.count(c), secret.count(c)) for c in set(secret))";

  test("expects what the game itself scores", () => {
    const cases = [...sourceOf("tester_code.py").matchAll(/\("(\w+)", "(\w+)", \((\d), (\d)\)/g)];
    expect(cases).toHaveLength(16);
    for (const [, guess, secret, black, white] of cases) {
      expect(scoreCode(guess, secret)).toEqual({ black: Number(black), white: Number(white) });
    }
  });

  test.each([
    ["counts colours", evaluerWith(`${common} - noirs`)],
    ["needs lists", slip("list(secret)", "secret.copy()")],
    ["needs lists only once it finds a black", slip("list(secret)", "secret[:]")],
    ["needs strings", slip("list(secret)", "list(secret.upper())")],
  ])("passes a right solution that %s", async (_, source) => {
    expect(await check(source)).toEqual(passed);
  });

  test.each([
    ["dès que la couleur est dans le secret", slip("in reste:", "in secret:").replace(/.*remove.*\n/, "")],
    ["noirs sont recomptés", evaluerWith(common)],
    ["noirs sont recomptés", evaluerWith("sum(p in secret for p in proposition)")],
    ["inversés", slip("(noirs, blancs)", "(blancs, noirs)")],
    ["couleur absente", evaluerWith("4 - noirs")],
    ["premier pion", slip(/range\(4\)/g, "range(1, 4)")],
    ["avant le dernier pion", slip(/range\(4\)/g, "range(3)")],
    ["avant le dernier pion", slip("range(4)", "range(3)").replace("proposition[i] != secret[i] and ", "")],
    ["ne repartent pas de 0", `noirs = blancs = 0\n${slip("noirs, blancs = 0, 0", "global noirs, blancs")}`],
    ["mal placés ne sont pas comptés", evaluerWith("0")],
    ["sert deux fois", slip(/.*remove.*\n/, "")],
    ["sert deux fois", slip(/.*= None\n/, "")],
    ["rapporte plusieurs fois", evaluerWith("sum(s in proposition for s in secret) - noirs")],
    ["tous les noirs d'abord", IN_ONE_PASS],
    ["couleur répétée", evaluerWith("len(set(proposition) & set(secret)) - noirs")],
  ])("names the slip « %s » (%#)", async (name, source) => {
    expect(await check(source)).toEqual(failedWith(likely(name)));
  });

  test.each([
    [/la liste \[0, 0\], et non un tuple/, slip("(noirs, blancs)", "[noirs, blancs]")],
    [/renvoie '00'.*tuple de deux entiers/s, slip("(noirs, blancs)", "str(noirs) + str(blancs)")],
    [/tuple de deux entiers/, slip("(noirs, blancs)", "(str(noirs), blancs)")],
    [/return, et non print/, slip("return ", "print")],
    [/modifie le secret/, slip("list(secret)", "secret")],
    [/textes.*IndexError, ligne 5 de mon_code.py.*listes.*IndexError/s, slip("range(4)", "range(5)")],
    [/il faut \(0, 0\), et non \(0, 7\).*à la main/s, evaluerWith("7")],
  ])("explains %s", async (message, source) => {
    expect(await check(source)).toEqual(failedWith(message));
  });
});

describe("tester_nombre.py", () => {
  const check = (source) => runPython("tester_nombre.py", { "mon_nombre.py": source });
  const slip = (before, after) => edit(INDICE, before, after);

  test.each([
    ["inversés", slip(">", "<")],
    ["égalité est oubliée", slip("proposition == secret", "False")],
    ["égalité est oubliée", slip("proposition == secret", "False").replace(">", ">=")],
    ["décalée de 1", slip("> secret", "> secret + 1")],
    ["décalée de 1", slip("== secret", "== secret - 1")],
    ["comme des textes", slip("proposition > secret", "str(proposition) > str(secret)")],
    ["Utilisez ==", slip("==", "is")],
  ])("names the slip « %s » (%#)", async (name, source) => {
    expect(await check(source)).toEqual(failedWith(likely(name)));
  });

  test.each([
    [/renvoie 'Bravo !'.*sans majuscule/s, slip("bravo", "Bravo !")],
    [/renvoie 1\..*Il faut exactement/s, slip('"trop grand"', "1")],
    [/return, et non print/, slip(/return (.*)/g, "print($1)")],
    [/indice\(70, 42\) plante.*NameError, ligne 4 de mon_nombre.py/s, slip("> secret", "> secert")],
    [/secret 75 : il faut "trop petit".*à la main/s, slip("> secret", "> 42")],
  ])("explains %s", async (message, source) => {
    expect(await check(source)).toEqual(failedWith(message));
  });
});

describe.each([
  ["tester_code.py", "mon_code.py", "evaluer", EVALUER],
  ["tester_nombre.py", "mon_nombre.py", "indice", INDICE],
])("%s and the pupil's file", (tester, file, name, right) => {
  const check = (source, encoding) => runPython(tester, { [file]: source }, encoding);
  const startingWith = (line) => edit(right, ":\n", `:\n    ${line}\n`);

  test("passes a right solution, whose game it does not start", async () => {
    const result = await check(`\ufeff${right}\nif __name__ == "__main__":\n    print("Jouons")\n`);
    expect(result).toEqual(passed);
    expect(result.stdout).not.toContain("Jouons");
  });

  test("passes a right solution that is pasted into it", async () => {
    const pasted = edit(sourceOf(tester), "import inspect", `${right}\nimport inspect`);
    expect(await runPython(tester, { [tester]: pasted })).toEqual(passed);
  });

  test("holds no solution: alone, it asks for the pupil's file", async () => {
    expect(await runPython(tester, {})).toEqual(failedWith(`${file} est introuvable`));
  });

  test("warns of a game that starts at import, and still tests the function", async () => {
    const result = await check(`${right}\nwhile True:\n    essai = input("? ")\n`);
    expect(result).toEqual(passed);
    expect(result.stdout).toMatch(/appelle input\(\).*__main__/s);
  });

  test.each([
    ["a missing function", /Aucune fonction/, edit(right, name, "arbitre")],
    ["one parameter", /deux paramètres/, edit(right, "(proposition, secret)", "(proposition)")],
    ["a syntax error", /ne comprend pas.*line 1/s, edit(right, ":", "")],
    ["a crash at import", /plante avant les tests.*ZeroDivisionError, ligne 1/s, `1 / 0\n${right}`],
    ["input() before the function", /appelle input\(\)/, `nom = input()\n${right}`],
    ["input() in the function", /appelle input\(\)/, startingWith("input()")],
    ["input() under a bare except", /appelle input\(\)/, "while True:\n  try: input()\n  except: pass\n"],
    ["Ctrl-C in the function", /boucle sans fin/, startingWith("raise KeyboardInterrupt")],
  ])("explains %s", async (_, message, source) => {
    expect(await check(source)).toEqual(failedWith(message));
  });

  test("prints in the code pages of Windows, whatever the pupil returns", async () => {
    // These are the only accented letters that it has, and both cp850 and cp1252 have them all.
    expect(sourceOf(tester)).toMatch(/^[\n -~àâçèéêîôùûÉ«»]+$/);
    expect(await check(startingWith('return "🎉"'), "cp850")).toEqual(failedWith(/renvoie '\?'/));
  });
});

test.each(["tester_nombre.py", "TesterNombre.java"])("%s expects the game's own clues", (file) => {
  const cases = [...sourceOf(file).matchAll(/(\d+)(?:"\))?, (\d+), (GRAND|PETIT|BRAVO)/g)];
  expect(cases).toHaveLength(12);
  for (const [, guess, secret, clue] of cases) {
    expect(clueFor(Number(guess), Number(secret))).toContain(clue.toLowerCase());
  }
});

describe("TesterNombre.java", () => {
  const tester = sourceOf("TesterNombre.java");
  const right = `private static String indice(int proposition, int secret) {
    if (proposition == secret) return "bravo";
    return proposition > secret ? "trop grand" : "trop petit";
  }`;
  const slip = (before, after) => edit(right, before, after);
  const java = (args, cwd) => run(process.env.JAVA, ["-XX:TieredStopAtLevel=1", ...args], { cwd });

  const SOLUTIONS = [
    [right, passed],
    [`static java.util.Scanner clavier = new java.util.Scanner(System.in); ${right}`, passed],
    [slip(/int /g, "long "), passed],
    [slip(">", "<"), failedWith(likely("inversez"))],
    [slip("proposition == secret", "false"), failedWith(likely("cas de la victoire"))],
    [slip("> secret", "> secret + 1"), failedWith(likely("se trompe de 1"))],
    [
      slip("proposition > secret", '("" + proposition).compareTo("" + secret) > 0'),
      failedWith(likely("comme des textes")),
    ],
    [slip(/int /g, "Integer "), failedWith(likely("deux Integer"))],
    [slip("> secret", "> 42"), failedWith(/secret 75 : il faut "trop petit".*sur papier/s)],
    [slip("bravo", "Bravo !"), failedWith(/renvoie "Bravo !".*sans majuscule/s)],
    [slip('"bravo"', "null"), failedWith(/renvoie null/)],
    [slip("indice", "arbitre"), failedWith(/Aucune fonction indice/)],
    [slip("static ", ""), failedWith(/manque le mot static/)],
    ["static void indice(int a, int b) {}", failedWith(/return et non println/)],
    ['static String indice(String a) { return "bravo"; }', failedWith(/deux entiers/)],
    [
      slip("> secret", '> Integer.parseInt("x")'),
      failedWith(/indice\(70, 42\) plante.*NumberFormatException.*ligne 3 de MonNombre.java/s),
    ],
    [`static int n = Integer.parseInt("x"); ${right}`, failedWith(/plante avant les tests/)],
    [slip("> secret", "> new java.util.Scanner(System.in).nextInt()"), failedWith(/lit le clavier/)],
  ];

  /** Starting the compiler is slow, so one process compiles each folder in turn. */
  const COMPILE_ALL = `class CompileAll {
    public static void main(String[] files) {
      for (String file : files) {
        if (javax.tools.ToolProvider.getSystemJavaCompiler().run(null, null, null, file) != 0) System.exit(1);
      }
    }
  }`;

  test("passes right solutions, names each slip, and asks for a missing class", async () => {
    const root = scratchFolder();
    const write = (folder, file, source) => {
      mkdirSync(join(root, folder), { recursive: true });
      writeFileSync(join(root, folder, file), source);
      return join(root, folder, file);
    };
    const files = SOLUTIONS.map(([method], rank) =>
      write(`${rank}`, "MonNombre.java", `public class MonNombre { ${method} }`),
    );
    files.push(write("alone", "TesterNombre.java", tester));
    expect(await java([write(".", "CompileAll.java", COMPILE_ALL), ...files], root)).toMatchObject({
      status: 0,
      stderr: "",
    });

    expect(await java(["TesterNombre"], join(root, "alone"))).toEqual(
      failedWith(/MonNombre est introuvable/),
    );
    for (const [rank, [method, expected]] of SOLUTIONS.entries()) {
      cpSync(join(root, "alone"), join(root, `${rank}`), { recursive: true });
      expect(await java(["TesterNombre"], join(root, `${rank}`)), method).toEqual(expected);
    }
  });

  test("passes a right solution that is pasted into it", async () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, "TesterNombre.java"), edit(tester, /\}\s*$/, `${right}}`));
    expect(await java(["TesterNombre.java"], folder)).toEqual(passed);
  });

  test("is plain ASCII, since Java 17 on Windows does not read sources as UTF-8", () => {
    expect(tester).toMatch(/^[\n -~]+$/);
  });
});
