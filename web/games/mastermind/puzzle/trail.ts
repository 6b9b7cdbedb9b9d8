import type { CodeRules } from "../../../../worker/core/games/mastermind/rules.ts";
import type { Work } from "../../kit.ts";
import { HOLE, readNotes, withHoldsOf, writeNotes } from "../notes.ts";
import { settledIn } from "./grid-notes.ts";

/** The player's work, and what it was before each change, so that a slip can be undone. */
export interface Trail {
  now: Work;
  past: Work[];
}

/** A slot that the grid settles fills the row. Opened again, it takes its peg back, but not one of the player's own. */
function withRowFollowing(before: Work, work: Work, rules: CodeRules): Work {
  const notes = readNotes(work.notes);
  const [was, is] = [settledIn(readNotes(before.notes), rules), settledIn(notes, rules)];
  const letters = [...work.row].map((letter, slot) => {
    if (is[slot] === was[slot]) return letter;
    return is[slot] === HOLE && letter !== was[slot] ? letter : is[slot];
  });
  const row = letters.join("");
  return { notes: writeNotes(withHoldsOf(notes, row)), row };
}

/** Takes in a change, whether a tap, a key, a hint or another tab made it. */
export function extended(trail: Trail, work: Work, rules: CodeRules): Trail {
  const { now, past } = trail;
  if (work.notes === now.notes && work.row === now.row) return trail;
  return { now: withRowFollowing(now, work, rules), past: [...past, now] };
}

export const undone = ({ now, past }: Trail): Trail => ({ now: past.at(-1) ?? now, past: past.slice(0, -1) });
