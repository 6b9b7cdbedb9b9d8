import { GAME_NAMES, gameNamed } from "../games/registry.ts";
import type { Refusal } from "../refusal.ts";
import * as en from "./en.ts";
import * as fr from "./fr.ts";
import { type Language, type Wording, word } from "./wording.ts";

export const MESSAGES: Record<Language, typeof fr> = { fr, en };

/** The sentence for a refusal, whether its reason is common or belongs to one game. */
export function sentenceFor(refusal: Refusal, lang: Language): string {
  const ofGames = GAME_NAMES.map((game) => gameNamed(game).messages[lang].refusals);
  const wording: Wording<Refusal> = Object.assign({}, MESSAGES[lang].refusals, ...ofGames);
  return word(refusal, wording);
}

/** Also names the field at fault, for readers who are not looking at a form. */
export function explain(refusal: Refusal, lang: Language): string {
  const sentence = sentenceFor(refusal, lang);
  return refusal.field === undefined ? sentence : `${MESSAGES[lang].inField(refusal.field)} ${sentence}`;
}
