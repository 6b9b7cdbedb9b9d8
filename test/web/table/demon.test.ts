import "../blank-page.ts";
import { expect, test } from "vitest";
import { loadStatistics } from "../../../web/saves/device-statistics.ts";
import { highestOf, isTallies, sumOf } from "../../../web/saves/tallies.ts";
import { isPossibleScore } from "../../../web/table/demon/outcome.ts";
import { roundsToResume } from "../../../web/table/past-games.ts";
import { sharedText } from "../../../web/table/sharing/share-texts.ts";
import { LESSON } from "../../../worker/core/address.ts";
import { setupOf } from "../../support/setups.ts";
import { newComputer } from "../stand-ins.ts";
import { open, playedOn, shownIn, TARGETS } from "./tabs.ts";

const HALVING = [50, 75, 88, 94, 97, 99, 100];

async function finished(computer, target, guesses, hasHint = false) {
  const tab = open(computer, target);
  if (hasHint) await tab.press("hinted", { step: 1 });
  return (await tab.play(...guesses)).table.current().game;
}

test.each([
  ["the target", HALVING, false, 1, "J’ai battu le Démon, en 7 essais.", "À vous de jouer !"],
  [
    "one try more",
    [1, ...HALVING],
    false,
    0,
    "J’ai trouvé en 8 essais.",
    "Ferez-vous mieux contre le Démon ?",
  ],
  ["the target with a hint", HALVING, true, 0, "J’ai trouvé, avec de l’aide.", "À vous de jouer !"],
])("%s is counted apart, and shared for what it is", async (_name, guesses, hasHint, beaten, ...lines) => {
  const computer = newComputer();
  const game = await finished(computer, "demon", guesses, hasHint);
  expect(loadStatistics(computer.device).tallies).toEqual({
    "number/classique/demon": { played: 1, wins: expect.any(Array), beaten },
  });
  const text = sharedText(TARGETS.demon, game, "LINK").replaceAll("\u00a0", " ");
  expect(text.split("\n")).toEqual(["Nombre mystère, Le Démon (Classique)", ...lines, "LINK"]);
});

test("7 tries in an ordinary game beat no Démon", async () => {
  const computer = newComputer();
  const game = await finished(computer, "ordinary", HALVING);
  expect(loadStatistics(computer.device).tallies["number/classique"]).not.toHaveProperty("beaten");
  expect(sharedText(TARGETS.ordinary, game, "LINK")).not.toContain("Démon");
});

test("its defeats add up across devices, and count once in copies of one", () => {
  const sets = [2, 3].map((beaten) => ({ "a/b": { played: 5, wins: [], beaten } }));
  expect([sumOf(sets), highestOf(sets)].map((set) => set["a/b"].beaten)).toEqual([5, 3]);
  expect(isTallies({ "a/b": { played: 5, wins: [], beaten: "many" } })).toBe(false);
});

test("a friend's score is believed only from the target to the limit, or as a loss", () => {
  const setup = setupOf("mastermind", "classique");
  expect([0, 4, 5, 10, 11].map((score) => isPossibleScore(score, setup))).toEqual([
    true,
    false,
    true,
    true,
    false,
  ]);
});

test("the lesson's rounds wait on the device, count in nothing, and are no replay for the next pupil", async () => {
  const computer = newComputer();
  const first = await open(computer, LESSON).play(100);
  expect(first.open("request").server.waiting[0].body).toMatchObject({ demon: true, rules: { max: 20 } });
  expect(roundsToResume(computer.date, computer.browser())).toEqual(LESSON);
  const next = open(computer, LESSON);
  expect(shownIn(next)).toBe("offered");
  expect([shownIn(await next.startRoundsAgain().play(7)), playedOn(computer)]).toEqual(["7", 0]);
});
