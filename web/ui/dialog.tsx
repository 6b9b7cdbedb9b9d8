import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, Icon, isSecondClick } from "./button.tsx";
import { words } from "./words.ts";

interface DialogProps {
  title: string;
  class?: string;
  onClose(): void;
  children: ComponentChildren;
}

/** Open for as long as it is drawn. Escape, its cross and a click beside it all close it. */
export function Dialog({ title, class: name, onClose, children }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  // A drag from inside the dialog also ends in a click beside it.
  const wasPressedBeside = useRef(false);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it, rather than only removing it, gives the focus back.
    return () => element?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape is the key for a click beside the dialog.
    <dialog
      ref={dialog}
      class={name}
      aria-label={title}
      onCancel={onClose}
      onPointerDown={({ target }) => {
        wasPressedBeside.current = target === dialog.current;
      }}
      onClick={(event) =>
        wasPressedBeside.current && event.target === dialog.current && !isSecondClick(event) && onClose()
      }
    >
      <div class="sheet">
        <div class="top-bar">
          <h2>{title}</h2>
          <Button class="icon-button" aria-label={words().close} onPress={onClose}>
            <Icon name="close" />
          </Button>
        </div>
        {children}
      </div>
    </dialog>
  );
}

interface DialogButtonProps {
  title: string;
  /** What the button shows. */
  face: ComponentChildren;
  class?: string;
  /** For a face that is only an icon. */
  "aria-label"?: string;
  children(close: () => void): ComponentChildren;
}

export function DialogButton({ title, face, children, ...attributes }: DialogButtonProps): VNode {
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <Button aria-haspopup="dialog" onPress={() => setOpen(true)} {...attributes}>
        {face}
      </Button>
      {isOpen && (
        <Dialog title={title} onClose={close}>
          {children(close)}
        </Dialog>
      )}
    </>
  );
}
