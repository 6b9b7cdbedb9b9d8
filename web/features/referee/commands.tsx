import type { VNode } from "preact";
import { Listing } from "../../ui/program.tsx";
import type { Command } from "./exercises.ts";

export function Commands({ commands }: { commands: Command[] }): VNode {
  return (
    <div class="commands">
      {commands.map(({ system, line }) => (
        <div key={line}>
          {system && <small class="quiet">{system}</small>}
          <Listing text={line} />
        </div>
      ))}
    </div>
  );
}
