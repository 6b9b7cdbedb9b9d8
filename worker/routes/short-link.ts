import { tryDecode } from "hono/utils/url";
import { formatTarget, LESSON, LESSON_NAME } from "../core/address.ts";
import { CODE_CHARACTERS, CODE_LENGTH, tidyClassCode } from "../core/class-code.ts";
import { isTooLong } from "../core/typed-text.ts";

/**
 * A code, or one with a slip: a character too many or too few, a wrong one, or look-alikes beside a digit.
 * Words such as `admin` and `robots` have no digit, and several letters that no code holds.
 */
function looksLikeCode(text: string): boolean {
  const characters = [...text];
  if (!/^[\p{L}\d]+$/u.test(text) || Math.abs(characters.length - CODE_LENGTH) > 1) return false;
  const strangers = characters.filter((character) => !CODE_CHARACTERS.includes(character));
  return strangers.length <= 1 || /\d/.test(text);
}

/** Where `/dichotomie` or `/K7P4QX` leads. The page reads a code itself, and opens its form if the code is wrong. */
export function pageBehind({ pathname, search }: URL): string | undefined {
  const [, segment = ""] = /^\/([^/]+)\/?$/.exec(pathname) ?? [];
  const typed = tryDecode(segment, decodeURIComponent);
  // Both are copied from a blackboard, with the same slips.
  const text = isTooLong(typed) ? "" : tidyClassCode(typed);
  const options = search.replace("?", "&");
  if (text.toLowerCase() === LESSON_NAME) return `/play?${formatTarget(LESSON)}${options}`;
  return looksLikeCode(text) ? `/play?${new URLSearchParams({ classCode: text })}${options}` : undefined;
}
