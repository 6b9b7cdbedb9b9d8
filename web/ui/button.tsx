import type { ButtonHTMLAttributes, VNode } from "preact";

interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  onPress(): void;
}

/** Acts once for a double click or a held key, even if another button has meanwhile taken its place. */
export function Button({ onPress, ...attributes }: ButtonProps): VNode {
  return (
    <button
      type="button"
      class="button"
      onClick={(event) => event.detail < 2 && onPress()}
      onKeyDown={(event) => event.repeat && event.key === "Enter" && event.preventDefault()}
      {...attributes}
    />
  );
}

/** Listens to a field for Enter: a sandboxed frame never fires a form's `submit`. */
export function onEnter(action: () => void): (event: KeyboardEvent) => void {
  return (event) => {
    if (event.key === "Enter" && !event.repeat && !event.isComposing) action();
  };
}
