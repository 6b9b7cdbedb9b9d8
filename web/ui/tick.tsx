import type { VNode } from "preact";

interface TickProps {
  label: string | undefined;
  isChecked: boolean;
  onChange(isChecked: boolean): void;
}

export function Tick({ label, isChecked, onChange }: TickProps): VNode {
  return (
    <label class="tick">
      <input
        type="checkbox"
        checked={isChecked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}
