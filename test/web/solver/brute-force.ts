import { gameNamed } from "../../../worker/core/games/registry.ts";

const sum = (numbers) => numbers.reduce((total, value) => total + value, 0);

/**
 * Plain recursion over every guess, with the game's own scoring, to check the solver against.
 * `last` is the guess before, which only trends depend on.
 */
export function bruteForce({ game, rules }, guesses) {
  const known = new Map();
  const remembered = (key, work) => known.get(key) ?? known.set(key, work()).get(key);
  const before = (last) => (rules.hotCold && last !== undefined ? [last] : []);

  /** The secrets that each clue but a win leaves. */
  function partsOf(guess, secrets, last) {
    const clues = remembered(`clues ${before(last)} ${guess}`, () => new Map());
    const parts = new Map();
    for (const secret of secrets) {
      if (secret === guess) continue;
      if (!clues.has(secret)) {
        clues.set(
          secret,
          JSON.stringify(
            gameNamed(game)
              .score([...before(last), guess], secret, rules)
              .at(-1),
          ),
        );
      }
      const clue = clues.get(secret);
      if (parts.has(clue)) parts.get(clue).push(secret);
      else parts.set(clue, [secret]);
    }
    return [...parts.values()];
  }

  const totalOf = (parts, secrets, guess) => secrets.length + sum(parts.map((part) => total(part, guess)));
  const totalWith = (guess, secrets, last) => totalOf(partsOf(guess, secrets, last), secrets, guess);
  function total(secrets, last) {
    if (secrets.length === 1) return 1;
    return remembered(`total ${before(last)} ${secrets}`, () => {
      let best = Infinity;
      for (const guess of guesses) {
        const parts = partsOf(guess, secrets, last);
        if (parts[0].length === secrets.length) continue;
        // Only one secret of a part can be found at the next guess, and the others take two at least.
        const atLeast = secrets.length + sum(parts.map((part) => 2 * part.length - 1));
        if (atLeast < best) best = Math.min(best, totalOf(parts, secrets, guess));
      }
      return best;
    });
  }

  const winsWith = (guess, secrets, tries, last) =>
    Number(secrets.includes(guess)) +
    sum(partsOf(guess, secrets, last).map((part) => wins(part, tries - 1, guess)));
  function wins(secrets, tries, last) {
    if (tries <= 1 || secrets.length === 1) return Math.min(tries, 1);
    return remembered(`wins ${tries} ${before(last)} ${secrets}`, () => {
      let best = 0;
      for (const guess of guesses) {
        if (best < secrets.length) best = Math.max(best, winsWith(guess, secrets, tries, last));
      }
      return best;
    });
  }

  return { total, totalWith, wins, winsWith };
}
