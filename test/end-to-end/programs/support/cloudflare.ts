import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { serve } from "@hono/node-server";
import { Hono } from "hono";
import { Miniflare } from "miniflare";
import { onTestFinished } from "vitest";
import { scratchFolder } from "../../../support/scratch.ts";

const ACCOUNT = "0123456789abcdef0123456789abcdef";
const TOKEN = "a-made-up-token";

const answer = (result) =>
  Response.json({
    success: true,
    errors: [],
    messages: [],
    result,
    result_info: { page: 1, total_pages: 1 },
  });
const refusal = (status, code, message) =>
  Response.json({ success: false, errors: [{ code, message }], messages: [], result: null }, { status });

/** An upload replaces a Worker's bindings, but for its secrets and the kinds that it asks to keep. */
async function readUpload(request, oldBindings = []) {
  const form = await request.formData();
  const {
    main_module,
    compatibility_date,
    bindings = [],
    keep_bindings = [],
  } = JSON.parse(form.get("metadata"));
  const kept = oldBindings.filter(
    (old) =>
      ["secret_text", ...keep_bindings].includes(old.type) && !bindings.some(({ name }) => name === old.name),
  );
  const script = await form.get(main_module).text();
  return { script, compatibilityDate: compatibility_date, bindings: [...kept, ...bindings] };
}

/** An account's own token belongs to no user, and each of these routes refuses it with another code. */
function userRoutes(account) {
  const forUser =
    (result, ...refused) =>
    () =>
      account.ownsToken ? refusal(...refused) : answer(result);
  return new Hono()
    .get("/user/tokens/verify", forUser({ status: "active" }, 401, 1000, "Invalid API Token"))
    .get("/user", forUser({ email: "prof@example.org" }, 403, 9109, "Unauthorized"))
    .get("/memberships", forUser([{ account: { id: ACCOUNT } }], 400, 9106, "Authentication failed"));
}

function subdomainRoutes(account) {
  return new Hono()
    .get("/subdomain", () =>
      account.subdomain ? answer({ subdomain: account.subdomain }) : refusal(404, 10007, "No subdomain"),
    )
    .get("/subdomains/:name", ({ req }) =>
      req.param("name") === "taken"
        ? refusal(403, 10031, "Subdomain is unavailable")
        : refusal(404, 10032, "Subdomain is available but not configured"),
    )
    .put("/subdomain", async ({ req }) => {
      account.subdomain = (await req.json()).subdomain;
      return answer({ subdomain: account.subdomain });
    });
}

function whyNoUpload({ isVerified, subdomain }) {
  if (!isVerified) return refusal(403, 10034, "You need to verify your email address to use Workers.");
  if (!subdomain) return refusal(403, 10063, "You need a workers.dev subdomain in order to proceed.");
}

function workerRoutes(account) {
  let files: object;
  /** A new version starts from the latest, which after a rollback is not the deployed one. */
  const latestOf = (name) => account.versions.findLast((one) => one.name === name) ?? account.workers[name];
  function addVersion(name, content) {
    account.versions.push({ ...content, name, id: randomUUID() });
    return account.versions.at(-1);
  }
  async function upload(req) {
    const name = req.param("name");
    return addVersion(name, { ...(await readUpload(req.raw, latestOf(name)?.bindings)), files });
  }

  return new Hono()
    .route("/", subdomainRoutes(account))
    .post("/scripts/:name/assets-upload-session", async ({ req }) => {
      files = (await req.json()).manifest;
      return answer({ jwt: "all-files-are-known", buckets: [] });
    })
    .put("/scripts/:name", async ({ req }) => {
      const refused = whyNoUpload(account);
      if (refused) return refused;
      account.workers[req.param("name")] = await upload(req);
      return answer({ deployment_id: randomUUID() });
    })
    .use("/:kind/:name/*", async (c, next) => {
      c.set("worker", account.workers[c.req.param("name")]);
      return c.var.worker ? next() : refusal(404, 10007, "This Worker does not exist on your account.");
    })
    .get("/services/:name", (c) =>
      answer({ default_environment: { script: { tag: "tag", last_deployed_from: c.var.worker.editedBy } } }),
    )
    .post("/scripts/:name/versions", async ({ req }) => {
      const { id } = await upload(req);
      return answer({ id, metadata: {}, resources: { script: { etag: id } } });
    })
    .get("/scripts/:name/deployments", () => answer({ deployments: [] }))
    .post("/scripts/:name/deployments", async ({ req }) => {
      const [{ version_id }] = (await req.json()).versions;
      account.workers[req.param("name")] = account.versions.find(({ id }) => id === version_id);
      return answer({ id: randomUUID() });
    })
    .patch("/scripts/:name/script-settings", () => answer({}))
    .on(["GET", "POST"], "/scripts/:name/subdomain", () => answer({ enabled: true, previews_enabled: true }))
    .get("/scripts/:name/secrets", (c) =>
      answer(
        c.var.worker.bindings.flatMap(({ name, type }) => (type === "secret_text" ? { name, type } : [])),
      ),
    )
    .put("/scripts/:name/secrets", async (c) => {
      const [secret, { worker }, name] = [await c.req.json(), c.var, c.req.param("name")];
      if (worker !== latestOf(name)) return refusal(400, 10215, "The latest version is not deployed.");
      await account.onSecret?.(secret.text);
      if (account.outage !== "request lost") {
        const bindings = [...worker.bindings.filter((old) => old.name !== secret.name), secret];
        account.workers[name] = addVersion(name, { ...worker, bindings });
      }
      return account.outage
        ? refusal(500, 10013, "An unknown error has occurred.")
        : answer({ name: secret.name });
    });
}

