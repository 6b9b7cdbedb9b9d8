import { useState } from "preact/hooks";
import { paletteOf } from "../../../worker/core/games/mastermind/colours.ts";
import type { InputProps } from "../kit.ts";
import { HOLE, heldAt, withHoldsOf } from "./notes.ts";
import { readSpelled } from "./spelling.ts";
import type { Pencil } from "./use-pencil.ts";
import { words } from "./words.ts";

/** The row being filled, and all that a finger or a key can do to it. */
export interface DraftEditor {
  letters: string[];
  /** The slot that the next colour goes into. There is none in a full row, until one is chosen. */
  cursor: number | undefined;
  /** It has no peg but those that are held. */
  isEmpty: boolean;
  isFull: boolean;
  isHeld(slot: number): boolean;
  choose(slot: number): void;
  /** Takes a colour as the player spells it, and tells whether it was accepted. */
  press(typed: string): boolean;
  erase(): void;
  paste(typed: string): void;
  copyRow(rank: number): void;
  /** Copies the row before or after the one last copied. The first time, -1 copies the last row. */
  copyNeighbour(step: -1 | 1): void;
  submit(): void;
}

function holeFrom(start: number, letters: string[]): number | undefined {
  const slot = letters.indexOf(HOLE, start);
  return slot < 0 ? undefined : slot;
}

/** The draft holds a space for each empty hole. A row that has not been touched starts with the held pegs, then the `settled` ones. */
export function useDraft(props: InputProps<"mastermind">, pencil: Pencil, settled: string): DraftEditor {
  const { position, draft, sent, onDraft, onRefusal, onComplaint, onSubmit } = props;
  const { rules, history } = position;
  const palette = [...paletteOf(rules)];
  const letters = Array.from(
    { length: rules.pegs },
    (_, slot) =>
      palette.find(
        (one) => one === (draft === "" ? (heldAt(pencil.notes, slot) ?? settled[slot]) : draft[slot]),
      ) ?? HOLE,
  );
  const isHeld = (slot: number): boolean => heldAt(pencil.notes, slot) === letters[slot];
  const isEmpty = draft === "" || letters.every((letter, slot) => letter === HOLE || isHeld(slot));
  const [lastCopied, setCopied] = useState(0);
  // A chosen slot holds for one draft only, so a hint or a new game puts the cursor back in its place.
  const [chosen, setChosen] = useState<{ draft: string; slot: number | undefined }>();
  const cursor = (chosen?.draft === draft ? chosen.slot : undefined) ?? holeFrom(0, letters);

  function write(row: string, slot?: number): void {
    setChosen({ draft: row, slot });
    pencil.write(withHoldsOf(pencil.notes, row));
    onDraft(row);
  }

  const rowWith = (slot: number, letter: string): string =>
    letters.map((old, index) => (index === slot ? letter : old)).join("");

  function press(typed: string): boolean {
    const read = readSpelled(typed, { ...rules, pegs: 1 });
    if (!read.ok) onRefusal(read.error);
    else if (pencil.isOn) pencil.cross(read.value);
    else if (cursor === undefined)
      onComplaint(letters.some((_, slot) => isHeld(slot)) ? words().rowFullWithHeld : words().rowFull);
    else write(rowWith(cursor, read.value), holeFrom(cursor + 1, letters));
    return read.ok && (pencil.isOn || cursor !== undefined);
  }

  function erase(): void {
    const filled = [...letters.keys()].filter(
      (slot) => letters[slot] !== HOLE && (slot === cursor || !isHeld(slot)),
    );
    const slot = filled.filter((slot) => slot <= (cursor ?? rules.pegs)).pop() ?? filled.pop();
    if (slot !== undefined) write(rowWith(slot, HOLE), slot);
  }

  function paste(typed: string): void {
    const code = readSpelled(typed, rules);
    if (code.ok) write(code.value);
    else onRefusal(code.error);
  }

  const isCopy = history[lastCopied]?.guess === draft;

  function copyRow(rank: number): void {
    const row = history[rank];
    pencil.turn(false);
    // A copy that was not changed is no work to lose.
    if (!isEmpty && !isCopy) onComplaint(words().notEmpty);
    else if (row) {
      setCopied(rank);
      write(row.guess);
    }
  }

  function choose(slot: number): void {
    pencil.turn(false);
    setChosen({ draft, slot: (slot + rules.pegs) % rules.pegs });
  }

  function submit(): void {
    pencil.turn(false);
    // A row made only of held pegs has never been written. While a reply is awaited, it is Enter pressed twice.
    if (!isEmpty || sent === undefined) write(letters.join(""));
    onSubmit();
  }

  return {
    letters,
    cursor,
    isEmpty,
    isFull: !letters.includes(HOLE),
    isHeld,
    choose,
    press,
    erase,
    paste,
    copyRow,
    copyNeighbour: (step) => copyRow((isCopy ? lastCopied : history.length) + step),
    submit,
  };
}
