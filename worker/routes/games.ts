import { Hono } from "hono";
import { dodge } from "../core/demon.ts";
import { gameNamed } from "../core/games/registry.ts";
import { statusOf, viewOf } from "../core/play.ts";
import type { AppContext } from "../http/environment.ts";
import { fail, orFail } from "../http/fault.ts";
import { readJsonObject } from "../http/read-body.ts";
import { readFields } from "../http/read-fields.ts";
import { replyJson } from "../http/reply.ts";
import { drawRank } from "../tokens/draw.ts";
import { makeToken, type OpenedGame, openToken } from "../tokens/game-token.ts";
import { type Keyring, keyringOf } from "../tokens/keys.ts";
import { readNewGame, startNewGame } from "./new-game.ts";
import { GiveUpRequest, GuessRequest } from "./schemas.ts";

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
    const request = readNewGame(await readJsonObject(req.raw));
    const keyring = await keyringOf(env.GAME_KEYS);
    return replyView({ state: await startNewGame(request, keyring) }, keyring, 201);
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
    const played = { ...state, guesses: [...state.guesses, guess] };
    if (!state.demon) return replyView({ ...opened, state: played }, keyring);
    // The secret is sealed anew even when it is the same, so that the token does not tell whether it is.
    return replyView({ state: { ...played, secret: dodge(state, guess, drawRank) } }, keyring);
  })
  .post("/give-up", async ({ req, env }) => {
    const request = readFields(GiveUpRequest, await readJsonObject(req.raw));
    const keyring = await keyringOf(env.GAME_KEYS);
    const opened = await openRunningGame(request.token, keyring);
    return replyView({ ...opened, state: { ...opened.state, gaveUp: true } }, keyring);
  });
