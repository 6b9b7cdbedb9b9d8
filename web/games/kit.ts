import type { CSSProperties, FunctionComponent, VNode } from "preact";
import type { GameName, Guess, Row, Rules } from "../../worker/core/games/registry.ts";
import type { Position } from "../../worker/core/protocol.ts";
import type { Refusal } from "../../worker/core/refusal.ts";
import type { Result } from "../../worker/core/result.ts";
import type { Advice, Remaining } from "../solver/hint.ts";
import type { Part } from "../solver/possibilities.ts";
import type { PuzzleSolution } from "../solver/solvers.ts";

// What a game brings to the page. It draws and words things, and never fetches or stores.

export interface InputProps<G extends GameName> {
  position: Position<G>;
  /** False once the game is over. */
  isOpen: boolean;
  /** The row being typed, as text for the game's own reader. */
  draft: string;
  /** A draft that is on its way to the server. It stays on the board until the player types the next. */
  sent: string | undefined;
  notes: string;
  onDraft(draft: string): void;
  /** Without it, there is no pencil. */
  onNotes?: (notes: string) => void;
  onSubmit(): void;
  onRefusal(refusal: Refusal): void;
  onComplaint(sentence: string): void;
}

/** The parts of a game's input. They share state, but lie in different places of the screen. */
export interface Input {
  /** The content of the row being filled. */
  draftRow: VNode;
  keys: VNode;
  /** Small buttons, to go before « Valider ». */
  tools: VNode;
  /** Says what the keys now do, when that is not what they usually do. */
  tip?: string | undefined;
  /** The content of each past row, if it shows the player's notes. It is the same list until that changes. */
  pastRows?: VNode[];
  /** The rank of the row that the keys now act on. */
  pointedAt?: number | undefined;
  /** What a tap on a past row does, and the name of that action. */
  pastRow?: { label(rank: number): string; pick(rank: number): void } | undefined;
  /** What « ? » says of these keys and tools, for as long as they show. */
  help: string[];
  keyboardHelp: string[];
  submit(): void;
  focus(): void;
}

export interface GameWords<G extends GameName> {
  /** One word, for a small tile. */
  short: string;
  daily: string;
  /** What the game is, in one line. */
  pitch: string;
  fields: Record<Exclude<keyof Rules<G>, "tries">, string>;
  summary(rules: Rules<G>): string;
  /** What only teachers are told about a preset. */
  presetNotes?: Record<string, string>;
  rules(rules: Rules<G>): string[];
  /** How to read the board, beyond the rules. */
  boardHelp?: string;
  /** What someone needs to know to choose a secret and type it. */
  secretHelp(rules: Rules<G>): string;
  thinkOf(rules: Rules<G>): string;
  /** The one line that a newcomer needs. */
  firstLine(rules: Rules<G>): string;
  reveal(secret: Guess<G>): string;
  clue(row: Row<G>): string;
  /** The clue at more length, for the row that was just played. */
  meaning?(row: Row<G>): string;
  /** An error that still cost the try. */
  penalty?(row: Row<G>): string | undefined;
}

export interface CoachWords<G extends GameName> {
  remaining(remaining: Remaining, position: Position<G>): string;
  /** The game's own reasons for a hint. With `isEnough`, they replace the reasons that every game has. */
  reasons(advice: Advice): { sentences: string[]; isEnough?: true };
  /** How to play well. */
  method(rules: Rules<G>): string[];
  chartCaption: string;
}

