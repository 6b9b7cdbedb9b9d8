import * as v from "valibot";
import { isRecord } from "../core/json.ts";

const setup = {
  game: v.string(),
  preset: v.optional(v.string()),
  rules: v.optional(v.custom<Record<string, unknown>>(isRecord)),
};

export const NewGameRequest = v.strictObject({ ...setup, daily: v.optional(v.unknown()) });
export const ChallengeGameRequest = v.strictObject({ challenge: v.string() });
export const NewChallengeRequest = v.strictObject({ ...setup, secret: v.optional(v.unknown()) });
export const GuessRequest = v.strictObject({ token: v.string(), guess: v.unknown() });
export const GiveUpRequest = v.strictObject({ token: v.string() });
