import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { CHECKER_FILES } from "../../../../scripts/checker-files.ts";
import { EXERCISES } from "../../../../worker/core/exercise.ts";
import { NARROWEST, open, origin, PHONE } from "../support/browser.ts";
import { frameLine, openHost, SANDBOX } from "../support/host.ts";
import { alerts, button, expectAccessible, expectText, link, main, textOf } from "../support/player.ts";

const addressOf = (exercise) => `/?screen=referee&exercise=${exercise}`;
const commands = (page) => page.locator(".listing:visible").allInnerTexts();
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
const inPython = (rest) => [`py verifier.py ${rest}`, `python3 verifier.py ${rest}`];

test.each([
  ["Plus ou moins", "plus-moins", "plus_moins.py"],
  ["avec bornes", "bornes", "bornes.py"],
  ["Dichotomie", "dichotomie", "dichotomie.py"],
  ["sans liste", "code", "jeu_code.py"],
  ["avec listes", "code-listes", "jeu_code_listes.py"],
  ["Une seule fonction", "fonction", "fonction.py"],
  ["en Java", "java", "NombreMystere.java"],
])(
  "from the home page, « %s » has its address, its two files and its command",
  async (name, exercise, starter) => {
    const page = await open("/", { viewport: PHONE, ...CLIPBOARD });
    await link(page, "Enseignants").click();
    await link(page, "Vérifier mon programme").click();
    await link(page, name).click();
    expect(page.url()).toBe(origin + addressOf(exercise));
    await page.reload();
    const isJava = exercise === "java";
    await expect
      .poll(() => commands(page))
      .toEqual(isJava ? [`java Verifier.java ${starter}`] : inPython(`${exercise} ${starter}`));

    for (const path of [`depart/${starter}`, isJava ? "Verifier.java" : "verifier.py"]) {
      const [file, source] = [path.split("/").at(-1), CHECKER_FILES[path]()];
      const take = page.locator(".take", { hasText: `Télécharger ${file}` });
      await take.getByText("Ou copier son texte").click();
      await button(take, "Copier").click();
      await expect.poll(() => clipboard(page)).toBe(source);
      const [download] = await Promise.all([page.waitForEvent("download"), link(take, file).click()]);
      expect([download.suggestedFilename(), readFileSync(await download.path(), "utf8")]).toEqual([
        file,
        source,
      ]);
      expect((await fetch(`${origin}/${path}`)).headers.get("Content-Type")).toBe(
        "text/plain; charset=utf-8",
      );
    }
  },
);

test.each(["fr", "en"])(
  "in %s, each exercise prints on one A4 page, with its files' addresses",
  async (lang) => {
    const page = await open("/", { colorScheme: "dark" });
    await page.emulateMedia({ media: "print" });
    for (const exercise of EXERCISES) {
      await page.goto(`${addressOf(exercise)}&couleurs=ABCDEFGHIJ&essais=30&lang=${lang}`);
      await expectText(main(page), new RegExp(`1\\. .*Ex[ae]mple.*2\\. .*${origin}/depart/.*3\\. .*erifier`));
      const margin = { top: "2cm", right: "2cm", bottom: "2cm", left: "2cm" };
      const pdf = await page.pdf({ format: "A4", margin });
      expect(pdf.toString("latin1").match(/\/Type \/Page\b/g), exercise).toHaveLength(1);
    }
  },
);

test("« Imprimer » prints", async () => {
  const page = await open(addressOf("bornes"));
  await page.evaluate(() => addEventListener("beforeprint", () => document.body.classList.add("printed")));
  await button(page, "Imprimer").click();
  await page.locator("body.printed").waitFor();
  expect(await page.locator(".statement code", { hasText: "(1/5)" }).textContent()).toBe(
    "(1/5) 0 < ? < 100 : ",
  );
});

