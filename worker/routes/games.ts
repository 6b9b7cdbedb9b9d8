import { Hono } from "hono";
import type { InferOutput } from "valibot";
import { readDailyDate } from "../core/calendar.ts";
import { gameNamed } from "../core/games/registry.ts";
import { startGame, statusOf, viewOf } from "../core/play.ts";
import { readSetup } from "../core/setup.ts";
import type { AppContext } from "../environment.ts";
import { fail, orFail } from "../http/fault.ts";
import { readJsonObject } from "../http/read-body.ts";
import { readFields } from "../http/read-fields.ts";
import { replyJson } from "../http/reply.ts";
import { openChallenge, type Start } from "../tokens/challenge.ts";
import { dailySecret, latestDate } from "../tokens/daily.ts";
import { drawSecret } from "../tokens/draw.ts";
import { makeToken, type OpenedGame, openToken } from "../tokens/game-token.ts";
import { type Keyring, keyringOf } from "../tokens/keys.ts";
import { ChallengeGameRequest, GiveUpRequest, GuessRequest, NewGameRequest } from "./schemas.ts";

async function startFromChallenge(challenge: string, keyring: Keyring): Promise<Start> {
  const start = await openChallenge(challenge, keyring);
  return start ?? fail("invalid_challenge", { reason: "invalidChallenge", field: "challenge" });
}

async function startFromRules(request: InferOutput<typeof NewGameRequest>, keyring: Keyring): Promise<Start> {
  const setup = orFail(readSetup(request), "invalid_rules");
  if (request.daily === undefined) return { setup, secret: drawSecret(setup) };
  const date = orFail(readDailyDate(request.daily, latestDate()), "invalid_date");
  return { setup, secret: await dailySecret(date, setup, keyring) };
}

async function openRunningGame(token: string, keyring: Keyring): Promise<OpenedGame> {
  const opened = await openToken(token, keyring);
  if (!opened) fail("invalid_token", { reason: "invalidToken", field: "token" });
  if (statusOf(opened.state) !== "playing") fail("game_over", { reason: "gameOver" });
  return opened;
}

async function replyView(game: OpenedGame, keyring: Keyring, status = 200): Promise<Response> {
  return replyJson(viewOf(game.state, await makeToken(game, keyring)), status);
}

export const gameRoutes = new Hono<AppContext>()
  .post("/games", async ({ req, env }) => {
    const body = await readJsonObject(req.raw);
    const request = readFields("challenge" in body ? ChallengeGameRequest : NewGameRequest, body);
    const keyring = await keyringOf(env.GAME_KEYS);
    const { setup, secret } = await ("challenge" in request
      ? startFromChallenge(request.challenge, keyring)
      : startFromRules(request, keyring));
    return replyView({ state: startGame(setup, secret) }, keyring, 201);
  })
  .post("/guess", async ({ req, env }) => {
    const request = readFields(GuessRequest, await readJsonObject(req.raw));
    const keyring = await keyringOf(env.GAME_KEYS);
    const opened = await openRunningGame(request.token, keyring);
    const { state } = opened;
    const guess = orFail(
      gameNamed(state.game).readGuess(request.guess, state.rules),
      "invalid_guess",
      "guess",
    );
    return replyView({ ...opened, state: { ...state, guesses: [...state.guesses, guess] } }, keyring);
  })
  .post("/give-up", async ({ req, env }) => {
    const request = readFields(GiveUpRequest, await readJsonObject(req.raw));
    const keyring = await keyringOf(env.GAME_KEYS);
    const opened = await openRunningGame(request.token, keyring);
    return replyView({ ...opened, state: { ...opened.state, gaveUp: true } }, keyring);
  });
