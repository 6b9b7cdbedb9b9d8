import { COLOUR_LETTERS, ENGLISH_COLOUR_NAMES } from "../../../../worker/core/games/mastermind/colours.ts";
import { count } from "../../../../worker/core/messages/en.ts";
import { type Fact, type Known, leastOf, placesOf } from "../../../solver/mastermind/puzzle/known.ts";
import { notAmong, possibleIn, type Reading } from "../../../solver/mastermind/puzzle/reading.ts";
import {
  byColour,
  type Count,
  type Group,
  limitsOn,
  notedCount,
  type Sentences,
  slotsFor,
  timesIn,
} from "./phrases.ts";

// The reasoning of a puzzle, in English. Each reason names all that it rests on.

export const list = (items: unknown[], type: Intl.ListFormatType = "conjunction"): string =>
  new Intl.ListFormat("en-GB", { type }).format(items.map(String));

export const name = (colour: string): string =>
  `${ENGLISH_COLOUR_NAMES[COLOUR_LETTERS.indexOf(colour)]}`.toLowerCase();
const many = (amount: number, colour: string): string => count(amount, name(colour));
const slots = (numbers: number[]): string => `${numbers.length > 1 ? "slots" : "slot"} ${list(numbers)}`;
const inSlots = (groups: Group[]): string =>
  list(groups.map(({ colour, numbers }) => `${name(colour)} (${slots(numbers)})`));
const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
const hasNo = (absent: string[], noOther: string[] = []): string =>
  `has ${list([...absent.map((colour) => `no ${name(colour)}`), ...noOther.map((colour) => `no other ${name(colour)}`)])}`;

export function amount({ least, most }: Count, colour: string): string {
  if (most === 0) return `no ${name(colour)}`;
  if (most === undefined) return `at least ${many(least, colour)}`;
  if (least === most) return `exactly ${many(most, colour)}`;
  return least === 0 ? `at most ${many(most, colour)}` : `${least} to ${many(most, colour)}`;
}

/** Pegs with no row, as in "2 yellows and 1 red". */
const loose = (pegs: Fact[]): string =>
  list(byColour(pegs).map(({ colour, numbers }) => many(numbers.length, colour)));

const ORDINALS = ["", "first", "second", "third", "fourth"];

/** Some pegs of a row, as in "its red (slot 1)" or "1 of its yellows". */
function its(reading: Reading, pegs: Fact[]): string {
  const groups = byColour(pegs).map(({ colour, numbers }) => {
    const noun = numbers.length > 1 ? `${name(colour)}s` : name(colour);
    if (reading.aspect === "place") return `its ${noun} (${slots(numbers)})`;
    if (numbers[0] !== 1) return `its ${list(numbers.map((rank) => ORDINALS[rank]))} ${noun}`;
    if (numbers.length < timesIn(reading, colour)) return `${numbers.length} of its ${name(colour)}s`;
    return numbers.length > 1 ? `its ${numbers.length} ${noun}` : `its ${noun}`;
  });
  return list(groups);
}

const counting = ({ aspect }: Reading, pegs: number): string =>
  aspect === "place" ? `${pegs} in place` : `${count(pegs, "peg")} of a right colour`;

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
  return list([
    ...(absent.length > 0 ? [`the code ${hasNo(absent)}`] : []),
    ...limited.map(({ colour, most, isBySlots }) =>
      isBySlots
        ? `the grid leaves only ${count(most, "slot")} for ${name(colour)}`
        : `the code has at most ${many(most, colour)}`,
    ),
  ]);
}

