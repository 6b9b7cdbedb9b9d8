import { expect, test } from "vitest";
import { scoreCode } from "../../../../worker/core/games/mastermind/rules.ts";
import { open, PHONE } from "../support/browser.ts";
import { frameLine, openHost, SANDBOX } from "../support/host.ts";
import { level, NUMBERS } from "../support/menu.ts";
import {
  alerts,
  button,
  chooseOption,
  expectAccessible,
  expectRows,
  expectText,
  main,
  rows,
} from "../support/player.ts";

const count = (scope, name, value) => scope.getByRole("group", { name }).getByLabel(String(value));

async function giveKeyPegs(scope, { black, white }) {
  await count(scope, /^Bien placés/, black).check();
  await count(scope, /^Mal placés/, white).check();
  await button(scope, "Valider").click();
}

/** Waits for the computer's guess in this row. */
async function proposal(scope, rank) {
  await expectRows(scope, rank);
  return (await scope.getByRole("heading", { name: /Je propose/ }).textContent()).split(" ").at(-1);
}

async function giveClues(page, ...clues) {
  for (const [rank, clue] of clues.entries()) {
    await proposal(page, rank);
    await button(page, clue).click();
  }
}

test.each([
  ["on the site", (query) => open(`/play${query}`)],
  ["in a bare sandbox", async (query) => (await openHost(frameLine(query, SANDBOX))).frame],
])("%s, the computer finds a code from honest clues", { tags: "journey" }, async (_place, openGame) => {
  const scope = await openGame("?game=mastermind&mode=reverse");
  for (let rank = 0, black = 0; black < 4; rank++) {
    const keyPegs = scoreCode(await proposal(scope, rank), "VOVR");
    await giveKeyPegs(scope, keyPegs);
    black = keyPegs.black;
  }
  await expectText(main(scope), /V O V R \d\/12.*J’ai trouvé en [2-6] essais/);
});

test.each([
  ["plus chaud", 67, 81],
  ["plus froid", 51, 65],
])("after 50 and 82, « %s » leads the computer to between %i and %i", async (trend, least, most) => {
  const page = await open("/play?game=number&hotCold=true&mode=reverse");
  await giveClues(page, "trop petit");
  expect(await proposal(page, 1)).toBe("82");
  await page.getByLabel(trend).check();
  await button(page, "trop grand").click();
  // 66 lies half way between the two guesses.
  expect(Number(await proposal(page, 2))).toSatisfy((next) => least <= next && next <= most);
});

test("clashing clues are named, and the secret shows which one was wrong", async () => {
  const page = await open(NUMBERS, { viewport: PHONE });
  await button(page, "L’ordinateur devine").click();
  await level(page.getByRole("dialog"), "Classique").click();
  await giveClues(page, "trop petit", ...Array(5).fill("trop grand"));
  await expectText(main(page), "Les réponses 1 et 6 ne peuvent pas être vraies en même temps");
  await page.reload();
  await page.getByLabel("Ou tapez votre secret").fill("49");
  await button(page, "Vérifier").click();
  await expectText(main(page), "Réponse 1 (50, trop petit) : il fallait dire « trop grand »");
  await expectAccessible(page);
  await button(page, "Corriger la réponse 1").click();
  expect(await button(page, "trop petit").getAttribute("aria-pressed")).toBe("true");
  await button(page, "C’est ça").click();
  await expectText(main(page), "J’ai trouvé en 1 essai");
});

test("a correction can be cancelled even after an impossible clue", async () => {
  const page = await open("/play?game=mastermind&mode=reverse");
  for (const rank of [0, 1]) {
    await proposal(page, rank);
    await giveKeyPegs(page, { black: 3 * rank, white: 0 });
  }
  await proposal(page, 2);
  await giveKeyPegs(page, { black: 0, white: 0 });
  await button(page, /Corriger la réponse/)
    .first()
    .click();
  await giveKeyPegs(page, { black: 3, white: 2 });
  await expectText(alerts(page), "est impossible");
  await button(page, "Annuler").click();
  await expectText(main(page), "ne peuvent pas être vraies en même temps");
});

