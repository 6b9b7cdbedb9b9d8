import type { FunctionComponent, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { reload } from "../browser/navigation.ts";
import { Button } from "./button.tsx";
import { words } from "./words.ts";

/** A browser remembers that a script failed to load, and a deploy removes old ones: only a reload helps. */
export function LoadFailure(): VNode {
  return (
    <p class="banner" role="alert">
      {words().loadFailed} <Button onPress={reload}>{words().reload}</Button>
    </p>
  );
}

/** Its style holds it back for a moment, as most waits are too short to mention. */
export function Loading(): VNode {
  return <p class="loading">{words().loading}</p>;
}

export type OnDemand<Props> = FunctionComponent<Props> & { prefetch(): void };

/** A component whose code is fetched when it is first shown, or sooner by `prefetch`. `Waiting` stands in for it. */
export function onDemand<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
  Waiting: FunctionComponent = Loading,
): OnDemand<Props> {
  let Loaded: FunctionComponent<Props> | undefined;
  let loading: Promise<void> | undefined;

  function prefetch(): Promise<void> {
    loading ??= load().then(
      (component) => {
        Loaded = component;
      },
      () => {
        Loaded = LoadFailure;
      },
    );
    return loading;
  }

  function Shown(props: Props): VNode {
    const [, setSettled] = useState(false);
    useLayoutEffect(() => {
      if (!Loaded) prefetch().then(() => setSettled(true));
    }, []);
    return Loaded ? <Loaded {...props} /> : <Waiting />;
  }

  return Object.assign(Shown, { prefetch });
}
