import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { InputProps } from "../kit.ts";
import { holdWord, type Notes, readNotes, type Spot, toggled, withNextMark, writeNotes } from "./notes.ts";

/** While it is on, taps and keys take notes rather than play. */
export interface Pencil {
  isOn: boolean;
  notes: Notes;
  /** The peg that was last tapped, or that the arrows have reached. */
  spot: Spot | undefined;
  turn(isOn: boolean): void;
  write(notes: Notes): void;
  cross(letter: string): void;
  mark(spot: Spot): void;
  hold(slot: number, letter: string): void;
  move(ranks: number, slots: number): void;
}

/** By how many rows, then slots, each arrow moves. */
export const ARROWS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export const within = (value: number, most: number): number => Math.min(Math.max(value, 0), most);

export function usePencil({ position, isOpen, notes: text, onNotes }: InputProps<"mastermind">): Pencil {
  const { history, rules } = position;
  const [{ isOn, spot }, setState] = useState<{ isOn: boolean; spot?: Spot }>({ isOn: false });
  const notes = useMemo(() => readNotes(text), [text]);
  const turn = (isOn: boolean): void => setState({ isOn: isOn && onNotes !== undefined });
  // A new game starts with the pencil off.
  useLayoutEffect(() => turn(false), [isOpen, history.length === 0]);

  function write(changed: Notes): void {
    if (writeNotes(changed) !== text) onNotes?.(writeNotes(changed));
  }

  function writeAt(spot: Spot, changed: Notes): void {
    setState({ isOn, spot });
    write(changed);
  }

  /** The first arrow leads to the last row that was played. */
  function move(ranks: number, slots: number): void {
    const next = spot
      ? { rank: spot.rank + ranks, slot: spot.slot + slots }
      : { rank: history.length - 1, slot: 0 };
    setState({
      isOn,
      spot: { rank: within(next.rank, history.length), slot: within(next.slot, rules.pegs - 1) },
    });
  }

  return {
    isOn,
    notes,
    spot,
    turn,
    write,
    cross: (letter) => write(toggled(notes, letter)),
    mark: (spot) => writeAt(spot, withNextMark(notes, spot)),
    hold: (slot, letter) => writeAt({ rank: history.length, slot }, toggled(notes, holdWord(slot, letter))),
    move,
  };
}
