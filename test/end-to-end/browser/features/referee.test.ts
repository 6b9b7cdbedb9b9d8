import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { CHECKER_FILES } from "../../../../scripts/checker-files.ts";
import { open, origin, PHONE } from "../support/browser.ts";
import { alerts, button, expectAccessible, expectText, link, textOf } from "../support/player.ts";

const ADDRESS = "/?screen=referee";
const secretField = (page) => page.getByRole("textbox", { name: "Secret" });
const guessesField = (page) => page.getByRole("textbox", { name: /Propositions|Guesses/ });
const result = (page) => page.getByRole("region", { name: /programme juste|right program/ });
const choose = (page, name) => page.getByRole("radio", { name }).check();
const hasFocus = (locator) => locator.evaluate((element) => element === document.activeElement);

async function type(page, secret, guesses) {
  await secretField(page).fill(secret);
  await guessesField(page).fill(guesses);
}

test("a number game shows the prompts and clues of a right program, up to its end", async () => {
  const page = await open(ADDRESS);
  await type(page, "42", "50\n60, 25");
  await expectText(result(page), /attend l’essai 4/);
  expect(await result(page).locator("samp").allInnerTexts()).toEqual([
    "(1/5) 0 < ? < 100 : 50\ntrop grand",
    "(2/5) 0 < ? < 50 : 60",
    "(3/5) 0 < ? < 50 : 25\ntrop petit",
    "(4/5) 25 < ? < 50 : ",
  ]);
  await expectText(result(page), /60 Hors des bornes : le programme affiche une erreur/);

  await guessesField(page).fill("1 2 3 4 42");
  await expectText(result(page), /\(5\/5\) 4 < \? < 100 : 42 bravo.*Gagné en 5 essais/);
  await guessesField(page).fill("1 2 3 4 5 42");
  await expectText(
    result(page),
    /montre alors le secret : 42.*Perdu après 5 essais.*ne demande pas la proposition suivante/,
  );
  expect(await textOf(result(page))).not.toContain("bravo");
});

test("custom rules change the prompts, and a bad rule is named in its field", async () => {
  const page = await open(ADDRESS);
  await type(page, "-3", "5\n-4");
  await page.getByLabel("Règles", { exact: true }).selectOption("custom");
  await page.getByLabel("Minimum").fill("200");
  await expectText(alerts(page), /Le maximum doit dépasser le minimum/);
  await page.getByLabel("Minimum").fill("-10");
  await page.getByLabel(/Essais/).fill("");
  await page.getByLabel(/chaud/).check();
  await expectText(
    result(page),
    /\(1\) -11 < \? < 100 : 5 trop grand \(2\) -11 < \? < 5 : -4 trop petit, plus chaud/,
  );
});

test("a code shows which peg matched which, and the beginner's count only where it differs", async () => {
  const page = await open(ADDRESS);
  await choose(page, "Code mystère");
  await type(page, "jocv", "JJOO\n2 1 5 4");
  const rows = result(page).getByRole("listitem");
  await expectText(
    rows.first(),
    /1 bien placé, 1 mal placé Et non 1 bien placé, 3 mal placés.*ne sert qu’une fois.*Jaune : 2.*Orange : 2/,
  );
  await expectText(rows.last(), /0 bien placé, 3 mal placés$/);
  expect(await rows.first().locator(".links-band").getAttribute("aria-label")).toMatch(
    /1, jaune\s: bien placé.*2, jaune\s: rien.*3, orange\s: mal placé. Il est à la place 2.*4, orange\s: rien/,
  );
  const drawn = [".black", ".white", ".nothing"].map((name) =>
    rows.first().locator(`.links-band ${name}`).count(),
  );
  expect(await Promise.all(drawn)).toEqual([1, 1, 2]);
});

test("bad input is named once it is finished, and nothing is lost", async () => {
  const page = await open(ADDRESS, { viewport: PHONE });
  await choose(page, "Code mystère");
  await button(page, "Voir le résultat").click();
  await expectText(alerts(page), /Tapez le secret/);
  expect(await hasFocus(secretField(page))).toBe(true);
  await secretField(page).fill("JOCB");
  await secretField(page).press("Enter");
  await expectText(alerts(page), /« B » n’est pas une couleur/);

  await type(page, "JOCV", "JJOO\nJOC");
  await expectText(result(page), /1 bien placé, 1 mal placé/);
  expect(await textOf(result(page))).not.toContain("Il faut");
  await button(page, "Voir le résultat").click();
  await expectText(result(page), /« JOC » ne compte pas comme un essai. Il faut 4 pions/);
  expect(await guessesField(page).inputValue()).toBe("JJOO\nJOC");

  await guessesField(page).fill("JJOO\nJOCV");
  await button(page, "Voir le résultat").click();
  await expect.poll(() => hasFocus(result(page))).toBe(true);
  expect(await textOf(alerts(page))).toBe("");
});

