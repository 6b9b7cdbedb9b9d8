export const LANGUAGES = ["fr", "en"] as const;
export type Language = (typeof LANGUAGES)[number];

/** A sentence for every reason. The compiler refuses a language that misses one. */
export type Wording<Cause extends { reason: string }> = {
  [Reason in Cause["reason"]]: (cause: Extract<Cause, { reason: Reason }>) => string;
};

export function word<Cause extends { reason: string }>(cause: Cause, wording: Wording<Cause>): string {
  // The compiler cannot see that a reason always meets its own sentence.
  const sentence = wording[cause.reason as Cause["reason"]] as (cause: Cause) => string;
  return sentence(cause);
}
