import { excerpt, type GuessRefusal } from "../refusal.ts";
import { accept, type Result, refuse } from "../result.ts";

const MOST_DIGITS = 12;
const FULL_WIDTH_OFFSET = 0xfee0;

/** Digits in one run, or in groups of three with a space between them. */
const WHOLE_NUMBER = /^[+-]?(\d+|\d{1,3}(\s\d{3})+)$/;
const WITH_DECIMAL_MARK = /^[+-]?[\d\s]*([.,][\d\s]*)+$/;

/** Unlike Unicode normalisation, this does not turn `5²` into `52`. */
function toPlainCharacters(text: string): string {
  return text
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET))
    .replace("−", "-");
}

/** Reads a number as people type it. `parseInt` and `Number` will not do: they read `1 000` as 1 and `` as 0. */
export function readWholeNumber(input: unknown): Result<number, GuessRefusal> {
  if (typeof input !== "string" && typeof input !== "number") {
    return refuse({ reason: "notWholeNumber", typed: excerpt(input) });
  }
  const text = toPlainCharacters(String(input)).trim();
  if (text === "") return refuse({ reason: "emptyNumber" });
  const digitCount = text.replace(/\D/g, "").length;
  if (WHOLE_NUMBER.test(text)) {
    if (digitCount > MOST_DIGITS) return refuse({ reason: "tooManyDigits", most: MOST_DIGITS });
    // Adding 0 turns -0 into 0.
    return accept(Number(text.replace(/\s/g, "")) + 0);
  }
  const isDecimal = digitCount > 0 && WITH_DECIMAL_MARK.test(text);
  return refuse({ reason: isDecimal ? "decimalMark" : "notWholeNumber", typed: excerpt(input) });
}
