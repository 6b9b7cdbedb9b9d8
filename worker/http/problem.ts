import { explain } from "../core/messages/explain.ts";
import { type Language, word } from "../core/messages/wording.ts";
import { ERROR_STATUSES, type ErrorCode, type Problem } from "../core/protocol.ts";
import type { ApiError, Fault } from "./fault.ts";
import { faults as englishFaults } from "./faults.en.ts";
import { faults as frenchFaults } from "./faults.fr.ts";

const FAULTS = { fr: frenchFaults, en: englishFaults };

/** With no `type`, RFC 9457 wants the title to be the phrase of the HTTP status. */
const TITLES: Record<(typeof ERROR_STATUSES)[ErrorCode], string> = {
  400: "Bad Request",
  404: "Not Found",
  405: "Method Not Allowed",
  409: "Conflict",
  413: "Content Too Large",
  422: "Unprocessable Content",
  500: "Internal Server Error",
  503: "Service Unavailable",
};

export function problemOf({ code, why, field }: ApiError, language: Language): Problem {
  const status = ERROR_STATUSES[code];
  const detail = "fault" in why ? word<Fault>(why.fault, FAULTS[language]) : explain(why.refusal, language);
  return { title: TITLES[status], status, code, detail, ...(field !== undefined && { field }) };
}
