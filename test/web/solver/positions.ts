import fc from "fast-check";
import { Situation } from "../../../web/solver/mastermind/situation.ts";
import { gameNamed } from "../../../worker/core/games/registry.ts";
import { allSecrets, setupOf } from "../../support/setups.ts";

export const codes = (pegs, colors, repeats = true) =>
  setupOf("mastermind", "nsi", { pegs, colors, repeats });

export const range = (least, most) => Array.from({ length: most - least + 1 }, (_, rank) => least + rank);

export const situationOf = ({ rules, history }) =>
  history.reduce((situation, row) => situation.after(row), Situation.atStart(rules));

export const positionOf = (setup, secret, guesses) => ({
  ...setup,
  history: gameNamed(setup.game).score(guesses, secret, setup.rules),
});

/** The secrets that the game's own scoring leaves possible. */
export function possibleIn(position) {
  const guesses = position.history.map(({ guess }) => guess);
  const clues = ({ history }) => JSON.stringify(history.map((row) => ({ ...row, outOfBounds: 0 })));
  return allSecrets(position).filter(
    (secret) => clues(positionOf(position, secret, guesses)) === clues(position),
  );
}

/** A game of one of these setups after a few wrong guesses, however poor, and one more guess to rate. */
export function anyPosition(setups, { least = 0, most = 3, guessesOf = allSecrets } = {}) {
  const tables = setups.map((setup) => ({
    setup,
    secret: fc.constantFrom(...allSecrets(setup)),
    guess: fc.constantFrom(...guessesOf(setup)),
  }));
  return fc.constantFrom(...tables).chain(({ setup, secret, guess }) => {
    return fc
      .tuple(secret, fc.array(guess, { minLength: least, maxLength: most }), guess)
      .filter(([secret, guesses]) => !guesses.includes(secret))
      .map(([secret, guesses, next]) => ({ position: positionOf(setup, secret, guesses), secret, next }));
  });
}

export const withTriesLeft = (position, left) => ({
  ...position,
  rules: { ...position.rules, tries: position.history.length + left },
});
