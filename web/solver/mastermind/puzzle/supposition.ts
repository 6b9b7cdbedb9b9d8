import type { CodeRow } from "../../../../worker/core/games/mastermind/rules.ts";
import { emptyChain, pursued, replayed, shortened } from "./chain.ts";
import { type Fact, isCoherent, isOpen, type Known, leastOf, opposite, withFacts } from "./known.ts";
import { type Deduction, type Move, type Progress, progressFrom } from "./moves.ts";
import { isBroken, type Reading, read, sourcesOf } from "./reading.ts";

/** Something is supposed, a few plain steps follow, and they break a row: so the opposite is true. */
export interface Supposition extends Progress {
  kind: "supposition";
  supposed: Fact;
  steps: Deduction[];
  broken: Reading;
}

/** Past this many steps, a reader has forgotten what was supposed. */
const MOST_STEPS = 5;

function openQuestions(known: Known): Fact[] {
  return known.palette
    .flatMap((colour): Fact[] => [
      ...known.slots.map((_, slot): Fact => ({ kind: "is", colour, slot })),
      { kind: "atLeast", colour, count: leastOf(known, colour) + 1 },
      { kind: "atMost", colour, count: leastOf(known, colour) },
    ])
    .filter((fact) => isOpen(known, fact) && isCoherent(withFacts(known, [fact])));
}

/** A move for each supposition that these moves prove false in a few steps. */
export function suppositions(known: Known, rows: CodeRow[], moves: Move[]): Move<Supposition>[] {
  const sources = sourcesOf(rows);
  const brokenBy = (supposing: Known): Reading | undefined =>
    sources.map((source) => read(supposing, source)).find(isBroken);
  const breaksRow = (supposing: Known): boolean => brokenBy(supposing) !== undefined;

  return openQuestions(known).flatMap((supposed) => {
    const start = withFacts(known, [supposed]);
    const long = pursued(emptyChain<Deduction>(start), moves, breaksRow);
    const short = breaksRow(long.known) && shortened(start, long, breaksRow);
    if (!short || short.steps.length > MOST_STEPS) return [];
    return (before: Known): Supposition | undefined => {
      const chain = replayed(withFacts(before, [supposed]), short.moves, breaksRow);
      const [broken, progress] = [brokenBy(chain.known), progressFrom(before, [opposite(supposed)])];
      return broken && progress && { kind: "supposition", supposed, steps: chain.steps, broken, ...progress };
    };
  });
}
