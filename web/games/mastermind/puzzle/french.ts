import { COLOUR_LETTERS, COLOUR_NAMES } from "../../../../worker/core/games/mastermind/colours.ts";
import { count } from "../../../../worker/core/messages/fr.ts";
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

// The reasoning of a puzzle, in French. Each reason names all that it rests on.

export const list = (items: unknown[], type: Intl.ListFormatType = "conjunction"): string =>
  new Intl.ListFormat("fr", { type }).format(items.map(String));

export const name = (colour: string): string =>
  `${COLOUR_NAMES[COLOUR_LETTERS.indexOf(colour)]}`.toLowerCase();
export const the = (colour: string): string => (colour === "O" ? "l’orange" : `le ${name(colour)}`);
const of = (colour: string): string => (colour === "O" ? "d’orange" : `de ${name(colour)}`);
const many = (amount: number, colour: string): string => count(amount, name(colour));
export const slots = (numbers: number[]): string =>
  `${numbers.length > 1 ? "cases" : "case"} ${list(numbers)}`;
const inSlots = (groups: Group[]): string =>
  list(groups.map(({ colour, numbers }) => `${the(colour)} (${slots(numbers)})`));
const found = (pegs: number): string => (pegs > 1 ? "déjà trouvés" : "déjà trouvé");

function hasNo(absent: string[], noOther: Outcome["noOther"] = []): string {
  const nouns = [...absent.map(name), ...noOther.map(({ colour, rank }) => `${rank}e ${name(colour)}`)];
  return nouns.length > 1
    ? `n’a ni ${nouns.join(", ni ")}`
    : `n’a pas ${absent[0] ? of(absent[0]) : `de ${nouns[0]}`}`;
}

export function amount({ least, most }: Count, colour: string): string {
  if (most === 0) return `pas ${of(colour)}`;
  if (most === undefined) return `au moins ${many(least, colour)}`;
  if (least === most) return `exactement ${many(most, colour)}`;
  return least === 0 ? `au plus ${many(most, colour)}` : `de ${least} à ${many(most, colour)}`;
}

/** Pegs with no row, as in « 2 jaunes et 1 rouge ». */
const loose = (pegs: Fact[]): string =>
  list(byColour(pegs).map(({ colour, numbers }) => many(numbers.length, colour)));

/** Some pegs of a row, as in « son rouge (case 1) » or « un de ses jaunes ». */
function its(reading: Reading, pegs: Fact[]): string {
  const groups = byColour(pegs).flatMap(({ colour, numbers }) => {
    const [one, several] = [name(colour), `${name(colour)}s`];
    if (reading.aspect === "place")
      return `${numbers.length > 1 ? `ses ${several}` : `son ${one}`} (${slots(numbers)})`;
    if (numbers[0] !== 1) return numbers.map((rank) => `un ${rank}e ${one}`);
    if (numbers.length < timesIn(reading, colour))
      return `${numbers.length > 1 ? numbers.length : "un"} de ses ${several}`;
    return numbers.length > 1 ? `ses ${numbers.length} ${several}` : `son ${one}`;
  });
  return list(groups);
}

const row = ({ rank }: Reading): string => `ligne ${rank + 1}`;

const counting = ({ aspect }: Reading, pegs: number): string =>
  aspect === "place" ? count(pegs, "bien placé") : count(pegs, "bon pion", "bons pions");

/** Where a row's count of right colours comes from. */
function sum({ aspect, row: { black, white } }: Reading): string {
  const parts = [black > 0 && count(black, "bien placé"), white > 0 && count(white, "mal placé")].filter(
    Boolean,
  );
  return aspect === "place" || parts.length === 0 ? "" : ` (${parts.join(" + ")})`;
}

const has = (reading: Reading): string =>
  `La ${row(reading)} a ${counting(reading, reading.due)}${sum(reading)}`;

/** Why these pegs cannot be right. */
function limits(out: Fact[], known: Known): string {
  const { absent, limited } = limitsOn(out, known);
  const ceilings = limited.map(({ colour, most, isBySlots }) => {
    const why = most === 1 ? "une seule case possible" : `${most} cases possibles`;
    return `au plus ${many(most, colour)}${isBySlots ? ` (${why})` : ""}`;
  });
  return `le code ${list([
    ...(absent.length > 0 ? [hasNo(absent)] : []),
    ...(ceilings.length > 0 ? [`a ${list(ceilings)}`] : []),
  ])}`;
}

