import { excerpt, type GuessRefusal } from "../../refusal.ts";
import { accept, type Result, refuse } from "../../result.ts";
import { isTooLong, MOST_CHARACTERS, toPlainCharacters, unwrapSentence } from "../../typed-text.ts";

const MOST_DIGITS = 12;

/** Digits in one run, or in groups of three with a space between them. */
const WHOLE_NUMBER = /^[+-]?(\d+|\d{1,3}(\s\d{3})+)$/;
/** Arabic has a decimal mark and a thousands mark of its own. */
const WITH_DECIMAL_MARK = /^[+-]?[\d\s]*([.,\u066b\u066c][\d\s]*)+$/;

/** Reads a number as people type it. `parseInt` and `Number` will not do: they read `1 000` as 1 and `` as 0. */
export function readWholeNumber(input: unknown): Result<number, GuessRefusal> {
  if (typeof input !== "string" && typeof input !== "number") {
    return refuse({ reason: "notWholeNumber", typed: excerpt(input) });
  }
  if (isTooLong(String(input))) return refuse({ reason: "tooLong", most: MOST_CHARACTERS });
  const plain = toPlainCharacters(String(input));
  if (plain === "") return refuse({ reason: "emptyNumber" });

  const text = unwrapSentence(plain);
  const digitCount = text.replace(/\D/g, "").length;
  if (WHOLE_NUMBER.test(text)) {
    if (digitCount > MOST_DIGITS) return refuse({ reason: "tooManyDigits", most: MOST_DIGITS });
    // Adding 0 turns -0 into 0.
    return accept(Number(text.replace(/\s/g, "")) + 0);
  }
  const isDecimal = digitCount > 0 && WITH_DECIMAL_MARK.test(text);
  return refuse({ reason: isDecimal ? "decimalMark" : "notWholeNumber", typed: excerpt(input) });
}
