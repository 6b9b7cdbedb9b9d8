import type { Target } from "./address.ts";
import { CLASS_ROUNDS } from "./class-code.ts";
import { type GameName, gameNamed } from "./games/registry.ts";
import { MESSAGES } from "./messages/explain.ts";
import type { Language } from "./messages/wording.ts";
import type { PuzzleLevel } from "./puzzle.ts";
import { presetOf, type Setup } from "./setup.ts";

/** No vowel, so that no word can come up, and nothing that looks like another character. */
const LABEL_CHARACTERS = "23456789BCDFGHJKMNPQRSTVWXZ";

/** Three characters, such as `K7P`, by which a class sees that it plays the same challenge. */
export function challengeLabel(challenge: string): string {
  const base = LABEL_CHARACTERS.length;
  const hash = [...challenge].reduce((sum, character) => (sum * 31 + character.charCodeAt(0)) % base ** 3, 0);
  return [2, 1, 0].map((power) => LABEL_CHARACTERS[Math.floor(hash / base ** power) % base]).join("");
}

export function nameOf(game: GameName, lang: Language): string {
  return gameNamed(game).messages[lang].name;
}

/** The name of the preset that has these rules, or « Personnalisé ». */
export function levelOf(setup: Setup, lang: Language): string {
  const preset = presetOf(setup);
  return preset ? gameNamed(setup.game).messages[lang].presets[preset] : MESSAGES[lang].names.custom;
}

/** As in « Énigme facile ». */
export function puzzleName(level: PuzzleLevel, lang: Language): string {
  const { names } = MESSAGES[lang];
  return names.puzzleOfLevel(names.puzzleLevels[level]);
}

function dayOf(
  { date, isPuzzle }: Extract<Target, { kind: "daily" }>,
  lang: Language,
  today: string,
): string {
  const { names, day } = MESSAGES[lang];
  if (isPuzzle) return date === "today" ? names.dailyPuzzle : names.dailyPuzzleOn(day(date, today));
  return date === "today" ? names.daily : names.dailyOn(day(date, today));
}

/** What sets a game apart from others of its kind: « Découverte », « Jeu du 25 décembre », « Défi K7P ». */
export function subtitleOf(target: Target, played: Setup, lang: Language, today: string): string {
  const { names } = MESSAGES[lang];
  // A puzzle is played with fewer tries than its preset has, and still goes by the preset's name.
  const setup = "setup" in target ? target.setup : played;
  const level = levelOf(setup, lang);
  switch (target.kind) {
    case "challenge":
      return names.challenge(challengeLabel(target.challenge));
    case "rounds":
      return names.class(target.classCode);
    case "round":
      return `${names.class(target.classCode)}, ${names.round(target.round, CLASS_ROUNDS)}`;
    case "reverse":
      return `${names.reverse} (${level})`;
    case "daily": {
      const day = dayOf(target, lang, today);
      return presetOf(setup) === gameNamed(setup.game).defaultPreset ? day : `${day} (${level})`;
    }
    case "ordinary":
      return target.isPuzzle ? `${names.puzzle} (${level})` : level;
    default:
      return level;
  }
}

export function titleOf(target: Target, setup: Setup, lang: Language, today: string): string {
  return `${nameOf(setup.game, lang)}, ${subtitleOf(target, setup, lang, today)}`;
}
