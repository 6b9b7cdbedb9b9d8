import { describe, test } from "vitest";
import { check, edit, expectDoubt, expectFault, expectPassed, handIn, starter } from "./python-checker.ts";

const likely = (slip) => new RegExp(`Erreur probable : .*${slip}`);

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

const INDICE = handIn("fonction/juste");

describe("evaluer", () => {
  const slip = (before, after) => edit(EVALUER, before, after);
  const common = "sum(min(proposition.count(c), secret.count(c)) for c in set(secret))";

  test.each([
    ["counts colours", evaluerWith(`${common} - noirs`)],
    ["needs lists", slip("list(secret)", "secret[:]")],
    ["needs strings", slip("list(secret)", "list(secret.upper())")],
    ["takes the secret first", slip("(proposition, secret)", "(secret, proposition)")],
    ["returns a list", slip("(noirs, blancs)", "[noirs, blancs]")],
    ["is followed by a game", `${EVALUER}while True:\n    input("? ")\n`],
  ])("passes when it %s", async (_, source) => {
    expectPassed(await check("fonction", source));
  });

  test.each([
    ["dès que la couleur est dans le secret", slip("in reste:", "in secret:").replace(/.*remove.*\n/, "")],
    ["noir est recompté", evaluerWith(common)],
    ["noir est recompté", evaluerWith("sum(p in secret for p in proposition)")],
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
    ["deux entiers", slip("(noirs, blancs)", "str(noirs) + str(blancs)")],
    ["return, et non print", slip("return ", "print")],
    ["sur une copie", slip("list(secret)", "secret")],
  ])("names the slip « %s » (%#)", async (name, source) => {
    expectFault(await check("fonction", source), "evaluer", likely(name));
  });
});

describe("indice", () => {
  const slip = (before, after) => edit(INDICE, before, after);
  const secretFirst = slip("(proposition, secret)", "(secret, proposition)");

  test("passes in the starter file, beside the function that was left empty", async () => {
    const body = INDICE.replace(/.*\n/, "");
    expectPassed(await check("fonction", edit(starter("fonction"), / {4}# Écrivez.*/, body)));
  });

  test("may be a mere helper beside a right evaluer", async () => {
    const result = await check("fonction", `${EVALUER}def indice(secret):\n    return secret[0]\n`);
    expectDoubt(result, /sert peut-être à autre chose.*\[juste\] evaluer/s);
  });

  test("does not excuse a wrong evaluer that has the statement's parameters", async () => {
    const result = await check("fonction", `${INDICE}def evaluer(proposition, secret):\n    return (0, 0)\n`);
    expectFault(result, "evaluer", /renvoie \(0, 0\)/);
  });

  test("passes when its parameters' names say that the secret comes first", async () => {
    expectPassed(await check("fonction", secretFirst));
  });

  test("is doubted when only its results say so", async () => {
    const source = secretFirst.replaceAll("secret", "a").replaceAll("proposition", "b");
    expectDoubt(await check("fonction", source), /l'énoncé demande indice\(proposition, secret\)/);
  });

  test.each([
    ["inversés", slip(">", "<")],
    ["égalité est oubliée", slip("proposition == secret", "False")],
    ["égalité est oubliée", slip("proposition == secret", "False").replace(">", ">=")],
    ["décalée de 1", slip("> secret", "> secret + 1")],
    ["décalée de 1", slip("== secret", "== secret - 1")],
    ["comme des textes", slip("proposition > secret", "str(proposition) > str(secret)")],
    ["Utilisez ==", slip("==", "is")],
    ["inversés", edit(secretFirst, ">", "<")],
    ["sans majuscule", slip("bravo", "Bravo !")],
    ["return, et non print", slip(/return (.*)/g, "print($1)")],
    ["manque un return", slip(/ {4}return "trop petit"/, "")],
    ["à la main", slip("> secret", "> 42")],
  ])("names the slip « %s » (%#)", async (name, source) => {
    expectFault(await check("fonction", source), "indice", likely(name));
  });

  test.each([
    [/ligne 4 \(NameError.*indice\(70, 42\)/s, slip("> secret", "> secert")],
    [/deux arguments/, slip("(proposition, secret)", "(proposition)")],
    [/appelle input\(\)/, slip(":\n", ":\n    input()\n")],
    [/boucle sans fin/, slip(":\n", ":\n    while True: pass\n")],
  ])("explains %s", async (message, source) => {
    expectFault(await check("fonction", source), "Exécution", message);
  });

  test.each([
    [/ni evaluer ni indice/, slip("indice", "arbitre")],
    [/avant de définir indice/, `input()\n${INDICE}`],
  ])("is not judged: %s", async (message, source) => {
    expectDoubt(await check("fonction", source), message);
  });
});
