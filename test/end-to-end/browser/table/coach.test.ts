import { describe, expect, test } from "vitest";
import {
  challengeQuery,
  holdRequests,
  NARROWEST,
  newTab,
  open,
  openChallenge,
  PROJECTOR,
} from "../support/browser.ts";
import { frameLine, openHost, SANDBOX } from "../support/host.ts";
import {
  alerts,
  button,
  chooseOption,
  draftOf,
  expectAccessible,
  expectRows,
  expectText,
  main,
  play,
  rows,
  scores,
  share,
  status,
  textOf,
  turnWarningOn,
  write,
} from "../support/player.ts";

const hint = (scope) => scope.locator(".hint");
const review = (scope) => scope.locator(".review");

async function askTwice(scope) {
  await button(scope, "Indice").click();
  await expectText(hint(scope), "Redemandez");
  await button(scope, "Indice").click();
  await expectText(hint(scope), "Jouez");
}

describe.each([
  ["on the site", (query) => open(`/play${query}`)],
  ["in a bare sandbox", async (query) => (await openHost(frameLine(query, SANDBOX))).frame],
])("%s", (_place, openGame) => {
  test("a hint gives a count, then a guess with its reason, and the result owns up to both", {
    tags: "journey",
  }, async () => {
    const scope = await openGame(await challengeQuery({ game: "mastermind", secret: "JJOC" }));
    await askTwice(scope);
    await expectText(
      hint(scope),
      /^Il reste 625 codes possibles\. Jouez J J O C.*au plus \d+ possibilités sur 625.*Aucun autre/,
    );
    await button(scope, "Utiliser").click();
    expect(await draftOf(scope)).toBe("JJOC");
    await button(scope, "Valider").click();
    await expectText(status(scope), /Trouvé en 1 essai .*vous.*coach.* 2 indices utilisés/);
    const [, result, , url] = await share(scope);
    expect([result, url]).toEqual(["J’ai trouvé, avec de l’aide.", expect.not.stringContaining("score=")]);
  });

  test("the review starts with its point, puts a verdict beside each row, and opens a row on request", {
    tags: "journey",
  }, async () => {
    const scope = await openGame(await challengeQuery({ game: "number", preset: "difficile", secret: 7 }));
    await play(scope, 50, 9, 7);
    await button(scope, "Analyser").click();
    await expectText(
      review(scope),
      /^Vous avez fait 2 bons choix sur 3\. .*votre essai 3 était un pari\. Secrets encore possibles.* 99 → 49 → 8 → ✓/,
    );
    await expectText(rows(scope), /^1 50 trop grand parfait 2 9 trop grand bon 3 7 bravo risqué$/);
    await button(scope, "Détail de l’essai 2").click();
    await expectText(
      review(scope),
      /^Votre essai 2 : bon .*allongerait la partie de 0,\d+ essai.*Le coach aurait joué 25 .*eu de la chance/,
    );
    await button(scope, "Voir les graphiques").click();
    await expectText(
      scope.getByRole("dialog"),
      /Après : 8 \(1, 2, 3, 4, 5, 6, 7, 8\).*Votre essai, 9.*L’essai du coach, 25/,
    );
    await button(scope, "Fermer").click();
    await button(scope, "Règles du jeu").click();
    await expectText(
      scope.getByRole("dialog"),
      /recherche dichotomique.*99 → 49 → 24.*on gagne seulement 31 fois sur 99/,
    );
    await button(scope, "Fermer").click();
    await button(scope, "Revenir au résultat").click();
    await expectText(status(scope), "Trouvé en 3 essais");
  });
});

/** Lets the page hear only the first report of each worker, and notes every question that it asks. */
function spyOnSolver(holdsBack) {
  window.questions = [];
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      let reports = 0;
      this.addEventListener(
        "message",
        (event) => holdsBack && ++reports > 1 && event.stopImmediatePropagation(),
      );
    }
    postMessage(question) {
      window.questions.push(question);
      super.postMessage(question);
    }
  };
}

test("the review's first line shows before any search has ended", async () => {
  const page = await openChallenge({ game: "mastermind", preset: "super", secret: "JOCVG" });
  await page.evaluate(spyOnSolver, true);
  await play(page, "RRRRR", "BBBBB", "MMMMM", "JOCVG");
  await button(page, "Analyser").click();
  await expectText(review(page), /^Le coach réfléchit.* 32 768 → 16 807 → 7 776 → 3 125 → ✓/);
  await expectText(page.locator(".verdict"), /^… … … …$/);
});

test("the solver is never sent the secret or the token", async () => {
  const page = await openChallenge({ game: "number", rules: { max: 1e9, tries: 2 }, secret: 987_654_321 });
  await page.evaluate(spyOnSolver, false);
  await play(page, 5);
  await askTwice(page);
  await play(page, 6);
  await expectText(scores(page), "le coach perdu");
  await button(page, "Analyser").click();
  await expectText(review(page), "choix sur 2");
  const questions = await page.evaluate(() => window.questions);
  expect(questions.map(({ task }) => task)).toEqual(["remaining", "advise", "advise", "advise", "review"]);
  for (const { position } of questions) expect(Object.keys(position)).toEqual(["game", "rules", "history"]);
  expect(JSON.stringify(questions)).not.toMatch(/987654321|eyJ/);
});

