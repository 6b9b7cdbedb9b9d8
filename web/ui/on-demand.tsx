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

/** A component whose code is fetched when it is first shown. */
export function onDemand<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  let Loaded: FunctionComponent<Props> | undefined;
  return function Shown(props: Props): VNode {
    const [, setSettled] = useState(false);
    useLayoutEffect(() => {
      if (Loaded) return;
      load()
        .catch(() => LoadFailure)
        .then((component) => {
          Loaded = component;
          setSettled(true);
        });
    }, []);
    return Loaded ? <Loaded {...props} /> : <Loading />;
  };
}
