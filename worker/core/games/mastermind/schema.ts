import type { ViewSchemas } from "../game.ts";

export const codeSchemas: ViewSchemas = {
  guess: { type: "string" },
  clue: { black: { type: "integer" }, white: { type: "integer" } },
  board: { palette: { type: "string", description: "The letters of the colours in play." } },
};
