import { cluesTo } from "../../bench/play-all.ts";

/** Plain recursion over every guess, with the game's own scoring, to check the solver against. */
export function bruteForce(setup, guesses) {
  const known = new Map();
  const remembered = (key, work) => known.get(key) ?? known.set(key, work()).get(key);
  const partsOf = (guess, secrets) =>
    cluesTo(guess, secrets, { ...setup, history: [] }).map((part) => part.secrets);
  const sum = (numbers) => numbers.reduce((total, value) => total + value, 0);

  function totalWith(guess, secrets) {
    const parts = partsOf(guess, secrets);
    return (
      secrets.length + sum(parts.map((part) => (part.length === secrets.length ? Infinity : total(part))))
    );
  }
  const total = (secrets) =>
    secrets.length === 1
      ? 1
      : remembered(`${secrets}`, () => Math.min(...guesses.map((guess) => totalWith(guess, secrets))));

  const winsWith = (guess, secrets, tries) =>
    Number(secrets.includes(guess)) + sum(partsOf(guess, secrets).map((part) => wins(part, tries - 1)));
  const wins = (secrets, tries) =>
    tries <= 1 || secrets.length === 1
      ? Math.min(tries, 1)
      : remembered(`${tries} ${secrets}`, () =>
          Math.max(...guesses.map((guess) => winsWith(guess, secrets, tries))),
        );

  return { total, totalWith, wins, winsWith };
}
