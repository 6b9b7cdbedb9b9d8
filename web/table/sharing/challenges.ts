import type { PlayTarget } from "../../../worker/core/address.ts";
import type { Guess } from "../../../worker/core/games/registry.ts";
import { isRecord } from "../../../worker/core/json.ts";
import type { Result } from "../../../worker/core/result.ts";
import type { Setup } from "../../../worker/core/setup.ts";
import { type ApiFailure, post } from "../../browser/api.ts";
import { secretIsSeen } from "../save-policy.ts";
import { thisBrowser } from "../this-browser.ts";

type Challenge = Extract<PlayTarget, { kind: "challenge" }>;

function readChallenge(reply: unknown): Challenge | undefined {
  const challenge = isRecord(reply) && reply.challenge;
  return typeof challenge === "string" ? { kind: "challenge", challenge } : undefined;
}

/** With no secret, the server draws one. Otherwise this device knows it, and can only replay it. */
export async function requestChallenge(
  { game, rules }: Setup,
  secret: Guess | undefined,
): Promise<Result<Challenge, ApiFailure>> {
  const made = await post("challenges", { game, rules, secret }, readChallenge);
  if (made.ok && secret !== undefined) secretIsSeen(made.value, thisBrowser);
  return made;
}
