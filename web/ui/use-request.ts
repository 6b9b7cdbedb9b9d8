import { useLayoutEffect, useRef, useState } from "preact/hooks";

export interface Sender {
  isWaiting: boolean;
  /** Gives `undefined` if a request is already under way, or if the reply comes after its screen has gone. */
  send<Reply>(request: () => Promise<Reply>): Promise<Reply | undefined>;
}

/** One request at a time, so that a double click or a held key acts once. */
export function useRequest(): Sender {
  const [isWaiting, setWaiting] = useState(false);
  // A ref as well as state, since a second click can come before the next render.
  const now = useRef({ isBusy: false, isClosed: false }).current;

  useLayoutEffect(
    () => () => {
      now.isClosed = true;
    },
    [],
  );

  async function send<Reply>(request: () => Promise<Reply>): Promise<Reply | undefined> {
    if (now.isBusy) return undefined;
    now.isBusy = true;
    setWaiting(true);
    const reply = await request();
    now.isBusy = false;
    setWaiting(false);
    return now.isClosed ? undefined : reply;
  }

  return { isWaiting, send };
}