test("a teacher's colours and tries reach the statement, the sample, the commands and the link", async () => {
  const page = await open(addressOf("code-listes"), CLIPBOARD);
  await expectText(page.locator(".statement"), /J O C R V \(jaune.*12 essais/);
  const entries = await page.evaluate(() => history.length);
  await page.getByText("Pour l’enseignant").click();
  await page.getByLabel("Couleurs").fill("r, v, b, j, o, n");
  await page.getByLabel("Essais").fill("10");
  const options = "--couleurs RVBJON --essais 10";
  await expect
    .poll(() => commands(page))
    .toEqual([
      ...inPython(`code-listes jeu_code_listes.py ${options}`),
      ...inPython(`code-listes copies --csv classe.csv ${options}`),
    ]);
  const address = `${origin}${addressOf("code-listes")}&couleurs=RVBJON&essais=10`;
  await button(page, "Copier le lien").click();
  await expect.poll(() => clipboard(page)).toBe(address);
  expect([page.url(), await page.evaluate(() => history.length)]).toEqual([address, entries]);

  const pupil = await open(address);
  await expectText(pupil.locator(".statement"), /parmi R V B J O N\. .*10 essais/);
  expect(await textOf(pupil.getByRole("figure"))).toMatch(
    /^Essai 1\/10 : VVRR 2 noirs, 0 blanc Essai 2\/10 : VRJB 2 noirs, 2 blancs Essai 3\/10 : VJRB 4 noirs, 0 blanc Gagné ! .*secret VJRB/,
  );
  await link(pupil, "English").click();
  await expectText(main(pupil), /from R V B J O N\. .*10 tries.*--couleurs RVBJON --essais 10/);
});

test.each([
  ["code", "jeu_code.py", '"RVBJON"'],
  ["code-listes", "jeu_code_listes.py", '["R", "V", "B", "J", "O", "N"]'],
])("in %s, a teacher's colours and tries reach the starter file", async (exercise, file, colours) => {
  const page = await open(`${addressOf(exercise)}&couleurs=RVBJON&essais=10`, CLIPBOARD);
  const take = page.locator(".take", { hasText: `Télécharger ${file}` });
  await take.getByText("Ou copier son texte").click();
  const [download] = await Promise.all([page.waitForEvent("download"), link(take, file).click()]);
  const source = readFileSync(await download.path(), "utf8");
  expect(download.suggestedFilename()).toBe(file);
  expect(source).toContain(`\nCOULEURS = ${colours}\nESSAIS = 10\n`);
  expect(source).toContain(
    `Pour vérifier : python3 verifier.py ${exercise} ${file} --couleurs RVBJON --essais 10 (`,
  );
  expect(source).not.toContain("JOC");
  await button(take, "Copier").click();
  await expect.poll(() => clipboard(page)).toBe(source);

  const note = page.getByText("Changez-y d’abord");
  expect(await note.isVisible()).toBe(false);
  await page.emulateMedia({ media: "print" });
  expect(await note.isVisible()).toBe(true);
});

test("a bad value stays in its field with its cause, and reaches no command and no link", async () => {
  const page = await open(`${addressOf("code")}&essais=8`);
  await page.getByText("Pour l’enseignant").click();
  await page.getByLabel("Couleurs").fill("RVBJ && ls");
  await page.getByLabel("Essais").fill("dix");
  await expectText(alerts(page), /ou un chiffre, et non « & ».*de 3 à 30, et non « dix »/);
  expect(await page.getByLabel("Couleurs").inputValue()).toBe("RVBJ && ls");
  expect(await page.getByLabel("Couleurs").getAttribute("autocorrect")).toBe("off");
  expect(await commands(page)).toEqual(inPython("code jeu_code.py --essais 8"));
  expect(await button(page, "Copier le lien").count()).toBe(0);

  await page.goto(`${addressOf("code")}&couleurs=RVBR`);
  await expectText(main(page), /paramètre « couleurs ».*« R » figure deux fois/);
});

test("at any width, no line ends inside an option", async () => {
  const page = await open(`${addressOf("code-listes")}&couleurs=RVBJON&essais=10`);
  await page.getByText("Pour l’enseignant").click();
  const linesOfOptions = () =>
    [...document.querySelectorAll(".listing, code")].flatMap((element) => {
      const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
      const lines = [];
      while (walker.nextNode()) {
        for (const { 0: option, index } of walker.currentNode.data.matchAll(/--\w+/g)) {
          const range = new Range();
          range.setStart(walker.currentNode, index);
          range.setEnd(walker.currentNode, index + option.length);
          lines.push(range.getClientRects().length);
        }
      }
      return lines;
    });
  for (let width = 320; width < 480; width += 8) {
    await page.setViewportSize({ width, height: 640 });
    expect(await page.evaluate(linesOfOptions), `${width} px`).toEqual(Array(11).fill(1));
  }
});

test("in a sandbox, which blocks downloads and printing, the text is there, and the list is a link away", async () => {
  const { frame } = await openHost(frameLine("?screen=referee&exercise=java", SANDBOX));
  await frame.getByText("Ou copier son texte").first().click();
  expect(await frame.getByLabel("NombreMystere.java").inputValue()).toMatch(/class NombreMystere/);
  expect(await button(frame, "Imprimer").count()).toBe(0);
  await link(frame, "Tous les exercices").click();
  await link(frame, "Dichotomie").waitFor();
});

test.each(["java", "code"])(
  "the list, and %s with all its parts open, are accessible at 320 px",
  async (exercise) => {
    const page = await open(addressOf(exercise), { viewport: NARROWEST });
    await expect.poll(() => page.locator("summary").count()).toBe(3);
    for (const summary of await page.locator("summary").all()) await summary.click();
    await expectAccessible(page);
    await link(page, "Tous les exercices").click();
    await link(page, "Dichotomie").waitFor();
    await expectAccessible(page);
  },
);
