import { makeChallenge } from "../../tokens/challenge.ts";
import { dailySecret } from "../../tokens/daily.ts";
import { openToken } from "../../tokens/game-token.ts";
import { keyringOf } from "../../tokens/keys.ts";

const TIMEOUT_MS = 15_000;

/** With a billion secrets, two keys do not give the same one by chance. */
const DAILY_GAME = { game: "number", rules: { min: 1, max: 1_000_000_000 }, daily: "2026-01-01" };

/** The new game's token, or `undefined` if the site cannot open the challenge. Any other answer throws. */
async function startGame(site: string, request: object): Promise<string | undefined> {
  const reply = await fetch(`${site}/api/games`, {
    method: "POST",
    body: JSON.stringify(request),
    redirect: "manual",
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  const body: { token?: unknown; code?: unknown } | null = await reply.json().catch(() => null);
  if (typeof body?.token === "string") return body.token;
  if (body?.code === "invalid_challenge") return undefined;
  throw new Error(`it answered ${reply.status}, and started no game`);
}

/**
 * A site never shows its keys, so this compares what they make. It gives the first difference that it finds,
 * and throws if the site cannot be asked.
 */
export async function findDifference(site: string, keys: string[]): Promise<string | undefined> {
  const keyring = await keyringOf(keys.join());
  const opened = await openToken((await startGame(site, DAILY_GAME)) ?? "", keyring);
  if (!opened) return "a token made there does not open with them";

  const { state } = opened;
  if (state.secret !== (await dailySecret(DAILY_GAME.daily, state, keyring))) {
    return "they give another daily secret";
  }

  // An old copy of the file may still hold a leaked key, and sending it would bring that key back.
  // The first key may be one that was never sent, and the last has just been tried.
  for (const key of keys.slice(1, -1)) {
    const challenge = await makeChallenge({ setup: state, secret: state.secret }, await keyringOf(key));
    if (!(await startGame(site, { challenge }))) return `the site does not have key ${keys.indexOf(key) + 1}`;
  }
  return undefined;
}
