import { COLOUR_LETTERS } from "../../worker/core/games/mastermind/colours.ts";
import { count, names, number } from "../../worker/core/messages/en.ts";
import type { Text } from "./words.ts";

const COLOURS = ["Yellow", "Orange", "Cyan", "Red", "Green", "Blue", "Mauve", "Grey", "Fuchsia", "Khaki"];

const keyToLetters = (colors: number): string =>
  COLOURS.slice(0, colors)
    .map((colour, rank) => `${COLOUR_LETTERS[rank]} ${colour.toLowerCase()}`)
    .join(", ");

export const en: Text = {
  lang: "en",
  names,
  menu: "Menu",
  screens: { share: "Embed / Share", statistics: "Statistics", robot: "Write a bot (in French)" },
  loading: "Loading…",
  loadFailed: "This part of the page could not be loaded. Your game is kept.",
  reload: "Reload the page",
  sending: "Sending…",
  retry: "Try again",
  offline: "The server cannot be reached.",
  timeout: "The server is not answering.",
  badReply: "The server’s reply cannot be read.",
  nothingLost: "Nothing is lost: try again.",
  gameDropped: "The server no longer knows your saved game. A new game begins.",

  unlimited: "unlimited tries",
  tries: (tries) => count(tries, "try", "tries"),
  triesLeft: (tries) => count(tries, "try left", "tries left"),
  submit: "Submit",
  history: "Your tries",
  rules: "Rules",
  hint: "Hint",
  warnMe: "Warn me if I contradict a clue",
  hintsUsed: (hints) => count(hints, "hint used", "hints used"),
  giveUp: "Give up",
  confirmGiveUp: "Give up and see the answer?",
  replay: "Play again",
  isReplay: "replayed",
  keepPlaying: "Keep playing",
  reallyGiveUp: "Yes, give up",
  won: (tries) => `Well done! Found in ${count(tries, "try", "tries")}`,
  lost: "You lost!",
  gaveUp: "You gave up.",
  gameOver: "Game over",
  newGame: "New game",

  number: {
    summary: ({ min, max }) => `${number(min)} to ${number(max)}`,
    reveal: (secret) => `The mystery number was ${secret}`,
    opening: "Careful: a number out of bounds costs a try.",
    field: "Your guess",
    clues: { "trop petit": "too low", "trop grand": "too high", bravo: "well done" },
    trends: { "plus chaud": "warmer", "plus froid": "colder", pareil: "same distance" },
    outOfBounds: "Out of bounds: this try counts.",
    outOfBoundsTag: "out of bounds",
    between: (low, high) => `The number is strictly between ${low} and ${high}.`,
    rules: ({ min, max, hotCold }) => [
      `Find the hidden whole number, from ${number(min)} to ${number(max)}.`,
      "“Too high” or “too low” describes your guess, and the bounds close in.",
      "A number that is not strictly between the bounds still costs a try.",
      ...(hotCold ? ["You are warmer when you are nearer the number than on your previous try."] : []),
    ],
  },

  mastermind: {
    summary: ({ pegs, colors }) => `${pegs} pegs, ${colors} colours`,
    reveal: (secret) => `The code was ${secret}`,
    opening: "Pick colours, or type their letters.",
    row: "Row to fill",
    colours: COLOURS,
    slot: (rank, colour = "empty") => `Peg ${rank}: ${colour}`,
    erase: "Erase a peg",
    rowFull: "The row is full. Pick a peg to change it.",
    checkRow: "A key was refused: check the row, then submit.",
    keyPegs: ({ black, white }) => [`${black} black`, `${white} white`],
    rules: ({ pegs, colors, repeats }) => [
      `Find the code of ${pegs} pegs. ${repeats ? "A colour may repeat." : "No colour repeats."}`,
      "A black: a right colour in the right place. A white: a right colour in another place. Their order does not say which peg is meant.",
      `Each peg counts only once. ${repeats ? "If" : "With repeats, if"} the code is JOCV, JJOO gets 1 black (the first J) and 1 white (only one of the two Os).`,
      `The letters come from French: ${keyToLetters(colors)}.`,
    ],
  },
  said: (guess, clue) => `${guess}: ${clue}`,
};
