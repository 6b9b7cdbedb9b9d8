import type { GameName } from "../../worker/core/games/registry.ts";
import type { BoardKit } from "./kit.ts";
import { codeBoard } from "./mastermind/board.tsx";
import { numberBoard } from "./number/board.tsx";

const BOARDS: { [G in GameName]: BoardKit<G> } = { number: numberBoard, mastermind: codeBoard };

export function boardOf<G extends GameName>(game: G): BoardKit<G> {
  return BOARDS[game];
}
