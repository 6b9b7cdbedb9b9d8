import type { ViewSchemas } from "../game.ts";
import { CLUES, TRENDS } from "./rules.ts";

const INTEGER = { type: "integer" };

export const numberSchemas: ViewSchemas = {
  guess: INTEGER,
  clue: { clue: { enum: CLUES }, outOfBounds: { type: "boolean" } },
  optionalClue: { trend: { enum: TRENDS } },
  board: {
    bounds: {
      type: "object",
      properties: { low: INTEGER, high: INTEGER },
      required: ["low", "high"],
      description: "The secret is strictly between them.",
    },
    prompt: { type: ["string", "null"], description: "Null once the game is over." },
  },
};