async function listen(fetch) {
  const server = serve({ fetch, hostname: "127.0.0.1", port: 0, overrideGlobalObjects: false });
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, "listening");
  return `http://127.0.0.1:${server.address().port}`;
}

/** The published site: whatever script and bindings the account holds now, in the real Workers runtime. */
function serveSite(currentWorker) {
  const runtimes = new Map();
  onTestFinished(() => Promise.all([...runtimes.values()].map((runtime) => runtime.dispose())));
  return listen(async (request) => {
    const { script, compatibilityDate, bindings } = currentWorker();
    if (!runtimes.has(bindings)) {
      const modules = [{ type: "ESModule", path: "worker.js", contents: script }];
      const texts = Object.fromEntries(bindings.flatMap(({ name, text }) => (text ? [[name, text]] : [])));
      runtimes.set(bindings, new Miniflare({ modules, compatibilityDate, bindings: texts, cf: false }));
    }
    const { url, method, body } = request;
    const reply = await runtimes
      .get(bindings)
      .dispatchFetch(url, { method, body: body && (await request.text()) });
    return new Response(await reply.text(), { status: reply.status });
  });
}

/**
 * Stands in for Cloudflare's API, on this computer, for the real wrangler. A test may edit `account`:
 * its `workers`, its `subdomain`, `isVerified`, `ownsToken`, and an `outage` of "request lost" or "reply lost"
 * when a secret is sent.
 */
export async function startCloudflare() {
  const account = { workers: {}, versions: [], subdomain: "lycee", isVerified: true };
  const api = new Hono()
    .use(async ({ req }, next) =>
      req.header("Authorization") === `Bearer ${TOKEN}`
        ? next()
        : refusal(401, 10000, "Authentication error"),
    )
    .route("/", userRoutes(account))
    .get("/accounts", () => answer([{ id: ACCOUNT, name: "Lycée" }]))
    .route(`/accounts/${ACCOUNT}/workers`, workerRoutes(account))
    .notFound(({ req }) => refusal(404, 7003, `The stand-in has no ${req.method} ${req.path}`));
  return {
    account,
    site: await serveSite(() => account.workers.mystere),
    /** As the dashboard does: the version before the latest is deployed again, with the secrets that it had. */
    rollBack() {
      account.workers.mystere = account.versions.at(-2);
    },
    keysOf: (worker = "mystere") =>
      account.workers[worker]?.bindings.find(({ name }) => name === "GAME_KEYS")?.text,
    env: {
      CLOUDFLARE_API_BASE_URL: await listen(api.fetch),
      CLOUDFLARE_API_TOKEN: TOKEN,
      CLOUDFLARE_ACCOUNT_ID: ACCOUNT,
      // Wrangler would otherwise remember the account in `node_modules`, which the clones share with us.
      WRANGLER_CACHE_DIR: scratchFolder(),
    },
  };
}
