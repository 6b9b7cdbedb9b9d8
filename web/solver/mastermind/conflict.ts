import type { CodeRow } from "../../../worker/core/games/mastermind/rules.ts";
import type { CodeSpace } from "./code-space.ts";

/** Every way to pick `size` ranks below `end`, the latest rows first, since a slip is usually recent. */
function* picks(size: number, end: number): Generator<number[]> {
  if (size === 0) yield [];
  else
    for (let last = end - 1; last >= 0; last--)
      for (const rest of picks(size - 1, last)) yield [...rest, last];
}

/**
 * The ranks of as few rows as rule out all these secrets, or none if a secret fits every row.
 * It takes up to 32 rows. The computer needs about ten for the largest game.
 */
export function smallestConflict(space: CodeSpace, secrets: Int32Array, rows: CodeRow[]): number[] {
  const tests = rows.map((row) => space.fitting(row));
  // For each secret, the rows that it contradicts, as bits. A conflict must hold one of them for every secret.
  const contradicted = new Set<number>();
  for (const secret of secrets) {
    contradicted.add(tests.reduce((bits, fits, rank) => (fits(secret) ? bits : bits | (1 << rank)), 0));
  }
  const patterns = [...contradicted];
  for (let size = 1; size <= rows.length && !contradicted.has(0); size++) {
    for (const ranks of picks(size, rows.length)) {
      const bits = ranks.reduce((all, rank) => all | (1 << rank), 0);
      if (patterns.every((pattern) => pattern & bits)) return ranks;
    }
  }
  return [];
}
