import "../../blank-page.ts";
import { describe, expect, test } from "vitest";
import { chainOf, isRated, reasonFor, summaryOf, verdictOf } from "../../../../web/table/coach/verdicts.ts";

// The wording of given figures. `sentences.test.ts` checks it against the solver's own.

const plain = (text) => text.replace(/\s/g, " ");

/** Each clue's count of secrets. A `✓` is the clue that wins. */
const partsOf = (...counts) =>
  counts.map((count) => ({ count: count === "✓" ? 1 : count, wins: count === "✓" }));

/** By default, the coach's own guess among 10 secrets. */
const rated = (change = {}) => ({
  row: { guess: 5 },
  before: { count: 10 },
  after: { count: 4 },
  parts: partsOf(4, "✓", 5),
  coachParts: partsOf(4, "✓", 5),
  coach: { guess: 5, optimal: true },
  cost: 0,
  hasWon: false,
  isLastTry: false,
  isEstimate: false,
  isRough: false,
  luck: "usual",
  ...change,
});
const winning = (player, coach) => ({ wins: { player, coach } });
const UNPROVED = { coach: { guess: 5, optimal: false } };
const OTHER_GUESS = { row: { guess: 6 } };

test("a row is rated once it has a cost", () => {
  expect([rated(), { row: { guess: 5 } }].map(isRated)).toEqual([true, false]);
});

test.each([
  [{}, "perfect"],
  [UNPROVED, "good"],
  [{ isEstimate: true }, "good"],
  [{ cost: 0.09 }, "good"],
  [{ cost: 0.1 }, "fair"],
  [{ cost: 0.49 }, "fair"],
  [{ cost: 0.5 }, "weak"],
  [{ cost: 2, ...winning(10, 10) }, "weak"],
  [{ cost: 2, ...winning(9, 9) }, "good"],
  [winning(1, 2), "risky"],
  [winning(0, 2), "losing"],
])("a row with %j is %s", (change, verdict) => {
  expect(verdictOf(rated(change))).toBe(verdict);
});

describe("the first line", () => {
  const chain = (counts, last = {}) =>
    plain(chainOf(counts.map((count) => rated({ before: { count }, ...last }))));

  test("ends on what was left, or on a tick", () => {
    expect([chain([20, 10]), chain([20, 10], { hasWon: true }), chain([])]).toEqual([
      "20 → 10 → 4",
      "20 → 10 → ✓",
      "0",
    ]);
  });

  test("is whole up to 50 characters", () => {
    const counts = [60, 50, 40, 30, 20];
    expect(chain([400, 300, 200, 100, ...counts])).toBe("400 → 300 → 200 → 100 → 60 → 50 → 40 → 30 → 20 → 4");
    expect(chain([500, 400, 300, 200, 100, ...counts.slice(1)])).toBe(
      "500 → 400 → 300 → 200 → … → 40 → 30 → 20 → 4",
    );
  });
});

const LEFT_5 = "Quelle que soit la réponse, votre essai laissait au plus 5 secrets possibles sur 10.";
const NOTHING = "Votre essai ne pouvait pas être le secret, et sa réponse était connue d’avance.";
const COSTS = "En moyenne, votre essai allonge la partie d’un essai.";
const BEST = "Aucun essai ne trouve plus vite en moyenne.";
const HARDER = "Avec votre essai, il faut en moyenne plus d’essais pour finir qu’avec celui du coach.";
const USELESS = { parts: partsOf(10) };
const ONE_LEFT = { before: { count: 1 }, coachParts: partsOf("✓") };

