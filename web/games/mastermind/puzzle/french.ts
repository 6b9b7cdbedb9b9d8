import { COLOUR_LETTERS, COLOUR_NAMES } from "../../../../worker/core/games/mastermind/colours.ts";
import { count } from "../../../../worker/core/messages/fr.ts";
import { type Fact, type Known, leastOf, mostOf, placesOf } from "../../../solver/mastermind/puzzle/known.ts";
import { notAmong, possibleIn, type Reading } from "../../../solver/mastermind/puzzle/reading.ts";
import {
  byColour,
  type Count,
  type Group,
  limitsOn,
  type Outcome,
  type Sentences,
  slotsFor,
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
const slots = (numbers: number[]): string => `${numbers.length > 1 ? "cases" : "case"} ${list(numbers)}`;
const inSlots = (groups: Group[]): string =>
  list(groups.map(({ colour, numbers }) => `${the(colour)} (${slots(numbers)})`));
const hasNo = (colours: string[]): string => `n’a pas ${colours.map(of).join(", ni ")}`;

export function amount({ least, most }: Count, colour: string): string {
  if (most === 0) return `pas ${of(colour)}`;
  if (most === undefined) return `au moins ${many(least, colour)}`;
  if (least === most) return `exactement ${many(most, colour)}`;
  return least === 0 ? `au plus ${many(most, colour)}` : `de ${least} à ${many(most, colour)}`;
}

const amounts = (counts: Outcome["counted"]): string =>
  counts.every(({ least, most }) => least === most)
    ? `exactement ${list(counts.map(({ least, colour }) => many(least, colour)))}`
    : list(counts.map((one) => amount(one, one.colour)));

/** Some pegs of a row, as in « son rouge (case 1) » or « un de ses jaunes ». */
function its(reading: Reading, pegs: Fact[]): string {
  const groups = byColour(pegs).map(({ colour, numbers }) => {
    const [one, several] = [name(colour), `${name(colour)}s`];
    if (reading.aspect === "place")
      return `${numbers.length > 1 ? `ses ${several}` : `son ${one}`} (${slots(numbers)})`;
    if (numbers[0] !== 1) return list(numbers.map((rank) => `son ${rank}e ${one}`));
    if (numbers.length < timesIn(reading, colour))
      return `${numbers.length > 1 ? numbers.length : "un"} de ses ${several}`;
    return numbers.length > 1 ? `ses ${numbers.length} ${several}` : `son ${one}`;
  });
  return list(groups);
}

const row = ({ rank }: Reading): string => `ligne ${rank + 1}`;

const counting = ({ aspect }: Reading, pegs: number): string =>
  aspect === "place" ? count(pegs, "bien placé") : `${count(pegs, "pion")} de la bonne couleur`;

/** Where a row's count of right colours comes from. */
function sum({ aspect, row: { black, white } }: Reading): string {
  const parts = [black > 0 && count(black, "bien placé"), white > 0 && count(white, "mal placé")].filter(
    Boolean,
  );
  return aspect === "place" || parts.length === 0 ? "" : ` (${parts.join(" + ")})`;
}

const has = (reading: Reading): string =>
  `La ${row(reading)} a ${counting(reading, reading.due)}${sum(reading)}`;

/** Why these pegs have no right colour. */
function limits(out: Fact[], known: Known): string {
  const { absent, limited } = limitsOn(out, known);
  return [
    ...(absent.length > 0 ? [`le code ${hasNo(absent)}`] : []),
    ...limited.map(({ colour, most, isBySlots }) =>
      isBySlots
        ? `la grille laisse seulement ${count(most, "case")} pour ${the(colour)}`
        : `le code a au plus ${many(most, colour)}`,
    ),
  ].join(", et ");
}

const reasons: Sentences["reasons"] = {
  none: ({ first }) =>
    first.aspect === "place"
      ? `La ${row(first)} a 0 bien placé : aucun de ses pions n’est dans la bonne case.`
      : `La ${row(first)} a 0 bien placé et 0 mal placé : aucune de ses couleurs n’est dans le code.`,
  allFound({ first }) {
    const others =
      first.aspect === "place"
        ? "Aucun autre de ses pions n’est bien placé"
        : "Aucun autre de ses pions ne rapporte de point";
    return `${has(first)}, et on ${first.due > 1 ? "les" : "le"} connaît déjà : ${its(first, first.sure)}. ${others}.`;
  },
  allNeeded({ first, known }) {
    const pegs = its(first, possibleIn(first));
    if (first.out.length === 0) return `${has(first)} : tous ses pions sont dans le code.`;
    return first.aspect === "place"
      ? `${has(first)}. Tous ses pions sont barrés dans la grille, sauf ${pegs}.`
      : `${has(first)}. Or ${limits(first.out, known)} : il lui reste seulement ${pegs}.`;
  },
  tooFewWithout({ first, colour, known }) {
    const others = possibleIn(first).filter((peg) => peg.colour !== colour);
    const out = first.out.filter((peg) => peg.colour !== colour);
    const own = timesIn(first, colour) > 1 ? `ses ${name(colour)}s` : `son ${name(colour)}`;
    const left =
      others.length > 0
        ? `elle en aurait au plus ${others.length} (${its(first, others)})`
        : "elle n’en aurait aucun";
    return `${has(first)}. Sans ${own}, ${left}${out.length > 0 ? `, car ${limits(out, known)}` : ""}.`;
  },
  tooManyWith({ first, colour }) {
    const others = first.sure.filter((peg) => peg.colour !== colour);
    const among = others.length > 0 ? `, dont ${its(first, others)}` : "";
    return `${has(first)}${among}. Si le code avait ${many(first.due - others.length + 1, colour)} ou plus, elle en aurait au moins ${first.due + 1}.`;
  },
  inCodeSoInPlace({ first, colour }) {
    const times = timesIn(first, colour);
    const own =
      times > 1
        ? `ses ${times} ${name(colour)}s sont forcément bien placés`
        : `son ${name(colour)} est forcément bien placé`;
    return `Le code a au moins ${many(times, colour)}, et la ${row(first)} a 0 mal placé : ${own}.`;
  },
  wouldBeWhite({ first, colour }) {
    const peg = its(first, first.out.filter((one) => one.colour === colour).slice(0, 1));
    const elsewhere = [...first.row.guess].flatMap((own, slot) => (own === colour ? [] : slot + 1));
    return `Dans la ${row(first)}, ${peg} est barré : il n’est pas bien placé. Si le code avait un ${name(colour)} en case ${list(elsewhere, "disjunction")}, ce pion serait mal placé. Or cette ligne a 0 mal placé.`;
  },
  onlyPlaces({ colour, known }) {
    const places = slotsFor(known, colour);
    const left =
      places.length > 1 ? `leur laisse que les ${slots(places)}` : `lui laisse que la ${slots(places)}`;
    return `On sait que le code a au moins ${many(places.length, colour)}, et la grille ne ${left}.`;
  },
  allPlaced({ colour, known }) {
    const places = placesOf(known, colour).map((slot) => slot + 1);
    return `On sait que le code a au plus ${many(mostOf(known, colour), colour)}, et ${places.length > 1 ? "ils sont" : "il est"} déjà en ${slots(places)}.`;
  },
  codeFull({ known }) {
    const pegs = known.palette
      .filter((colour) => leastOf(known, colour) > 0)
      .map((colour) => many(leastOf(known, colour), colour));
    return `On sait que le code a ${list(pegs)} : cela fait déjà ses ${known.slots.length} pions.`;
  },
  difference({ first, second }) {
    const own = notAmong(possibleIn(first), possibleIn(second));
    const isPlace = first.aspect === "place";
    const others = [
      own.length < possibleIn(first).length &&
        (isPlace ? `aux mêmes cases dans la ${row(second)}` : `aussi dans la ${row(second)}`),
      first.out.length > 0 && (isPlace ? "barrés dans la grille" : "déjà exclus du code"),
    ].filter(Boolean);
    return `${has(first)}, et la ${row(second)} en a ${second.due}. Dans la ${row(first)}, l’écart ne s’explique que par ${its(first, own)} : ses autres pions sont ${others.join(", ou ")}.`;
  },
  contained({ first, second }) {
    const shared = possibleIn(first);
    const more = notAmong(second.sure, shared);
    const others =
      first.out.length > 0 ? ` (le reste est ${first.aspect === "place" ? "barré" : "exclu"})` : "";
    const sure =
      more.length > 0 ? `, plus ${its(second, more)}, qu’on sait ${more.length > 1 ? "bons" : "bon"}` : "";
    return `${has(first)}, parmi ${its(first, shared)}${others}. La ${row(second)} a aussi ces pions${sure} : cela lui en fait déjà ${second.due}, et elle n’en a pas plus.`;
  },
  wholeCode({ first, second, known }) {
    const possible = first.out.length + second.out.length > 0 ? " encore possible" : "";
    return `${has(first)}, et la ${row(second)} en a ${second.due}. Elles n’ont aucune couleur${possible} en commun : à elles deux, elles contiennent les ${known.slots.length} pions du code.`;
  },
};

export const french: Sentences = {
  reasons,
  outcome({ placed, struck, absent, counted, left }) {
    const parts = [
      placed.length > 0 && `on place ${inSlots(placed)}`,
      struck.length > 0 && `on barre ${inSlots(struck)}`,
      counted.length > 0 && `le code a ${amounts(counted)}`,
      absent.length > 0 && `${counted.length > 0 ? "il" : "le code"} ${hasNo(absent)}`,
    ];
    const last = list(left.map(({ slot, colour }) => `${the(colour)} en case ${slot}`));
    return `${parts.filter(Boolean).join(", et ")}.${last && ` Il ne reste que ${last}.`}`;
  },
  supposed(fact) {
    if ("slot" in fact) return `un ${name(fact.colour)} en case ${fact.slot + 1}`;
    if (fact.count === 0) return `un code sans ${name(fact.colour)}`;
    return `${fact.kind === "atLeast" ? "au moins" : "au plus"} ${many(fact.count, fact.colour)} dans le code`;
  },
  broken(reading, known) {
    const { due, sure, out, aspect } = reading;
    const possible = possibleIn(reading);
    const truth = due === 0 ? "Or elle n’en a aucun." : `Or elle en a ${due}${sum(reading)}.`;
    if (sure.length > due)
      return `La ${row(reading)} aurait au moins ${counting(reading, sure.length)} : ${its(reading, sure)}. ${truth}`;
    const why =
      aspect === "place"
        ? `${possible.length > 0 ? "ses autres" : "tous ses"} pions sont barrés`
        : limits(out, known);
    const most =
      possible.length > 0
        ? `au plus ${counting(reading, possible.length)}, ${its(reading, possible)}`
        : counting(reading, 0);
    return `La ${row(reading)} aurait ${most}, car ${why}. ${truth}`;
  },
};
