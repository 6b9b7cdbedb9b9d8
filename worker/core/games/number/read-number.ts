import { excerpt } from "../../refusal.ts";
import { accept, type Result, refuse } from "../../result.ts";
import {
  isTooLong,
  MOST_CHARACTERS,
  toPlainCharacters,
  unwrapSentence,
  wholeNumberIn,
} from "../../typed-text.ts";

export const MOST_DIGITS = 12;

/** Arabic has a decimal mark and a thousands mark of its own. */
const WITH_DECIMAL_MARK = /^[+-]?[\d\s]*([.,\u066b\u066c][\d\s]*)+$/;

/** Reads a number as people type it, or says what is wrong with it. */
export function readWholeNumber(input: unknown): Result<number> {
  if (typeof input !== "string" && typeof input !== "number") {
    return refuse({ reason: "notWholeNumber", typed: excerpt(input) });
  }
  if (isTooLong(String(input))) return refuse({ reason: "tooLong", most: MOST_CHARACTERS });
  const plain = toPlainCharacters(String(input));
  if (plain === "") return refuse({ reason: "emptyNumber" });

  const number = wholeNumberIn(plain);
  const digitCount = plain.replace(/\D/g, "").length;
  if (number !== undefined) {
    return digitCount > MOST_DIGITS ? refuse({ reason: "tooManyDigits", most: MOST_DIGITS }) : accept(number);
  }
  const isDecimal = digitCount > 0 && WITH_DECIMAL_MARK.test(unwrapSentence(plain));
  return refuse({ reason: isDecimal ? "decimalMark" : "notWholeNumber", typed: excerpt(input) });
}
