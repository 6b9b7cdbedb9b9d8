import { parseAccept } from "hono/utils/accept";
import type { Language } from "../core/messages/wording.ts";

/** English only when the client prefers it to French. */
export function preferredLanguage(acceptLanguage = ""): Language {
  const wanted = parseAccept(acceptLanguage).find(({ type, q }) => q > 0 && /^(fr|en|\*)(-|$)/i.test(type));
  return wanted?.type.toLowerCase().startsWith("en") ? "en" : "fr";
}
