import type { ButtonHTMLAttributes, VNode } from "preact";

interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  onPress(): void;
}

/** Where the control lay that each of the last two clicks hit. */
let hit: (DOMRect | undefined)[] = [];

/** A second tap this soon, and this near, was aimed at the same thing as the first. */
const DOUBLE_TAP = { milliseconds: 350, pixels: 12 };

function isDoubleTap(tap: MouseEvent, last: MouseEvent): boolean {
  const isSoon = tap.timeStamp - last.timeStamp < DOUBLE_TAP.milliseconds;
  const isNear = Math.hypot(tap.clientX - last.clientX, tap.clientY - last.clientY) < DOUBLE_TAP.pixels;
  return isSoon && isNear;
}

/** Call this once. It listens before any control does. */
export function watchClicks(): void {
  let last: { tap: MouseEvent; control: Element } | undefined;
  let isMouse = true;
  function note(tap: MouseEvent): void {
    // `detail` is 0 for a key, and counts a mouse's clicks. Not every browser counts a finger's taps.
    const isSecond = last && tap.detail > (isMouse ? 1 : 0) && isDoubleTap(tap, last.tap);
    // The first tap has brought another screen under the finger, which must not get the second.
    if (isSecond && !last?.control.isConnected) {
      tap.preventDefault();
      tap.stopPropagation();
      return;
    }
    const control = (tap.target as Element).closest("a, button");
    last = control ? { tap, control } : undefined;
    hit = [hit[1], control?.getBoundingClientRect()];
  }
  function notePointer({ pointerType }: PointerEvent): void {
    isMouse = pointerType === "mouse";
  }
  document.addEventListener("pointerdown", notePointer, { capture: true });
  document.addEventListener("click", note, { capture: true });
}

/** A browser also counts two quick taps on neighbouring keys as a double click. A true one stays on its control. */
export function isSecondClick({ detail, clientX: x, clientY: y }: MouseEvent): boolean {
  const [box] = hit;
  return (
    detail > 1 && box !== undefined && box.left <= x && x <= box.right && box.top <= y && y <= box.bottom
  );
}

/** Acts once for a double click or a held key, even if another button has meanwhile taken its place. */
export function Button({ onPress, ...attributes }: ButtonProps): VNode {
  return (
    <button
      type="button"
      class="button"
      onClick={(event) => !isSecondClick(event) && onPress()}
      onKeyDown={(event) => event.repeat && event.key === "Enter" && event.preventDefault()}
      {...attributes}
    />
  );
}

/** Listens to a field for Enter: a sandboxed frame never fires a form's `submit`. */
export function onEnter(action: () => void): (event: KeyboardEvent) => void {
  return (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    // The action may bring another screen, or move the focus to a button: neither must get this key too.
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) action();
  };
}

/** Drawn rather than typed, since old tablets have no font for ✎ or ⌫. */
const ICONS = {
  back: "m15 5-7 7 7 7",
  forward: "m9 5 7 7-7 7",
  close: "m6 6 12 12m0-12L6 18",
  help: "M8 9a4 4 0 1 1 6 3.5q-2 1-2 3M12 19.5v.1",
  more: "M4 12h1m6.5 0h1m6.5 0h1",
  erase: "M8 5h14v14H8l-6-7zm4 4 6 6m0-6-6 6",
  pencil: "m4 20 1-5L16 4l4 4L9 19zM13 7l4 4",
  star: "m12 3 2.7 5.8 6.3.8-4.6 4.3 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z",
  tick: "m5 13 4 4L19 7",
};

export function Icon({ name }: { name: keyof typeof ICONS }): VNode {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}
