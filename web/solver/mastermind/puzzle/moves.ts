import type { CodeRow } from "../../../../worker/core/games/mastermind/rules.ts";
import { type Fact, holds, isCoherent, type Known, withFacts } from "./known.ts";
import { type Reading, read, type Source, sourcesOf } from "./reading.ts";
import {
  ON_A_COLOUR,
  ON_A_ROW,
  ON_A_ROW_WITH_NO_WHITE,
  ON_A_ROWS_COLOUR,
  ON_THE_CODE,
  ON_TWO_ROWS,
  type Technique,
} from "./techniques.ts";

/** New facts, and what is known on each side of them. */
export interface Progress {
  before: Known;
  facts: Fact[];
  after: Known;
}

export interface Deduction extends Progress {
  kind: Technique;
  /** The rows that it uses. */
  readings: Reading[];
  /** The colour that it is about, or "". */
  colour: string;
}

/** A technique aimed at given rows. It can be tried again on less knowledge, to see what a step depends on. */
export type Move<Step extends Progress = Deduction> = (known: Known) => Step | undefined;

/** "At least 1" says nothing beside "at least 2". */
function isLooser(fact: Fact, other: Fact): boolean {
  if (!("count" in fact && "count" in other) || fact.colour !== other.colour) return false;
  return fact.kind === "atLeast" ? fact.count < other.count : fact.count > other.count;
}

export function progressFrom(before: Known, proved: Fact[] | false): Progress | undefined {
  const fresh = (proved || []).filter((fact) => !holds(before, fact));
  if (fresh.length === 0) return undefined;
  const facts = fresh.filter((fact) => !fresh.some((other) => isLooser(fact, other)));
  const after = withFacts(before, facts);
  return isCoherent(after) ? { before, facts, after } : undefined;
}

function deduce(
  kind: Technique,
  known: Known,
  proved: Fact[] | false,
  readings: Reading[] = [],
  colour = "",
): Deduction | undefined {
  const progress = progressFrom(known, proved);
  return progress && { kind, readings, colour, ...progress };
}

/** One move for each technique of a table and each subject, in the order of the table. */
function movesFor<Kind extends Technique, Prove, Subject>(
  table: Record<Kind, Prove>,
  subjects: Subject[],
  play: (kind: Kind, prove: Prove, subject: Subject, known: Known) => Deduction | undefined,
): Move[] {
  return (Object.keys(table) as Kind[]).flatMap((kind) =>
    subjects.map((subject) => (known: Known) => play(kind, table[kind], subject, known)),
  );
}

/** The moves that use one row at most, the plainest first. */
export function simpleMoves(rows: CodeRow[], palette: string[]): Move[] {
  const sources = sourcesOf(rows);
  const onColoursOf = <Kind extends Technique>(
    table: Record<Kind, (reading: Reading, colour: string, known: Known) => Fact[] | false>,
    suits: (source: Source) => boolean,
  ): Move[] =>
    movesFor(
      table,
      sources
        .filter(suits)
        .flatMap((source) => [...new Set(source.row.guess)].map((colour) => ({ source, colour }))),
      (kind, prove, { source, colour }, known) => {
        const reading = read(known, source);
        return deduce(kind, known, prove(reading, colour, known), [reading], colour);
      },
    );
  return [
    ...movesFor(ON_A_ROW, sources, (kind, prove, source, known) => {
      const reading = read(known, source);
      return deduce(kind, known, prove(reading), [reading]);
    }),
    ...movesFor(ON_A_COLOUR, palette, (kind, prove, colour, known) =>
      deduce(kind, known, prove(known, colour), [], colour),
    ),
    (known) => deduce("codeFull", known, ON_THE_CODE.codeFull(known)),
    ...onColoursOf(ON_A_ROWS_COLOUR, ({ aspect }) => aspect === "colour"),
    ...onColoursOf(ON_A_ROW_WITH_NO_WHITE, ({ row, aspect }) => aspect === "place" && row.white === 0),
  ];
}

export function comparisons(rows: CodeRow[]): Move[] {
  const sources = sourcesOf(rows);
  const pairs = sources.flatMap((first) =>
    sources
      .filter((second) => second !== first && second.aspect === first.aspect)
      .map((second) => ({ first, second })),
  );
  return movesFor(ON_TWO_ROWS, pairs, (kind, prove, pair, known) => {
    const [first, second] = [read(known, pair.first), read(known, pair.second)];
    return deduce(kind, known, prove(first, second, known), [first, second]);
  });
}
