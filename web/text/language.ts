import type { Language } from "../../worker/core/messages/wording.ts";

let current: Language = "fr";

export const language = (): Language => current;

/** The app calls this before it draws, and draws everything again when the language changes. */
export function setLanguage(lang: Language): void {
  current = lang;
}

/**
 * How a folder declares its words: `words().title` is then in the current language.
 * French sets the keys, and the compiler refuses English that misses one.
 */
export function declareWords<Words>(fr: Words, en: NoInfer<Words>): () => Words {
  return () => (current === "fr" ? fr : en);
}
