import { CLUES, keep } from "./code-space.ts";
import type { Situation } from "./situation.ts";

type Place = Pick<Situation, "space" | "secrets" | "symmetry">;

/** With four pegs, a guess that misses gets one of this many clues. */
const MISSES = 13;

/** A guess parts the secrets into itself and `MISSES` groups, and the largest must be won with one try less. */
const mostWonIn = (tries: number): number => (tries <= 0 ? 0 : 1 + MISSES * mostWonIn(tries - 1));

/** The guesses that may do, from the one that leaves the fewest secrets. One that may be the secret comes first. */
function candidates(
  { space, secrets, symmetry }: Place,
  mostLeft: number,
): { guess: number; left: number }[] {
  const packed = space.pack(secrets);
  const counts = new Int32Array(CLUES);
  return [...new Set([...secrets, ...space.all])]
    .filter((guess) => symmetry.isFirstOfItsKind(guess))
    .map((guess) => ({ guess, left: Math.max(...space.countClues(guess, packed, counts.fill(0))) }))
    .filter(({ left }) => left <= mostLeft && left < secrets.length)
    .sort((one, other) => one.left - other.left);
}

/** Where the Démon may go after this guess: to any group of `left` secrets. */
function placesAfter({ space, secrets, symmetry }: Place, guess: number, left: number): Place[] {
  const counts = space.countClues(guess, space.pack(secrets));
  const clues = [...counts.keys()].filter((clue) => counts[clue] === left);
  return clues.map((clue) => ({
    space,
    secrets: keep(secrets, (secret) => space.clue(guess, secret) === clue),
    symmetry: symmetry.after(guess),
  }));
}

/** A guess that beats the Démon within these tries, however it breaks its ties. It searches every game. */
export function sureGuess(place: Place, tries: number): number | undefined {
  const { secrets } = place;
  if (secrets.length > mostWonIn(tries)) return undefined;
  if (secrets.length === 1) return secrets[0];
  return candidates(place, mostWonIn(tries - 1)).find(({ guess, left }) =>
    placesAfter(place, guess, left).every((next) => sureGuess(next, tries - 1) !== undefined),
  )?.guess;
}
