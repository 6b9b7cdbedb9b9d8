import { expect, test } from "vitest";
import { anotherTab, callApi, open, PHONE, PROJECTOR, peek } from "../support/browser.ts";
import { frameAt, frameLine, openHost, SANDBOX } from "../support/host.ts";
import {
  alerts,
  boxesOf,
  button,
  chooseOption,
  expectAccessible,
  expectInView,
  expectRows,
  expectText,
  field,
  link,
  main,
  miss,
  play,
  textOf,
  winAfter,
  write,
} from "../support/player.ts";
import { expectFigures } from "../support/storage.ts";

const title = (scope) => scope.getByRole("heading", { level: 1 });
const goOn = (scope) => button(scope, /^(Manche \d|Voir mon bilan)/).click();
const newCode = async (preset) => (await callApi("classes", { game: "number", preset })).code;

async function winAllFive(scope) {
  const secrets = [];
  for (let round = 1; round <= 5; round++) {
    await expectText(title(scope), `manche ${round}/5`);
    secrets.push(await winAfter(scope, 0));
    await goOn(scope);
  }
  return secrets;
}

test("two browsers with the teacher's code get the same five secrets, and another code gets others", async () => {
  const teacher = await open("/?screen=class");
  await teacher.getByLabel("Règles").selectOption("difficile");
  await button(teacher, "Créer le code").click();
  const code = await teacher.locator(".class-code").textContent();
  await teacher.reload();
  await expectText(teacher.locator(".site-address"), `/${code}`);
  await expectInView(teacher.locator(".blackboard p"));
  await expectAccessible(teacher);

  const first = await open("/");
  await link(first, "Code de classe").click();
  await first.getByRole("textbox").waitFor();
  await first.keyboard.type(`${code.slice(0, 3).toLowerCase()}-${code.slice(3)} \n`);
  const secrets = await winAllFive(first);
  expect(new Set(secrets).size).toBe(5);
  expect(await winAllFive(await open(`/${code}`))).toEqual(secrets);
  const { frame } = await openHost(frameLine(`?classCode=${await newCode("difficile")}`, SANDBOX));
  expect(await winAllFive(frame)).not.toEqual(secrets);
});

test("the card adds up five scores, a lost round counting the limit plus one, and no statistics do", {
  tags: "journey",
}, async () => {
  const page = await open(`/${await newCode("normal")}`, { viewport: PROJECTOR });
  await chooseOption(page);
  expect(await textOf(main(page))).not.toMatch(/Indice|M’avertir|Abandonner/);
  await button(page, "Fermer").click();
  await miss(page, 5);
  await button(page, "Analyser").waitFor();
  await goOn(page);
  for (const mistakes of [0, 1, 2, 0]) {
    await expectRows(page, 0);
    await winAfter(page, mistakes);
    await goOn(page);
  }
  await expectText(
    main(page),
    "Manche 1 6 perdue Manche 2 1 Manche 3 2 Manche 4 3 Manche 5 1 Votre total 13",
  );
  expect((await boxesOf(page.locator(".totals > :first-child dd")))[0].height).toBeGreaterThan(200);
  await expectAccessible(page);
  await expectFigures(page, "Parties jouées 0");
});

test("a reload resumes the round, and the next pupil sees no secret and plays all five", async () => {
  const path = `/${await newCode("classique")}`;
  const page = await open(path, { viewport: PHONE });
  await expectText(page.locator("#prompt"), "(1/12)");
  await winAfter(page, 0);
  await page.reload();
  await expectText(title(page), "manche 2/5");
  await peek(page);
  await play(page, 0);
  await page.reload();
  await expectText(page.locator("#prompt"), "(2/12)");

  await expectText(main(await anotherTab(page, path)), "à la manche 2");
  await page.goto(path);
  await page.reload();
  await expectText(main(page), "en cours sur cet appareil, à la manche 2");
  await expectAccessible(page);
  await button(page, "Ce n’était pas moi").click();
  await button(page, "Oui, recommencer").click();
  await winAllFive(page);
  await expectText(
    main(page),
    /déjà été joué sur cet appareil. Manche 1 1 rejouée Manche 2 1 rejouée Manche 3 1 Manche.*Votre total 5/,
  );
  await expectAccessible(page);
  await page.setViewportSize(PROJECTOR);
  await expectInView(page.locator(".totals > :first-child dd"));
});

test("a frame that is opened again asks before it goes on with someone's rounds", async () => {
  const { page, frame } = await openHost(frameLine(`?classCode=${await newCode("normal")}`), {
    allowsStorage: true,
  });
  await winAfter(frame, 0);
  await page.reload();
  await expectText(main(await frameAt(page)), "à la manche 2");
});

test("a teacher who leaves by ‹ and comes back finds the code, and is told to make one for each group", async () => {
  const page = await open("/?screen=class");
  await button(page, "Créer le code").click();
  const code = await page.locator(".class-code").textContent();
  await link(page, "Enseignants").click();
  await link(page, /^Code de classe/).click();
  await expectText(page.locator(".class-code"), code);
  await expectText(main(page), /un code par groupe.*Créer un autre code/);
});

test("Impossible is no longer offered, and a code that was made for it still opens", async () => {
  const page = await open("/?screen=class");
  await expectText(page.getByLabel("Règles"), /Difficile [^A-Z]* Classique/);
  await page.goto(`/${await newCode("impossible")}`);
  await expectText(page.locator("#prompt"), "(1/1) 0 < ? < 1000");
});

test("a near miss in the address opens the form with its error, which goes once it is mended", async () => {
  const page = await open("/K7P4QW", { viewport: PHONE });
  await expectText(alerts(page), "un caractère est faux");
  await expectAccessible(page);
  await page.getByRole("textbox").fill("K7P4QX");
  await expect.poll(() => textOf(alerts(page))).toBe("");
  await button(page, "Jouer").click();
  await expectText(title(page), "Code mystère Classe K7P4QX, manche 1/5");
});

test("the card outlives its tab, and a round whose save is damaged is played again", async () => {
  const path = `/${await newCode("normal")}`;
  const first = await open(path);
  await winAllFive(first);
  const page = await anotherTab(first, path);
  await first.close();
  await goOn(page);
  await expectText(page.locator(".score-card"), /^Manche 1 1 Manche 2 1 .*Votre total 5/);

  await page.evaluate(
    (key) => localStorage.setItem(key, "{"),
    `mystere:remembered:classCode=${path.slice(1)}&round=2`,
  );
  await page.reload();
  await expectText(title(page), "manche 2/5");
  await winAfter(page, 1);
  await button(page, "Voir mon bilan").click();
  await expectText(
    main(page),
    /Manche 1 1 Manche 2 2 rejouée Manche 3 1 Manche 4 1 Manche 5 1 Votre total 6/,
  );
});

test("the previous pupil's tab drops rounds that were erased in another", async () => {
  const path = `/${await newCode("normal")}`;
  const previous = await open(path);
  await miss(previous, 2);
  await write(previous, 33);
  const page = await anotherTab(previous, path);
  await button(page, "Ce n’était pas moi").click();
  await button(page, "Oui, recommencer").click();
  await expectRows(previous, 0);
  expect(await field(previous).inputValue()).toBe("");
  await winAfter(page, 0);
  await expectRows(page, 1);
});
