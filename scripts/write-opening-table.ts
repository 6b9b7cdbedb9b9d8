// Run `npx tsx scripts/write-opening-table.ts` after a change to the search or to the presets.
import { writeFileSync } from "node:fs";
import { deriveTable } from "./opening-table.ts";
import { runTool } from "./tools.ts";

const FILE = "web/solver/mastermind/opening-table.ts";

writeFileSync(
  FILE,
  `// Written by scripts/write-opening-table.ts. Do not edit it by hand.

/**
 * By game, then by first row (its guess, blacks and whites): the guess to play next and, where it is proved
 * to be the best, its total over all the secrets left.
 */
export const OPENING_TABLE: Record<string, Record<string, [guess: string, total?: number]>> = ${JSON.stringify(deriveTable())};
`,
);
runTool("biome", "format", "--write", FILE);
