import type { VNode } from "preact";
import { paletteOf } from "../../worker/core/games/mastermind/colours.ts";
import type { GameName, Rules } from "../../worker/core/games/registry.ts";
import type { Setup } from "../../worker/core/setup.ts";
import type { Text } from "../table/words.ts";
import { useText } from "../text/language.ts";
import { onEnter } from "../ui/button.tsx";
import { textOf } from "./boards.ts";
import { colourName } from "./mastermind/pegs.tsx";
import "../ui/fields.css";

/** What someone needs to know to type a secret, beyond the summary of the rules. */
const TYPING_HELP: { [G in GameName]: (rules: Rules<G>, text: Text) => string[] } = {
  number: () => [],
  mastermind: (rules, text) => [
    [...paletteOf(rules)].map((letter) => `${letter} ${colourName(letter, text)?.toLowerCase()}`).join(", "),
  ],
};

function expected<G extends GameName>({ game, rules }: Setup<G>, text: Text): string {
  return [textOf(game, text).summary(rules), ...TYPING_HELP[game](rules, text)].join(" · ");
}

interface SecretFieldProps {
  setup: Setup;
  label: string;
  typed: string;
  isMasked: boolean;
  error: string | undefined;
  onType(typed: string): void;
  onSubmit(): void;
}

export function SecretField({
  setup,
  label,
  typed,
  isMasked,
  error,
  onType,
  onSubmit,
}: SecretFieldProps): VNode {
  const text = useText();
  return (
    <div class="field">
      <label for="secret">{label}</label>
      <input
        id="secret"
        {...(isMasked ? { type: "password" as const } : { type: "text" as const })}
        // Unlike "off", this keeps password managers away.
        autocomplete="one-time-code"
        aria-describedby="secret-error secret-help"
        aria-invalid={!!error}
        value={typed}
        onInput={(event) => onType(event.currentTarget.value)}
        onKeyDown={onEnter(onSubmit)}
      />
      <p id="secret-error" class="error" role="alert">
        {error}
      </p>
      <p id="secret-help" class="quiet">
        {expected(setup, text)}
      </p>
    </div>
  );
}
