import { checkerCost } from "./checker.ts";
import { everyOpening, everySecret, largestGames, wholeTable } from "./coach.ts";
import { puzzleCost } from "./puzzles.ts";
import { underLoad } from "./server.ts";
import { puzzleSolutions } from "./solutions.ts";
import { longestWaits } from "./waits.ts";

// `largest` comes first, since it reports the memory that the process has used so far.
const PARTS = {
  largest: largestGames,
  coach() {
    everySecret();
    longestWaits();
  },
  openings: everyOpening,
  table: wholeTable,
  server: underLoad,
  puzzles: puzzleCost,
  solutions: puzzleSolutions,
  checker: checkerCost,
  // Its tools would add to that memory.
  loading: async () => (await import("./loading.ts")).timeToBoard(),
};

const asked = process.argv.slice(2);
if (asked.some((part) => !Object.hasOwn(PARTS, part))) {
  console.error(`Usage: npm run bench -- [${Object.keys(PARTS).join("] [")}]`);
  process.exit(1);
}
for (const part of asked.length > 0 ? asked : Object.keys(PARTS)) await PARTS[part]();
