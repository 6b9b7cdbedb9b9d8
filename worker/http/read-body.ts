import { isRecord, parseJson } from "../core/json.ts";
import { excerpt } from "../core/refusal.ts";
import { type Fault, fail } from "./fault.ts";

const MOST_BODY_BYTES = 32 * 1024;

/** A client that is still sending cannot hear a refusal, so a little more is read and thrown away. */
const MOST_DISCARDED_BYTES = 1_000_000;

const utf8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: false });

/** The body, or `undefined` when it is too large. No more than the limit is ever held. */
async function readWithinLimit(request: Request): Promise<Uint8Array | undefined> {
  const declared = request.headers.get("Content-Length");
  if (declared !== null && Number(declared) <= MOST_BODY_BYTES) {
    return new Uint8Array(await request.arrayBuffer());
  }
  const bytes = new Uint8Array(MOST_BODY_BYTES);
  let size = 0;
  for await (const chunk of request.body ?? []) {
    if (size + chunk.length <= MOST_BODY_BYTES) bytes.set(chunk, size);
    size += chunk.length;
    if (size > MOST_BODY_BYTES + MOST_DISCARDED_BYTES) break;
  }
  return size <= MOST_BODY_BYTES ? bytes.subarray(0, size) : undefined;
}

/** Reading fails when the client hangs up, which is no fault of the server's. */
export function readBytes(request: Request): Promise<Uint8Array | undefined> {
  return readWithinLimit(request).catch(() => fail("invalid_request", { reason: "bodyCutShort" }));
}

function decode(bytes: Uint8Array): string {
  // UTF-16 spells every ASCII character with a zero byte, which JSON in UTF-8 never holds.
  if (bytes.subarray(0, 4).includes(0)) fail("invalid_request", { reason: "utf16Body" });
  try {
    return utf8.decode(bytes);
  } catch {
    return fail("invalid_request", { reason: "notUtf8" });
  }
}

/** Tells apart the usual ways in which a beginner's body is not JSON. */
function diagnose(text: string): Fault {
  if (text.trim() === "") return { reason: "emptyBody" };
  if (/^\s*(\{\s*)?'|:\s*'/.test(text)) return { reason: "singleQuotes" };
  return { reason: "notJson", typed: excerpt(text) };
}

/** Ignores `Content-Type`, so that `curl -d` works as typed and the page needs no preflight. */
export async function readJsonObject(request: Request): Promise<Record<string, unknown>> {
  const bytes = await readBytes(request);
  if (!bytes) fail("body_too_large", { reason: "bodyTooLarge", mostBytes: MOST_BODY_BYTES });
  const text = decode(bytes);
  const body = parseJson(text);
  if (body === undefined) fail("invalid_request", diagnose(text));
  if (!isRecord(body)) fail("invalid_request", { reason: "notObject" });
  return body;
}
