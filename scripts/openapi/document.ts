import type { GenericSchema } from "valibot";
import { version } from "../../package.json";
import { ERROR_STATUSES, type ErrorCode } from "../../worker/core/protocol.ts";
import * as requests from "../../worker/routes/schemas.ts";
import { REPLY_SCHEMAS, ref, requestSchema } from "./schemas.ts";

interface Operation {
  path: string;
  id: string;
  summary: string;
  /** The shapes that the body may take. A route with none is a GET. */
  bodies?: GenericSchema[];
  reply: [status: number, schema: string];
  errors: ErrorCode[];
}

const POST_ERRORS: ErrorCode[] = ["invalid_request", "body_too_large", "not_configured"];

const OPERATIONS: Operation[] = [
  {
    path: "/api/games",
    id: "startGame",
    summary: "Start a game",
    bodies: [requests.NewGameRequest, requests.ChallengeGameRequest, requests.RoundGameRequest],
    reply: [201, "View"],
    errors: [...POST_ERRORS, "invalid_challenge", "invalid_rules", "invalid_date", "invalid_class_code"],
  },
  {
    path: "/api/guess",
    id: "guess",
    summary: "Play a guess",
    bodies: [requests.GuessRequest],
    reply: [200, "View"],
    errors: [...POST_ERRORS, "invalid_token", "game_over", "invalid_guess"],
  },
  {
    path: "/api/give-up",
    id: "giveUp",
    summary: "Give up, and see the secret",
    bodies: [requests.GiveUpRequest],
    reply: [200, "View"],
    errors: [...POST_ERRORS, "invalid_token", "game_over"],
  },
  {
    path: "/api/challenges",
    id: "makeChallenge",
    summary: "Make a link that gives everyone the same secret",
    bodies: [requests.NewChallengeRequest],
    reply: [201, "Challenge"],
    errors: [...POST_ERRORS, "invalid_rules", "invalid_secret"],
  },
  {
    path: "/api/classes",
    id: "makeClassCode",
    summary: "Make a short code that gives a class the same five secrets",
    bodies: [requests.NewClassRequest],
    reply: [201, "ClassCode"],
    errors: [...POST_ERRORS, "invalid_rules"],
  },
  {
    path: "/api/presets",
    id: "listPresets",
    summary: "List the presets",
    reply: [200, "Presets"],
    errors: [],
  },
  {
    path: "/api/health",
    id: "checkHealth",
    summary: "Check the key",
    reply: [200, "Health"],
    errors: ["not_configured"],
  },
  {
    path: "/api/openapi.json",
    id: "describeApi",
    summary: "This document",
    reply: [200, "Document"],
    errors: [],
  },
];

function errorResponses(codes: ErrorCode[]): object {
  return Object.fromEntries(
    codes.map((code) => {
      const status = ERROR_STATUSES[code];
      const sameStatus = codes.filter((other) => ERROR_STATUSES[other] === status);
      const schema = { allOf: [ref("Problem"), { properties: { code: { enum: sameStatus } } }] };
      return [
        status,
        { description: sameStatus.join(", "), content: { "application/problem+json": { schema } } },
      ];
    }),
  );
}

function pathItem({ id, summary, bodies, reply: [status, name], errors }: Operation): object {
  const shapes = bodies?.map(requestSchema);
  const schema = shapes?.length === 1 ? shapes[0] : { oneOf: shapes };
  const operation = {
    operationId: id,
    summary,
    ...(bodies && { requestBody: { required: true, content: { "application/json": { schema } } } }),
    responses: {
      [status]: { description: name, content: { "application/json": { schema: ref(name) } } },
      ...errorResponses([...errors, "internal_error"]),
    },
  };
  return { [bodies ? "post" : "get"]: operation };
}

/** Made at build time, so that the converter adds nothing to the Worker. */
export function openApiDocument(): object {
  return {
    openapi: "3.1.0",
    info: {
      title: "Mystère",
      version,
      description: "Two guessing games. The server stores nothing: send back the token of the latest reply.",
    },
    servers: [{ url: "/" }],
    paths: Object.fromEntries(OPERATIONS.map((operation) => [operation.path, pathItem(operation)])),
    components: { schemas: REPLY_SCHEMAS },
  };
}
