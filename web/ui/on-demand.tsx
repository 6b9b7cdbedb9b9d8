import type { FunctionComponent, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { fetchText } from "../browser/api.ts";
import { reload } from "../browser/navigation.ts";
import { Button } from "./button.tsx";
import { words } from "./words.ts";

/** A deploy removes the old files, and then only a reload helps. */
export function LoadFailure({ onRetry }: { onRetry?: () => void }): VNode {
  return (
    <p class="banner" role="alert">
      {words().loadFailed} {onRetry && <Button onPress={onRetry}>{words().retry}</Button>}{" "}
      <Button onPress={reload}>{words().reload}</Button>
    </p>
  );
}

const Failed = (): VNode => <LoadFailure />;

/** Its style holds it back for a moment, as most waits are too short to mention. */
export function Loading(): VNode {
  return <p class="loading">{words().loading}</p>;
}

/** With no network, a reload would put the browser's own error in the place of the page. */
async function reloadIfOnline(): Promise<void> {
  if ((await fetchText("/icon.svg")) !== undefined) reload();
}

/** A component whose code is fetched when it is first shown. */
export function onDemand<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  let Loaded: FunctionComponent<Props> | undefined;
  return function Shown(props: Props): VNode {
    const [, setSettled] = useState(false);
    useLayoutEffect(() => {
      // A browser remembers that a module failed to load, so only a new page can try it again.
      if (Loaded === Failed) reloadIfOnline();
      if (Loaded) return;
      load()
        .catch(() => Failed)
        .then((component) => {
          Loaded = component;
          setSettled(true);
        });
    }, []);
    return Loaded ? <Loaded {...props} /> : <Loading />;
  };
}
