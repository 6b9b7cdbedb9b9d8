import { Hono } from "hono";
import { routePath } from "hono/route";
import type { AppContext } from "./http/environment.ts";
import { ApiError, fail } from "./http/fault.ts";
import { preferredLanguage } from "./http/language.ts";
import { logUnexpected } from "./http/log-error.ts";
import { problemOf } from "./http/problem.ts";
import { readBytes } from "./http/read-body.ts";
import { OPEN_TO_ALL, replyJson } from "./http/reply.ts";
import { aboutRoutes } from "./routes/about.ts";
import { challengeRoutes } from "./routes/challenges.ts";
import { classRoutes } from "./routes/classes.ts";
import { gameRoutes } from "./routes/games.ts";
import { oembedRoutes } from "./routes/oembed.ts";
import { pageRoutes, replyNotFound } from "./routes/page.ts";
import { pageBehind } from "./routes/short-link.ts";
import { UnusableKeys } from "./tokens/keys.ts";

const api = new Hono<AppContext>()
  .route("/api", gameRoutes)
  .route("/api", challengeRoutes)
  .route("/api", classRoutes)
  .route("/api", aboutRoutes);

function methodsAt(path: string): string[] {
  return api.routes.filter((route) => route.path === path).map((route) => route.method);
}

export const app = new Hono<AppContext>({ strict: false })
  .route("/", api)
  .route("/", pageRoutes)
  .route("/", oembedRoutes);

app.options("/api/*", (c) =>
  c.body(null, 204, {
    ...OPEN_TO_ALL,
    "Access-Control-Allow-Methods": "GET, POST",
    "Access-Control-Allow-Headers": "Content-Type, *",
    "Access-Control-Max-Age": "86400",
  }),
);

app.notFound(async (c) => {
  // A body left unread breaks the next request on the same connection.
  await readBytes(c.req.raw);
  // A program that posts to a wrong address needs the list of routes, not a page.
  const isProgram = c.req.method === "POST" || /^\/api(\/|$)/.test(c.req.path);
  // As a route, `/:classCode` would overlap the others, and cost every request Hono's fastest router.
  const page = !isProgram && pageBehind(new URL(c.req.url));
  // Not permanent, so that a later route can take that path.
  if (page) return c.redirect(page, 302);
  if (!isProgram) return replyNotFound(c);
  const allowed = methodsAt(c.req.path);
  if (allowed.length > 0) fail("method_not_allowed", { reason: "methodNotAllowed", allowed });
  return fail("not_found", {
    reason: "notFound",
    allowed: api.routes.map(({ method, path }) => `${method} ${path}`),
  });
});

function expectedError(error: Error): ApiError | undefined {
  if (error instanceof UnusableKeys) return new ApiError("not_configured", { fault: error.fault });
  return error instanceof ApiError ? error : undefined;
}

app.onError((error, c) => {
  const expected = expectedError(error);
  if (!expected) logUnexpected(error, c.req.method, routePath(c));
  const problem = problemOf(
    expected ?? new ApiError("internal_error", { fault: { reason: "internalError" } }),
    preferredLanguage(c.req.header("Accept-Language")),
  );
  return replyJson(problem, problem.status, {
    "Content-Type": "application/problem+json",
    ...(problem.status === 405 && { Allow: methodsAt(c.req.path).join(", ") }),
  });
});
