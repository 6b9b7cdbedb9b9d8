/** No vowel, so that no word can come up, and nothing that looks like another character. */
const LABEL_CHARACTERS = "23456789BCDFGHJKMNPQRSTVWXZ";

/** Three characters, such as `K7P`, by which a class sees that it plays the same challenge. */
export function challengeLabel(challenge: string): string {
  const base = LABEL_CHARACTERS.length;
  const hash = [...challenge].reduce((sum, character) => (sum * 31 + character.charCodeAt(0)) % base ** 3, 0);
  return [2, 1, 0].map((power) => LABEL_CHARACTERS[Math.floor(hash / base ** power) % base]).join("");
}
