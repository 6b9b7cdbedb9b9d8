// Works out the table of the first two hints, by asking the solver's own search with no table to lean on.
import { Budget } from "../web/solver/budget.ts";
import { chooseGuess } from "../web/solver/mastermind/choose-guess.ts";
import type { OPENING_TABLE } from "../web/solver/mastermind/opening-table.ts";
import { gameKey, positionKey } from "../web/solver/mastermind/openings.ts";
import { Searches } from "../web/solver/mastermind/searches.ts";
import { Situation } from "../web/solver/mastermind/situation.ts";
import { MOST_TRIES } from "../worker/core/games/game.ts";
import { type CodeRules, codeGame } from "../worker/core/games/mastermind/rules.ts";

type Table = typeof OPENING_TABLE;
type Openings = Table[string];

function search(situation: Situation): Openings[string] {
  const { guess, total } = chooseGuess(new Searches(situation, new Budget()), MOST_TRIES);
  const letters = situation.space.lettersOf(guess);
  return total === undefined ? [letters] : [letters, total];
}

/** The start, and each clue but a win that each pattern of first guess can get. */
export function deriveOpenings(rules: CodeRules): Openings {
  const start = Situation.atStart(rules);
  const openings: Openings = { [positionKey()]: search(start) };
  for (const guess of start.secrets.filter((code) => start.symmetry.isFirstOfItsKind(code))) {
    for (const { row, wins } of start.split(guess)) {
      if (!wins) openings[positionKey(row)] = search(start.after(row));
    }
  }
  return openings;
}

export function deriveTable(): Table {
  const presets = Object.values(codeGame.presets);
  return Object.fromEntries(presets.map((rules) => [gameKey(rules), deriveOpenings(rules)]));
}