test("correcting a slip removes the rows after it, and gives their tries back", async () => {
  const page = await open("/play?game=number&preset=facile&mode=reverse");
  await giveClues(page, "trop petit", "trop grand", "trop grand", "trop grand");
  await button(page, "Corriger la réponse 1").click();
  await button(page, "trop grand").click();
  expect(await proposal(page, 1)).toBe("5");
  await expectText(page.locator(".count"), "9 essais");
});

test("out of tries, the computer checks the clues before it says that the player has won", async () => {
  const page = await open("/play?game=number&preset=impossible&mode=reverse", { viewport: PHONE });
  await giveClues(page, "trop petit");
  await expectText(main(page), /plus d’essai\.(?!.*avez gagné).*Il restait 499 possibilités/);
  for (const [secret, verdict] of [
    ["12", "il fallait dire « trop grand »"],
    ["800", "vous avez gagné"],
  ]) {
    await page.getByLabel("votre secret").fill(secret);
    await button(page, "Vérifier mes réponses").click();
    await expectText(main(page), verdict);
  }
  expect(await main(page).innerText()).not.toMatch(/Vous gagnez si|Vérifier/);
  await expectAccessible(page);
});

test.each([
  [3, 1],
  [2, 3],
])("%i black and %i white is refused, the form opens at it, and saving goes on", async (black, white) => {
  const page = await open("/play?game=mastermind&mode=reverse", { viewport: PHONE });
  await giveKeyPegs(page, { black, white });
  await expectText(alerts(page), new RegExp(`« ${black} bien placés, ${white} mal placés? » est impossible`));
  expect([
    await count(page, /^Bien placés/, black).isChecked(),
    await count(page, /^Mal placés/, white).isChecked(),
  ]).toEqual([true, true]);
  await expectAccessible(page);
  await giveKeyPegs(page, { black: 2, white: 0 });
  await proposal(page, 1);
  await page.reload();
  await expectText(rows(page), /^1 J J O C 2 bien placés, 0 mal placé$/);
});

test("the introduction says when no colour repeats, and a clue can be taken back", async () => {
  const page = await open("/play?game=mastermind&repeats=false&mode=reverse");
  await expectText(main(page), "sans répétition");
  await giveKeyPegs(page, { black: 1, white: 2 });
  await proposal(page, 1);
  await chooseOption(page, "Annuler ma dernière réponse");
  await expectRows(page, 0);
});

test("a new game that is reloaded before its first clue is still the new one", async () => {
  const page = await open("/play?game=number&mode=reverse");
  await button(page, "trop petit").click();
  await expectRows(page, 1);
  await page.goto("/");
  await page.goto("/play?game=number&mode=reverse");
  await button(page, "trop petit").waitFor();
  await page.reload();
  await expectText(page.getByRole("main"), "Je propose 50");
});

test("a correction that is impossible is refused before any later row goes", async () => {
  const page = await open("/");
  const history = [
    { guess: "JJOC", black: 0, white: 0 },
    { guess: "RRVV", black: 0, white: 0 },
  ];
  const key = "mystere:-1:game:game=mastermind&preset=nsi&mode=reverse";
  await page.goto("/play?game=mastermind&mode=reverse");
  await page.getByRole("heading", { name: /Je propose/ }).waitFor();
  await page.evaluate(
    (entry) => sessionStorage.setItem(...entry),
    [key, JSON.stringify({ version: 1, history })],
  );
  await page.reload();
  await button(page, "Corriger la réponse 1").click();
  await page.getByRole("group", { name: "Bien placés" }).getByLabel("3").check();
  await page.getByRole("group", { name: "Mal placés" }).getByLabel("1").check();
  await button(page, "Valider").click();
  await expectText(alerts(page), "est impossible");
  await button(page, "Annuler").click();
  await expectRows(page, 2);
});
