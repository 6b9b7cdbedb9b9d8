import fc from "fast-check";
import { expect, test } from "vitest";
import { advise, remaining } from "../../../../web/solver/hint.ts";
import { review } from "../../../../web/solver/review.ts";
import { allSecrets, setupOf } from "../../../support/setups.ts";
import { bruteForce } from "../../solver/brute-force.ts";
import { anyPosition, positionOf, possibleIn } from "../../solver/positions.ts";

// The games' words come with their boards, whose modules ask whether they are in a frame as they load.
Object.assign(globalThis, { window: {}, location: { pathname: "/" } });
const { kitOf } = await import("../../../../web/games/kits.ts");
const { reasonsFor } = await import("../../../../web/table/coach/sentences.ts");
const { chainOf, reasonFor, summaryOf, verdictOf } = await import("../../../../web/table/coach/verdicts.ts");

const plain = (sentences) => [sentences].flat().join(" ").replace(/\s/g, " ");
const countSentence = (position) =>
  plain(kitOf(position.game).coachWords().remaining(remaining(position), position));
const reasons = (position) => plain(reasonsFor(position.game, advise(position)));

test("no luck is claimed for a loss", () => {
  const rows = review(positionOf(setupOf("number", "difficile"), 69, [50, 75, 62, 68, 70]));
  expect(plain([summaryOf(rows), reasonFor(rows.at(-1))])).not.toMatch(/(eu|et) de la chance/);
  expect(plain(chainOf(rows))).toBe("99 → 49 → 24 → 12 → 6 → 1");
});

test("a hint says so when the trend has narrowed the range beyond the bounds, and only then", () => {
  const setup = setupOf("number", undefined, { hotCold: true });
  expect(countSentence(positionOf(setup, 56, [50, 75]))).toBe(
    "Il reste 12 nombres possibles. « Chaud / froid » a resserré l’intervalle : il va de 51 à 62.",
  );
  expect(countSentence(positionOf(setup, 56, [50]))).toBe("Il reste 50 nombres possibles.");
});

test("two numbers left get words that fit two numbers", () => {
  expect(reasons(positionOf(setupOf("number"), 93, [91, 94]))).toBe(
    "C’est 92 ou 93 : essayez l’un, puis l’autre s’il le faut.",
  );
});

const reviewOf = (rules, secret, guesses) =>
  review(positionOf(setupOf("number", undefined, rules), secret, guesses));

test("a guess that lowers the chance to win is faulted, however many tries are left", () => {
  const [first] = reviewOf({ max: 31, tries: 5 }, 31, [15, 23, 27, 29, 30]);
  expect(verdictOf(first)).toBe("risky");
  expect(plain(reasonFor(first))).toContain("30 chances sur 31 de gagner. Celui du coach en laissait 31");
  expect(reviewOf({ max: 3, tries: 2 }, 3, [2, 1]).map(verdictOf)).toEqual(["perfect", "losing"]);
});

test("a guess that wins as often as the coach's is not charged for tries that do not exist", () => {
  const rows = reviewOf({ max: 99, tries: 5 }, 99, [16, 24, 28, 30, 99]);
  expect(plain(summaryOf(rows))).toContain("5 bons choix sur 5");
  expect(plain(reasonFor(rows[3]))).toMatch(
    /3 chances sur 71 de gagner, pas moins .* Sans limite d’essais, le vôtre allongerait la partie de 0,82/,
  );
});

test("a single row has its own sentence", () => {
  expect(summaryOf(reviewOf({}, 1, [1]))).toBe(
    "Il y avait mieux que votre essai. Vous avez eu de la chance.",
  );
});

test("a loss is blamed on the largest fall in the chance to win, and that row says whose guess could not win", () => {
  const rows = reviewOf({ max: 49, tries: 5 }, 47, [35, 38, 48, 46, 45]);
  expect(summaryOf(rows)).toContain("C’est à l’essai 5 que vous avez perdu le plus de chances");
  expect(reasonFor(rows[4])).toContain("le vôtre ne pouvait pas être le secret");
});

test("a loss that threw no chance away says that the level cannot be won for sure", () => {
  const summary = (guesses) => plain(summaryOf(reviewOf({ max: 99, tries: 5 }, 73, guesses)));
  expect(summary([20, 80, 30, 40, 41])).toMatch(/gâché aucune chance.*que 31 fois sur 99\.$/);
  expect(summary([20, 80, 22, 40, 41])).toMatch(
    /à l’essai 3 que vous avez perdu le plus de chances de gagner\.$/,
  );
});

test("perfect play with trends is not faulted", () => {
  expect(reviewOf({ hotCold: true }, 47, [46, 82, 52, 48, 47]).map(verdictOf)).toEqual(
    Array(5).fill("perfect"),
  );
});

