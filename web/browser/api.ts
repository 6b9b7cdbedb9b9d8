import { isRecord, parseJson } from "../../worker/core/json.ts";
import { accept, type Result } from "../../worker/core/result.ts";

const PATIENCE_MS = 10_000;

export type ApiFailure =
  { kind: "offline" | "timeout" | "badReply" } | { kind: "problem"; code: string; detail: string };

function failureIn(reply: unknown): ApiFailure {
  if (!isRecord(reply) || typeof reply.code !== "string" || typeof reply.detail !== "string") {
    return { kind: "badReply" };
  }
  return { kind: "problem", code: reply.code, detail: reply.detail };
}

/** Never throws. `read` checks the reply, which a proxy or a spent quota may have replaced with anything. */
export async function post<Reply>(
  route: string,
  body: object,
  read: (reply: unknown) => Reply | undefined,
): Promise<Result<Reply, ApiFailure>> {
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(), PATIENCE_MS);
  try {
    // A text body goes as text/plain, which needs no preflight.
    const response = await fetch(`/api/${route}`, {
      method: "POST",
      body: JSON.stringify(body),
      headers: { "Accept-Language": document.documentElement.lang },
      signal: deadline.signal,
    });
    const reply = parseJson(await response.text());
    const value = response.ok ? read(reply) : undefined;
    return value === undefined ? { ok: false, error: failureIn(reply) } : accept(value);
  } catch {
    return { ok: false, error: { kind: deadline.signal.aborted ? "timeout" : "offline" } };
  } finally {
    clearTimeout(timer);
  }
}

/** One of the site's own files, or `undefined` if it cannot be had. */
export async function fetchText(path: string): Promise<string | undefined> {
  return fetch(path)
    .then((response) => (response.ok ? response.text() : undefined))
    .catch(() => undefined);
}
