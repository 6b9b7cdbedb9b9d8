import type { VNode } from "preact";
import type { ScreenTarget } from "../../../worker/core/address.ts";
import { Screen } from "../../ui/screen.tsx";
import { Checker } from "./checker.tsx";
import { words } from "./words.ts";
import "./referee.css";

/** For pupils who write one of the games themselves: a file that plays their program. */
export function Referee({ exercise }: ScreenTarget): VNode {
  return (
    <Screen title={words().title} class="referee">
      <p>{words().intro}</p>
      <Checker exercise={exercise} />
    </Screen>
  );
}
