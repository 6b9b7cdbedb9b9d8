import { isDeepStrictEqual } from "node:util";
import { deriveTable } from "../../scripts/opening-table.ts";
import { CodeSpace } from "../../web/solver/mastermind/code-space.ts";
import { OPENING_TABLE } from "../../web/solver/mastermind/opening-table.ts";
import { Symmetry } from "../../web/solver/mastermind/symmetry.ts";
import { review } from "../../web/solver/review.ts";
import { suggest } from "../../web/solver/suggest.ts";
import { allSecrets, setupOf } from "../support/setups.ts";
import { millisecondsOf, timed } from "./cpu-time.ts";
import { cluesTo, playAll } from "./play-all.ts";
import { longestGames } from "./waits.ts";

const GAMES = {
  "1 to 100": setupOf("number", "classique"),
  "4 × 4": setupOf("mastermind", "nsi", { colors: 4 }),
  "4 × 5 (nsi)": setupOf("mastermind", "nsi"),
  "4 × 6 (classique)": setupOf("mastermind", "classique"),
  "5 × 8 (super)": setupOf("mastermind", "super"),
};

export function everySecret() {
  for (const [name, setup] of Object.entries(GAMES)) {
    const { secrets, total, worst, calls, unproved, slowestMs } = playAll(setup);
    const average = (total / secrets).toFixed(4);
    console.log(
      `${name}: total ${total}, average ${average}, worst ${worst}, ` +
        `${calls - unproved} of ${calls} calls proved optimal, slowest ${Math.round(slowestMs)} ms`,
    );
  }
}

/** Asks for a hint after any one or two guesses, up to a renaming of the colours and a shuffle of the slots. */
export function everyOpening() {
  for (const preset of ["nsi", "classique"]) {
    const setup = setupOf("mastermind", preset);
    const space = new CodeSpace(setup.rules);
    let positions = 0;
    let unproved = 0;
    const explore = (history, secrets, symmetry) => {
      for (const code of space.all.filter((guess) => symmetry.isFirstOfItsKind(guess))) {
        for (const { row, secrets: left } of cluesTo(space.lettersOf(code), secrets, {
          ...setup,
          history,
        })) {
          positions++;
          if (!suggest({ ...setup, history: [...history, row] }).optimal) unproved++;
          if (history.length === 0) explore([row], left, symmetry.after(code));
        }
      }
    };
    explore([], allSecrets(setup), Symmetry.atStart(space));
    console.log(
      `${preset}: ${positions - unproved} of ${positions} hints proved optimal after one or two guesses`,
    );
  }
}

/** Searches every position of the table of openings again, and fails if the table is out of date. */
export function wholeTable() {
  for (const [game, openings] of Object.entries(deriveTable())) {
    const found = Object.values(openings);
    const proved = found.filter(([, total]) => total !== undefined).length;
    const isSame = isDeepStrictEqual(openings, OPENING_TABLE[game]);
    console.log(
      `${game}: ${found.length} openings, ${proved} proved, ${isSame ? "as in the table" : "NOT as in the table"}`,
    );
    if (!isSame) process.exitCode = 1;
  }
}

/** Plays the largest games to their end, for the slowest call and the memory. */
export function largestGames() {
  let slowestMs = 0;
  const widest = setupOf("number", "classique", { min: -1e9, max: 1e9, hotCold: true });
  const sixByTen = (rules) => setupOf("mastermind", "nsi", { pegs: 6, colors: 10, ...rules });
  const games = [
    [widest, 987_654_321],
    ...["KFGMBB", "JJJJJJ", "OVOVKC"].map((secret) => [sixByTen({}), secret]),
    [sixByTen({ tries: 6 }), "RKGGOC"],
    [sixByTen({ repeats: false }), "KFGMBV"],
  ];
  for (const [setup, secret] of games) {
    const history = [];
    while (history.length < (setup.rules.tries ?? Infinity)) {
      const { result, milliseconds } = timed(() => suggest({ ...setup, history }));
      const { guess } = result;
      slowestMs = Math.max(slowestMs, milliseconds);
      if (guess === secret) break;
      history.push(cluesTo(guess, [secret], { ...setup, history })[0].row);
    }
  }
  const reviewMs = Math.max(...longestGames().map((game) => millisecondsOf(() => review(game))));
  const megabytes = Math.round(process.resourceUsage().maxRSS / 1024);
  console.log(
    `largest games: slowest call ${Math.round(slowestMs)} ms, ` +
      `slowest review of 1,000 rows ${Math.round(reviewMs)} ms (${(reviewMs / slowestMs).toFixed(1)} times as long), ` +
      `whole process at most ${megabytes} MB`,
  );
}
