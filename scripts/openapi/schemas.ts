import { type JsonSchema, toJsonSchema } from "@valibot/to-json-schema";
import type { GenericSchema } from "valibot";
import { CLASS_ROUNDS, CODE_CHARACTERS, CODE_LENGTH } from "../../worker/core/class-code.ts";
import type { RuleField, ViewSchemas } from "../../worker/core/games/game.ts";
import { codeSchemas } from "../../worker/core/games/mastermind/schema.ts";
import { numberSchemas } from "../../worker/core/games/number/schema.ts";
import { GAME_NAMES, type GameName } from "../../worker/core/games/registry.ts";
import { ERROR_STATUSES, STATUSES } from "../../worker/core/protocol.ts";
import { PUZZLE_GAMES, puzzlePresetsOf } from "../../worker/core/puzzle.ts";
import { fieldsOf } from "../../worker/core/setup.ts";

export type Schema = object;

const TEXT = { type: "string" };
const INTEGER = { type: "integer" };

export const ref = (name: string): Schema => ({ $ref: `#/components/schemas/${name}` });

function mapValues<From, To>(
  record: Record<string, From>,
  map: (value: From, name: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([name, value]) => [name, map(value, name)]));
}

function object(required: Record<string, Schema>, optional: Record<string, Schema> = {}): Schema {
  return { type: "object", properties: { ...required, ...optional }, required: Object.keys(required) };
}

function ruleSchema(field: RuleField): Schema {
  if (field.kind === "boolean") return { type: "boolean" };
  return { type: field.orNull ? ["integer", "null"] : "integer", minimum: field.least, maximum: field.most };
}

const ruleSchemas = (game: GameName): Record<string, Schema> => mapValues(fieldsOf(game), ruleSchema);

const TYPED_GUESS = { type: ["string", "integer", "array"], items: { type: ["string", "integer"] } };

const PUZZLE_PRESETS = PUZZLE_GAMES.map((game) => `${game} (${puzzlePresetsOf(game).join(", ")})`).join(", ");

const GIVEN = {
  ...INTEGER,
  minimum: 1,
  description: "Only in a puzzle: how many rows of `history` were given. `rules.tries` is one more.",
};

/** The request schemas leave a value's meaning to the games, so this adds what the games accept. */
const FIELD_NOTES: Record<string, Schema> = {
  game: { description: `One of ${GAME_NAMES.join(", ")}, in any letter case.`, examples: GAME_NAMES },
  preset: { description: "One of the names in /api/presets. By default, the game's own default." },
  rules: {
    description: "Overrides single rules of the preset. A null `tries` means no limit.",
    anyOf: GAME_NAMES.map((game) => ({ ...object({}, ruleSchemas(game)), additionalProperties: false })),
  },
  daily: {
    type: "string",
    format: "date",
    description: "Everyone gets the same secret for one date and rules.",
  },
  puzzle: {
    description: `Some rows are given, one secret fits them, and one try is left. For ${PUZZLE_PRESETS}.`,
  },
  demon: {
    description:
      "Play the Démon, which gives the true clue that leaves the most secrets. It plays numbers without `hotCold`, with no limit unless `rules.tries` sets one, and the code presets nsi and classique. It takes no `daily` or `puzzle`.",
  },
  classCode: {
    ...TEXT,
    description: "From /api/classes. Letter case, spaces and hyphens do not matter.",
    examples: ["K7P4QX"],
  },
  round: { ...INTEGER, minimum: 1, maximum: CLASS_ROUNDS, description: "Each round has its own secret." },
  challenge: { description: "From /api/challenges. It fixes the game, the rules and the secret." },
  token: { description: "The token of the latest reply. It changes with every guess." },
  guess: {
    ...TYPED_GUESS,
    description: "A whole number, or a code: as text, as a list of colours, or as the integer of its digits.",
    examples: [50, "JJOV"],
  },
  secret: { ...TYPED_GUESS, description: "Written like a guess. By default, one is drawn." },
};

/** Made from the very schema that checks the request, so that the two cannot drift. */
export function requestSchema(schema: GenericSchema): Schema {
  const { $schema: _dialect, ...converted } = toJsonSchema(schema, {
    target: "draft-2020-12",
    overrideSchema: ({ valibotSchema }) => (valibotSchema.type === "custom" ? { type: "object" } : undefined),
  });
  const properties = converted.properties as Record<string, JsonSchema>;
  return {
    ...converted,
    properties: mapValues(properties, (property, name) => ({ ...property, ...FIELD_NOTES[name] })),
  };
}

const VIEW_SCHEMAS: Record<GameName, ViewSchemas> = { number: numberSchemas, mastermind: codeSchemas };

function viewSchema(game: GameName): Schema {
  const { guess, clue, optionalClue, board } = VIEW_SCHEMAS[game];
  return object(
    {
      token: TEXT,
      game: { const: game },
      rules: object(ruleSchemas(game)),
      status: { enum: STATUSES },
      triesLeft: { type: ["integer", "null"], description: "Null when there is no limit." },
      history: { type: "array", items: object({ guess, ...clue }, optionalClue) },
      ...board,
    },
    {
      ...(PUZZLE_GAMES.includes(game) && { given: GIVEN }),
      demon: { const: true },
      gaveUp: { const: true },
      secret: { ...guess, description: "Only once the game is over." },
    },
  );
}

function presetsSchema(game: GameName): Schema {
  return object({
    default: TEXT,
    presets: { type: "object", additionalProperties: object(ruleSchemas(game)) },
  });
}

export const REPLY_SCHEMAS: Record<string, Schema> = {
  View: { oneOf: GAME_NAMES.map((game) => ({ title: game, ...viewSchema(game) })) },
  Challenge: object({ challenge: { ...TEXT, maxLength: 220 }, url: TEXT }),
  ClassCode: object({ code: { ...TEXT, pattern: `^[${CODE_CHARACTERS}]{${CODE_LENGTH}}$` }, url: TEXT }),
  Presets: object(Object.fromEntries(GAME_NAMES.map((game) => [game, presetsSchema(game)]))),
  Health: object({ status: { const: "ok" } }),
  Document: { type: "object" },
  Problem: object(
    { title: TEXT, status: INTEGER, code: { enum: Object.keys(ERROR_STATUSES) }, detail: TEXT },
    { field: TEXT },
  ),
};
