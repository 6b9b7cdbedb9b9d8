import type { ComponentChildren, VNode } from "preact";
import { today } from "../../browser/clock.ts";
import { kitOf } from "../../games/kits.ts";
import { currentStreak, type Statistics } from "../../saves/statistics.ts";
import { words as dailyWords } from "../dailies/words.ts";
import { WithGuess } from "../message.tsx";
import type { LiveGame } from "../model.ts";
import type { Mode } from "../modes.ts";
import { words as tableWords } from "../words.ts";
import { words } from "./words.ts";
import "./ending.css";

/** After a daily, the streak says more than the count of wins. */
export function sayStreak(mode: Mode, statistics: Statistics): string | undefined {
  const days = mode.isDaily ? currentStreak(statistics, today()) : 0;
  return days > 0 ? dailyWords().streak(days) : undefined;
}

interface ResultProps {
  game: LiveGame;
  mode: Mode;
  /** What a win is called. */
  win: string;
  /** What the screen has to say under the heading. */
  children: ComponentChildren;
}

export function Result({ game: { view, hints, isReplay }, mode, win, children }: ResultProps): VNode {
  const kit = kitOf(view.game);
  const loss = `${view.gaveUp ? words().gaveUp : words().lost} ${kit.words().reveal(view.secret ?? "")}`;
  return (
    <div class={`result ${view.status}`}>
      <h2>{view.status === "won" ? win : <WithGuess text={loss} guess={kit.spell(view.secret ?? "")} />}</h2>
      {children}
      {isReplay && <p>{mode.isCounted ? words().replayNotCounted : words().replayed}</p>}
      {hints > 0 && <p>{tableWords().hintsUsed(hints)}</p>}
      {kit.Explanation && view.history.length > 1 && <p class="aside">{words().tapToExplain}</p>}
    </div>
  );
}
