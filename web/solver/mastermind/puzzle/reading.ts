import type { CodeRow } from "../../../../worker/core/games/mastermind/rules.ts";
import { type Fact, holds, type Known, opposite } from "./known.ts";

/** A row is read in two ways: how many of its pegs are in place, and how many are in the code at all. */
const ASPECTS = ["colour", "place"] as const;
export type Aspect = (typeof ASPECTS)[number];

/**
 * A row, and the way to read it. Each peg stands for a fact, and the clue says how many of these are true. By
 * place, it is "this slot holds that colour". By colour, the row's second yellow is "the code has at least two yellows".
 */
export interface Source {
  row: CodeRow;
  rank: number;
  aspect: Aspect;
  pegs: Fact[];
  /** How many of the pegs count. */
  due: number;
}

function sourceOf(row: CodeRow, rank: number, aspect: Aspect): Source {
  const pegs = [...row.guess].map(
    (colour, slot, colours): Fact =>
      aspect === "place"
        ? { kind: "is", colour, slot }
        : {
            kind: "atLeast",
            colour,
            count: colours.slice(0, slot + 1).filter((one) => one === colour).length,
          },
  );
  return { row, rank, aspect, pegs, due: aspect === "place" ? row.black : row.black + row.white };
}

export const sourcesOf = (rows: CodeRow[]): Source[] =>
  ASPECTS.flatMap((aspect) => rows.map((row, rank) => sourceOf(row, rank, aspect)));

/** A row's pegs in the light of what is known: those that count for sure, those that may, and those that cannot. */
export interface Reading extends Source {
  sure: Fact[];
  open: Fact[];
  out: Fact[];
}

export function read(known: Known, { row, rank, aspect, pegs, due }: Source): Reading {
  const reading: Reading = { row, rank, aspect, pegs, due, sure: [], open: [], out: [] };
  for (const peg of pegs) {
    reading[holds(known, peg) ? "sure" : holds(known, opposite(peg)) ? "out" : "open"].push(peg);
  }
  return reading;
}

const placeOrCount = (peg: Fact): number => ("slot" in peg ? peg.slot : peg.count);

/** The pegs that still may count, in the order of their slots or counts. */
export const possibleIn = ({ sure, open }: Reading): Fact[] =>
  [...sure, ...open].sort((one, other) => placeOrCount(one) - placeOrCount(other));

export const isAmong = (peg: Fact, pegs: Fact[]): boolean =>
  pegs.some((other) => other.colour === peg.colour && placeOrCount(other) === placeOrCount(peg));

export const notAmong = (pegs: Fact[], others: Fact[]): Fact[] => pegs.filter((peg) => !isAmong(peg, others));

export const isBroken = ({ due, sure, open }: Reading): boolean =>
  sure.length > due || sure.length + open.length < due;
