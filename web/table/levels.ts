import { formatTarget, type PlayTarget } from "../../worker/core/address.ts";
import { type GameName, gameNamed } from "../../worker/core/games/registry.ts";
import { PUZZLE_LEVELS } from "../../worker/core/puzzle.ts";
import { presetSetup } from "../../worker/core/setup.ts";
import { loadStatistics } from "../saves/device-statistics.ts";
import type { Stores } from "../saves/slot.ts";
import { talliesOf, tallyName } from "../saves/statistics.ts";
import { bestOf, type Tallies, winsOf } from "../saves/tallies.ts";
import { gamesAt } from "./past-games.ts";

// What to play next. Nothing is ever locked: this only says where to go.

export type Level = Extract<PlayTarget, { kind: "ordinary" }>;

const WINS_TO_GO_UP = 3;

export function ladderOf(game: GameName): Level[] {
  return gameNamed(game).ladder.map((preset) => ({ kind: "ordinary", setup: presetSetup(game, preset) }));
}

/** The fewest tries in which this level was won. */
export const bestAt = (level: Level, tallies: Tallies): number | undefined =>
  bestOf(tallies[tallyName(level, level.setup)]);

/** The level above the highest that was won. At the top, it is the top one again. */
export function levelToPlay(game: GameName, tallies: Tallies): Level | undefined {
  const ladder = ladderOf(game);
  const highestWon = ladder.map((level) => bestAt(level, tallies) !== undefined).lastIndexOf(true);
  return ladder[highestWon + 1] ?? ladder.at(-1);
}

function levelAbove(level: Level): Level | undefined {
  const ladder = level.isPuzzle
    ? PUZZLE_LEVELS.map((one) => ({ ...level, level: one }))
    : ladderOf(level.setup.game);
  const rank = ladder.map(formatTarget).indexOf(formatTarget(level));
  return rank < 0 ? undefined : ladder[rank + 1];
}

/** The statistics do not tell a puzzle's levels apart, so there the latest games have to do. */
function historyAt(level: Level, stores: Stores): { isTried: boolean; won: number } {
  const games = gamesAt(level, stores);
  const tally = level.isPuzzle
    ? undefined
    : talliesOf(loadStatistics(stores.device))[tallyName(level, level.setup)];
  const won = games.filter(({ record }) => record.view.status === "won").length;
  return { isTried: games.length > 0 || tally !== undefined, won: Math.max(won, tally ? winsOf(tally) : 0) };
}

/** The level that an ending offers. A player who has tried it and come back has made their choice. */
export function levelEarned(target: PlayTarget, stores: Stores): Level | undefined {
  if (target.kind !== "ordinary" || historyAt(target, stores).won < WINS_TO_GO_UP) return undefined;
  const above = levelAbove(target);
  return above && !historyAt(above, stores).isTried ? above : undefined;
}
