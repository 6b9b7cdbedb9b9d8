/** A game with n colours uses the first n. Each is also typed as its initial, or as its digit. */
export const COLOUR_NAMES = [
  "Jaune",
  "Orange",
  "Cyan",
  "Rouge",
  "Vert",
  "Bleu",
  "Mauve",
  "Gris",
  "Fuchsia",
  "Kaki",
];
export const ENGLISH_COLOUR_NAMES = [
  "Yellow",
  "Orange",
  "Cyan",
  "Red",
  "Green",
  "Blue",
  "Mauve",
  "Grey",
  "Fuchsia",
  "Khaki",
];
export const COLOUR_LETTERS: string = COLOUR_NAMES.map((name) => name[0]).join("");
export const COLOUR_DIGITS = "1234567890";

export function paletteOf({ colors }: { colors: number }): string {
  return COLOUR_LETTERS.slice(0, colors);
}
