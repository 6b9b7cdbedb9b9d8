import type { VNode } from "preact";
import { LoadFailure } from "../../ui/on-demand.tsx";
import { words } from "../words.ts";

/** Stands in for a result that has not come. The bar runs by itself until there is progress to show. */
export function Thinking({ progress, retry }: { progress?: number; retry?: () => void }): VNode {
  if (retry) return <LoadFailure onRetry={retry} />;
  return (
    <p class="thinking">
      {words().thinking}{" "}
      <progress key={!progress} aria-label={words().thinking} value={progress || undefined} />
    </p>
  );
}
