import { excerpt } from "./refusal.ts";
import { accept, type Result, refuse } from "./result.ts";
import { toPlainCharacters, wholeNumberIn } from "./typed-text.ts";

/** What « Vérifier mon programme » can check. */
export const EXERCISES = [
  "plus-moins",
  "bornes",
  "dichotomie",
  "code",
  "code-listes",
  "fonction",
  "java",
] as const;
export type Exercise = (typeof EXERCISES)[number];

/** What a teacher may change in a code exercise. The names and the limits are those of the checker's options. */
export interface Variant {
  couleurs: string;
  essais: number;
}

export const USUAL_VARIANT: Variant = { couleurs: "JOCRV", essais: 12 };
const COLOURS = { least: 4, most: 10 };
const TRIES = { least: 3, most: 30 };

export const hasVariants = (exercise?: Exercise): boolean =>
  exercise === "code" || exercise === "code-listes";

/** Gives only capitals and digits, since the result goes into a command. */
export function readColours(text: string): Result<string> {
  const signs = [...toPlainCharacters(text).replace(/[\s,;./'"-]/g, "")];
  const odd = signs.find((sign) => !/[a-zA-Z0-9]/.test(sign));
  if (odd) return refuse({ reason: "notColourSign", typed: odd });
  const colours = signs.join("").toUpperCase();
  const repeated = [...colours].find((sign, rank) => colours.indexOf(sign) < rank);
  if (repeated) return refuse({ reason: "colourTwice", typed: repeated });
  const fits = COLOURS.least <= colours.length && colours.length <= COLOURS.most;
  return fits ? accept(colours) : refuse({ reason: "colourCount", ...COLOURS, found: colours.length });
}

export function readTries(text: string): Result<number> {
  const tries = wholeNumberIn(text);
  const fits = tries !== undefined && TRIES.least <= tries && tries <= TRIES.most;
  return fits ? accept(tries) : refuse({ reason: "outOfRange", typed: excerpt(text), ...TRIES });
}

/** What is left out stays as usual. */
export function readVariant(
  couleurs = USUAL_VARIANT.couleurs,
  essais = String(USUAL_VARIANT.essais),
): Result<Variant> {
  const colours = readColours(couleurs);
  if (!colours.ok) return refuse({ ...colours.error, field: "couleurs" });
  const tries = readTries(essais);
  if (!tries.ok) return refuse({ ...tries.error, field: "essais" });
  return accept({ couleurs: colours.value, essais: tries.value });
}

/** How a variant differs from the usual one, for an address or a command. */
export function changesIn({ couleurs, essais }: Variant): Record<string, string> {
  return {
    ...(couleurs !== USUAL_VARIANT.couleurs && { couleurs }),
    ...(essais !== USUAL_VARIANT.essais && { essais: String(essais) }),
  };
}
