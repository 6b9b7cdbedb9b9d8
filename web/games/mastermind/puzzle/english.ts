import { COLOUR_LETTERS, ENGLISH_COLOUR_NAMES } from "../../../../worker/core/games/mastermind/colours.ts";
import { count } from "../../../../worker/core/messages/en.ts";
import { type Fact, type Known, leastOf, placesOf } from "../../../solver/mastermind/puzzle/known.ts";
import { notAmong, possibleIn, type Reading } from "../../../solver/mastermind/puzzle/reading.ts";
import {
  byColour,
  type Count,
  capital,
  compared,
  type Group,
  leftOut,
  limitsOn,
  notedCount,
  type Outcome,
  type Sentences,
  slotsFor,
  slotsOf,
  timesIn,
} from "./phrases.ts";

// The reasoning of a puzzle, in English. Each reason names all that it rests on.

export const list = (items: unknown[], type: Intl.ListFormatType = "conjunction"): string =>
  new Intl.ListFormat("en-GB", { type }).format(items.map(String));

export const name = (colour: string): string =>
  `${ENGLISH_COLOUR_NAMES[COLOUR_LETTERS.indexOf(colour)]}`.toLowerCase();
const many = (amount: number, colour: string): string => count(amount, name(colour));
export const slots = (numbers: number[]): string =>
  `${numbers.length > 1 ? "slots" : "slot"} ${list(numbers)}`;
const inSlots = (groups: Group[]): string =>
  list(groups.map(({ colour, numbers }) => `${name(colour)} (${slots(numbers)})`));
const ORDINALS = ["", "first", "second", "third", "fourth"];
const hasNo = (absent: string[], noOther: Outcome["noOther"] = []): string =>
  `has ${list([...absent.map((colour) => `no ${name(colour)}`), ...noOther.map(({ colour, rank }) => `no ${ORDINALS[rank]} ${name(colour)}`)])}`;

export function amount({ least, most }: Count, colour: string): string {
  if (most === 0) return `no ${name(colour)}`;
  if (most === undefined) return `at least ${many(least, colour)}`;
  if (least === most) return `exactly ${many(most, colour)}`;
  return least === 0 ? `at most ${many(most, colour)}` : `${least} to ${many(most, colour)}`;
}

/** Pegs with no row, as in "2 yellows and 1 red". */
const loose = (pegs: Fact[]): string =>
  list(byColour(pegs).map(({ colour, numbers }) => many(numbers.length, colour)));

/** Some pegs of a row, as in "its red (slot 1)" or "1 of its yellows". */
function its(reading: Reading, pegs: Fact[]): string {
  const groups = byColour(pegs).map(({ colour, numbers }) => {
    const noun = numbers.length > 1 ? `${name(colour)}s` : name(colour);
    if (reading.aspect === "place") return `its ${noun} (${slots(numbers)})`;
    if (numbers[0] !== 1) return list(numbers.map((rank) => `a ${ORDINALS[rank]} ${name(colour)}`));
    if (numbers.length < timesIn(reading, colour)) return `${numbers.length} of its ${name(colour)}s`;
    return numbers.length > 1 ? `its ${numbers.length} ${noun}` : `its ${noun}`;
  });
  return list(groups);
}

const counting = ({ aspect }: Reading, pegs: number): string =>
  aspect === "place" ? `${pegs} in place` : count(pegs, "right peg");

/** Where a row's count of right colours comes from. */
function sum({ aspect, row: { black, white } }: Reading): string {
  const parts = [black > 0 && `${black} in place`, white > 0 && `${white} misplaced`].filter(Boolean);
  return aspect === "place" || parts.length === 0 ? "" : ` (${parts.join(" + ")})`;
}

const has = (reading: Reading): string =>
  `Row ${reading.rank + 1} has ${counting(reading, reading.due)}${sum(reading)}`;

/** Why these pegs have no right colour. */
function limits(out: Fact[], known: Known): string {
  const { absent, limited } = limitsOn(out, known);
  const ceilings = limited.map(
    ({ colour, most, isBySlots }) =>
      `at most ${many(most, colour)}${isBySlots ? ` (only ${count(most, "slot")} left)` : ""}`,
  );
  return `the code ${list([
    ...(absent.length > 0 ? [hasNo(absent)] : []),
    ...(ceilings.length > 0 ? [`has ${list(ceilings)}`] : []),
  ])}`;
}

/** Empty, or a sentence with a space before it. */
function ruledOut({ aspect, out }: Reading, known: Known): string {
  if (out.length === 0) return "";
  return ` ${capital(aspect === "place" ? `the grid has crossed out ${inSlots(byColour(out))}` : limits(out, known))}.`;
}

const onlyLeft = (left: Group[]): string =>
  left.length > 0
    ? ` That leaves only ${list(left.map(({ colour, numbers }) => `${name(colour)} in ${slots(numbers)}`))}.`
    : "";

