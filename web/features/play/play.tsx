import type { VNode } from "preact";
import type { PlayTarget } from "../../../worker/core/address.ts";
import { TableScreen } from "../../table/table-screen.tsx";

/** One game by itself: a new one, a daily, a puzzle or a challenge. */
export function Play({ target }: { target: PlayTarget }): VNode {
  return <TableScreen target={target} />;
}
