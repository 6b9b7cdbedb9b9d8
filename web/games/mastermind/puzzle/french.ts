import { COLOUR_LETTERS, COLOUR_NAMES } from "../../../../worker/core/games/mastermind/colours.ts";
import { count } from "../../../../worker/core/messages/fr.ts";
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
const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

function hasNo(absent: string[], noOther: string[] = []): string {
  const nouns = [...absent.map(name), ...noOther.map((colour) => `autre ${name(colour)}`)];
  return nouns.length > 1
    ? `n’a ni ${nouns.join(", ni ")}`
    : `n’a pas ${absent[0] ? of(absent[0]) : `d’${nouns[0]}`}`;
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

function becauseOut({ aspect, out }: Reading, known: Known): string {
  if (out.length === 0) return "";
  return `, car ${aspect === "place" ? "ses autres pions sont barrés à leur case" : limits(out, known)}`;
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
  allFound: ({ first }) =>
    first.aspect === "place"
      ? `${has(first)}, et la grille ${first.due > 1 ? "les" : "le"} montre déjà : ${its(first, first.sure)}. Ses autres pions ne sont pas bien placés.`
      : `${has(first)}. On sait déjà que le code a ${loose(first.sure)} : le compte y est. Les autres pions de la ligne ne sont ni bien ni mal placés.`,
  allNeeded({ first, known }) {
    const pegs = its(first, possibleIn(first));
    if (first.out.length === 0) return `${has(first)} : tous ses pions sont dans le code.`;
    return first.aspect === "place"
      ? `${has(first)}. Dans la grille, tous ses pions sont barrés à leur case, sauf ${pegs}.`
      : `${has(first)}. Or ${limits(first.out, known)} : cette ligne ne peut compter que sur ${pegs}.`;
  },
  tooFewWithout({ first, colour, known }) {
    const others = possibleIn(first).filter((peg) => peg.colour !== colour);
    const out = first.out.filter((peg) => peg.colour !== colour);
    const own = timesIn(first, colour) > 1 ? `ses ${name(colour)}s` : `son ${name(colour)}`;
    const left =
      others.length > 0
        ? `elle en aurait au plus ${others.length} (${its(first, others)})`
        : "elle n’en aurait aucun";
    return `${has(first)}. Sans ${own}, ${left}${out.length > 0 ? `, car ${limits(out, known)}` : ""}. Il en manque ${first.due - others.length}.`;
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
    const [slot] = byColour(first.out).find((group) => group.colour === colour)?.numbers ?? [];
    const elsewhere = [...first.row.guess].flatMap((own, slot) => (own === colour ? [] : slot + 1));
    return `${capital(the(colour))} de la ${row(first)} (case ${slot}) est barré : il n’est pas bien placé. Si le code avait un ${name(colour)} là où cette ligne n’en a pas (case ${list(elsewhere, "disjunction")}), ce pion serait mal placé. Or elle a 0 mal placé.`;
  },
  onlyPlaces({ colour, known }) {
    const places = slotsFor(known, colour);
    const left =
      places.length > 1 ? `leur laisse que les ${slots(places)}` : `lui laisse que la ${slots(places)}`;
    return `On sait que le code a ${amount(notedCount(known, colour), colour)}, et la grille ne ${left}.`;
  },
  allPlaced({ colour, known }) {
    const places = placesOf(known, colour).map((slot) => slot + 1);
    return `On sait que le code a ${amount(notedCount(known, colour), colour)}, et ${places.length > 1 ? "ils sont" : "il est"} déjà en ${slots(places)}.`;
  },
  codeFull({ known }) {
    const pegs = known.palette
      .filter((colour) => leastOf(known, colour) > 0)
      .map((colour) => many(leastOf(known, colour), colour));
    return `On sait que le code a ${list(pegs)} : cela fait déjà ses ${known.slots.length} pions.`;
  },
  difference({ first, second, known }) {
    const own = notAmong(possibleIn(first), possibleIn(second));
    const shared = capital(its(first, notAmong(possibleIn(first), own)));
    return `${has(first)}. ${shared} sont aussi dans la ${row(second)}, qui en a seulement ${second.due} : ils en donnent au plus ${second.due}. Il en manque ${own.length}, et il reste seulement ${its(first, own)}${becauseOut(first, known)}.`;
  },
  contained({ first, second, known }) {
    const shared = possibleIn(first);
    const more = notAmong(second.sure, shared);
    const among = first.aspect === "place" ? its(first, shared) : loose(shared);
    const sure =
      more.length > 0
        ? ` Avec ${its(second, more)}, déjà ${more.length > 1 ? "sûrs" : "sûr"}, cela fait ${second.due}.`
        : "";
    return `${has(first)}, à trouver parmi ${among}${becauseOut(first, known)}. La ${row(second)} a ces mêmes pions : ils lui en donnent aussi ${first.due}.${sure} C’est tout ce qu’elle a : ses autres pions ne comptent pas.`;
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
    const { due, sure, out, aspect } = reading;
    const possible = possibleIn(reading);
    const truth = due === 0 ? "Or elle n’en a aucun." : `Or elle en a ${due}${sum(reading)}.`;
    if (sure.length > due)
      return `La ${row(reading)} aurait au moins ${counting(reading, sure.length)} : ${its(reading, sure)}. ${truth}`;
    const why =
      aspect === "place"
        ? `Dans la grille, ${out.length > 1 ? `${out.length} pions de la ${row(reading)} sont barrés à leur case` : `1 pion de la ${row(reading)} est barré à sa case`}`
        : capital(limits(out, known));
    const most =
      possible.length > 0
        ? `au plus ${counting(reading, possible.length)} : ${its(reading, possible)}`
        : counting(reading, 0);
    return `${why}. ${aspect === "place" ? "Elle" : `La ${row(reading)}`} aurait donc ${most}. ${truth}`;
  },
};
