import "../../blank-page.ts";
import { afterEach, expect, test } from "vitest";
import { scoreToShare, sharedText, transcriptText } from "../../../../web/table/sharing/share-texts.ts";
import { setLanguage } from "../../../../web/text/language.ts";
import { startPuzzle, viewOf } from "../../../../worker/core/play.ts";
import { allSecrets, setupOf } from "../../../support/setups.ts";
import { viewAfter } from "../../stand-ins.ts";
import { TARGETS } from "../tabs.ts";

const FACILE = setupOf("number", "facile");
const CODES = setupOf("mastermind", "classique");
const LINK = "https://example.org/play?challenge=a.b";

const ended = (view, change = {}) => ({ view, hints: 0, isReplay: false, ...change });
const played = (guesses, change?) => ended(viewAfter(FACILE, 7, guesses, !guesses.includes(7)), change);
const linesOf = (text) => text.replace(/[^\S\n]/g, " ").split("\n");

const DO_BETTER = "Ferez-vous mieux, avec le même secret ?";
const YOUR_TURN = "À vous de jouer !";

afterEach(() => setLanguage("fr"));

test.each([
  ["a win", played([10, 7]), 2, "J’ai trouvé en 2 essais.", DO_BETTER],
  ["a win that cannot be beaten", played([7]), 1, "J’ai trouvé en 1 essai.", YOUR_TURN],
  ["a loss", played([10]), 0, "Je n’ai pas trouvé.", YOUR_TURN],
  ["a win with a hint", played([10, 7], { hints: 1 }), undefined, "J’ai trouvé, avec de l’aide.", YOUR_TURN],
  ["a loss with a hint", played([10], { hints: 1 }), undefined, "Je n’ai pas trouvé.", YOUR_TURN],
])("%s is shared as its result, a dare and the link", (_name, game, score, result, dare) => {
  expect(scoreToShare(game)).toBe(score);
  expect(linesOf(sharedText(TARGETS.facile, game, LINK))).toEqual([
    "Nombre mystère, Facile",
    result,
    dare,
    LINK,
  ]);
});

test("a replay is marked, and sets no score to beat", () => {
  const game = played([10, 7], { isReplay: true });
  expect([scoreToShare(game), ...linesOf(sharedText(TARGETS.facile, game, LINK))]).toEqual([
    undefined,
    "Nombre mystère, Facile (rejouée)",
    "J’ai trouvé en 2 essais.",
    YOUR_TURN,
    LINK,
  ]);
});

test("a puzzle has one try, so it is solved, with no score to beat", () => {
  const puzzle = startPuzzle(CODES, "JRJC", ["RRCC", "VOOJ", "VRRR"]);
  const game = ended(viewOf({ ...puzzle, guesses: [...puzzle.guesses, "JRJC"] }, "token"));
  expect([
    scoreToShare(game),
    ...linesOf(sharedText({ ...TARGETS.puzzle, setup: CODES }, game, LINK)),
  ]).toEqual([undefined, "Code mystère, Énigme (Classique)", "J’ai résolu l’énigme.", YOUR_TURN, LINK]);
});

test("with no link, the result stands alone, in the player's language", () => {
  setLanguage("en");
  expect(sharedText(TARGETS.facile, played([10, 7]), undefined)).toBe(
    "Mystery Number, Easy\nI found it in 2 tries.",
  );
});

/** Every different message, with its score, that these games give. */
const messagesOf = (games, target) =>
  new Set(games.map((game) => `${sharedText(target, game, LINK)} ${scoreToShare(game)}`));

test.each([FACILE, CODES])(
  "in $game, no secret, clue or count of the coach changes what is shared",
  (setup) => {
    const secrets = allSecrets(setup);
    const targets = [
      { kind: "ordinary", setup },
      { kind: "daily", setup, date: "2026-12-01" },
      TARGETS.challenge,
    ];
    for (const isWon of [true, false]) {
      const games = secrets.map((secret, rank) => {
        const miss = secrets[rank === 0 ? 1 : 0];
        const view = viewAfter(setup, secret, isWon ? [miss, secret] : [miss], !isWon);
        return ended(view, { coach: { tries: rank % 6 } });
      });
      expect(targets.map((target) => messagesOf(games, target).size)).toEqual([1, 1, 1]);
    }
  },
);

test("a player who followed the hints has the coach's count, so theirs is left out", () => {
  const games = [[7], [10, 7], [10, 5, 7]].map((guesses) => played(guesses, { hints: guesses.length }));
  expect(messagesOf(games, TARGETS.facile).size).toBe(1);
});

test("the transcript has every row, and the secret", () => {
  const game = ended(viewAfter(CODES, "JRJC", ["RRCC", "JRJC"]));
  expect(linesOf(transcriptText({ kind: "ordinary", setup: CODES }, game))).toEqual([
    "Code mystère, Classique",
    "J’ai trouvé en 2 essais.",
    "1. RRCC (2 bien placés, 0 mal placé)",
    "2. JRJC (4 bien placés, 0 mal placé)",
    "Le code était JRJC",
  ]);
});
