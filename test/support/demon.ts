import { gameNamed } from "../../worker/core/games/registry.ts";
import { allSecrets } from "./setups.ts";

// A Démon written apart from the real one: it lists every secret, and scores each with its own few lines.

function clueOf(guess, secret) {
  if (typeof guess === "number") return Math.sign(guess - secret);
  const countIn = (code, colour) => code.split(colour).length - 1;
  const black = [...guess].filter((peg, slot) => peg === secret[slot]).length;
  const common = [...new Set(guess)].map((peg) => Math.min(countIn(guess, peg), countIn(secret, peg)));
  return 10 * black + common.reduce((sum, count) => sum + count) - black;
}

export function bruteDemon(setup) {
  const all = allSecrets(setup);
  const rankOf = new Map(all.map((secret, rank) => [secret, rank]));
  const known = new Map();
  const cluesTo = (guess) =>
    known.get(guess) ??
    known
      .set(
        guess,
        all.map((secret) => clueOf(guess, secret)),
      )
      .get(guess);

  /** Every group of secrets that it may keep. There is none when the guess wins. */
  function choices(secrets, guess) {
    const clues = cluesTo(guess);
    const groups = [];
    for (const secret of secrets) {
      if (secret === guess) continue;
      const clue = clues[rankOf.get(secret)] + 1;
      groups[clue] ??= [];
      groups[clue].push(secret);
    }
    const most = Math.max(...groups.flatMap((group) => group.length));
    return groups.filter((group) => group.length === most);
  }

  /** With `some`, ties fall the player's way. With `every`, they may fall any way. */
  function searcher(ties) {
    const seen = new Map();
    return function canWin(secrets, tries) {
      if (tries <= 1 || secrets.length === 1) return secrets.length === 1 && tries >= 1;
      // A guess has fewer than 15 clues, and only a group of one can be won with the last try.
      if (secrets.length > 15 ** (tries - 1)) return false;
      const key = `${tries} ${secrets}`;
      if (!seen.has(key)) {
        const wins = (guess) => choices(secrets, guess)[ties]((group) => canWin(group, tries - 1));
        seen.set(key, all.some(wins));
      }
      return seen.get(key);
    };
  }

  const fitting = (guesses, secret) =>
    all.filter((other) => guesses.every((guess) => clueOf(guess, other) === clueOf(guess, secret)));
  const positionOf = (guesses, secret) => ({
    ...setup,
    history: gameNamed(setup.game).score(guesses, secret, setup.rules),
  });
  return { all, choices, fitting, positionOf, mayWin: searcher("some"), isSure: searcher("every") };
}