const reasons: Sentences["reasons"] = {
  none: ({ first }) =>
    first.aspect === "place"
      ? `Row ${first.rank + 1} has 0 in place: none of its pegs is in the right slot.`
      : `Row ${first.rank + 1} has 0 in place and 0 misplaced: none of its colours is in the code.`,
  allFound: ({ first }) =>
    first.aspect === "place"
      ? `${has(first)}, already found: ${its(first, first.sure)}. Its other pegs are not in place.`
      : `${has(first)}, already found in the code: ${its(first, first.sure)}. None is left for ${its(first, leftOut(first))}.`,
  allNeeded({ first, known }) {
    const pegs = possibleIn(first);
    if (first.out.length === 0) return `${has(first)}: all its pegs are in the code.`;
    return first.aspect === "place"
      ? `${has(first)}. By the grid, only ${its(first, pegs)} can still be in place.`
      : `${has(first)}. But ${limits(first.out, known)}: so ${pegs.length > 1 ? "these pegs are" : "that peg is"} ${loose(pegs)}.`;
  },
  tooFewWithout({ first, colour, known }) {
    const others = possibleIn(first).filter((peg) => peg.colour !== colour);
    const out = first.out.filter((peg) => peg.colour !== colour);
    const most =
      others.length > 0
        ? `at most ${counting(first, others.length)} (${its(first, others)})`
        : counting(first, 0);
    return `${has(first)}.${ruledOut({ ...first, out }, known)} With no ${name(colour)} in the code, this row would have ${most}: it takes ${many(first.due - others.length, colour)} to reach ${first.due}.`;
  },
  tooManyWith({ first, colour }) {
    const others = first.sure.filter((peg) => peg.colour !== colour);
    const found = others.length > 0 ? `, including ${its(first, others)}, already found in the code` : "";
    return `${has(first)}${found}. With ${many(first.due - others.length + 1, colour)} in the code, this row would have at least ${counting(first, first.due + 1)}: too many.`;
  },
  inCodeSoInPlace: ({ first, colour }) =>
    `Each ${name(colour)} of row ${first.rank + 1} is in the code, and the row has 0 misplaced: so each is in place.`,
  wouldBeWhite({ first, colour }) {
    const [slot] = byColour(first.out).find((group) => group.colour === colour)?.numbers ?? [];
    const elsewhere = [...first.row.guess].flatMap((own, slot) => (own === colour ? [] : slot + 1));
    return `The ${name(colour)} of row ${first.rank + 1} (slot ${slot}) is crossed out: it is not in place. It would be misplaced if the code had ${name(colour)} where this row has none (slot ${list(elsewhere, "disjunction")}). But the row has 0 misplaced.`;
  },
  onlyPlaces: ({ colour, known }) =>
    `The code has ${amount(notedCount(known, colour), colour)}. By the grid, that colour can go only in ${slots(slotsFor(known, colour))}.`,
  allPlaced: ({ colour, known }) =>
    `The code has ${amount(notedCount(known, colour), colour)}, already placed in ${slots(placesOf(known, colour).map((slot) => slot + 1))}.`,
  codeFull({ known }) {
    const pegs = known.palette
      .filter((colour) => leastOf(known, colour) > 0)
      .map((colour) => many(leastOf(known, colour), colour));
    return `The code already has ${list(pegs)}: that makes all its ${known.slots.length} pegs.`;
  },
  difference({ first, second, known }) {
    const { shared, own, out } = compared(first, second);
    const same =
      first.aspect === "place"
        ? `has the same pegs in ${slots(slotsOf(shared))}`
        : `also has ${loose(shared)}`;
    const lost =
      first.aspect === "place" && out.length > 0
        ? ` ${capital(its(first, out))} ${out.length > 1 ? "are" : "is"} already crossed out.`
        : ruledOut({ ...first, out }, known);
    return `Row ${second.rank + 1} has ${counting(second, second.due)}. Row ${first.rank + 1} ${same}: so they give it at most ${counting(first, second.due)}.${lost} But row ${first.rank + 1} has ${counting(first, first.due)}${sum(first)}: it also needs ${its(first, own)}.`;
  },
  contained({ first, second, known }) {
    const shared = possibleIn(first);
    const more = notAmong(second.sure, shared);
    const same =
      first.aspect === "place"
        ? ` By the grid, only ${slots(slotsOf(shared))} can be. Row ${second.rank + 1} has the same pegs in these slots`
        : `${ruledOut(first, known)} That puts ${counting(first, first.due)} among ${loose(shared)}. Row ${second.rank + 1} has these pegs too`;
    const sure = more.length > 0 ? `with ${its(second, more)}, already found, ` : "";
    return `${has(first)}.${same}: ${sure}they give it its ${counting(second, second.due)}. None is left for ${its(second, notAmong(second.open, shared))}.`;
  },
  wholeCode: ({ first, second, known }) =>
    `${has(first)}, and row ${second.rank + 1} has ${second.due}. They share no colour that is still possible: between them, they hold all ${known.slots.length} pegs of the code.`,
};

export const english: Sentences = {
  reasons,
  outcome({ placed, struck, absent, noOther, counted, left }) {
    const parts = [
      placed.length > 0 && `we place ${inSlots(placed)}`,
      struck.length > 0 && `we cross out ${inSlots(struck)}`,
      counted.length > 0 && `the code has ${list(counted.map((one) => amount(one, one.colour)))}`,
      absent.length + noOther.length > 0 &&
        `${counted.length > 0 ? "it" : "the code"} ${hasNo(absent, noOther)}`,
    ];
    return `${parts.filter(Boolean).join(", and ")}.${onlyLeft(left)}`;
  },
  onlyLeft,
  supposed(fact) {
    if ("slot" in fact) return `${name(fact.colour)} in slot ${fact.slot + 1}`;
    if (fact.count === 0) return `a code with no ${name(fact.colour)}`;
    return `${fact.kind === "atLeast" ? "at least" : "at most"} ${many(fact.count, fact.colour)} in the code`;
  },
  broken(reading, known) {
    const { rank, due, sure } = reading;
    const possible = possibleIn(reading);
    const truth = `But it really has ${counting(reading, due)}${sum(reading)}.`;
    if (sure.length > due)
      return `Row ${rank + 1} would have at least ${counting(reading, sure.length)}: ${its(reading, sure)}. ${truth}`;
    const most =
      possible.length > 0
        ? `at most ${counting(reading, possible.length)}: ${its(reading, possible)}`
        : counting(reading, 0);
    return `${ruledOut(reading, known).trim()} So row ${rank + 1} would have ${most}. ${truth}`;
  },
};
