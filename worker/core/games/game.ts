import type { Language, Wording } from "../messages/wording.ts";
import type { Refusal } from "../refusal.ts";
import type { Result } from "../result.ts";

/** A game with no limit on tries is lost after this many guesses, so that its token stays small. */
export const MOST_TRIES = 1000;

/** The values that one rule may take. */
export type RuleField = { kind: "integer"; least: number; most: number; orNull?: true } | { kind: "boolean" };

export const TRIES_FIELD: RuleField = { kind: "integer", least: 1, most: MOST_TRIES, orNull: true };

/** The types that one game brings. A secret is a guess: the one that wins. */
export interface GameTypes {
  rules: { tries: number | null };
  preset: string;
  guess: number | string;
  /** A guess and its clue. */
  row: { guess: number | string };
  /** The game's own part of the view. */
  board: object;
  refusal: { reason: string };
}

/** The words that the server needs too: for link previews, and to say why it refuses something. */
export interface GameMessages<Types extends GameTypes> {
  name: string;
  presets: Record<Types["preset"], string>;
  refusals: Wording<Types["refusal"]>;
}

/** The secrets that would give a guess one same clue. */
export interface SecretGroup<Secret> {
  count: number;
  secretAt(rank: number): Secret;
}

/** What the Démon needs to know about a game. */
export interface DemonRules<Types extends GameTypes> {
  /** The presets at which the list of levels offers it. */
  presets: Types["preset"][];
  /** They take the place of a preset's own, but not of a rule that is asked for by name. */
  defaults: Partial<Types["rules"]>;
  /** Refuses the rules that it does not play. */
  findConflict(rules: Types["rules"]): Refusal | undefined;
  /** No way of playing beats it in fewer, and the best way always beats it in these. */
  fewestTries(rules: Types["rules"]): number;
  /** The secrets that fit the history and are not this guess, by the clue that it would get. No group is empty. */
  split(history: Types["row"][], guess: Types["guess"], rules: Types["rules"]): SecretGroup<Types["guess"]>[];
}

/** All that the rest of the program needs to know about a game. */
export interface Game<Types extends GameTypes> {
  messages: Record<Language, GameMessages<Types>>;
  defaultPreset: Types["preset"];
  presets: Record<Types["preset"], Types["rules"]>;
  /** The presets that a player goes up through, from the easiest. One that only luck can win is left out. */
  ladder: Types["preset"][];
  /** The first character of each preset's class codes, for ever: one of `CODE_CHARACTERS` that no other has. */
  classLetters: Record<Types["preset"], string>;
  /** The presets that can also be played as a puzzle. A game that has some is listed in `puzzle-makers.ts`. */
  puzzlePresets?: Types["preset"][];
  demon: DemonRules<Types>;
  /**
   * Challenges and daily secrets depend on the order of these, for ever. A rule that is added later goes
   * at the end, and must join a link only when it differs from its default.
   */
  fields: Record<keyof Types["rules"], RuleField>;
  /** Refuses rules that are each within their limits but do not fit together. */
  findConflict(rules: Types["rules"]): Refusal | undefined;
  readGuess(input: unknown, rules: Types["rules"]): Result<Types["guess"]>;
  readSecret(input: unknown, rules: Types["rules"]): Result<Types["guess"]>;
  /** Secrets are numbered from 0, so that drawing and hiding one is the same for every game. */
  countSecrets(rules: Types["rules"]): number;
  secretAt(index: number, rules: Types["rules"]): Types["guess"];
  indexOfSecret(secret: Types["guess"], rules: Types["rules"]): number;
  score(guesses: Types["guess"][], secret: Types["guess"], rules: Types["rules"]): Types["row"][];
  /** Whether a row that comes back from the network or from storage has a usable clue. */
  hasClue(row: Record<string, unknown>): boolean;
  isSameClue(one: Types["row"], other: Types["row"]): boolean;
  /** Whether the page asks before it sends a guess that was already played. */
  asksBeforeRepeat: boolean;
  /** From what the player already knows. */
  board(history: Types["row"][], rules: Types["rules"], isOver: boolean): Types["board"];
}

/** The JSON Schemas of a game's own parts of the view, field by field, for the OpenAPI document. */
export interface ViewSchemas {
  guess: object;
  clue: Record<string, object>;
  optionalClue?: Record<string, object>;
  board: Record<string, object>;
}
