import { useState } from "preact/hooks";
import { readCode } from "../../worker/core/games/read-code.ts";
import { refusalNotice } from "../notice.ts";
import type { ControlsProps } from "./board.ts";

export const HOLE = " ";

export interface CodeRow {
  letters: string[];
  /** The slot that the next colour goes into, or -1 when the row is full and none is chosen. */
  cursor: number;
  isFull: boolean;
  choose(slot: number): void;
  /** Takes a colour's letter or digit. */
  place(typed: string): void;
  erase(): void;
  paste(typed: string): void;
}

/** The row being filled. It lives in the draft, with a space for each empty hole. */
export function useCodeRow({ view, draft, onDraft, onNotice }: ControlsProps<"mastermind">): CodeRow {
  const { rules } = view;
  const letters = [...draft.padEnd(rules.pegs, HOLE)];
  // A choice holds only for the draft in which it was made.
  const [choice, setChoice] = useState({ slot: 0, draft });
  const isChosen = choice.draft === draft && choice.slot >= 0;
  const cursor = isChosen ? choice.slot : letters.indexOf(HOLE);

  function write(row: string, slot: number): void {
    setChoice({ slot, draft: row });
    onDraft(row);
  }

  const rowWith = (slot: number, letter: string): string =>
    letters.map((old, index) => (index === slot ? letter : old)).join("");

  return {
    letters,
    cursor,
    isFull: !letters.includes(HOLE),
    choose: (slot) => setChoice({ slot: (slot + rules.pegs) % rules.pegs, draft }),
    place(typed) {
      const colour = readCode(typed, { ...rules, pegs: 1 });
      if (!colour.ok) onNotice(refusalNotice(colour.error));
      else if (cursor < 0) onNotice({ say: (text) => text.mastermind.rowFull });
      else write(rowWith(cursor, colour.value), letters.indexOf(HOLE, cursor + 1));
    },
    erase() {
      const filled = [...letters.keys()].filter((slot) => letters[slot] !== HOLE);
      const slot = filled.filter((slot) => slot <= cursor).pop() ?? filled.pop();
      if (slot !== undefined) write(rowWith(slot, HOLE), slot);
    },
    paste(typed) {
      const code = readCode(typed, rules);
      if (code.ok) write(code.value, -1);
      else onNotice(refusalNotice(code.error));
    },
  };
}
