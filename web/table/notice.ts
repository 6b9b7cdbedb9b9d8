import { sentenceFor } from "../../worker/core/messages/explain.ts";
import type { Refusal } from "../../worker/core/refusal.ts";
import type { ApiFailure } from "../browser/api.ts";
import type { Text } from "./words.ts";

/** Something to tell the player. It is worded only when shown, in the language of that moment. */
export interface Notice {
  say(text: Text): string;
}

export function refusalNotice(refusal: Refusal): Notice {
  return { say: (text) => sentenceFor(refusal, text.lang) };
}

export function failureNotice(failure: ApiFailure): Notice {
  return {
    say: (text) =>
      failure.kind === "problem" ? failure.detail : `${text[failure.kind]} ${text.nothingLost}`,
  };
}