test("in any lost game, the try that is blamed is the one that brute force finds", () => {
  const setups = [
    setupOf("number", undefined, { max: 20, tries: 4 }),
    setupOf("number", undefined, { max: 24, tries: 4, hotCold: true }),
    setupOf("mastermind", undefined, { pegs: 3, colors: 3, tries: 4 }),
  ];
  const searches = new Map(setups.map((setup) => [setup.rules, bruteForce(setup, allSecrets(setup))]));
  fc.assert(
    fc.property(anyPosition(setups, { least: 4, most: 4 }), ({ position }) => {
      const { wins, winsWith } = searches.get(position.rules);
      const falls = position.history.map(({ guess }, rank) => {
        const secrets = possibleIn({ ...position, history: position.history.slice(0, rank) });
        const [tries, last] = [4 - rank, position.history[rank - 1]?.guess];
        return (wins(secrets, tries, last) - winsWith(guess, secrets, tries, last)) / secrets.length;
      });
      const [, blamed] = /à l’essai (\d) que vous avez perdu/.exec(summaryOf(review(position))) ?? [];
      expect(blamed).toBe(Math.max(...falls) > 0 ? `${falls.indexOf(Math.max(...falls)) + 1}` : undefined);
    }),
  );
});

test("a long game's first line keeps both of its ends", () => {
  const guesses = Array.from({ length: 30 }, (_, rank) => rank + 1);
  expect(chainOf(review(positionOf(setupOf("number"), 30, guesses)))).toBe(
    "100 → 99 → 98 → 97 → … → 73 → 72 → 71 → ✓",
  );
  expect(plain(chainOf(reviewOf({ max: 1e9 }, 30, guesses)))).toBe(
    "1 000 000 000 → 999 999 999 → … → 999 999 971 → ✓",
  );
});

const SETUPS = [
  setupOf("number", undefined, { max: 12 }),
  setupOf("number", undefined, { max: 20, tries: 4, hotCold: true }),
  setupOf("mastermind", undefined, { pegs: 3, colors: 3, tries: 5 }),
  setupOf("mastermind", undefined, { pegs: 3, colors: 4, repeats: false }),
];

test("what a hint's sentences claim holds by brute force", () => {
  fc.assert(
    fc.property(anyPosition(SETUPS), ({ position }) => {
      const possible = possibleIn(position);
      const { guess } = advise(position);
      const guesses = [...position.history.map((row) => row.guess), guess];
      const mostLeft = Math.max(
        ...possible.map((secret) => possibleIn(positionOf(position, secret, guesses)).length),
      );
      const said = reasons(position);

      expect(countSentence(position)).toContain(`Il reste ${possible.length} `);
      expect(said.includes("seule possibilité")).toBe(possible.length === 1);
      expect(said.includes("ne peut pas être le secret")).toBe(!possible.includes(guess));
      const [, most, all] = /au plus (\d+) possibilités? sur (\d+)/.exec(said) ?? [
        0,
        mostLeft,
        possible.length,
      ];
      expect([Number(most), Number(all)]).toEqual([mostLeft, possible.length]);
      if (said.includes("au moins la moitié")) expect(2 * mostLeft).toBeLessThanOrEqual(possible.length);
    }),
    { numRuns: 150 },
  );
});

test("an estimate is always marked as one, and never called perfect", () => {
  fc.assert(
    fc.property(anyPosition(SETUPS, { least: 1 }), ({ position }) => {
      const rows = review(position);
      for (const row of rows) {
        expect(plain(reasonFor(row)).includes("Estimation")).toBe(row.isEstimate);
        expect(reasonFor(row), "every row has a reason, about the player's guess").toMatch(
          /[vV]otre essai|vôtre|vous l’avez/,
        );
        if (row.isEstimate) expect(verdictOf(row)).not.toBe("perfect");
      }
      expect(summaryOf(rows).includes("estimation")).toBe(rows.some(({ isEstimate }) => isEstimate));
    }),
    { numRuns: 100 },
  );
});

test("a review neither excuses giving up, nor says that a win lost its chances", () => {
  expect(summaryOf(reviewOf({ max: 99, tries: 5 }, 73, [50]), true)).toBe(
    "Votre essai était un bon choix. Vous avez abandonné avant la fin.",
  );
  const won = reviewOf({ max: 49, tries: 5 }, 47, [35, 47]);
  expect(summaryOf(won)).toMatch(/Vous avez gagné, mais votre essai 2 était un pari\.$/);
  expect(reasonFor(won[1])).toMatch(/^Votre essai a gagné, mais c’était un pari\./);
});

test("a row that won by luck is said to have won, and to be slower only on average", () => {
  const setup = setupOf("mastermind", undefined, { pegs: 3, colors: 3, tries: null });
  const said = allSecrets(setup).flatMap((secret) =>
    allSecrets(setup).flatMap((first) =>
      first === secret ? [] : reasonFor(review(positionOf(setup, secret, [first, secret]))[1]),
    ),
  );
  const sentences = [...said, reasonFor(reviewOf({ max: 10, hotCold: true }, 5, [1, 5])[1])].flatMap(
    (reason) => reason.split(". "),
  );
  const slower = sentences.filter((sentence) => /plus d’essais|allonge/.test(sentence));
  expect(slower.some((sentence) => sentence.includes("pour finir"))).toBe(true);
  expect(slower.filter((sentence) => !/en moyenne/i.test(sentence))).toEqual([]);
  expect(reasonFor(reviewOf({}, 1, [1])[0])).toMatch(/^Votre essai a gagné/);
});

test("no try is called the worst while the fall of another is unknown", () => {
  const rows = reviewOf({ max: 999, tries: 4, hotCold: true }, 123, [5, 900, 20, 700]);
  expect(summaryOf(rows)).toMatch(/À l’essai \d, vous avez perdu des chances de gagner\.$/);
});
