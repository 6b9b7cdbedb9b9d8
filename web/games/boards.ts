import type { GameName } from "../../worker/core/games/registry.ts";
import type { GameBoard, GameText } from "./kit.ts";
import { codeBoard } from "./mastermind/board.tsx";
import { numberBoard } from "./number/board.tsx";

const BOARDS: { [G in GameName]: GameBoard<G> } = { number: numberBoard, mastermind: codeBoard };

export function boardOf<G extends GameName>(game: G): GameBoard<G> {
  return BOARDS[game];
}

export function textOf<G extends GameName>(
  game: G,
  text: { [Name in GameName]: GameText<Name> },
): GameText<G> {
  return text[game];
}
