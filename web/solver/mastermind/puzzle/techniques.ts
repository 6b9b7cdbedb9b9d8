import { type Fact, type Known, leastOf, mostOf, opposite, pegsKnown, placesFor, placesOf } from "./known.ts";
import { isAmong, notAmong, possibleIn, type Reading } from "./reading.ts";

// Each technique gives the facts that it proves, or false where it does not apply. Within a table, the
// plainest come first. `games/mastermind/puzzle/` has a sentence for each.

type Proved = Fact[] | false;

const ofColour = (pegs: Fact[], colour: string): Fact[] => pegs.filter((peg) => peg.colour === colour);

/** From one row. */
export const ON_A_ROW = {
  /** None of its pegs counts. */
  none: ({ due, open }: Reading): Proved => due === 0 && open.map(opposite),
  /** Those that count are all known, so the others do not. */
  allFound: ({ due, sure, open }: Reading): Proved => due > 0 && sure.length === due && open.map(opposite),
  /** Only just enough of its pegs can still count. */
  allNeeded: ({ due, sure, open }: Reading): Proved => sure.length + open.length === due && open,
};

/** From one colour of a row that is read by colour. */
export const ON_A_ROWS_COLOUR = {
  /** The row's other pegs cannot make up its total. */
  tooFewWithout(reading: Reading, colour: string): Proved {
    const count = reading.due - possibleIn(reading).filter((peg) => peg.colour !== colour).length;
    return [{ kind: "atLeast", colour, count }];
  },
  /** More pegs of that colour would pass its total. */
  tooManyWith(reading: Reading, colour: string): Proved {
    const count = reading.due - reading.sure.filter((peg) => peg.colour !== colour).length;
    return count < ofColour(possibleIn(reading), colour).length && [{ kind: "atMost", colour, count }];
  },
};

/** From one colour of a row that has no white, and is read by place. */
export const ON_A_ROW_WITH_NO_WHITE = {
  /** The code has enough of that colour for all these pegs, so they are in place. */
  inCodeSoInPlace: ({ pegs, open }: Reading, colour: string, known: Known): Proved =>
    leastOf(known, colour) >= ofColour(pegs, colour).length && ofColour(open, colour),
  /** One of these pegs is not in place, so that colour in another slot would earn it a white. */
  wouldBeWhite: ({ row, out }: Reading, colour: string): Proved =>
    ofColour(out, colour).length > 0 &&
    [...row.guess].flatMap((own, slot) => (own === colour ? [] : { kind: "isNot", colour, slot })),
};

/** From what is known of one colour, with no row. */
export const ON_A_COLOUR = {
  /** Only just enough slots are left for it. */
  onlyPlaces: (known: Known, colour: string): Proved =>
    placesFor(known, colour).length === leastOf(known, colour) &&
    placesFor(known, colour).map((slot) => ({ kind: "is", colour, slot })),
  /** All its pegs are placed. */
  allPlaced: (known: Known, colour: string): Proved =>
    placesOf(known, colour).length === mostOf(known, colour) &&
    known.slots.flatMap((colours, slot) => (colours === colour ? [] : { kind: "isNot", colour, slot })),
};

/** From what is known of all the colours. */
export const ON_THE_CODE = {
  /** Every peg's colour is known, which leaves room for no other. */
  codeFull: (known: Known): Proved =>
    pegsKnown(known) === known.slots.length &&
    known.palette.map((colour) => ({ kind: "atMost", colour, count: leastOf(known, colour) })),
};

/** From two rows that are read the same way. */
export const ON_TWO_ROWS = {
  /** The first has more pegs that count, and only just enough pegs of its own to explain it. */
  difference(first: Reading, second: Reading): Proved {
    const own = notAmong(possibleIn(first), possibleIn(second));
    // Otherwise the first row is enough by itself.
    const needsSecond = second.due > 0 && possibleIn(first).length > first.due;
    return needsSecond && own.length === first.due - second.due && own;
  },
  /** The second has all the pegs that may count in the first, and they leave nothing for its others. */
  contained(first: Reading, second: Reading): Proved {
    const shared = possibleIn(first);
    return (
      first.due > 0 &&
      shared.length > first.due &&
      notAmong(shared, possibleIn(second)).length === 0 &&
      first.due + notAmong(second.sure, shared).length === second.due &&
      notAmong(second.open, shared).map(opposite)
    );
  },
  /** They share no colour that may count, and between them they hold the whole code. */
  wholeCode(first: Reading, second: Reading, known: Known): Proved {
    const pegs = [...possibleIn(first), ...possibleIn(second)];
    return (
      first.aspect === "colour" &&
      first.due + second.due === known.slots.length &&
      !possibleIn(first).some((peg) => isAmong(peg, possibleIn(second))) &&
      known.palette.flatMap((colour) =>
        ofColour(pegs, colour).length > 0 ? [] : { kind: "atMost", colour, count: 0 },
      )
    );
  },
};

export type Technique = keyof (typeof ON_A_ROW &
  typeof ON_A_ROWS_COLOUR &
  typeof ON_A_ROW_WITH_NO_WHITE &
  typeof ON_A_COLOUR &
  typeof ON_THE_CODE &
  typeof ON_TWO_ROWS);
