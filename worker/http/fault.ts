import type { ErrorCode } from "../core/protocol.ts";
import type { Refusal } from "../core/refusal.ts";
import type { Result } from "../core/result.ts";
import type { KeyFault } from "../tokens/key-list.ts";

/** What can be wrong with a request itself. The page never words these, so they stay out of its bundle. */
export type Fault = { field?: string } & (
  | { reason: "bodyTooLarge"; mostBytes: number }
  | { reason: "bodyCutShort" }
  | { reason: "emptyBody" }
  | { reason: "utf16Body" }
  | { reason: "notUtf8" }
  | { reason: "singleQuotes" }
  | { reason: "notJson"; typed: string }
  | { reason: "notObject" }
  | { reason: "missingField"; field: string; allowed: string[] }
  | { reason: "unknownField"; field: string; allowed: string[] }
  | { reason: "notText"; field: string }
  | { reason: "notBoolean"; field: string }
  | { reason: "fieldNotObject"; field: string }
  | { reason: "invalidToken" }
  | { reason: "invalidChallenge" }
  | { reason: "gameOver" }
  | { reason: "notFound"; allowed: string[] }
  | { reason: "methodNotAllowed"; allowed: string[] }
  | KeyFault
  | { reason: "internalError" }
);

/** Thrown anywhere below a route, and turned into a reply by the app's one error handler. */
export class ApiError extends Error {
  constructor(
    readonly code: ErrorCode,
    readonly why: { fault: Fault } | { refusal: Refusal },
    readonly field: string | undefined = ("fault" in why ? why.fault : why.refusal).field,
  ) {
    super(code);
  }
}

export function fail(code: ErrorCode, fault: Fault): never {
  throw new ApiError(code, { fault });
}

/** The value that a reader of the core gave, or else its refusal as an error with this code. */
export function orFail<Value>(result: Result<Value>, code: ErrorCode, field?: string): Value {
  if (!result.ok) throw new ApiError(code, { refusal: result.error }, field);
  return result.value;
}