test.each([
  ["the best guess", {}, [LEFT_5, BEST]],
  ["the best guess, which won", { hasWon: true }, [LEFT_5, BEST]],
  ["the coach's unproved guess", UNPROVED, [LEFT_5]],
  ["a guess like it", { ...UNPROVED, ...OTHER_GUESS }, [LEFT_5, "Il vaut celui du coach."]],
  [
    "a guess seen at a glance",
    { isRough: true, isEstimate: true },
    [LEFT_5, "Le coach n’a pas étudié votre essai de près, et n’y voit pas de faute. (Estimation.)"],
  ],
  [
    "the only secret left",
    { ...ONE_LEFT, parts: partsOf("✓"), hasWon: true },
    ["Il ne restait qu’un secret possible, et vous l’avez joué."],
  ],
  ["another guess than the only secret left", { ...ONE_LEFT, parts: partsOf(1), cost: 1 }, [NOTHING, COSTS]],
  ["a useless guess whose cost is unknown", USELESS, [NOTHING]],
  [
    "a fair last try",
    { isLastTry: true },
    ["C’était le dernier essai : le vôtre avait 1 chance sur 10 de gagner, et aucun n’en avait plus."],
  ],
  [
    "a wasted last try",
    { isLastTry: true, parts: partsOf(5, 5) },
    [
      "C’était le dernier essai, et le vôtre ne pouvait pas être le secret, d’après les réponses précédentes.",
    ],
  ],
  [
    "a lower chance",
    winning(2, 3),
    ["Votre essai vous laissait 2 chances sur 10 de gagner. Celui du coach en laissait 3."],
  ],
  [
    "a useless guess, with few tries",
    { ...USELESS, ...winning(1, 3) },
    [NOTHING, "Votre essai vous laissait 1 chance sur 10 de gagner. Celui du coach en laissait 3."],
  ],
  [
    "the coach's guess, with few tries",
    winning(3, 3),
    ["Votre essai vous laissait 3 chances sur 10 de gagner, et aucun n’en laissait plus."],
  ],
  [
    "a slower guess with the same chance",
    { ...winning(3, 3), ...OTHER_GUESS, cost: 1 },
    [
      "Votre essai vous laissait 3 chances sur 10 de gagner, pas moins que celui du coach.",
      "Sans limite d’essais, le vôtre allongerait la partie d’un essai en moyenne.",
    ],
  ],
  ["the best guess, with just enough tries", winning(10, 10), [LEFT_5, BEST]],
  [
    "a guess that leaves more",
    { parts: partsOf(1, "✓", 8), cost: 1 },
    ["Au pire, votre essai laissait 8 secrets possibles sur 10, et celui du coach 5.", COSTS],
  ],
  [
    "a guess that cannot win",
    { parts: partsOf(5, 5), cost: 1 },
    ["Votre essai ne pouvait pas être le secret, et celui du coach le pouvait.", COSTS],
  ],
  ["a guess that only splits worse", { cost: 1 }, [HARDER, COSTS]],
  [
    "a guess that cannot win, like the coach's",
    { parts: partsOf(5, 5), coachParts: partsOf(5, 3, 2), cost: 1 },
    [HARDER, COSTS],
  ],
])("the reason for %s", (_name, change, sentences) => {
  expect(plain(reasonFor(rated(change)))).toBe(sentences.join(" "));
});

const ALL_GOOD = "Vous avez fait 2 bons choix sur 2.";
const ONE_GOOD = "Vous avez fait 1 bon choix sur 2.";
const NONE_GOOD = "Il y avait mieux que chacun de vos 2 essais.";
const NOT_SURE = "À ce niveau, même le coach ne gagne que 3 fois sur 10.";
const WON = { hasWon: true };
const slowedAt = (rank) => `C’est votre essai ${rank} qui vous a le plus ralenti.`;
const fellMostAt = (rank) => `C’est à l’essai ${rank} que vous avez perdu le plus de chances de gagner.`;

test.each([
  ["a faultless win", [{}, WON], [ALL_GOOD]],
  [
    "a lucky win, before any slow row",
    [{ cost: 1 }, { ...WON, luck: "lucky" }],
    [ONE_GOOD, "Vous avez eu de la chance au dernier essai."],
  ],
  ["a loss that ends on a lucky clue", [{}, { luck: "lucky" }], [ALL_GOOD]],
  ["a slow row", [{ cost: 0.1 }, WON], [ONE_GOOD, slowedAt(1)]],
  ["two slow rows", [{ cost: 0.2 }, { cost: 0.3 }], [NONE_GOOD, slowedAt(2)]],
  [
    "a slow row beside one that few tries excuse",
    [{ cost: 0.2 }, { cost: 2, ...winning(3, 3) }],
    [ONE_GOOD, slowedAt(1)],
  ],
  ["one slow row alone", [{ cost: 1 }], ["Il y avait mieux que votre essai."]],
  ["a win with few tries", [winning(3, 3), WON], [ALL_GOOD]],
  [
    "a loss that threw no chance away",
    [winning(3, 3), winning(1, 1)],
    [ALL_GOOD, "Vous n’avez gâché aucune chance de gagner.", NOT_SURE],
  ],
  ["a loss whose chances are not all known", [winning(3, 3), {}], [ALL_GOOD, NOT_SURE]],
  [
    "a gamble that won",
    [winning(2, 3), WON],
    [ONE_GOOD, "Vous avez gagné, mais votre essai 1 était un pari."],
  ],
  [
    "falls of 2 in 10, then of 1 in 2",
    [winning(1, 3), { ...winning(0, 1), before: { count: 2 } }],
    [NONE_GOOD, fellMostAt(2)],
  ],
  ["a fall beside a row with tries to spare", [{}, winning(1, 3)], [ONE_GOOD, fellMostAt(2)]],
  [
    "a fall beside an unknown one",
    [{ isEstimate: true }, winning(1, 3)],
    ["Vous avez fait 1 bon choix sur 2 (estimation).", "À l’essai 2, vous avez perdu des chances de gagner."],
  ],
])("the summary of %s", (_name, rows, sentences) => {
  expect(plain(summaryOf(rows.map(rated)))).toBe(sentences.join(" "));
});

test("the summary of a game that was given up names a fall, without calling it the cause", () => {
  expect(plain(summaryOf([rated(), rated(winning(1, 3))], true))).toBe(
    `${ONE_GOOD} À l’essai 2, vous avez perdu des chances de gagner. Vous avez abandonné avant la fin.`,
  );
});
