import type { Refusal } from "./refusal.ts";

/** What a reader returns: expected failures are values, and only bugs throw. */
export type Result<Value, Failure = Refusal> = { ok: true; value: Value } | { ok: false; error: Failure };

export function accept<Value>(value: Value): Result<Value, never> {
  return { ok: true, value };
}

export function refuse(refusal: Refusal): Result<never> {
  return { ok: false, error: refusal };
}
