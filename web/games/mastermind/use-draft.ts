import { useState } from "preact/hooks";
import { readCode } from "../../../worker/core/games/mastermind/read-code.ts";
import { refusalNotice } from "../../table/notice.ts";
import type { ControlsProps } from "../kit.ts";

const HOLE = " ";

export interface CodeRow {
  letters: string[];
  /** The slot that the next colour goes into. There is none in a full row, until one is chosen. */
  cursor: number | undefined;
  isEmpty: boolean;
  isFull: boolean;
  choose(slot: number): void;
  /** Takes a colour's letter or digit, and tells whether it was placed. */
  place(typed: string): boolean;
  erase(): void;
  paste(typed: string): void;
  submit(): void;
}

function holeFrom(start: number, letters: string[]): number | undefined {
  const slot = letters.indexOf(HOLE, start);
  return slot < 0 ? undefined : slot;
}

/** The row being filled. It lives in the draft, with a space for each empty hole. */
export function useCodeRow(props: ControlsProps<"mastermind">): CodeRow {
  const { view, draft, isWaiting, onDraft, onNotice, onSubmit } = props;
  const { pegs } = view.rules;
  const letters = [...draft.padEnd(pegs, HOLE)];
  const [chosen, setChosen] = useState<number>();
  const cursor = chosen ?? holeFrom(0, letters);

  function write(row: string[], nextSlot?: number): void {
    setChosen(nextSlot);
    onDraft(row.join(""));
  }

  const rowWith = (slot: number, letter: string): string[] =>
    letters.map((old, index) => (index === slot ? letter : old));

  function place(typed: string): boolean {
    const colour = readCode(typed, { ...view.rules, pegs: 1 });
    const hasRoom = cursor !== undefined || isWaiting;
    if (!colour.ok) onNotice(refusalNotice(colour.error));
    else if (!hasRoom) onNotice({ say: (text) => text.mastermind.rowFull });
    // The full row is on its way to the server, so this colour begins the next one.
    else if (cursor === undefined) write([colour.value]);
    else write(rowWith(cursor, colour.value), holeFrom(cursor + 1, letters));
    return colour.ok && hasRoom;
  }

  function erase(): void {
    const filled = [...letters.keys()].filter((slot) => letters[slot] !== HOLE);
    const slot = filled.filter((slot) => slot <= (cursor ?? pegs)).pop() ?? filled.pop();
    if (slot !== undefined) write(rowWith(slot, HOLE), slot);
  }

  function paste(typed: string): void {
    const code = readCode(typed, view.rules);
    if (code.ok) write([...code.value]);
    else onNotice(refusalNotice(code.error));
  }

  function submit(): void {
    setChosen(undefined);
    onSubmit();
  }

  const choose = (slot: number): void => setChosen((slot + pegs) % pegs);
  return {
    letters,
    cursor,
    isEmpty: draft.trim() === "",
    isFull: !letters.includes(HOLE),
    choose,
    place,
    erase,
    paste,
    submit,
  };
}
