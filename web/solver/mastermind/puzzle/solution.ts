import type { CodeRow } from "../../../../worker/core/games/mastermind/rules.ts";
import type { Position } from "../../../../worker/core/protocol.ts";
import type { PuzzleLevel } from "../../../../worker/core/puzzle.ts";
import { type Chain, emptyChain, extended, pursued, shortened } from "./chain.ts";
import { codesFitting, isSolved, type Known, nothingKnown } from "./known.ts";
import { comparisons, type Deduction, type Move, type Progress, progressFrom, simpleMoves } from "./moves.ts";
import { type Supposition, suppositions } from "./supposition.ts";

/** Where no technique applies: of the codes that are left, only one fits every row. */
export interface BluntStep extends Progress {
  kind: "blunt";
  ranks: number[];
}

export type Step = Deduction | Supposition | BluntStep;

export interface CodeSolution {
  level: PuzzleLevel;
  steps: Step[];
  secret: string;
}

/** A supposition is read over several screens: itself, its steps, and the row that it breaks. */
export const lengthOf = (step: Step): number => (step.kind === "supposition" ? step.steps.length + 3 : 1);

/** In bits: reading ten more screens is worth as much as halving the codes that are left. */
const COST_OF_A_SCREEN = 0.1;

/** How to choose among suppositions: the one that leaves least to do, for the least reading. */
function effortOf({ steps, known }: Chain<Step>): number {
  const screens = steps.reduce((sum, step) => sum + lengthOf(step), 0);
  return screens * COST_OF_A_SCREEN + Math.log2(codesFitting(known).length);
}

function levelOf(steps: Step[]): PuzzleLevel {
  const supposed = steps.filter((step) => step.kind === "supposition");
  if (supposed.length > 1 || steps.some((step) => step.kind === "blunt")) return "difficile";
  const compares = steps.some((step) => "readings" in step && step.readings.length > 1);
  return supposed.length > 0 || compares ? "moyenne" : "facile";
}

/** Goes as far as the techniques can, with a supposition whenever they are stuck. */
function reasoned(chain: Chain<Step>, rows: CodeRow[], simple: Move[], direct: Move<Step>[]): Chain<Step> {
  const [best] = (isSolved(chain.known) ? [] : suppositions(chain.known, rows, simple))
    .map((move) => pursued(extended(chain, [move]) ?? chain, direct, isSolved))
    .map((tried) => ({ tried, effort: effortOf(tried) }))
    .sort((one, other) => one.effort - other.effort);
  return best ? reasoned(best.tried, rows, simple, direct) : chain;
}

/** `secret` is the one code that fits the rows. No step uses it but a blunt one. */
export function solveCodePuzzle({ rules, history }: Position<"mastermind">, secret: string): CodeSolution {
  const start = nothingKnown(rules);
  const simple = simpleMoves(history, start.palette);
  const direct: Move<Step>[] = [...simple, ...comparisons(history)];
  const long = reasoned(pursued(emptyChain<Step>(start), direct, isSolved), history, simple, direct);

  const codesLeft = codesFitting(long.known).length;
  const goal = isSolved(long.known)
    ? isSolved
    : (known: Known): boolean => codesFitting(known).length <= codesLeft;
  const short = shortened(start, long, goal);
  const rest = progressFrom(
    short.known,
    [...secret].map((colour, slot) => ({ kind: "is", colour, slot })),
  );
  const steps: Step[] = rest
    ? [...short.steps, { kind: "blunt", ranks: [...history.keys()], ...rest }]
    : short.steps;
  return { level: levelOf(steps), steps, secret };
}
