import { GAME_NAMES, type GameName, gameNamed, type PresetName } from "./games/registry.ts";
import { isOneOf } from "./json.ts";
import type { Refusal } from "./refusal.ts";
import { presetOf, type Setup } from "./setup.ts";

/** From the easiest. A puzzle's level is the reasoning that it needs, which only the page works out. */
export const PUZZLE_LEVELS = ["facile", "moyenne", "difficile"] as const;
export type PuzzleLevel = (typeof PUZZLE_LEVELS)[number];

export function puzzlePresetsOf(game: GameName): PresetName[] {
  return gameNamed(game).puzzlePresets ?? [];
}

export const PUZZLE_GAMES: GameName[] = GAME_NAMES.filter((game) => puzzlePresetsOf(game).length > 0);

export function hasPuzzle(setup: Setup): boolean {
  return isOneOf(puzzlePresetsOf(setup.game), presetOf(setup));
}

/** The refusal for rules that have no puzzle. `field` is the parameter that asked for one. */
export function noPuzzle(field: string): Refusal {
  const allowed = PUZZLE_GAMES.map((game) => `${game} (${puzzlePresetsOf(game).join(", ")})`);
  return { reason: "noPuzzle", field, allowed };
}
