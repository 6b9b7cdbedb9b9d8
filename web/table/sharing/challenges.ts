import type { PlayTarget } from "../../../worker/core/address.ts";
import type { Guess } from "../../../worker/core/games/registry.ts";
import { isRecord } from "../../../worker/core/json.ts";
import type { Result } from "../../../worker/core/result.ts";
import type { Setup } from "../../../worker/core/setup.ts";
import { type ApiFailure, post } from "../../browser/api.ts";

/** With no secret, the server draws one. */
export function requestChallenge(
  { game, rules }: Setup,
  secret: Guess | undefined,
): Promise<Result<Extract<PlayTarget, { kind: "challenge" }>, ApiFailure>> {
  return post("challenges", { game, rules, secret }, (reply) =>
    isRecord(reply) && typeof reply.challenge === "string"
      ? { kind: "challenge", challenge: reply.challenge }
      : undefined,
  );
}
