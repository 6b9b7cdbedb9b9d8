import type { Game } from "./game.ts";
import { type CodeTypes, codeGame } from "./mastermind/rules.ts";
import { type NumberTypes, numberGame } from "./number/rules.ts";

interface TypesByGame {
  number: NumberTypes;
  mastermind: CodeTypes;
}

export type GameName = keyof TypesByGame;
export type Rules<G extends GameName = GameName> = TypesByGame[G]["rules"];
export type PresetName<G extends GameName = GameName> = TypesByGame[G]["preset"];
export type Guess<G extends GameName = GameName> = TypesByGame[G]["guess"];
export type Row<G extends GameName = GameName> = TypesByGame[G]["row"];
export type Board<G extends GameName = GameName> = TypesByGame[G]["board"];
export type GameRefusal = TypesByGame[GameName]["refusal"];

const GAMES: { [G in GameName]: Game<TypesByGame[G]> } = { number: numberGame, mastermind: codeGame };

export const GAME_NAMES = Object.keys(GAMES) as GameName[];

export function gameNamed<G extends GameName>(name: G): Game<TypesByGame[G]> {
  return GAMES[name];
}
