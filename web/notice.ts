import { word } from "../worker/core/messages/wording.ts";
import type { Refusal } from "../worker/core/refusal.ts";
import type { ApiFailure } from "./api.ts";
import type { Text } from "./text/fr.ts";

/** Something to tell the player. It is worded only when shown, in the language of that moment. */
export interface Notice {
  say(text: Text): string;
}

export function refusalNotice(refusal: Refusal): Notice {
  return { say: (text) => word<Refusal>(refusal, text.refusals) };
}

export function failureNotice(failure: ApiFailure): Notice {
  return {
    say: (text) =>
      failure.kind === "problem" ? failure.detail : `${text[failure.kind]} ${text.nothingLost}`,
  };
}
