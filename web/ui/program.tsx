import type { VNode } from "preact";
import { Copyable } from "./copy-box.tsx";
import "./program.css";

/** A browser would break `--csv` after either hyphen. */
function keepingHyphens(text: string): (VNode | string)[] {
  return text
    .split(/(\w*-+\w+)/)
    .map((part, rank) => (rank % 2 === 1 ? <span key={rank}>{part}</span> : part));
}

/** A paragraph in which backquotes mark code. */
export function Prose({ text }: { text: string }): VNode {
  const parts = text.split("`").map((part, rank) =>
    rank % 2 === 1 ? (
      <code key={rank} translate={false}>
        {keepingHyphens(part)}
      </code>
    ) : (
      part
    ),
  );
  return <p class="prose">{parts}</p>;
}

/** A few lines that a program sends or prints. */
export function Listing({ text }: { text: string }): VNode {
  return (
    <pre key={text} class="listing" translate={false}>
      {keepingHyphens(text)}
    </pre>
  );
}

/** A whole source file, to read and to copy. */
export function SourceFile({
  name,
  action,
  source,
}: {
  name: string;
  action: string;
  source: string;
}): VNode {
  return (
    <div class="source-file">
      <Copyable label={name} action={action} content={source} rows={source.split("\n").length} />
    </div>
  );
}