export interface GameKit<G extends GameName> {
  words(): GameWords<G>;
  coachWords(): CoachWords<G>;
  /** A guess as the player reads and types it. No sentence quotes one in any other way. */
  spell(guess: Guess<G>): string;
  /** Reads a secret that the player has typed, in that same spelling. */
  readSecret(typed: string, rules: Rules<G>): Result<Guess<G>>;
  /** The classes and the sizes that `table/game-layout.css` scales the board from. */
  look(position: Position<G>): { class: string; style: CSSProperties };
  /** The top of the board: the secret, hidden until it is given. `count` says how the tries stand. */
  Lid: FunctionComponent<{ position: Position<G>; secret: Guess<G> | undefined; count: VNode }>;
  /** The content of each past row. */
  rows(position: Position<G>): VNode[];
  /** The content of a row still to come. */
  Blank: FunctionComponent<{ rules: Rules<G> }>;
  Guess: FunctionComponent<{ guess: Guess<G> }>;
  useInput(props: InputProps<G>): Input;
  /** What the game looks like, for its card. */
  Picture: FunctionComponent;
  /** A limit on tries that « Personnalisé » offers with one tap. */
  usualTries?: number;
  /** The picture that « ? » opens on. */
  Example: FunctionComponent<{ rules: Rules<G> }>;
  /** Once the secret is known, how a guess earned its clue, as a picture and in sentences. */
  Explanation?: FunctionComponent<ExplanationProps<G>>;
  explain?(guess: Guess<G>, secret: Guess<G>): string[];
  lesson?(): Lesson<G>;
  puzzle?: PuzzleKit<G>;
  /** Each row in words, for the transcript. */
  wholeLines(position: Position<G>): string[];
  /** How a guess splits the secrets that were left. */
  Chart: FunctionComponent<ChartProps<G>>;
  ClueForm: FunctionComponent<ClueFormProps<G>>;
  /** Clues and rows in the words of that form's buttons, where the usual ones speak to the player as the guesser. */
  reverse?: { clue(row: Row<G>): string; rows(position: Position<G>): VNode[] };
}

export interface ClueFormProps<G extends GameName> {
  /** The rows that come before this one. */
  position: Position<G>;
  guess: Guess<G>;
  /** The clue that is being corrected. */
  said: Row<G> | undefined;
  onClue(row: Row<G>): void;
}

export interface ChartProps<G extends GameName> {
  before: Remaining;
  parts: Part<G>[];
  /** The part that the player's clue left. The coach's guess has none. */
  received: Part<G> | undefined;
  /** The parts of both charts, so that they have the same columns and the same scale. */
  allParts: Part<G>[];
}

export interface ExplanationProps<G extends GameName> {
  guess: Guess<G>;
  secret: Guess<G>;
}

/** A guided game: a few guesses against a secret that is in view, then a hidden one to work out. */
export interface Lesson<G extends GameName> {
  rules: Rules<G>;
  secret: Guess<G>;
  steps: { guess: Guess<G>; before: string; after: string }[];
  /** Each wrong guess brings the next of the `nudges`. */
  riddle: { secret: Guess<G>; guesses: Guess<G>[]; question: string; nudges: string[]; solved: string };
}

/** One screen of reasoning, in a solution or a hint. */
export interface Thought {
  /** What is being supposed, if anything. */
  supposing?: string | undefined;
  reason?: string | undefined;
  conclusion?: string;
  /** The rows that it uses. */
  ranks: number[];
  /** What is known by then. A hint that has none leaves the player's own grid in view. */
  grid?: VNode | undefined;
}

/** How far the player has got in a puzzle. */
export interface Work {
  notes: string;
  /** The row being filled, as it shows. */
  row: string;
}

export interface PuzzleInput extends Input {
  /** Somewhere to work the puzzle out. It lies under the row being filled. */
  grid: VNode;
  work: Work;
}

export interface PuzzleKit<G extends GameName> {
  words(): { firstLine: string; hintHelp: string; solutionHelp: string[] };
  /** The grid's height, in rows of the board. */
  gridRows(rules: Rules<G>): number;
  useInput(props: InputProps<G>): PuzzleInput;
  /** The screens of each step. */
  explain(solution: PuzzleSolution): Thought[][];
  hint(solution: PuzzleSolution, rules: Rules<G>, work: Work): PuzzleHint;
}

/** What the player's grid needs next. */
export interface PuzzleHint {
  /** Tells it from the puzzle's other hints. It is above 0, and is saved as the game's `hintStep`. */
  id: number;
  /** Each says more. The last of several gives the `notes` that the player's then become. */
  stages: (Thought & { notes?: string })[];
}
