import { describe, test } from "vitest";
import { check, edit, expectDoubt, expectFault, expectPassed, handIn, starter } from "./python-checker.ts";

const RIGHT = handIn("dichotomie/juste");
const changed = (before, after) => edit(RIGHT, before, after);
const inStarter = (body) => edit(starter("dichotomie"), / {4}# Écrivez.*/, body);

const RECURSIVE = `    if minimum == maximum:
        return minimum
    milieu = (minimum + maximum + 1) // 2
    reponse = proposer(nombre=milieu)
    if reponse == "bravo":
        return milieu
    return deviner(minimum, milieu - 1) if reponse == "trop grand" else deviner(milieu + 1, maximum)`;

const ONE_BY_ONE = `    for nombre in range(minimum, maximum + 1):
        if proposer(nombre) == "bravo":
            return nombre`;

describe("a right function passes", () => {
  test.each([
    ["as it is", RIGHT],
    ["in the starter file, rounding up and deducing the last number", inStarter(RECURSIVE)],
    ["followed by a game with the keyboard", `${RIGHT}print(deviner(1, 100))\n`],
  ])("%s", async (_, source) => {
    expectPassed(await check("dichotomie", source));
  });
});

describe("a slip is faulted under its own criterion, with a game that shows it", () => {
  test.each([
    ["Résultat", /cherche encore.*secret 4 .*reproposé/s, handIn("dichotomie/milieu_garde")],
    ["Essais", /Utilisez \/\//, changed("//", "/")],
    ["Résultat", /return, et non print/, changed("return milieu", "return print(milieu)")],
    ["Résultat", /renvoie 'bravo'/, changed("return milieu", "return reponse")],
    ["Résultat", /ne renvoie rien/, changed("True", "minimum < maximum")],
    ["Résultat", /renvoie 42.*qu'avec proposer/s, inStarter("    return SECRET")],
    ["Résultat", /appelle input/, changed("proposer(milieu)", "input(milieu)")],
    ["Essais", /de 1 à 10, deviner prend 10 essais.* en 4\..*secret 10.*le milieu/s, inStarter(ONE_BY_ONE)],
    ["Essais", /Gardez sa réponse/, changed(/reponse ==/g, "proposer(milieu) ==")],
    [
      "Essais",
      /de 1 à 1000, deviner prend 12 essais.*avec le secret \d+ :/s,
      changed("// 2", "// 2 if maximum - minimum < 200 else (2 * minimum + maximum) // 3"),
    ],
    ["Exécution", /boucle sans fin/, changed("reponse = proposer(milieu)", "continue")],
    ["Exécution", /proposer attend un nombre/, changed("proposer(milieu)", "proposer(str(milieu))")],
    ["Exécution", /deux arguments/, changed("(minimum, maximum)", "(maximum)")],
  ])("%s %s", async (criteria, message, source) => {
    expectFault(await check("dichotomie", source), criteria, message);
  });
});

test("a function of another name is not judged", async () => {
  expectDoubt(await check("dichotomie", changed("deviner", "chercher")), /ne définit pas deviner/);
});
