// Plays random games, and checks every figure of a hint or a review against brute force.
import fc from "fast-check";
import { expect, test } from "vitest";
import { Budget } from "../../../web/solver/budget.ts";
import { advise } from "../../../web/solver/hint.ts";
import { review } from "../../../web/solver/review.ts";
import { possibilitiesAt } from "../../../web/solver/solvers.ts";
import { suggest } from "../../../web/solver/suggest.ts";
import { allSecrets, setupOf } from "../../support/setups.ts";
import { bruteForce } from "./brute-force.ts";
import { codes, positionOf, possibleIn, range } from "./positions.ts";

const numbers = (hotCold) => setupOf("number", "classique", { min: -3, max: 14, hotCold });
const TABLES = [
  ...[codes(2, 6), codes(3, 3), codes(3, 4), codes(5, 2), codes(3, 5, false), codes(4, 4, false)].map(
    (setup) => ({
      setup,
      guesses: allSecrets(setup),
    }),
  ),
  ...[numbers(false), numbers(true)].map((setup) => ({ setup, guesses: range(-6, 17) })),
].map((table) => ({ ...table, brute: bruteForce(table.setup, table.guesses) }));

const FOLLOW_THE_HINT = null;

/** A game that is won, lost or given up. Each step is a row, with what the player knew before it. */
const anyGame = fc.constantFrom(...TABLES).chain(({ setup, guesses, brute }) =>
  fc
    .tuple(
      fc.constantFrom(...allSecrets(setup)),
      fc.constantFrom(1, 2, 3, 4, 5, 6, 8, null),
      fc.array(fc.option(fc.constantFrom(...guesses), { nil: FOLLOW_THE_HINT, freq: 4 }), {
        minLength: 1,
        maxLength: 6,
      }),
    )
    .map(([secret, tries, moves]) => {
      const played = [];
      const now = () => positionOf({ ...setup, rules: { ...setup.rules, tries } }, secret, played);
      const steps = [];
      for (const move of moves.slice(0, tries ?? undefined)) {
        if (played.includes(secret)) break;
        const position = now();
        const step = { position, secrets: possibleIn(position), last: played.at(-1) };
        const triesLeft = (tries ?? 1000) - played.length;
        played.push(move ?? suggest(position).guess);
        steps.push({ ...step, triesLeft, guess: played.at(-1), left: possibleIn(now()), brute });
      }
      return { game: now(), secret, steps };
    }),
);

const described = (secrets) => ({
  count: secrets.length,
  first: secrets[0],
  last: secrets.at(-1),
  listed: secrets.length <= 8 ? secrets : [],
});

/** For each secret, the part that it would fall in. */
function partsBySecret({ position, secrets }, guess) {
  const guesses = [...position.history.map((row) => row.guess), guess];
  const rows = secrets.map((secret) => positionOf(position, secret, guesses).history.at(-1));
  const keys = rows.map((row) => JSON.stringify(row));
  return rows.map((row, rank) => ({
    row,
    count: keys.filter((key) => key === keys[rank]).length,
    wins: secrets[rank] === guess,
  }));
}

function expectParts(parts, step, guess) {
  const distinct = new Map(partsBySecret(step, guess).map((part) => [JSON.stringify(part), part]));
  expect(new Set(parts)).toEqual(new Set(distinct.values()));
}

function expectHonestFlag({ guess, optimal }, { brute, secrets, last }) {
  if (optimal) expect(brute.totalWith(guess, secrets, last)).toBe(brute.total(secrets, last));
}

function expectTrueRating({ coach, cost, isEstimate, isRough, wins }, step) {
  const { brute, secrets, last, guess, triesLeft, position } = step;
  const hint = suggest(position);
  expectHonestFlag(coach, step);
  if (isRough) expect(isEstimate).toBe(true);
  else expect(coach).toEqual(hint);

  if (!isEstimate && triesLeft > 1) {
    const excess = brute.totalWith(guess, secrets, last) - brute.totalWith(coach.guess, secrets, last);
    expect(cost).toBe(Math.max(0, excess) / secrets.length);
  }
  if (wins) {
    const [player, other] = [guess, coach.guess].map((one) => brute.winsWith(one, secrets, triesLeft, last));
    expect(wins).toEqual({ player, coach: other });
  }
  if (!wins && position.game === "number") {
    expect(brute.winsWith(guess, secrets, triesLeft, last), "the limit does not matter").toBe(secrets.length);
  }
  if (guess === hint.guess) expect([cost, wins?.player < wins?.coach]).toEqual([0, false]);
}

function luckOf(step, secret) {
  if (step.triesLeft === 1 && step.guess !== secret) return "usual";
  const toSearch = partsBySecret(step, step.guess).map(({ count, wins }) => (wins ? 0 : count));
  const own = toSearch[step.secrets.indexOf(secret)];
  const isMost = (holds) => toSearch.filter(holds).length > 0.6 * toSearch.length;
  if (isMost((other) => other > own)) return "lucky";
  return isMost((other) => other < own) ? "unlucky" : "usual";
}

test("every figure of a hint is true", () => {
  fc.assert(
    fc.property(anyGame, ({ steps }) => {
      for (const step of steps) {
        const { brute, secrets, last, triesLeft } = step;
        const advice = advise(step.position);
        expect(advice).toMatchObject({ ...suggest(step.position), remaining: described(secrets), triesLeft });
        expectParts(advice.parts, step, advice.guess);
        expectHonestFlag(advice, step);
        if (triesLeft <= 2) expect(advice.wins).toBeDefined();
        if (advice.wins === undefined) continue;
        expect(advice.wins).toBe(brute.winsWith(advice.guess, secrets, triesLeft, last));
        expect(advice.wins).toBe(brute.wins(secrets, triesLeft, last));
      }
    }),
    { numRuns: 200 },
  );
});

test("every figure of a review is true, and a small game needs no estimate", () => {
  fc.assert(
    fc.property(anyGame, ({ game, secret, steps }) => {
      const rows = review(game);
      expect(rows.map(({ row }) => row)).toEqual(game.history);
      for (const [rank, rated] of rows.entries()) {
        const step = steps[rank];
        expect(rated).toMatchObject({
          before: described(step.secrets),
          after: described(step.left),
          hasWon: step.guess === secret,
          luck: luckOf(step, secret),
          isEstimate: false,
        });
        if (step.triesLeft === 1) expect(rated.cost).toBe(0);
        expectParts(rated.parts, step, step.guess);
        expectParts(rated.coachParts, step, rated.coach.guess);
        expectTrueRating(rated, step);
      }
    }),
    { numRuns: 200 },
  );
});

test("wherever the budget ends, a rating is true or marked as an estimate, and never faults the hint", () => {
  const met = new Set();
  const anySteps = fc.integer({ min: 0, max: 80 }).map((power) => Math.floor(1.2 ** power));
  fc.assert(
    fc.property(anyGame, anySteps, ({ steps }, budget) => {
      for (const step of steps) {
        const rating = possibilitiesAt(step.position).rate(
          step.guess,
          step.triesLeft,
          new Budget(undefined, budget),
        );
        expectTrueRating(rating, step);
        met.add(rating.isRough ? "rough" : rating.isEstimate ? "estimate" : "exact");
      }
    }),
  );
  expect(met.size).toBe(3);
});
