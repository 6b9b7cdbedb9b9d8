import { postTo } from "./post-to.ts";

const DAILY = { game: "number", rules: { min: 1, max: 1_000_000_000 }, daily: "2026-03-14" };

/** The secret of a game that starts so, or the code of the refusal. */
async function secretOf(site, start) {
  const { token, code } = (await postTo(site, "games", start)).body;
  return code ?? (await postTo(site, "give-up", { token })).body.secret;
}

export const makeLink = async (site, secret) =>
  (await postTo(site, "challenges", { game: "number", secret })).body.challenge;
export const openLink = (site, challenge) => secretOf(site, { challenge });
export const dailyOf = (site) => secretOf(site, DAILY);
