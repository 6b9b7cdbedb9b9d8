import { Hono } from "hono";
import { formatTarget } from "../core/address.ts";
import { readSetup } from "../core/setup.ts";
import type { AppContext } from "../http/environment.ts";
import { orFail } from "../http/fault.ts";
import { readJsonObject } from "../http/read-body.ts";
import { readFields } from "../http/read-fields.ts";
import { replyJson } from "../http/reply.ts";
import { drawClassCode } from "../tokens/class.ts";
import { keyringOf } from "../tokens/keys.ts";
import { NewClassRequest } from "./schemas.ts";

export const classRoutes = new Hono<AppContext>().post("/classes", async ({ req, env }) => {
  const request = readFields(NewClassRequest, await readJsonObject(req.raw));
  // A code needs no key, but its rounds do: the teacher should hear of that before the class does.
  await keyringOf(env.GAME_KEYS);
  const setup = orFail(readSetup(request), "invalid_rules");
  const code = drawClassCode(setup);
  const url = `${new URL(req.url).origin}/play?${formatTarget({ kind: "rounds", classCode: code, setup })}`;
  return replyJson({ code, url }, 201);
});
