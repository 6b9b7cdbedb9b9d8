const SHORTEST_KEY = 32;

/** `GAME_KEYS` is a comma-separated list, newest first. A list pasted with one key a line means the same. */
export function splitKeys(gameKeys: string): string[] {
  return gameKeys
    .split(/[,\n]/)
    .map((key) => key.trim())
    .filter(Boolean);
}

export type KeyFault = { reason: "noKey" } | { reason: "shortKey"; rank: number; least: number };

export function findKeyFault(gameKeys: string): KeyFault | undefined {
  const keys = splitKeys(gameKeys);
  if (keys.length === 0) return { reason: "noKey" };
  const short = keys.findIndex((key) => key.length < SHORTEST_KEY);
  return short < 0 ? undefined : { reason: "shortKey", rank: short + 1, least: SHORTEST_KEY };
}

/** For whoever starts a server by hand. `source` is the variable or the file that the keys came from. */
export function complaintAbout(gameKeys: string, source: string): string | undefined {
  const fault = findKeyFault(gameKeys);
  if (fault?.reason === "noKey") return `${source} holds no key. Restore it, or remove it to get a new one.`;
  if (fault?.reason !== "shortKey") return undefined;
  return `Key ${fault.rank} in ${source} is too short. Restore or remove it: each key needs at least ${fault.least} characters.`;
}

/** What a paste can leave inside a key. No key in hex or base64 matches. The most telling cause comes first. */
const PASTING_SLIPS: [RegExp, string][] = [
  [/(^|\s)#/, "a comment"],
  [/GAME_KEYS\s*=/, 'a leading "GAME_KEYS="'],
  [/["'`«»‘’“”]/, "quotes"],
  [/[\t\p{Zs};]/u, 'a space or ";" (only commas and line breaks separate keys)'],
  [/[\p{Cc}\p{Cf}]/u, "control characters"],
];

/** Only warns, and never shows a key. A mis-pasted key is still a key, and links may hang on it as it is. */
export function warningsAbout(gameKeys: string, source: string): string[] {
  return splitKeys(gameKeys).flatMap((key, index) => {
    const [, cause] = PASTING_SLIPS.find(([pattern]) => pattern.test(key)) ?? [];
    if (!cause) return [];
    return `Warning: key ${index + 1} in ${source} looks mis-pasted: it has ${cause}. It is read as written, so correcting it would break the links made with it.`;
  });
}
