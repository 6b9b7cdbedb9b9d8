import { describe, expect, test } from "vitest";
import { scoreCode } from "../../../worker/core/games/mastermind/rules.ts";
import { callApi, holdRequests, newTab, open, PHONE, PROJECTOR } from "../support/browser.ts";
import { frameLine, openHost, SANDBOX } from "../support/host.ts";
import {
  alerts,
  button,
  draftOf,
  expectAccessible,
  expectRows,
  expectText,
  link,
  play,
  status,
  textOf,
  write,
} from "../support/player.ts";

const challenge = async (body) => `?challenge=${(await callApi("challenges", body)).challenge}`;
const hint = (scope) => scope.locator(".hint");
const main = (scope) => scope.getByRole("main");

async function giveKeyPegs(scope, { black, white }) {
  await scope
    .getByRole("group", { name: /^Noirs/ })
    .getByLabel(String(black))
    .check();
  await scope
    .getByRole("group", { name: /^Blancs/ })
    .getByLabel(String(white))
    .check();
  await button(scope, "Valider").click();
}

/** Waits for the computer's guess in this row. */
async function proposal(scope, row) {
  await expectRows(scope, row);
  return (await scope.getByRole("heading", { name: /Je propose/ }).textContent()).split(" ").at(-1);
}

describe.each([
  ["on the site", (query) => open(`/play${query}`)],
  ["in a bare sandbox", async (query) => (await openHost(frameLine(query, SANDBOX))).frame],
])("%s", (_place, openGame) => {
  test("a hint gives a count, then a guess with its reason, and the result owns up to both", async () => {
    const scope = await openGame(await challenge({ game: "mastermind", secret: "JJOC" }));
    await button(scope, "Indice").click();
    await expectText(hint(scope), /^Il reste 625 codes possibles\. Redemandez/);
    await button(scope, "Indice").click();
    await expectText(
      hint(scope),
      /Jouez J J O C.*au plus \d+ possibilités sur 625.*Aucun autre.*pas de position/,
    );
    await button(scope, "Utiliser").click();
    expect(await draftOf(scope)).toBe("JJOC");
    await button(scope, "Valider").click();
    await expectText(status(scope), "Trouvé en 1 essai 2 indices utilisés");
    await button(scope, "Partager le résultat").click();
    expect(await scope.getByLabel("Texte à copier").inputValue()).toContain("2 indices utilisés");
  });

  test("the review of a number game teaches halving and rates each guess", async () => {
    const scope = await openGame(await challenge({ game: "number", preset: "difficile", secret: 7 }));
    await play(scope, 50, 9, 7);
    await button(scope, "Analyser ma partie").click();
    await expectText(
      scope.locator(".review"),
      /recherche dichotomique.*99 → 49 → 24.*on ne gagne que 31 fois sur 99/,
    );
    const guesses = scope.locator(".review li");
    await expectText(guesses.nth(0), /avant : 99\. Après : 49\..*Parfait/);
    await expectText(
      guesses.nth(1),
      /Après : 8 \(1, 2, 3, 4, 5, 6, 7, 8\).*coach : 25.*coûte 0,\d+ essai.*eu de la chance/,
    );
  });

  test("the computer finds a code from honest clues", async () => {
    const scope = await openGame("?game=mastermind&mode=reverse");
    for (let row = 0, black = 0; black < 4; row++) {
      const keyPegs = scoreCode(await proposal(scope, row), "VOVR");
      await giveKeyPegs(scope, keyPegs);
      black = keyPegs.black;
    }
    await expectText(main(scope), /V O V R J’ai trouvé en [2-6] essais/);
  });
});

test("no part of the coach is loaded until it is asked for, and coach=off removes it", async () => {
  const page = await open("/play?game=number");
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await play(page, 0, 0);
  expect(requests.filter((url) => url.includes("/assets/"))).toEqual([]);
  await page.goto("/play?game=number&coach=off");
  await button(page, "Valider").waitFor();
  expect(await textOf(main(page))).not.toMatch(/Indice|M’avertir/);
});

