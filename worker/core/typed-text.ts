/** Far more than any guess needs. Longer text is refused unread, since a request has little CPU time. */
export const MOST_CHARACTERS = 200;

const FULL_WIDTH_OFFSET = 0xfee0;
const ANY_DIGIT = /\p{Decimal_Number}/u;

/** Zero-width spaces, direction marks, soft hyphens… The one that counts as white space still separates. */
const INVISIBLE = /(?!\s)\p{Default_Ignorable_Code_Point}/gu;

/** `<` and `>` are not brackets here: `<50` does not mean 50. */
const WRAPPER = /[\s`()[\]{}\p{Quotation_Mark}]/u;
const PUNCTUATION = /[…\p{Terminal_Punctuation}]/u;

export function isTooLong(text: string): boolean {
  return text.trim().length > MOST_CHARACTERS;
}

export function withoutInvisibles(text: string): string {
  return text.replace(INVISIBLE, "");
}

/** Unicode lists each script's digits in a row from 0 to 9, and some of these rows follow one another. */
function valueOfDigit(digit: string): number {
  const codePoint = digit.codePointAt(0) ?? 0;
  let digitsBefore = 0;
  while (ANY_DIGIT.test(String.fromCodePoint(codePoint - digitsBefore - 1))) digitsBefore++;
  return digitsBefore % 10;
}

/** Evens out what keyboards and editors write. Unlike Unicode normalisation, it does not turn `5²` into `52`. */
export function toPlainCharacters(text: string): string {
  return withoutInvisibles(text.trim())
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET))
    .replace(/\p{Decimal_Number}/gu, (digit) => String(valueOfDigit(digit)))
    .replace(/[‐‑‒–—−]/g, "-")
    .trim();
}

/** Removes the quotes and brackets at both ends. Inner ones stay, or Python's `b'JJOV'` would gain a peg. */
export function unwrap(text: string): string {
  let start = 0;
  let end = text.length;
  while (WRAPPER.test(text.charAt(start))) start++;
  while (WRAPPER.test(text.charAt(end - 1))) end--;
  return text.slice(start, end);
}

/** Also removes what ends a sentence, as in `« 42 » !`. A point in front stays: `.5` is not 5. */
export function unwrapSentence(text: string): string {
  const inner = unwrap(text);
  return PUNCTUATION.test(inner.slice(-1)) ? unwrapSentence(inner.slice(0, -1)) : inner;
}

/** Digits in one run, or in groups of three with a space between them. */
const WHOLE_NUMBER = /^[+-]?(\d+|\d{1,3}(\s\d{3})+)$/;

/** `parseInt` and `Number` will not do: they read `1 000` as 1 and an empty text as 0. */
export function wholeNumberIn(text: string): number | undefined {
  const digits = isTooLong(text) ? "" : unwrapSentence(toPlainCharacters(text));
  // Adding 0 turns -0 into 0.
  return WHOLE_NUMBER.test(digits) ? Number(digits.replace(/\s/g, "")) + 0 : undefined;
}