test("the solver is not loaded until it is asked for, and coach=off removes hints", async () => {
  const page = await open("/play?game=number");
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  const coachFiles = () => requests.filter((url) => /solver/.test(url));
  await play(page, 0, 0);
  expect(coachFiles()).toEqual([]);
  await button(page, "Indice").click();
  await expectText(hint(page), "Il reste 100");
  expect(coachFiles()).not.toEqual([]);
  await turnWarningOn(page);
  await page.goto("/play?game=number&coach=off");
  await play(page, 0);
  await chooseOption(page);
  expect(await textOf(main(page))).not.toMatch(/Indice|M’avertir/);
});

test("the option warns once of a guess that a clue rules out, and names that clue", async () => {
  const page = await openChallenge({ game: "mastermind", secret: "JOCV" });
  await play(page, "RRRR", "JJOO");
  await turnWarningOn(page);
  await write(page, "VVCC");
  await button(page, "Valider").click();
  await expectText(
    alerts(page),
    "VVCC ne peut pas être le secret, d’après l’essai 2 (JJOO : 1 bien placé, 1 mal placé)",
  );
  await expectRows(page, 2);
  await button(page, "Valider").click();
  await expectRows(page, 3);
  await play(page, "JOCV");
});

test("the warning stays on after a reload and in the next game, and holds back a guess outside the range", async () => {
  const page = await open("/play?game=number&preset=difficile");
  await turnWarningOn(page);
  async function startAgain() {
    await button(page, "Valider").click();
    await expectRows(page, 1);
    await chooseOption(page, "Abandonner", "Oui, abandonner");
    await button(page, "Nouvelle partie").click();
  }
  for (const step of [() => page.reload(), startAgain]) {
    await step();
    await write(page, 200);
    await button(page, "Valider").click();
    await expectText(alerts(page), "200 est hors des limites");
    await expectRows(page, 0);
  }
  await button(page, "Valider").click();
  await expectRows(page, 1);
});

test("the coach does not warn against its own hint, nor count it again after a reload", async () => {
  const page = await openChallenge({ game: "mastermind", secret: "JVRJ" });
  await play(page, "JJOO", "CCRV");
  await turnWarningOn(page);
  for (const before of [() => {}, () => page.reload()]) {
    await before();
    await askTwice(page);
    await expectText(hint(page), "ne peut pas être le secret");
  }
  await button(page, "Utiliser").click();
  await page.keyboard.press("Enter");
  await expectRows(page, 3);
  await play(page, "JVRJ");
  await expectText(status(page), "2 indices utilisés");
});

test("a press on « Indice » shows at once, and counts once however often it is repeated meanwhile", async () => {
  const page = await openChallenge({ game: "number", secret: 60 });
  const { held } = await holdRequests(page.context(), "**/assets/solver-*");
  for (let presses = 0; presses < 4; presses++) await button(page, "Indice").click();
  await page.getByRole("progressbar").waitFor();
  await (await held).continue();
  await expectText(hint(page), /^Il reste 100 nombres possibles\. Redemandez/);
  await play(page, 60);
  await expectText(status(page), "1 indice utilisé");
});

test("long work shows progress, leaves the page free, and is dropped when a guess overtakes it", async () => {
  const page = await openChallenge({ game: "mastermind", preset: "classique", secret: "BBBB" });
  await button(page, "Indice").click();
  await expectText(hint(page), "Il reste");
  const { held } = await holdRequests(page.context(), "**/solver-worker*");
  await button(page, "Indice").click();
  await page.getByRole("progressbar").waitFor();
  const route = await held;
  await play(page, "JJJJ");
  await route.continue().catch(() => {});
  await play(page, "BBBB");
  await expectText(status(page), "1 indice utilisé");
});

test("when the solver's file is gone, the game is kept and a reload offered", async () => {
  const page = await newTab();
  await page.context().route("**/solver-worker*", (route) => route.fulfill({ status: 404 }));
  await page.goto("/play?game=number");
  await button(page, "Indice").click();
  await button(page, "Recharger la page").waitFor();
  await play(page, 0);
});

test.each([PROJECTOR, NARROWEST])(
  "axe finds nothing in a hint or a review at $width px",
  async (viewport) => {
    const page = await openChallenge({ game: "mastermind", preset: "super", secret: "JOCVG" }, { viewport });
    await askTwice(page);
    await expectText(hint(page), "sans preuve");
    await expectAccessible(page);
    await play(page, "JJJJO", "JOCVG");
    await button(page, "Analyser").click();
    await expectText(review(page), "(estimation)");
    await button(page, "Détail de l’essai 1").click();
    await expectText(review(page), "Estimation");
    await expectAccessible(page);
  },
);

test("the coach starts in a browser that does not know worker-src, as Safari 15.4", async () => {
  const page = await newTab();
  await page.route("**/play?*", async (route) => {
    const response = await route.fetch();
    const policy = response.headers()["content-security-policy"].replace(/worker-src[^;]*; /, "");
    await route.fulfill({ response, headers: { ...response.headers(), "content-security-policy": policy } });
  });
  await page.goto("/play?game=mastermind");
  await button(page, "Indice").click();
  await expectText(hint(page), "625 codes");
});
