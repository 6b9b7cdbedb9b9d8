// How long a player waits for a hint or a review.
import { advise } from "../../web/solver/hint.ts";
import { OPENING_TABLE } from "../../web/solver/mastermind/opening-table.ts";
import { gameKey } from "../../web/solver/mastermind/openings.ts";
import { review } from "../../web/solver/review.ts";
import { codeGame } from "../../worker/core/games/mastermind/rules.ts";
import { setupOf } from "../support/setups.ts";
import { positionOf } from "../web/solver/positions.ts";
import { millisecondsOf } from "./cpu-time.ts";

/** Games of 1,000 rows of 6 × 10: guesses spread over all codes, in dictionary order, and of absent colours. */
export function longestGames() {
  const setup = setupOf("mastermind", "nsi", { pegs: 6, colors: 10, tries: null });
  return [
    (rank) => codeGame.secretAt((rank * 618_033 + 12_345) % 1_000_000, setup.rules),
    (rank) => codeGame.secretAt(rank, setup.rules),
    (rank) => codeGame.secretAt(rank % 729, { ...setup.rules, colors: 3 }),
  ].map((guessAt) =>
    positionOf(
      setup,
      "KFGMBB",
      Array.from({ length: 1000 }, (_, rank) => guessAt(rank)),
    ),
  );
}

function openingPositions(setup) {
  return Object.keys(OPENING_TABLE[gameKey(setup.rules)]).map((key) => {
    const [guess, black, white] = key.split(" ");
    return { ...setup, history: black ? [{ guess, black: Number(black), white: Number(white) }] : [] };
  });
}

const WEAK_GUESSES = "JJJJJ OOOOO CCCCC JJOOO RRRRR VVVVV RRVVV BBBBB MMMMM BBMMM GGGGG GGJJJ".split(" ");

export function longestWaits() {
  const say = (what, milliseconds) => console.log(`${what}: ${Math.round(milliseconds)} ms`);
  for (const preset of ["classique", "super"]) {
    const times = openingPositions(setupOf("mastermind", preset)).map((position) =>
      millisecondsOf(() => advise(position)),
    );
    say(`slowest first or second hint in ${preset}`, Math.max(...times));
  }
  const tight = { ...setupOf("mastermind", "nsi", { pegs: 5, colors: 5, tries: 5 }), history: [] };
  say(
    "first hint of 5 × 5 with 5 tries",
    millisecondsOf(() => advise(tight)),
  );
  const weak = positionOf(setupOf("mastermind", "super"), "GMBVR", WEAK_GUESSES);
  say(
    "review of 12 weak guesses in super",
    millisecondsOf(() => review(weak)),
  );
}
