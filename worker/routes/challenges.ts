import { Hono } from "hono";
import { formatTarget } from "../core/address.ts";
import { gameNamed } from "../core/games/registry.ts";
import { readSetup } from "../core/setup.ts";
import type { AppContext } from "../http/environment.ts";
import { orFail } from "../http/fault.ts";
import { readJsonObject } from "../http/read-body.ts";
import { readFields } from "../http/read-fields.ts";
import { replyJson } from "../http/reply.ts";
import { makeChallenge } from "../tokens/challenge.ts";
import { drawSecret } from "../tokens/draw.ts";
import { keyringOf } from "../tokens/keys.ts";
import { NewChallengeRequest } from "./schemas.ts";

export const challengeRoutes = new Hono<AppContext>().post("/challenges", async ({ req, env }) => {
  const request = readFields(NewChallengeRequest, await readJsonObject(req.raw));
  const keyring = await keyringOf(env.GAME_KEYS);
  const setup = orFail(readSetup(request), "invalid_rules");
  const secret =
    request.secret === undefined
      ? drawSecret(setup)
      : orFail(gameNamed(setup.game).readSecret(request.secret, setup.rules), "invalid_secret", "secret");
  const challenge = await makeChallenge({ setup, secret }, keyring);
  const url = `${new URL(req.url).origin}/play?${formatTarget({ kind: "challenge", challenge })}`;
  return replyJson({ challenge, url }, 201);
});
