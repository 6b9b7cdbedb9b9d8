import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { onEnter } from "./button.tsx";
import { typeDigit } from "./digits.ts";
import { Alert, Live } from "./live.tsx";
import "./fields.css";

/** Keeps a phone from correcting a code. In lower case, Preact would set a property that reads "off" as true. */
export const AS_TYPED = {
  autocomplete: "off",
  autoCorrect: "off",
  autocapitalize: "off",
  spellcheck: false,
} as const;

interface TextFieldProps {
  label: string | undefined;
  value: string;
  error: string | undefined;
  help?: string;
  /** For a field that takes a number: the least that it may be. */
  least?: number;
  isMasked?: boolean;
  onType(value: string): void;
  onSubmit?(): void;
}

/** For a number or a code, never for prose: the digit row always gives digits. */
export function TextField(props: TextFieldProps): VNode {
  const { label, value, error, help, least, isMasked, onType, onSubmit } = props;
  const id = useId();
  function onKeyDown(event: KeyboardEvent): void {
    const field = event.currentTarget as HTMLInputElement;
    if (typeDigit(event, field, least === undefined || least < 0)) onType(field.value);
    else if (onSubmit) onEnter(onSubmit)(event);
  }
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        {...(isMasked ? { type: "password" as const } : { type: "text" as const })}
        // The iPhone's numeric pad has no minus sign.
        inputMode={least !== undefined && least >= 0 ? "numeric" : "text"}
        {...AS_TYPED}
        // Unlike "off", this keeps password managers away.
        autocomplete={isMasked ? "one-time-code" : "off"}
        aria-describedby={`${id}-error ${id}-help`}
        aria-invalid={!!error}
        value={value}
        onInput={(event) => onType(event.currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      <Alert id={`${id}-error`}>{error}</Alert>
      <p id={`${id}-help`} class="quiet">
        {help && <Live>{help}</Live>}
      </p>
    </div>
  );
}

interface ChoiceProps<Value> {
  label: string;
  value: Value | undefined;
  options: [Value, string][];
  onChange(value: Value): void;
}

export function Select<Value extends string>({ label, value, options, onChange }: ChoiceProps<Value>): VNode {
  const id = useId();
  return (
    <div class="field select">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value as Value)}>
        {options.map(([option, name]) => (
          <option key={name} value={option}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}

/** Radio buttons that look like keys, for a choice that is made in one tap. */
export function Options<Value>(props: ChoiceProps<Value> & { onSubmit?(): void }): VNode {
  const { label, value, options, onChange, onSubmit } = props;
  const group = useId();
  return (
    <fieldset class="options">
      <legend>{label}</legend>
      {options.map(([option, name]) => (
        <label key={name} class={option === value ? "button chosen" : "button"}>
          <input
            type="radio"
            name={group}
            checked={option === value}
            onChange={() => onChange(option)}
            onKeyDown={onSubmit && onEnter(onSubmit)}
          />
          {name}
        </label>
      ))}
    </fieldset>
  );
}