test("the option warns once of a guess that a clue rules out, and names that clue", async () => {
  const page = await open(`/play${await challenge({ game: "mastermind", secret: "JOCV" })}`);
  await play(page, "RRRR", "JJOO");
  await page.getByLabel("M’avertir").check();
  await page.waitForLoadState("networkidle");
  await write(page, "VVCC");
  await button(page, "Valider").click();
  await expectText(
    alerts(page),
    "VVCC ne peut pas être le secret, d’après l’essai 2 (JJOO : 1 noir, 1 blanc)",
  );
  await expectRows(page, 2);
  await button(page, "Valider").click();
  await expectRows(page, 3);
  await play(page, "JOCV");
});

test("the coach does not warn against its own hint, nor count it again after a reload", async () => {
  const page = await open(`/play${await challenge({ game: "mastermind", secret: "JVRJ" })}`);
  await play(page, "JJOO", "CCRV");
  for (const before of [() => {}, () => page.reload()]) {
    await before();
    await button(page, "Indice").click();
    await expectText(hint(page), "Il reste");
    await button(page, "Indice").click();
    await expectText(hint(page), "ne peut pas être le secret");
  }
  await page.getByLabel("M’avertir").check();
  await button(page, "Utiliser").click();
  await page.keyboard.press("Enter");
  await expectRows(page, 3);
  await play(page, "JVRJ");
  await expectText(status(page), "2 indices utilisés");
});

test("long work shows progress, leaves the page free, and is dropped when a guess overtakes it", async () => {
  const page = await open(
    `/play${await challenge({ game: "mastermind", preset: "classique", secret: "BBBB" })}`,
  );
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

test("in reverse, clashing clues are named, and the secret shows which one was wrong", async () => {
  const page = await open("/", { viewport: PHONE });
  await link(page, /L’ordinateur devine/)
    .first()
    .click();
  for (const [row, said] of ["trop petit", ...Array(5).fill("trop grand")].entries()) {
    await proposal(page, row);
    await button(page, said).click();
  }
  await expectText(main(page), "Les réponses 1 et 6 ne peuvent pas être vraies en même temps");
  await page.reload();
  await page.getByLabel("Ou tapez votre secret").fill("49");
  await button(page, "Vérifier").click();
  await expectText(main(page), "Réponse 1 (50, trop petit) : il fallait dire « trop grand »");
  await expectAccessible(page);
  await button(page, "Corriger la réponse 1").click();
  await button(page, "C’est ça").click();
  await expectText(main(page), "J’ai trouvé en 1 essai");
});

test("in reverse, an impossible clue is refused on its own", async () => {
  const page = await open("/play?game=mastermind&mode=reverse", { viewport: PHONE });
  await giveKeyPegs(page, { black: 3, white: 1 });
  await expectText(alerts(page), "« 3 noirs, 1 blanc » est impossible");
  await expectAccessible(page);
  await giveKeyPegs(page, { black: 3, white: 0 });
  expect(await proposal(page, 1)).toMatch(/^[JOCRV]{4}$/);
});

test.each([PROJECTOR, { width: 320, height: 480 }])(
  "axe finds nothing in a hint or a review at $width px",
  async (viewport) => {
    const page = await open(
      `/play${await challenge({ game: "mastermind", preset: "super", secret: "JOCVG" })}`,
      { viewport },
    );
    await button(page, "Indice").click();
    await expectText(hint(page), "Il reste");
    await button(page, "Indice").click();
    await expectText(hint(page), "sans preuve");
    await expectAccessible(page);
    await play(page, "JJOOC", "JOCVG");
    await button(page, "Analyser ma partie").click();
    await expectText(page.locator(".review li").first(), "Estimation");
    await expectAccessible(page);
  },
);