/** Empty, or a sentence with a space before it. */
function ruledOut({ aspect, out }: Reading, known: Known): string {
  if (out.length === 0) return "";
  return ` ${capital(aspect === "place" ? `la grille a barré ${inSlots(byColour(out))}` : limits(out, known))}.`;
}

const onlyLeft = (left: Group[]): string =>
  left.length > 0
    ? ` Il ne reste que ${list(left.map(({ colour, numbers }) => `${the(colour)} en ${slots(numbers)}`))}.`
    : "";

const reasons: Sentences["reasons"] = {
  none: ({ first }) =>
    first.aspect === "place"
      ? `La ${row(first)} a 0 bien placé : aucun de ses pions n’est dans la bonne case.`
      : `La ${row(first)} a 0 bien placé et 0 mal placé : aucune de ses couleurs n’est dans le code.`,
  allFound({ first }) {
    return first.aspect === "place"
      ? `${has(first)}, ${found(first.due)} : ${its(first, first.sure)}. Ses autres pions ne sont pas bien placés.`
      : `${has(first)}, ${found(first.due)} dans le code : ${its(first, first.sure)}. Il n’en reste pas pour ${its(first, leftOut(first))}.`;
  },
  allNeeded({ first, known }) {
    const pegs = possibleIn(first);
    if (first.out.length === 0) return `${has(first)} : tous ses pions sont dans le code.`;
    return first.aspect === "place"
      ? `${has(first)}. D’après la grille, ${pegs.length > 1 ? "seuls" : "seul"} ${its(first, pegs)} ${pegs.length > 1 ? "peuvent" : "peut"} encore l’être.`
      : `${has(first)}. Or ${limits(first.out, known)} : ${pegs.length > 1 ? `ces ${pegs.length} pions sont` : "ce pion est"} donc ${loose(pegs)}.`;
  },
  tooFewWithout({ first, colour, known }) {
    const others = possibleIn(first).filter((peg) => peg.colour !== colour);
    const out = first.out.filter((peg) => peg.colour !== colour);
    const without = `Sans ${name(colour)} dans le code, cette ligne aurait ${others.length > 0 ? `au plus ${counting(first, others.length)} (${its(first, others)})` : counting(first, 0)}`;
    return `${has(first)}.${ruledOut({ ...first, out }, known)} ${without} : il faut ${many(first.due - others.length, colour)} pour arriver à ${first.due}.`;
  },
  tooManyWith({ first, colour }) {
    const others = first.sure.filter((peg) => peg.colour !== colour);
    const among =
      others.length > 0 ? `, dont ${its(first, others)}, ${found(others.length)} dans le code` : "";
    return `${has(first)}${among}. Avec ${many(first.due - others.length + 1, colour)} dans le code, cette ligne aurait au moins ${counting(first, first.due + 1)} : c’est trop.`;
  },
  inCodeSoInPlace({ first, colour }) {
    const times = timesIn(first, colour);
    const own =
      times > 1
        ? `ses ${many(times, colour)} sont dans le code : ils sont donc bien placés`
        : `son ${name(colour)} est dans le code : il est donc bien placé`;
    return `La ${row(first)} a 0 mal placé, et ${own}.`;
  },
  wouldBeWhite({ first, colour }) {
    const [slot] = byColour(first.out).find((group) => group.colour === colour)?.numbers ?? [];
    const elsewhere = [...first.row.guess].flatMap((own, slot) => (own === colour ? [] : slot + 1));
    return `${capital(the(colour))} de la ${row(first)} (case ${slot}) est barré : il n’est pas bien placé. Il serait mal placé si le code avait un ${name(colour)} là où cette ligne n’en a pas (case ${list(elsewhere, "disjunction")}). Or la ligne a 0 mal placé.`;
  },
  onlyPlaces({ colour, known }) {
    const places = slotsFor(known, colour);
    return `Le code a ${amount(notedCount(known, colour), colour)}. D’après la grille, ${places.length > 1 ? "ils ne peuvent" : "il ne peut"} aller qu’en ${slots(places)}.`;
  },
  allPlaced({ colour, known }) {
    const places = placesOf(known, colour).map((slot) => slot + 1);
    return `Le code a ${amount(notedCount(known, colour), colour)}, déjà ${places.length > 1 ? "placés" : "placé"} en ${slots(places)}.`;
  },
  codeFull({ known }) {
    const pegs = known.palette
      .filter((colour) => leastOf(known, colour) > 0)
      .map((colour) => many(leastOf(known, colour), colour));
    return `Le code a déjà ${list(pegs)} : cela fait ses ${known.slots.length} pions.`;
  },
  difference({ first, second, known }) {
    const { shared, own, out } = compared(first, second);
    const same =
      first.aspect === "place"
        ? `a les mêmes pions qu’elle en ${slots(slotsOf(shared))}`
        : `a, comme elle, ${loose(shared)}`;
    const lost =
      first.aspect === "place" && out.length > 0
        ? ` ${capital(its(first, out))} ${out.length > 1 ? "sont déjà barrés" : "est déjà barré"}.`
        : ruledOut({ ...first, out }, known);
    return `La ${row(second)} a ${counting(second, second.due)}. La ${row(first)} ${same} : ils lui donnent donc au plus ${counting(first, second.due)}.${lost} Or la ${row(first)} a ${counting(first, first.due)}${sum(first)} : il lui faut aussi ${its(first, own)}.`;
  },
  contained({ first, second, known }) {
    const shared = possibleIn(first);
    const more = notAmong(second.sure, shared);
    const where =
      first.due > 1
        ? `ils sont parmi les ${slots(slotsOf(shared))}`
        : `il est en case ${list(slotsOf(shared), "disjunction")}`;
    const same =
      first.aspect === "place"
        ? ` D’après la grille, ${where}. La ${row(second)} a les mêmes pions dans ces cases`
        : `${ruledOut(first, known)} Il y a donc ${counting(first, first.due)} parmi ${loose(shared)}. La ${row(second)} a aussi ces pions`;
    const sure = more.length > 0 ? `avec ${its(second, more)}, ${found(more.length)}, ` : "";
    const all =
      second.due > 1
        ? `ses ${counting(second, second.due)}`
        : `son seul ${second.aspect === "place" ? "bien placé" : "bon pion"}`;
    return `${has(first)}.${same} : ${sure}ils lui donnent ${all}. Il n’en reste pas pour ${its(second, notAmong(second.open, shared))}.`;
  },
  wholeCode({ first, second, known }) {
    const possible = first.out.length + second.out.length > 0 ? " encore possible" : "";
    return `${has(first)}, et la ${row(second)} en a ${second.due}. Elles n’ont aucune couleur${possible} en commun : à elles deux, elles contiennent les ${known.slots.length} pions du code.`;
  },
};