function becauseOut({ aspect, out }: Reading, known: Known): string {
  if (out.length === 0) return "";
  return `, since ${aspect === "place" ? "its other pegs are crossed out of their slots" : limits(out, known)}`;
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
      ? `${has(first)}, which the grid already shows: ${its(first, first.sure)}. Its other pegs are not in place.`
      : `${has(first)}. We already know that the code has ${loose(first.sure)}: that makes the count. The row’s other pegs are neither in place nor misplaced.`,
  allNeeded({ first, known }) {
    const pegs = its(first, possibleIn(first));
    if (first.out.length === 0) return `${has(first)}: all its pegs are in the code.`;
    return first.aspect === "place"
      ? `${has(first)}. In the grid, all its pegs are crossed out of their slots, except ${pegs}.`
      : `${has(first)}. But ${limits(first.out, known)}: this row can count only on ${pegs}.`;
  },
  tooFewWithout({ first, colour, known }) {
    const others = possibleIn(first).filter((peg) => peg.colour !== colour);
    const out = first.out.filter((peg) => peg.colour !== colour);
    const left = others.length > 0 ? `at most ${others.length} (${its(first, others)})` : "none";
    return `${has(first)}. Without ${name(colour)}, it would have ${left}${out.length > 0 ? `, since ${limits(out, known)}` : ""}. That is ${first.due - others.length} short.`;
  },
  tooManyWith({ first, colour }) {
    const others = first.sure.filter((peg) => peg.colour !== colour);
    const among = others.length > 0 ? `, including ${its(first, others)}` : "";
    return `${has(first)}${among}. If the code had ${many(first.due - others.length + 1, colour)} or more, the row would have at least ${first.due + 1}.`;
  },
  inCodeSoInPlace: ({ first, colour }) =>
    `The code has at least ${many(timesIn(first, colour), colour)}, and row ${first.rank + 1} has 0 misplaced: each ${name(colour)} of that row must be in place.`,
  wouldBeWhite({ first, colour }) {
    const [slot] = byColour(first.out).find((group) => group.colour === colour)?.numbers ?? [];
    const elsewhere = [...first.row.guess].flatMap((own, slot) => (own === colour ? [] : slot + 1));
    return `The ${name(colour)} of row ${first.rank + 1} (slot ${slot}) is crossed out: it is not in place. If the code had ${name(colour)} where this row has none (slot ${list(elsewhere, "disjunction")}), that peg would be misplaced. But the row has 0 misplaced.`;
  },
  onlyPlaces: ({ colour, known }) =>
    `We know that the code has ${amount(notedCount(known, colour), colour)}, and the grid leaves only ${slots(slotsFor(known, colour))} for that colour.`,
  allPlaced: ({ colour, known }) =>
    `We know that the code has ${amount(notedCount(known, colour), colour)}, already found in ${slots(placesOf(known, colour).map((slot) => slot + 1))}.`,
  codeFull({ known }) {
    const pegs = known.palette
      .filter((colour) => leastOf(known, colour) > 0)
      .map((colour) => many(leastOf(known, colour), colour));
    return `We know that the code has ${list(pegs)}: that makes all its ${known.slots.length} pegs.`;
  },
  difference({ first, second, known }) {
    const own = notAmong(possibleIn(first), possibleIn(second));
    const shared = capital(its(first, notAmong(possibleIn(first), own)));
    return `${has(first)}. ${shared} are also in row ${second.rank + 1}, which has only ${second.due}: they give at most ${second.due}. That is ${own.length} short, and all that is left is ${its(first, own)}${becauseOut(first, known)}.`;
  },
  contained({ first, second, known }) {
    const shared = possibleIn(first);
    const more = notAmong(second.sure, shared);
    const among = first.aspect === "place" ? its(first, shared) : loose(shared);
    const sure =
      more.length > 0 ? ` With ${its(second, more)}, already certain, that makes ${second.due}.` : "";
    return `${has(first)}, to be found among ${among}${becauseOut(first, known)}. Row ${second.rank + 1} has these same pegs: they give it ${first.due} too.${sure} That is all that it has: its other pegs do not count.`;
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
    const { rank, due, sure, out, aspect } = reading;
    const possible = possibleIn(reading);
    const truth = `But it has ${due}${sum(reading)}.`;
    if (sure.length > due)
      return `Row ${rank + 1} would have at least ${counting(reading, sure.length)}: ${its(reading, sure)}. ${truth}`;
    const why =
      aspect === "place"
        ? `The grid has crossed out ${count(out.length, "peg")} of row ${rank + 1}`
        : capital(limits(out, known));
    const most =
      possible.length > 0
        ? `at most ${counting(reading, possible.length)}: ${its(reading, possible)}`
        : counting(reading, 0);
    return `${why}. So row ${rank + 1} would have ${most}. ${truth}`;
  },
};
