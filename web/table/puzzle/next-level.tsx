import type { VNode } from "preact";
import type { PlayTarget } from "../../../worker/core/address.ts";
import { PUZZLE_LEVELS } from "../../../worker/core/puzzle.ts";
import { puzzleName } from "../../../worker/core/titles.ts";
import { offersMenu } from "../../browser/navigation.ts";
import { language } from "../../text/language.ts";
import { Link } from "../../ui/link.tsx";
import { winsInARow } from "../past-games.ts";
import { thisBrowser } from "../this-browser.ts";
import { words } from "./words.ts";

const WINS_TO_GO_UP = 3;

/** A course page keeps the level that its teacher chose. */
export function NextLevel({ target }: { target: PlayTarget }): VNode | null {
  if (!("level" in target && target.level) || !offersMenu) return null;
  const level = PUZZLE_LEVELS[PUZZLE_LEVELS.indexOf(target.level) + 1];
  if (!level || winsInARow(target, thisBrowser) < WINS_TO_GO_UP) return null;
  return (
    <Link class="button" to={{ ...target, level }}>
      {words().goUp(puzzleName(level, language()))}
    </Link>
  );
}
