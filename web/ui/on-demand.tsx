import type { FunctionComponent, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useText } from "../text/language.ts";
import { Button } from "./button.tsx";

/** A browser remembers that a script failed to load, and a deploy removes old ones: only a reload helps. */
export function LoadFailure(): VNode {
  const text = useText();
  return (
    <p class="banner" role="alert">
      {text.loadFailed} <Button onPress={() => location.reload()}>{text.reload}</Button>
    </p>
  );
}

/** A component whose code is fetched when it is first shown. */
export function onDemand<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  let Loaded: FunctionComponent<Props> | undefined;
  return (props) => {
    const [outcome, setOutcome] = useState<"loaded" | "failed">();
    useEffect(() => {
      load().then(
        (component) => {
          Loaded = component;
          setOutcome("loaded");
        },
        () => setOutcome("failed"),
      );
    }, []);
    if (Loaded) return <Loaded {...props} />;
    return outcome === "failed" ? <LoadFailure /> : null;
  };
}
