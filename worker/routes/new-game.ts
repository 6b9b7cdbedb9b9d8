import type { InferOutput } from "valibot";
import { readDailyDate } from "../core/calendar.ts";
import { readClassCode, readRound } from "../core/class-code.ts";
import { findFixedSecret, readDemonSetup } from "../core/demon.ts";
import { type GameState, startGame } from "../core/play.ts";
import { hasPuzzle, noPuzzle } from "../core/puzzle.ts";
import { readSetup } from "../core/setup.ts";
import { ApiError, fail, orFail } from "../http/fault.ts";
import { readFields } from "../http/read-fields.ts";
import { openChallenge } from "../tokens/challenge.ts";
import { roundSecret } from "../tokens/class.ts";
import { dailyPuzzle, dailySecret, latestDate } from "../tokens/daily.ts";
import { drawSecret, randomBytes } from "../tokens/draw.ts";
import { drawPuzzle } from "../tokens/draw-puzzle.ts";
import type { Keyring } from "../tokens/keys.ts";
import { ChallengeGameRequest, NewGameRequest, RoundGameRequest } from "./schemas.ts";

type FromRules = InferOutput<typeof NewGameRequest>;
type FromChallenge = InferOutput<typeof ChallengeGameRequest>;
type FromClass = InferOutput<typeof RoundGameRequest>;

/** A body is checked against the shape that it seems to aim at, so that a refusal lists the right fields. */
export function readNewGame(body: Record<string, unknown>): FromRules | FromChallenge | FromClass {
  const refusal = body.demon === true && findFixedSecret(body);
  if (refusal) throw new ApiError("invalid_rules", { refusal });
  if ("challenge" in body) return readFields(ChallengeGameRequest, body);
  const isRound = "classCode" in body || ("round" in body && !("game" in body));
  return isRound ? readFields(RoundGameRequest, body) : readFields(NewGameRequest, body);
}

async function startFromChallenge({ challenge }: FromChallenge, keyring: Keyring): Promise<GameState> {
  const start = await openChallenge(challenge, keyring);
  if (!start) fail("invalid_challenge", { reason: "invalidChallenge", field: "challenge" });
  return startGame(start.setup, start.secret);
}

async function startFromClass(request: FromClass, keyring: Keyring): Promise<GameState> {
  const round = orFail(readRound(request.round), "invalid_request");
  const classGame = orFail(readClassCode(request.classCode), "invalid_class_code", "classCode");
  return startGame(classGame.setup, await roundSecret(classGame, round, keyring));
}

async function startFromRules(request: FromRules, keyring: Keyring): Promise<GameState> {
  const { daily, puzzle, demon } = request;
  const setup = orFail((demon ? readDemonSetup : readSetup)(request), "invalid_rules");
  if (demon) return { ...startGame(setup, drawSecret(setup)), demon };
  if (puzzle && !hasPuzzle(setup)) throw new ApiError("invalid_rules", { refusal: noPuzzle("puzzle") });
  if (daily === undefined) {
    return puzzle ? drawPuzzle(setup, async () => randomBytes()) : startGame(setup, drawSecret(setup));
  }
  const date = orFail(readDailyDate(daily, latestDate()), "invalid_date");
  return puzzle
    ? dailyPuzzle(date, setup, keyring)
    : startGame(setup, await dailySecret(date, setup, keyring));
}

export function startNewGame(
  request: FromRules | FromChallenge | FromClass,
  keyring: Keyring,
): Promise<GameState> {
  if ("challenge" in request) return startFromChallenge(request, keyring);
  return "classCode" in request ? startFromClass(request, keyring) : startFromRules(request, keyring);
}