export const french: Sentences = {
  reasons,
  outcome({ placed, struck, absent, noOther, counted, left }) {
    const parts = [
      placed.length > 0 && `on place ${inSlots(placed)}`,
      struck.length > 0 && `on barre ${inSlots(struck)}`,
      counted.length > 0 && `le code a ${list(counted.map((one) => amount(one, one.colour)))}`,
      absent.length + noOther.length > 0 &&
        `${counted.length > 0 ? "il" : "le code"} ${hasNo(absent, noOther)}`,
    ];
    return `${parts.filter(Boolean).join(", et ")}.${onlyLeft(left)}`;
  },
  onlyLeft,
  supposed(fact) {
    if ("slot" in fact) return `un ${name(fact.colour)} en case ${fact.slot + 1}`;
    if (fact.count === 0) return `un code sans ${name(fact.colour)}`;
    return `${fact.kind === "atLeast" ? "au moins" : "au plus"} ${many(fact.count, fact.colour)} dans le code`;
  },
  broken(reading, known) {
    const { due, sure } = reading;
    const possible = possibleIn(reading);
    const truth = `Or elle a en réalité ${counting(reading, due)}${sum(reading)}.`;
    if (sure.length > due)
      return `La ${row(reading)} aurait au moins ${counting(reading, sure.length)} : ${its(reading, sure)}. ${truth}`;
    const most =
      possible.length > 0
        ? `au plus ${counting(reading, possible.length)} : ${its(reading, possible)}`
        : counting(reading, 0);
    return `${ruledOut(reading, known).trim()} La ${row(reading)} aurait donc ${most}. ${truth}`;
  },
};