test("each game keeps its fields, and a reload keeps all but the secret", async () => {
  const page = await open(ADDRESS);
  await type(page, "73", "50");
  await choose(page, "Code mystère");
  await page.getByLabel("Règles", { exact: true }).selectOption("super");
  await type(page, "GMBVR", "JJOOC");
  await choose(page, "Nombre mystère");
  await expectText(result(page), /50 trop petit/);
  await choose(page, "Code mystère");
  expect(await page.evaluate(() => JSON.stringify([sessionStorage, localStorage, window.name]))).not.toMatch(
    /GMBVR|"73\\"/,
  );

  await page.reload();
  const fields = [page.getByLabel("Règles", { exact: true }), secretField(page), guessesField(page)];
  expect(await Promise.all(fields.map((one) => one.inputValue()))).toEqual(["super", "", "JJOOC"]);
});

test("text is a line of the game, and costs no try", async () => {
  const page = await open(ADDRESS);
  await type(page, "42", "1. 50\nabc\n50 100");
  await expectText(
    result(page),
    /: abc « abc » n’est pas un nombre entier.*l’essai ne compte pas.*attend l’essai 4/,
  );
  expect(await result(page).locator("samp").allInnerTexts()).toEqual([
    "(1/5) 0 < ? < 100 : 50\ntrop grand",
    "(2/5) 0 < ? < 50 : abc",
    "(2/5) 0 < ? < 50 : 50",
    "(3/5) 0 < ? < 50 : 100",
    "(4/5) 0 < ? < 50 : ",
  ]);
});

test.each([
  ["Python, avec bornes", "bornes", "verifier.py", "python3 verifier.py bornes jeu.py", "Nombre mystère"],
  [
    "Python, avec listes",
    "code-listes",
    "verifier.py",
    "python3 verifier.py code-listes jeu.py",
    "Code mystère",
  ],
  ["Nombre mystère Java", "java", "Verifier.java", "java Verifier.java NombreMystere.java", "Nombre mystère"],
])(
  "from the home page, « %s » has its address, its file and one command",
  async (name, exercise, file, command, game) => {
    const page = await open("/", { viewport: PHONE, permissions: ["clipboard-read", "clipboard-write"] });
    await link(page, "Vérifier mon programme").click();
    await link(page, name).click();
    expect(page.url()).toBe(`${origin}/?screen=referee&exercise=${exercise}`);
    await page.reload();
    await expectText(page.locator(".listing"), new RegExp(`^${command}$`));
    expect(await page.getByRole("radio", { name: game }).isChecked()).toBe(true);

    const source = CHECKER_FILES[file]();
    await button(page, "Copier son texte").click();
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(source);
    const [download] = await Promise.all([page.waitForEvent("download"), link(page, "Télécharger").click()]);
    expect([download.suggestedFilename(), readFileSync(await download.path(), "utf8")]).toEqual([
      file,
      source,
    ]);
    expect((await fetch(`${origin}/${file}`)).headers.get("Content-Type")).toBe("text/plain; charset=utf-8");
    await expectAccessible(page);
  },
);

test("English keeps what was typed, and a program's output stays in French", async () => {
  const page = await open(ADDRESS);
  await type(page, "42", "50\nx\n");
  await link(page, "English").click();
  await expectText(result(page), /50 trop grand.*too high.*waits for try 2/);
  await expectText(result(page), /“x” is not a whole number/);
});

test("the result still follows the fields once the browser has translated the page", async () => {
  const page = await open(ADDRESS);
  await choose(page, "Code mystère");
  await type(page, "JOCV", "JJOO");
  await expectText(result(page), /1 bien placé, 3 mal placés/);
  await page.evaluate(() => {
    for (const element of document.querySelectorAll(".right-result *")) {
      for (const text of [...element.childNodes].filter((node) => node instanceof Text)) {
        text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
      }
    }
  });
  await guessesField(page).fill("JJJJ\nJOCV");
  await expectText(
    result(page),
    /1 bien placé, 0 mal placé Et non 1 bien placé, 3 mal placés.*Jaune : 4.*Gagné en 2 essais/,
  );
});

test.each([
  ["Nombre mystère", "Maximum", "1000000000", "999999998", "999999997 -999999999999 x"],
  ["Code mystère", /Pions/, "6", "JOCVRR", "JJOORC RRVCOJ x"],
])("%s is accessible at 320 px, with no text under 12 px", async (game, rule, value, secret, guesses) => {
  const page = await open(ADDRESS, { viewport: { width: 320, height: 640 } });
  await choose(page, game);
  await button(page, "Un exemple").click();
  await expectText(result(page), /Gagné/);
  await page.getByLabel("Règles", { exact: true }).selectOption("custom");
  await page.getByLabel(rule).fill(value);
  await type(page, secret, `${guesses}\n`);
  await expectText(result(page), /attend l’essai 3/);
  await expectAccessible(page);
  const tooSmall = await page.evaluate(() =>
    [...document.querySelectorAll("main *")]
      .filter((element) => [...element.childNodes].some((node) => node instanceof Text))
      .filter((element) => Number.parseFloat(getComputedStyle(element).fontSize) < 12)
      .map((element) => element.outerHTML),
  );
  expect(tooSmall).toEqual([]);
});
