import type { CodeRules } from "../../../../worker/core/games/mastermind/rules.ts";
import { holds, isSolved } from "../../../solver/mastermind/puzzle/known.ts";
import type { CodeSolution, Step } from "../../../solver/mastermind/puzzle/solution.ts";
import type { PuzzleHint, Thought, Work } from "../../kit.ts";
import { type Notes, readNotes, writeNotes } from "../notes.ts";
import { gridOf, withNoted, withSlotCleared } from "./grid-notes.ts";
import { thoughtsOf } from "./thoughts.tsx";
import { words } from "./words.ts";

const plainly = (conclusion: string, ranks: number[] = []): Thought => ({ conclusion, ranks });

function whereToLook(step: Step, ranks: number[]): string {
  const rows = ranks.map((rank) => rank + 1);
  if (step.kind === "blunt") return words().lookAtAll;
  if (step.kind === "supposition") return words().supposeAndLook(words().supposed(step.supposed), rows);
  if (rows.length > 0) return words().lookAtRows(rows);
  return step.colour ? words().lookAtColour(step.colour) : words().lookAtCounts;
}

/** Where to look, then the reason, then the conclusion, which goes into the player's grid. */
function stagesOf(step: Step, notes: Notes, rules: CodeRules): PuzzleHint["stages"] {
  const thoughts = thoughtsOf(step);
  const { reason, conclusion, ranks } = thoughts.at(-1) as Thought;
  const used = [...new Set(thoughts.flatMap((thought) => thought.ranks))].sort();
  return [
    plainly(whereToLook(step, used), used),
    ...(step.kind === "supposition" ? thoughts.slice(0, -1) : [{ reason, ranks }]),
    {
      ...plainly(`${conclusion} ${words().noted}`, ranks),
      notes: writeNotes(withNoted(notes, rules, step.facts)),
    },
  ];
}

/** Where the mistake is, and then that column cleared. */
function mending(slot: number, notes: Notes, rules: CodeRules): PuzzleHint["stages"] {
  return [
    plainly(words().mistake),
    plainly(words().mistakeIn(slot + 1)),
    { ...plainly(words().cleared(slot + 1)), notes: writeNotes(withSlotCleared(notes, rules, slot)) },
  ];
}

/** It is the row that « Valider » sends, so a right grid is not enough. */
function lastCheck(secret: string, row: string): Thought {
  const slots = [...secret].flatMap((colour, slot) => (row[slot] === colour ? [] : slot + 1));
  return plainly(slots.length > 0 ? words().rowDiffers(slots) : words().complete);
}

/** The hints are numbered: each step of the solution, then the last check, then a mistake in each slot. */
export function hint({ steps, secret }: CodeSolution, rules: CodeRules, work: Work): PuzzleHint {
  const notes = readNotes(work.notes);
  const grid = gridOf(notes, rules);
  const lastCheckId = steps.length + 1;
  // A grid that has ruled out the truth is mended first: nothing can be built on it.
  const slot = grid.slots.findIndex((colours, slot) => !colours.includes(secret.charAt(slot)));
  if (slot >= 0) return { id: lastCheckId + 1 + slot, stages: mending(slot, notes, rules) };
  const step = !isSolved(grid) && steps.find(({ facts }) => !facts.every((fact) => holds(grid, fact)));
  if (step) return { id: steps.indexOf(step) + 1, stages: stagesOf(step, notes, rules) };
  return { id: lastCheckId, stages: [lastCheck(secret, work.row)] };
}
