import type { VNode } from "preact";
import type { PlayTarget } from "../../worker/core/address.ts";
import type { View } from "../../worker/core/protocol.ts";
import type { Setup } from "../../worker/core/setup.ts";
import type { Table, TableEvent } from "./model.ts";
import type { Mode } from "./modes.ts";

/** For a game that is one of several: what follows it, how to start them all again, and what it scores. */
export interface Series {
  next: VNode;
  restart: VNode;
  score(view: View): number;
}

/** What every screen of a table is given. */
export interface TableProps {
  /** As the address has it, so its date may be `today`. */
  asked: PlayTarget;
  /** The same, with its date. */
  target: PlayTarget;
  mode: Mode;
  series: Series | undefined;
  /** The score of the friend who sent the link, which is 0 if they lost. */
  scoreToBeat: number | undefined;
  dispatch(event: TableEvent): void;
  onLearn(): void;
}

/** What the screens of a game and of a puzzle are given. */
export interface ScreenProps extends TableProps {
  table: Table;
  setup: Setup;
}
