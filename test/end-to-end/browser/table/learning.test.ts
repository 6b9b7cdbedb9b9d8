import { expect, test } from "vitest";
import { NARROWEST, open, openChallenge, PHONE } from "../support/browser.ts";
import { CODES, FIRST_CODE_LEVEL } from "../support/menu.ts";
import {
  alerts,
  button,
  closeDialog,
  draftOf,
  expectAccessible,
  expectInView,
  expectRows,
  expectText,
  link,
  main,
  play,
  rows,
  share,
  status,
  textOf,
  write,
} from "../support/player.ts";
import { storedOn } from "../support/storage.ts";

test("the lesson goes from a secret in view to a deduction, needs no server, and counts in nothing", {
  tags: "journey",
}, async () => {
  const page = await open(CODES, { viewport: PHONE });
  await page.route("**/api/**", (route) => route.abort());
  await link(page, /Apprendre/).click();
  await page.keyboard.press("*");
  await write(page, "RRRR");
  expect(await button(page, "Crayon").count(), "notes are for a real game").toBe(0);
  await button(page, "Valider").click();
  await expectText(alerts(page), "jouez ROOO");
  await write(page, "ROOO");
  for (const moral of ["point noir", "point blanc", "jamais lesquels", "ne compte qu’une fois"]) {
    await button(page, "Valider").click();
    await expectText(page.locator(".explained"), moral);
    await expectInView(page.locator(".explained p, .matching, .lid, .played"));
    if (moral === "point noir") await expectAccessible(page);
    await button(page, "Suivant").click();
  }
  await expectText(page.locator(".lid"), "? ? ? ?");
  await play(page, "JJVR");
  await expectText(status(page), "Pas encore");
  await play(page, "JJRV");
  await expectText(main(page), "Quatre points noirs");
  expect(Object.keys(await storedOn(page)).sort()).toEqual(["mystere:learned:mastermind", "mystere:since"]);
  await button(page, "Jouer une vraie partie").click();
  await expectText(page.getByRole("heading"), `Code mystère ${FIRST_CODE_LEVEL}`);
});

test("« ? » opens on a picture, and its lesson leads back to the game as it was", async () => {
  const page = await openChallenge({ game: "mastermind", secret: "JOCV" }, { viewport: NARROWEST });
  await expectText(status(page), /Trouvez les 4 couleurs.*peuvent se répéter/);
  await play(page, "JJOO");
  await expectText(rows(page), "1 bien placé, 1 mal placé");
  await expectText(status(page), "1 de la bonne couleur mais mal placé");
  await write(page, "RV");
  await button(page, "Règles du jeu").click();
  await expectInView(page.locator(".example"));
  await expectAccessible(page);
  await button(page, "Apprendre").click();
  await page.keyboard.type("r");
  await button(page, "Quitter la leçon").click();
  await expectRows(page, 1);
  expect(await draftOf(page)).toBe("RV__");
});

test("keyboard help shows on a tablet only once a key has been pressed", async () => {
  const page = await open("/play?game=mastermind", { viewport: PHONE, hasTouch: true, isMobile: true });
  await button(page, "Règles du jeu").tap();
  expect(await textOf(page.getByRole("dialog"))).not.toContain("clavier");
  await page.keyboard.press("Shift");
  await expectText(page.getByRole("dialog"), "Au clavier");
});

test("once the secret is known, a row shows which peg earned which key peg", async () => {
  const page = await openChallenge({ game: "mastermind", secret: "JOCV" }, { viewport: PHONE });
  await play(page, "JJOR", "JOCV");
  await button(page, "La réponse de la ligne 1").click();
  await expectText(page.getByRole("dialog").locator("li"), /^Pion 1, jaune : bien placé.*Pion 4, rouge/);
  await expectAccessible(page);
  await closeDialog(page);
});

test.each([
  [
    "touch",
    async (page) => {
      await button(page, "Crayon").click();
      for (const name of ["Rouge (R)", "Essai 1, pion 1", "Essai 1, pion 2", "Essai 1, pion 2", /^Pion 1/])
        await button(page, name).click();
      await expectAccessible(page);
      await button(page, "Crayon").click();
    },
  ],
  [
    "keyboard",
    async (page) => {
      for (const key of "* r ArrowUp Space ArrowRight Space Space ArrowDown ArrowLeft Space *".split(" "))
        await page.keyboard.press(key);
    },
  ],
])(
  "by %s, the pencil fades a colour, marks pegs and holds one, and all of it is saved",
  async (_name, takeNotes) => {
    const page = await openChallenge({ game: "mastermind", secret: "JOCV" }, { viewport: PHONE });
    await play(page, "JCRR");
    await write(page, "J");
    await takeNotes(page);
    await play(page, "VVV");
    await page.reload();
    await expectRows(page, 2);
    expect(await rows(page).first().getByRole("img").getAttribute("aria-label")).toBe(
      "Jaune, noté bien placé, Cyan, noté mal placé, Rouge, Rouge",
    );
    expect([await page.locator(".faded").allTextContents(), await draftOf(page)]).toEqual([
      ["R", "R"],
      "J___",
    ]);
    await button(page, /^Pion 1/).click();
    await play(page, "OOOO");
    expect(await draftOf(page)).toBe("____");
  },
);

test("an ending gives the coach's count on that secret, and so do the statistics", async () => {
  const page = await openChallenge({ game: "number", preset: "difficile", secret: 73 }, { viewport: PHONE });
  await play(page, 70, 73);
  await expectText(status(page), /vous 2 essais le coach perdu.*que 31 fois sur 99/);
  expect((await share(page)).join(), "with halving, the count tells the number").not.toContain("coach");
  await page.goto("/?screen=statistics");
  await expectText(main(page), "Contre le coach, sans indice : 1 victoire, 0 égalité, 0 défaite");
});
