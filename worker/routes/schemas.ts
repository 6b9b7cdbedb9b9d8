import * as v from "valibot";
import { isRecord } from "../core/json.ts";

const preset = { game: v.string(), preset: v.optional(v.string()) };
const setup = { ...preset, rules: v.optional(v.custom<Record<string, unknown>>(isRecord)) };

export const NewGameRequest = v.strictObject({
  ...setup,
  daily: v.optional(v.unknown()),
  puzzle: v.optional(v.boolean()),
  demon: v.optional(v.boolean()),
});
export const ChallengeGameRequest = v.strictObject({ challenge: v.string() });
export const RoundGameRequest = v.strictObject({ classCode: v.unknown(), round: v.unknown() });
export const NewClassRequest = v.strictObject(preset);
export const NewChallengeRequest = v.strictObject({ ...setup, secret: v.optional(v.unknown()) });
export const GuessRequest = v.strictObject({ token: v.string(), guess: v.unknown() });
export const GiveUpRequest = v.strictObject({ token: v.string() });
