import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { deriveOpenings } from "../../../scripts/opening-table.ts";
import { Budget } from "../../../web/solver/budget.ts";
import { advise } from "../../../web/solver/hint.ts";
import { chooseGuess } from "../../../web/solver/mastermind/choose-guess.ts";
import { OPENING_TABLE } from "../../../web/solver/mastermind/opening-table.ts";
import { gameKey, openingOf } from "../../../web/solver/mastermind/openings.ts";
import { Searches } from "../../../web/solver/mastermind/searches.ts";
import { Situation } from "../../../web/solver/mastermind/situation.ts";
import { review } from "../../../web/solver/review.ts";
import { suggest } from "../../../web/solver/suggest.ts";
import { codeGame } from "../../../worker/core/games/mastermind/rules.ts";
import { setupOf } from "../../support/setups.ts";
import { anyPosition, codes, positionOf, situationOf, withTriesLeft } from "./positions.ts";

const PRESETS = Object.keys(codeGame.presets).map((preset) => setupOf("mastermind", preset));
const [NSI, CLASSIQUE, SUPER] = PRESETS;
const afterOneGuess = (setups) => anyPosition(setups, { least: 1, most: 1 });
const searchesAt = (position) => new Searches(situationOf(position), new Budget());

test("the table holds 217 positions", () => {
  expect(Object.values(OPENING_TABLE).flatMap(Object.keys)).toHaveLength(217);
});

test.each([NSI, CLASSIQUE])("the search gives the table of 4 × $rules.colors again", ({ rules }) => {
  expect(deriveOpenings(rules)).toEqual(OPENING_TABLE[gameKey(rules)]);
});

test("the first two hints of a preset spend nothing, after any first guess", () => {
  const onProgress = vi.fn();
  for (const setup of PRESETS) advise({ ...setup, history: [] }, onProgress);
  fc.assert(
    fc.property(afterOneGuess(PRESETS), ({ position }) => void advise(position, onProgress)),
    { numRuns: 100 },
  );
  expect(onProgress).not.toHaveBeenCalled();
});

test("after any first guess, the table's guess has the table's total, and no guess has a lower one", () => {
  fc.assert(
    fc.property(afterOneGuess([NSI]), ({ position }) => {
      const searches = searchesAt(position);
      const { guess, total } = openingOf(searches.situation, position.history[0]);
      const search = searches.forAverage();
      expect([search.totalWith(guess), search.bestPlan()?.total ?? 1]).toEqual([total, total]);
    }),
    { numRuns: 100 },
  );
});

test("in super, a first guess in other colours and slots gets a hint that splits the secrets alike", () => {
  const shuffle = (items) => fc.shuffledSubarray(items, { minLength: items.length });
  const sizes = (position) => advise(position).parts.map(({ row, count }) => [row.black, row.white, count]);
  fc.assert(
    fc.property(
      afterOneGuess([SUPER]),
      shuffle([..."JOCRVBMG"]),
      shuffle([0, 1, 2, 3, 4]),
      ({ position }, colours, slots) => {
        const [row] = position.history;
        const guess = slots.map((slot) => colours["JOCRVBMG".indexOf(row.guess[slot])]).join("");
        expect(sizes({ ...position, history: [{ ...row, guess }] })).toEqual(sizes(position));
      },
    ),
    { numRuns: 60 },
  );
});

test("a first row's cost comes from the table's totals, and is the one that a search finds", () => {
  const search = searchesAt({ ...NSI, history: [] }).forAverage();
  for (const guess of ["VVVV", "RCRR", "OVVO", "VRCV", "RVJO"]) {
    const onProgress = vi.fn();
    const [rated] = review(positionOf(NSI, "JJJJ", [guess]), onProgress);
    const total = search.totalWith(codeGame.indexOfSecret(guess, NSI.rules));
    expect(rated).toMatchObject({ cost: (total - 2463) / 625, isEstimate: false });
    expect(onProgress).not.toHaveBeenCalled();
  }
});

test("other rules do not use the table", () => {
  for (const { rules } of [
    codes(4, 5, false),
    codes(4, 6, false),
    codes(5, 8, false),
    codes(4, 7),
    codes(5, 6),
  ]) {
    expect(openingOf(Situation.atStart(rules))).toBeUndefined();
  }
});

test("with few tries left, the table does not come before the chance to win", () => {
  let departures = 0;
  fc.assert(
    fc.property(afterOneGuess([NSI]), fc.integer({ min: 1, max: 4 }), ({ position }, tries) => {
      const { guess, wins, optimal } = advise(withTriesLeft(position, tries));
      const searches = searchesAt(position);
      expect(wins).toBe(chooseGuess(searches, tries).wins);
      const total = searches.forAverage().totalWith(codeGame.indexOfSecret(guess, NSI.rules));
      expect(optimal).toBe(total === openingOf(searches.situation, position.history[0]).total);
      if (guess !== suggest(position).guess) departures++;
    }),
    { numRuns: 60 },
  );
  expect(departures).toBeGreaterThan(0);
});
