import type { PlayTarget } from "../../../worker/core/address.ts";
import { presetOf } from "../../../worker/core/setup.ts";
import { type SavedGame, wonIn } from "../../saves/saved-game.ts";
import { type Statistics, talliesOf, tallyName } from "../../saves/statistics.ts";
import { bestOf, type Tally, winsOf } from "../../saves/tallies.ts";
import { modeOf } from "../modes.ts";

/** What sets a win apart, from what the player most wants to hear. */
export type Feat = "record" | "friend" | "coach";

/** The tally that this game went into, if its games can be compared: those with custom rules cannot. */
export function levelTally(target: PlayTarget, game: SavedGame, statistics: Statistics): Tally | undefined {
  const isComparable = modeOf(target).isCounted && !game.isReplay && presetOf(game.view);
  return isComparable ? talliesOf(statistics)[tallyName(target, game.view)] : undefined;
}

/** The tally already holds this win. A first win has no record to beat, and an equal one beats none. */
const isRecord = (tries: number, tally: Tally): boolean =>
  winsOf(tally) > 1 && bestOf(tally) === tries && tally.wins[tries - 1] === 1;

/** A score is the tries that won, or 0 for a loss, which any win beats. */
const beats = (own: number, other: number | undefined): boolean =>
  other !== undefined && own < (other || Infinity);

export function featOf(
  game: SavedGame,
  tally: Tally | undefined,
  friend: number | undefined,
): Feat | undefined {
  const tries = wonIn(game.view);
  if (tries === 0 || game.isReplay) return undefined;
  if (tally && isRecord(tries, tally)) return "record";
  // Nobody is beaten with the coach's help.
  if (game.hints > 0) return undefined;
  if (beats(tries, friend)) return "friend";
  return beats(tries, game.coach?.tries) ? "coach" : undefined;
}
