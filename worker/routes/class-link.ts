import { tryDecode } from "hono/utils/url";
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

/** Where `/K7P4QX` leads. The page reads the code itself, and opens its form if the code is wrong. */
export function classPageOf({ pathname, search }: URL): string | undefined {
  const [, segment = ""] = /^\/([^/]+)\/?$/.exec(pathname) ?? [];
  const typed = tryDecode(segment, decodeURIComponent);
  const classCode = isTooLong(typed) ? "" : tidyClassCode(typed);
  if (!looksLikeCode(classCode)) return undefined;
  return `/play?${new URLSearchParams({ classCode })}${search.replace("?", "&")}`;
}
