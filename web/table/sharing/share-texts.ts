import type { PlayTarget } from "../../../worker/core/address.ts";
import { titleOf } from "../../../worker/core/titles.ts";
import { today } from "../../browser/clock.ts";
import { kitOf } from "../../games/kits.ts";
import { type SavedGame, wonIn } from "../../saves/saved-game.ts";
import { language } from "../../text/language.ts";
import { hasBeatenDemon } from "../demon/outcome.ts";
import { words as tableWords } from "../words.ts";
import { words } from "./words.ts";

// A friend who reads the shared text is about to look for the same secret. So it holds no clue, and no count
// of the coach's: the coach always plays the same way, and « 1 essai » would name its first guess.
// A player who followed its hints has the coach's count, so theirs is left out too.

/** The score that a friend is asked to beat, if this game has a fair one. */
export function scoreToShare({ view, hints, isReplay }: SavedGame): number | undefined {
  return view.given || hints > 0 || isReplay ? undefined : wonIn(view);
}

function sayResult(game: SavedGame): string {
  const { view, hints } = game;
  if (hasBeatenDemon(game)) return words().beatDemon(wonIn(view));
  if (view.status !== "won") return words().notFound;
  if (hints > 0) return words().foundWithHints;
  return view.given ? words().solved : words().foundIn(wonIn(view));
}

function heading(target: PlayTarget, game: SavedGame): string[] {
  const title = titleOf(target, game.view, language(), today());
  return [game.isReplay ? `${title} (${tableWords().isReplay})` : title, sayResult(game)];
}

function sayDare(game: SavedGame): string {
  const mayBeBeaten = (scoreToShare(game) ?? 0) > 1 && !hasBeatenDemon(game);
  if (!mayBeBeaten) return words().andYou;
  return game.view.demon ? words().doBetterAtDemon : words().doBetter;
}

/** With no link, it is the result alone. */
export function sharedText(target: PlayTarget, game: SavedGame, link: string | undefined): string {
  return [...heading(target, game), ...(link ? [sayDare(game), link] : [])].join("\n");
}

/** Every row, and the secret. */
export function transcriptText(target: PlayTarget, game: SavedGame): string {
  const { view } = game;
  const kit = kitOf(view.game);
  return [...heading(target, game), ...kit.wholeLines(view), kit.words().reveal(view.secret ?? "")].join(
    "\n",
  );
}
