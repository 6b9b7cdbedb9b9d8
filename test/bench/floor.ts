import { Hono } from "hono";
import { makeToken, openToken } from "../../worker/tokens/game-token.ts";
import { keyringOf } from "../../worker/tokens/keys.ts";

/** Only what the token costs: verify, decrypt, sign. */
export default new Hono().post("/api/guess", async (c) => {
  const keyring = await keyringOf(c.env.GAME_KEYS);
  const opened = await openToken((await c.req.json()).token, keyring);
  return c.json({ token: await makeToken(opened, keyring) });
});
