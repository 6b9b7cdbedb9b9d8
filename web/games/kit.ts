import type { FunctionComponent, VNode } from "preact";
import type { GameName, Guess, Row, Rules } from "../../worker/core/games/registry.ts";
import type { Position, View } from "../../worker/core/protocol.ts";
import type { Notice } from "../table/notice.ts";
import type { Text } from "../table/words.ts";

export interface ControlsProps<G extends GameName> {
  view: View<G>;
  /** The guess being written, as text for the game's own reader. */
  draft: string;
  isWaiting: boolean;
  onDraft(draft: string): void;
  onSubmit(): void;
  onNotice(notice: Notice): void;
}

/** How one game is drawn and put into words. A board never fetches and never stores. */
export interface GameBoard<G extends GameName> {
  Controls: FunctionComponent<ControlsProps<G>>;
  /** The content of each row of the history. */
  rows(position: Position<G>): VNode[];
  Guess: FunctionComponent<{ guess: Guess<G> }>;
  clue(entry: Row<G>, text: Text): string;
  /** An error that still cost the try. */
  penalty(entry: Row<G>, text: Text): string | undefined;
}

/** The words that every game has. */
export interface GameText<G extends GameName> {
  opening: string;
  summary(rules: Rules<G>): string;
  rules(rules: Rules<G>): string[];
  reveal(secret: Guess<G>): string;
}
