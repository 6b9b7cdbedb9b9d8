import { word } from "../../worker/core/messages/wording.ts";
import type { GuessRefusal } from "../../worker/core/refusal.ts";
import type { ApiFailure } from "../browser/api.ts";
import type { Text } from "./words.ts";

/** Something to tell the player. It is worded only when shown, in the language of that moment. */
export interface Notice {
  say(text: Text): string;
}

export function refusalNotice(refusal: GuessRefusal): Notice {
  return { say: (text) => word(refusal, text.guessRefusals) };
}

export function failureNotice(failure: ApiFailure): Notice {
  return {
    say: (text) =>
      failure.kind === "problem" ? failure.detail : `${text[failure.kind]} ${text.nothingLost}`,
  };
}
