import * as v from "valibot";
import { excerpt } from "../core/refusal.ts";
import { fail } from "./fault.ts";

type RequestSchema = v.StrictObjectSchema<v.ObjectEntries, undefined>;

/** Checks which fields a body has, and their types. What their values mean is for the core to read. */
export function readFields<Schema extends RequestSchema>(
  schema: Schema,
  body: Record<string, unknown>,
): v.InferOutput<Schema> {
  const allowed = Object.keys(schema.entries);
  // A misspelt field is also a missing one, and the misspelling is the more useful to hear of.
  const unknown = Object.keys(body).find((name) => !allowed.includes(name));
  if (unknown !== undefined) {
    fail("invalid_request", { reason: "unknownField", field: excerpt(unknown), allowed });
  }
  const parsed = v.safeParse(schema, body, { abortEarly: true });
  if (parsed.success) return parsed.output;

  const [issue] = parsed.issues;
  const field = String(issue.path?.[0].key);
  if (!(field in body)) fail("invalid_request", { reason: "missingField", field, allowed });
  if (issue.type === "boolean") fail("invalid_request", { reason: "notBoolean", field });
  return fail("invalid_request", { reason: issue.type === "string" ? "notText" : "fieldNotObject", field });
}
