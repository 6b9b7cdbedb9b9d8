import type { Result } from "../../core/result.ts";

export interface RotationRequest {
  /** The origin of the site that runs on these keys. */
  site: string | undefined;
  /** The ranks of the keys to drop, in order, where 1 is the newest. With none, a key is only added. */
  dropped: number[];
  /** Instead, bring back the list from before the last change. */
  isUndo: boolean;
}

const isRank = (word: string): boolean => /^[1-9]\d*$/.test(word);

/** Reads `[URL] [drop RANK… | undo]`. These are words and not flags, since npm keeps flags for itself. */
export function readRotationRequest(words: string[]): Result<RotationRequest, string> {
  const [first = ""] = words;
  const site = /^https?:\/\//i.test(first) && URL.canParse(first) ? new URL(first).origin : undefined;
  const [verb, ...ranks] = words.slice(site ? 1 : 0);
  if (verb === "undo") {
    if (ranks.length === 0) return { ok: true, value: { site, dropped: [], isUndo: true } };
    return {
      ok: false,
      error:
        'Nothing comes after "undo": the site\'s address goes first, and it goes back one change each time.',
    };
  }
  if (verb !== undefined && verb !== "drop") {
    const error = `Expected the site's address, such as https://jeux.example.org, or "drop" or "undo", not ${JSON.stringify(verb)}.`;
    return { ok: false, error };
  }
  // What was typed is not repeated here: it may be a key.
  if (verb === "drop" && (ranks.length === 0 || !ranks.every(isRank))) {
    return {
      ok: false,
      error: '"drop" takes the ranks of the keys to drop, as in "drop 2". The newest is 1.',
    };
  }
  const dropped = [...new Set(ranks.map(Number))].sort((a, b) => a - b);
  return { ok: true, value: { site, dropped, isUndo: false } };
}
