import { median, withRuntime } from "./server.ts";

const COLD_STARTS = 15;
const WARM_REQUESTS = 1000;

/** The larger of the two presets, and a daily, whose bytes cost more than random ones. */
function requestFor(puzzle, rank) {
  const daily = new Date(Date.UTC(2020, 0, 1 + rank)).toISOString().slice(0, 10);
  return JSON.stringify({ game: "mastermind", preset: "classique", daily, puzzle });
}

async function timeToStart(port, body) {
  const before = performance.now();
  const response = await fetch(`http://127.0.0.1:${port}/api/games`, { method: "POST", body });
  await response.text();
  if (response.status !== 201) throw new Error(`A game did not start: ${response.status}.`);
  return performance.now() - before;
}

/** Times whole requests, one at a time, so each figure also holds the client's work and the connection's. */
export async function puzzleCost() {
  const times = {};
  const note = async (name, port, puzzle, rank) => {
    times[name] ??= [];
    times[name].push(await timeToStart(port, requestFor(puzzle, rank)));
  };
  for (let rank = 0; rank < COLD_STARTS; rank++) {
    await withRuntime(async ({ guess: port }) => {
      // This one imports the keys, which any first request does.
      await timeToStart(port, requestFor(false, rank));
      await note("a runtime's second ordinary game", port, false, rank);
      await note("a runtime's first puzzle", port, true, rank);
    });
  }
  await withRuntime(async ({ guess: port }) => {
    for (let rank = 0; rank < WARM_REQUESTS; rank++) {
      await note("an ordinary game, warm", port, false, rank);
      await note("a puzzle, warm", port, true, rank);
    }
  });
  for (const [name, list] of Object.entries(times)) console.log(`${name}: ${median(list).toFixed(2)} ms`);
}
