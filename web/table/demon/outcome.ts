import { fewestTries } from "../../../worker/core/demon.ts";
import { MOST_TRIES } from "../../../worker/core/games/game.ts";
import type { Setup } from "../../../worker/core/setup.ts";
import { type SavedGame, wonIn } from "../../saves/saved-game.ts";

export const hasBeatenDemon = ({ view, hints }: SavedGame): boolean =>
  view.demon === true && hints === 0 && wonIn(view) === fewestTries(view);

/** Whether the rules allow a game of this many tries. */
export const fitsIn = ({ rules }: Setup, tries: number): boolean => tries <= (rules.tries ?? MOST_TRIES);

/** Whether a friend can have had this score against the Démon. A loss is 0. */
export const isPossibleScore = (score: number, setup: Setup): boolean =>
  score === 0 || (fewestTries(setup) <= score && fitsIn(setup, score));
